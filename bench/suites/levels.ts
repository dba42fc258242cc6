import assert from 'node:assert/strict';
import type { SudokuExplanation, SudokuHint } from '../../src/index.ts';
import { KIND_NAMES } from '../../src/sudoku/commands/generate/kinds.ts';
import { linesOf, outputOf, scratchFile, solve } from '../measure.ts';
import type { Suite } from '../suite.ts';

const LEVELS = ['easy', 'medium', 'hard'];

/** For easy puzzles: the steps of a first hint, those that place nothing, and their share of a hard puzzle's. */
const TARGETS = { hintSteps: 3, effort: 20, share: 0.6 };

function linesFrom(args: readonly (string | number)[], puzzles?: readonly string[]): string[] {
  const input = puzzles && scratchFile('levels', puzzles);
  return linesOf(outputOf({ command: solve('sudoku', ...args, '--format', 'json'), input }));
}

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value) / values.length;

function sample(
  kind: string,
  level: string,
  count: number,
): { effort: number; givens: number; hintSteps: number } {
  const puzzles = linesFrom(['generate', '--kind', kind, '--difficulty', level, '-n', count, '--seed', 1]);
  const [explained, hints] = ['explain', 'hint'].map((command) =>
    linesFrom([command, '--style', 'player'], puzzles).map((line): SudokuExplanation & SudokuHint =>
      JSON.parse(line),
    ),
  );
  for (const { level: rated, steps = [] } of explained) {
    assert.equal(rated, level);
    if (kind === 'killer' && level === 'medium')
      assert(steps.some(({ technique }) => technique === 'rule-of-45'));
  }
  return {
    effort: mean(
      explained.map(({ steps = [] }) => steps.filter(({ placements }) => placements.length === 0).length),
    ),
    givens: mean(explained.map(({ puzzle }) => puzzle.replaceAll('.', '').length)),
    hintSteps: Math.max(...hints.map(({ steps = [] }) => steps.length)),
  };
}

export const levels: Suite = {
  name: 'levels',
  title: 'Generated 9x9 variants: the steps that place nothing, on average, and the given digits',
  columns: ['kind', ...LEVELS, 'givens', 'longest first hint, easy'],

  *rows(setup) {
    for (const kind of KIND_NAMES) {
      const samples = LEVELS.map((level) => sample(kind, level, setup.long ? 100 : 20));
      const [easy, , hard] = samples;
      assert(easy.hintSteps <= TARGETS.hintSteps, `a first hint on an easy ${kind} is too long`);
      assert(
        easy.effort <= Math.min(TARGETS.effort, TARGETS.share * hard.effort),
        `an easy ${kind} is too much work`,
      );
      yield [
        kind,
        ...samples.map(({ effort }) => effort.toFixed(1)),
        samples.map(({ givens }) => givens.toFixed(0)).join(', '),
        `${easy.hintSteps}`,
      ];
    }
  },
};
