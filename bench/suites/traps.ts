import assert from 'node:assert/strict';
import { solveSudoku } from '../../src/index.ts';
import { Random } from '../../src/runtime/random.ts';
import { withCommas } from '../../src/text/wording.ts';
import { completes } from '../checks.ts';
import { type Suite, time } from '../suite.ts';

const GRIDS = 100_000;

/** Unlike the other suites this one calls the library, as a process for each grid would drown what it measures. */
export const traps: Suite = {
  name: 'traps',
  title: 'Random grids of 10 to 25 clues that do not clash',
  columns: ['verdict', 'grids', 'slowest', 'that grid'],

  *rows() {
    const random = new Random(1);
    const worst = new Map<string, { grids: number; seconds: number; grid: string }>();
    // The first call loads the kernel, which is no grid's fault.
    solveSudoku(sparseGrid(10, random));
    for (let made = 0; made < GRIDS; made++) {
      const grid = sparseGrid(10 + random.below(16), random);
      const start = performance.now();
      const { verdict, solution } = solveSudoku(grid);
      const seconds = (performance.now() - start) / 1000;
      assert(verdict === 'none' || completes(solution ?? '', grid), `${grid} is ${verdict}`);
      const record = worst.get(verdict) ?? { grids: 0, seconds, grid };
      worst.set(verdict, {
        ...(seconds > record.seconds ? { seconds, grid } : record),
        grids: record.grids + 1,
      });
    }
    for (const [verdict, { grids, seconds, grid }] of worst) {
      yield [verdict, withCommas(grids), time(seconds), `\`${grid}\``];
    }
  },
};

function sparseGrid(clues: number, random: Random): string {
  const cells = new Array<string>(81).fill('.');
  const boxOf = (cell: number): number => 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3);
  const sees = (a: number, b: number): boolean =>
    a % 9 === b % 9 || Math.floor(a / 9) === Math.floor(b / 9) || boxOf(a) === boxOf(b);
  for (let placed = 0; placed < clues; ) {
    const [cell, digit] = [random.below(81), String(1 + random.below(9))];
    if (cells[cell] !== '.' || cells.some((other, at) => other === digit && sees(cell, at))) continue;
    cells[cell] = digit;
    placed++;
  }
  return cells.join('');
}
