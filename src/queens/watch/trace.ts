import type { ChalkInstance } from 'chalk';
import type { TraceStyle } from '../../draw/tree/folded-trace.ts';
import type { QueensStep } from '../../textbook/queens.ts';
import { type Square, squareName } from '../model/board.ts';

export const queensTraceStyle = (colours: ChalkInstance): TraceStyle<QueensStep> => ({
  depthOf: (step) => (step.kind === 'solved' ? step.placement.length : step.square[0] + 1),
  countsAs: ({ kind }) => (kind === 'solved' ? 'solution' : kind === 'popped' ? undefined : 'node'),
  lines: (step) => [traceLine(step, colours)],
  indent: (depth) => colours.dim(`${'│  '.repeat(depth)}├─ `),
});

/**
 * One line of the state-space tree. Each square tried is a branch under the queen of the row above.
 *
 *   ├─ try (0, 0): placed
 *   │  ├─ try (1, 0): pruned by the queen at (0, 0), same column
 *   │  ...
 *   │  └─ popped (0, 0)
 */
function traceLine(step: QueensStep, colours: ChalkInstance): string {
  const branch = (depth: number, fork: string): string => colours.dim(`${'│  '.repeat(depth)}${fork}─ `);
  if (step.kind === 'solved') {
    return branch(step.placement.length, '├') + colours.bold.green(`solved: [${step.placement.join(', ')}]`);
  }
  const [row] = step.square;
  const name = squareName(step.square);
  switch (step.kind) {
    case 'placed':
      return `${branch(row, '├')}try ${name}: ${colours.cyan('placed')}`;
    case 'pruned':
      return `${branch(row, '├')}try ${name}: ${colours.red('pruned')} by ${describeAttacker(step.attacker, step.square)}`;
    case 'excluded':
      return `${branch(row, '├')}try ${name}: ${colours.red('pruned')}, not allowed on this board`;
    case 'popped':
      return `${branch(row + 1, '└')}${colours.yellow('popped')} ${name}`;
  }
}

const describeAttacker = (attacker: Square, square: Square): string =>
  `the queen at ${squareName(attacker)}, same ${attacker[1] === square[1] ? 'column' : 'diagonal'}`;
