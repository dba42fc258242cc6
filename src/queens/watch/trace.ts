import type { ChalkInstance } from 'chalk';
import { guides, TRACE_WIDTH, type TraceStyle } from '../../draw/tree/folded-trace.ts';
import { wrapLine } from '../../text/wording.ts';
import type { QueensStep } from '../../textbook/queens.ts';
import { type Square, squareName } from '../model/board.ts';
import { attackLine } from './attempt.ts';

const GUIDE = '│  ';

export function queensTraceStyle(colours: ChalkInstance, n: number): TraceStyle<QueensStep> {
  const corner: Square = [n - 1, n - 1];
  const longest = `├─ try ${squareName(corner)}: pruned by ${describeAttacker(corner, [0, 0])}`.length;
  const mostGuides = Math.floor((TRACE_WIDTH - longest) / GUIDE.length);
  // Lines without an attacker are short enough for the one level more that they may need.
  const branch = (depth: number, fork: string): string =>
    `${guides(GUIDE, depth, n <= mostGuides + 1 ? n : mostGuides)}${fork}─ `;
  return {
    depthOf: (step) => (step.kind === 'solved' ? step.placement.length : step.square[0] + 1),
    countsAs: ({ kind }) => (kind === 'solved' ? 'solution' : kind === 'popped' ? undefined : 'node'),
    lines: (step) => treeLines(step, branch, colours),
    indent: (depth) => colours.dim(branch(depth, '├')),
  };
}

/**
 * One line of the state-space tree. Each square tried is a branch under the queen of the row above.
 *
 *   ├─ try (0, 0): placed
 *   │  ├─ try (1, 0): pruned by the queen at (0, 0), same column
 *   │  ...
 *   │  └─ popped (0, 0)
 */
function treeLines(
  step: QueensStep,
  branch: (depth: number, fork: string) => string,
  colours: ChalkInstance,
): string[] {
  if (step.kind === 'solved') {
    const { length } = step.placement;
    const lines = wrapLine(
      `solved: [${step.placement.join(', ')}]`,
      TRACE_WIDTH - branch(length, '├').length,
      '  ',
    );
    return lines.map(
      (line, at) =>
        colours.dim(at === 0 ? branch(length, '├') : branch(length, '│').replace('─', ' ')) +
        colours.bold.green(line),
    );
  }
  const [row] = step.square;
  const name = squareName(step.square);
  const tried = `${colours.dim(branch(row, '├'))}try ${name}:`;
  switch (step.kind) {
    case 'placed':
      return [`${tried} ${colours.cyan('placed')}`];
    case 'pruned':
      return [`${tried} ${colours.red('pruned')} by ${describeAttacker(step.attacker, step.square)}`];
    case 'excluded':
      return [`${tried} ${colours.red('pruned')}, not allowed on this board`];
    case 'popped':
      return [`${colours.dim(branch(row + 1, '└'))}${colours.yellow('popped')} ${name}`];
  }
}

const describeAttacker = (attacker: Square, square: Square): string =>
  `the queen at ${squareName(attacker)}, same ${attackLine(attacker, square)}`;
