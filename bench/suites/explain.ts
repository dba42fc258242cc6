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

/** As built, since the loader of the sources slows them down. */
const { explainSudoku }: typeof import('../../src/index.ts') = await import(
  new URL('../../dist/lib/index.js', import.meta.url).href
);

/** Without `--long`, one puzzle in this many is explained. */
const SAMPLED = 8;

/** The most advanced steps for a puzzle rated 5 to 7.9, and the share of killers that may need trial and error. */
const TARGETS = { advancedSteps: 3.5, killersWithTrial: 0.02 };

const isAdvanced = ({ technique }: SudokuStep): boolean =>
  !technique.startsWith('direct-') && rankOf(technique) > rankOf(LAST_BASIC);

const isForcing = ({ technique }: SudokuStep): boolean => /nishio|forcing|dynamic/.test(technique);

const isTrial = ({ technique }: SudokuStep): boolean => technique === 'trial-and-error';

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
        const tried = results.filter((result) => result.steps.some(isTrial)).length;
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

/** For `fpuzzles`: the shares to finish by direct steps alone and without trial and error, and the seconds for each. */
const VARIANT_TARGETS = { direct: 2 / 3, withoutTrial: 0.85, mean: 0.25, longest: 5 };

export const logic: Suite = {
  name: 'logic',
  title: 'Explaining published variants on one thread: what they need, and the processor time for each',
  needsCorpus: true,
  columns: [
    'puzzles',
    'count',
    'direct steps alone',
    'with what-ifs',
    'with trial and error',
    'mean',
    'longest',
  ],

  *rows(setup) {
    for (const name of setup.long ? ['fpuzzles', 'sudokupad'] : ['fpuzzles']) {
      const paths = setup.corpusLines(`links/${name}.jsonl`).flatMap((line) => {
        const { input, answer } = JSON.parse(line);
        const start = process.cpuUsage();
        const { verdict, steps = [] } = explainSudoku(input, { style: 'player' });
        const { user, system } = process.cpuUsage(start);
        // A few drawings have rules that cannot be read.
        if (verdict === 'invalid') return [];
        assert.equal(verdict, 'unique', input);
        checkSound({ solution: answer, steps });
        return { steps, seconds: (user + system) / 1e6 };
      });
      const tried = paths.filter(({ steps }) => steps.some(isTrial)).length;
      const direct = paths.filter(({ steps }) => !steps.some(isTrial) && !steps.some(isForcing)).length;
      const times = paths.map(({ seconds }) => seconds);
      const [mean, longest] = [times.reduce((a, b) => a + b) / times.length, Math.max(...times)];
      const share = (count: number): string => `${count} (${Math.round((100 * count) / paths.length)}%)`;
      yield [
        name,
        withCommas(paths.length),
        ...[direct, paths.length - direct - tried, tried].map(share),
        time(mean),
        time(longest),
      ];
      if (name !== 'fpuzzles') continue;
      assert(direct >= VARIANT_TARGETS.direct * paths.length, 'too few by direct steps');
      assert(paths.length - tried >= VARIANT_TARGETS.withoutTrial * paths.length, 'too much trial and error');
      assert(mean <= VARIANT_TARGETS.mean && longest <= VARIANT_TARGETS.longest, 'too slow');
    }
  },
};

function checkSound({ solution, steps }: Explained): void {
  const symbols = [...new Set(solution)].sort();
  function isTrue({ cell, digit }: SudokuStep['placements'][number]): boolean {
    const [row, column] = cell.slice(1).split('c').map(Number);
    return solution[(row - 1) * symbols.length + column - 1] === symbols[digit - 1];
  }
  for (const { placements, eliminations, text } of steps)
    assert(placements.every(isTrue) && !eliminations.some(isTrue), text);
}
