import { appendFileSync } from 'node:fs';
import { withCommas } from '../../src/text/wording.ts';
import { equalsLines } from '../checks.ts';
import { linesOf, outputOf, peakMegabytes, race, scratchFile, solve, timeOnce } from '../measure.ts';
import { memorySize, ratio, type Suite, time } from '../suite.ts';

const MILLION = 1_000_000;

const sudoku = (input: string, ...args: (string | number)[]): string[] =>
  linesOf(outputOf({ command: solve('sudoku', ...args), input }));

export const canonical: Suite = {
  name: 'canonical',
  title: 'Canonical forms of shuffled puzzles, on one thread',
  needsCorpus: true,
  columns: ['puzzles', 'count', 'solve', 'MinLex', 'ratio'],

  *rows(setup) {
    const sparse = setup.corpusLines('bench/17-clue.txt');
    const grids = sudoku(scratchFile('sparse', sparse.slice(0, 10_000)), '--format', 'line');
    const sets = [
      { name: '17-clue', puzzles: sparse.slice(0, 40_000), copies: 25 },
      { name: 'hardest', puzzles: setup.corpusLines('bench/hardest.txt').slice(0, 40_000), copies: 5 },
      { name: 'full grids', puzzles: grids, copies: 5 },
    ];
    for (const { name, puzzles, copies } of sets) {
      const originals = scratchFile('originals', puzzles);
      // Every copy must get the form of its original, from us and from the peer.
      const check = equalsLines(sudoku(originals, 'canonical'), copies);
      const input = scratchFile(
        'shuffled',
        sudoku(scratchFile('copies', puzzles, copies), 'shuffle', '--seed', 1),
      );
      const own = { command: solve('sudoku', 'canonical', '--threads', 1), input, check };
      const [ours, theirs] = race([own, setup.peer('minlex', [input], { check })], setup.runs);
      yield [name, withCommas(puzzles.length * copies), time(ours), time(theirs), ratio(ours, theirs)];
    }
  },
};

export const distinct: Suite = {
  name: 'distinct',
  title: 'filter --distinct on puzzles that nearly all differ',
  needsCorpus: true,
  columns: ['puzzles', 'time', 'peak memory'],

  *rows(setup) {
    const count = setup.long ? 10 * MILLION : MILLION;
    const hardest = scratchFile('hardest', setup.corpusLines('bench/hardest.txt').slice(0, 25_000));
    const grids = sudoku(hardest, '--format', 'line');
    // Each window of 25 cells that is left of a grid is another puzzle.
    const windowOf = (grid: string, variant: number): string => {
      const [start, hole] = [variant % 50, 1 + Math.floor(variant / 50)];
      const cells = `${grid.slice(start, start + hole)}.${grid.slice(start + hole + 1, start + 25)}`;
      return cells.padStart(start + 25, '.').padEnd(81, '.');
    };
    const input = scratchFile('windows', []);
    for (let variant = 0; variant < count / grids.length; variant++)
      appendFileSync(input, `${grids.map((grid) => windowOf(grid, variant)).join('\n')}\n`);
    const own = { command: solve('sudoku', 'filter', '--distinct'), input };
    yield [withCommas(count), time(timeOnce(own)), memorySize(peakMegabytes(own))];
  },
};
