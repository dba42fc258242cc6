import { readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { withCommas } from '../../src/text/wording.ts';
import { solves } from '../checks.ts';
import { race, scratchFile, solve, timeOnce } from '../measure.ts';
import { puzzleSets } from '../puzzles.ts';
import type { Suite } from '../suite.ts';

/** What `node --cpu-prof` writes. */
interface Profile {
  readonly nodes: { id: number; callFrame: { functionName: string }; children?: number[] }[];
  readonly samples: number[];
  readonly timeDeltas: number[];
}

/** The seconds in which the calling thread neither waited nor did work that a worker could have done. */
function serialSeconds({ nodes, samples, timeDeltas }: Profile): number {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const others = new Set(
    nodes.filter(({ callFrame }) => /^(\(idle\)|workHere)$/.test(callFrame.functionName)).map(({ id }) => id),
  );
  for (const id of others) for (const child of byId.get(id)?.children ?? []) others.add(child);
  return samples.reduce((total, id, at) => total + (others.has(id) ? 0 : timeDeltas[at]), 0) / 1e6;
}

const REPEATS = 4;

export const serial: Suite = {
  name: 'serial',
  title: 'The work that stays on one thread, and the speed-up that it allows',
  columns: ['puzzles', 'share of the time on one thread', 'expected on 16 cores', 'expected on 64 cores'],

  *rows(setup) {
    for (const { name, puzzles, repeats } of puzzleSets(setup).filter(({ counts }) => !counts)) {
      const job = {
        input: scratchFile('puzzles', puzzles, REPEATS * repeats),
        check: solves(puzzles, REPEATS * repeats),
      };
      const [seconds = 0] = race([{ ...job, command: solve('sudoku', '-f', 'line', '--threads', 1) }], 1);
      // On two threads, so that the cost of messages is included.
      const path = scratchFile('main.cpuprofile', []);
      const [node, ...args] = solve('sudoku', '-f', 'line', '--threads', 2);
      const profiling = [
        '--cpu-prof',
        `--cpu-prof-dir=${dirname(path)}`,
        `--cpu-prof-name=${basename(path)}`,
      ];
      timeOnce({ ...job, command: [node, ...profiling, ...args] });
      const share = serialSeconds(JSON.parse(readFileSync(path, 'utf8'))) / seconds;
      // The other threads solve while this one reads and writes, so the slower of the two sets the pace.
      const speedUp = (cores: number): string => `${Math.min(cores, 1 / share).toPrecision(2)} x`;
      const label = `${withCommas(puzzles.length * REPEATS * repeats)} ${name}`;
      yield [label, `${(100 * share).toPrecision(2)}%`, speedUp(16), speedUp(64)];
    }
  },
};
