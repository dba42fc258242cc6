import { withCommas } from '../../src/text/wording.ts';
import { type Contender, peakMegabytes, scratchFile, solve } from '../measure.ts';
import { puzzleSets } from '../puzzles.ts';
import { memorySize, type Suite } from '../suite.ts';

export const memory: Suite = {
  name: 'memory',
  title: 'Peak memory, on all cores',
  columns: ['job', 'peak'],

  *rows(setup) {
    const row = (label: string, job: Contender): string[] => [label, memorySize(peakMegabytes(job))];
    const [{ puzzles }] = puzzleSets(setup);
    for (const [count, format] of [
      [1_000_000, 'line'],
      [10_000_000, 'line'],
      [1_000_000, 'json'],
    ] as const) {
      const input = scratchFile('puzzles', puzzles, count / puzzles.length);
      yield row(`${withCommas(count)} puzzles as ${format}`, {
        command: solve('sudoku', '--format', format),
        input,
      });
    }
    yield row('queens, N = 15 listed', { command: solve('queens', 15, '--format', 'line') });
    yield row('queens, N = 18 counted', { command: solve('queens', 18, '--count') });
  },
};
