import { withCommas } from '../../src/text/wording.ts';
import { solves } from '../checks.ts';
import { callingThreadShare, scratchFile, solve } from '../measure.ts';
import { puzzleSets } from '../puzzles.ts';
import type { Suite } from '../suite.ts';

const REPEATS = 6;

export const serial: Suite = {
  name: 'serial',
  title: "The calling thread's share of all processor time, on 16 threads",
  columns: ['puzzles', 'input', 'output dropped', 'output to a file'],

  *rows(setup) {
    const [{ name, puzzles, repeats }] = puzzleSets(setup);
    const input = scratchFile('puzzles', puzzles, REPEATS * repeats);
    const check = solves(puzzles, REPEATS * repeats);
    const command = solve('sudoku', '--format', 'line', '--threads', 16);
    const jobs = { 'a named file': { command: [...command, input] }, 'standard input': { command, input } };
    for (const [kind, job] of Object.entries(jobs)) {
      const shares = [job, { ...job, check }].map(
        (each) => `${(100 * callingThreadShare(each)).toFixed(1)}%`,
      );
      yield [`${withCommas(puzzles.length * REPEATS * repeats)} ${name}`, kind, ...shares];
    }
  },
};
