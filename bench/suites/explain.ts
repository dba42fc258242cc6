import assert from 'node:assert/strict';
import type { SudokuStep } from '../../src/index.ts';
import { LAST_BASIC, rankOf } from '../../src/sudoku/logic/player/catalogue.ts';
import { withCommas } from '../../src/text/wording.ts';
import { linesOf, scratchFile, solve, timeOnce } from '../measure.ts';
import { type Suite, time } from '../suite.ts';

interface Explained {
  readonly solution: string;
  readonly steps: readonly SudokuStep[];
}

/** Without `--long`, one puzzle in this many is explained. */
const SAMPLED = 8;

/** The most advanced steps for a puzzle rated 5 to 7.9, and the share of killers that may need trial and error. */
const TARGETS = { advancedSteps: 3.5, killersWithTrial: 0.02 };

const isAdvanced = ({ technique }: SudokuStep): boolean =>
  !technique.startsWith('direct-') && rankOf(technique) > rankOf(LAST_BASIC);

const isForcing = ({ technique }: SudokuStep): boolean => /nishio|forcing|dynamic/.test(technique);

export const explain: Suite = {
  name: 'explain',
  title:
    'Explaining on one thread: steps beyond singles, intersections and subsets, and time, for each puzzle',
  needsCorpus: true,
  columns: ['puzzles', 'count', 'style', 'advanced steps', 'forcing chains', 'with trial and error', 'time'],

  *rows(setup) {
    const rated = setup
      .corpusLines('rating/rated.txt')
      .map((line) => line.split(' '))
      .filter(([, rating]) => Number(rating) >= 5 && Number(rating) < 8)
      .filter((_, at) => setup.long || at % SAMPLED === 0)
      .map(([puzzle]) => puzzle);
    const sets = { 'rated 5 to 7.9': rated, killers: setup.corpusLines('variants/killer.jsonl') };
    for (const [name, puzzles] of Object.entries(sets)) {
      for (const style of ['player', 'rating']) {
        let results: Explained[] = [];
        const seconds = timeOnce({
          command: solve('sudoku', 'explain', '--style', style, '--format', 'json', '--threads', 1),
          input: scratchFile('explain', puzzles),
          check(output) {
            results = linesOf(output).map((line) => JSON.parse(line));
            assert.equal(results.length, puzzles.length);
            results.forEach(checkSound);
          },
        });
        const steps = results.flatMap((result) => result.steps);
        const [advanced, forcing] = [isAdvanced, isForcing].map(
          (test) => steps.filter(test).length / puzzles.length,
        );
        const tried = results.filter((result) =>
          result.steps.some(({ technique }) => technique === 'trial-and-error'),
        ).length;
        if (style === 'player' && puzzles === rated)
          assert(advanced <= TARGETS.advancedSteps, 'the path is too long');
        if (style === 'player')
          assert(tried <= TARGETS.killersWithTrial * puzzles.length, 'too much trial and error');
        yield [
          name,
          withCommas(puzzles.length),
          style,
          advanced.toFixed(2),
          forcing.toFixed(2),
          withCommas(tried),
          time(seconds / puzzles.length),
        ];
      }
    }
  },
};

function checkSound({ solution, steps }: Explained): void {
  const size = Math.sqrt(solution.length);
  const isTrue = ({ cell, digit }: SudokuStep['placements'][number]): boolean =>
    Number(solution[(Number(cell[1]) - 1) * size + Number(cell[3]) - 1]) === digit;
  for (const { placements, eliminations, text } of steps)
    assert(placements.every(isTrue) && !eliminations.some(isTrue), text);
}
