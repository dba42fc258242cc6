/** Runs the commonest small jobs once, so that the command has its bytecode; see `src/cli/launch.ts`. */
import { execFileSync } from 'node:child_process';

const JOBS = [
  ['sudoku', '..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..'],
  ['sudoku', '.2.....1.4.....4'],
  ['queens', '8'],
];

export function rehearse(): void {
  for (const args of JOBS) execFileSync(process.execPath, ['bin/solve.js', ...args]);
}
