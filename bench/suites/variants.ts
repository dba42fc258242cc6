import { readdirSync } from 'node:fs';
import { equalsLines } from '../checks.ts';
import { linesOf, race, scratchFile, solve, timeOnce, timeWithPeak } from '../measure.ts';
import { memorySize, ratio, type Setup, type Suite, time } from '../suite.ts';

const ONE_THREAD = solve('sudoku', '--format', 'line', '--threads', 1);

export const variants: Suite = {
  name: 'variants',
  title: 'Other sizes and variants, proved unique on one thread',
  needsCorpus: true,
  columns: ['file', 'puzzles', 'time'],

  *rows(setup) {
    for (const [file, expected] of expectations(setup)) {
      const input = setup.corpusPath(file);
      const check = (output: string): void =>
        equalsLines(expected)(output.replace(/^\S+ multiple$/gm, 'multiple'));
      const [seconds] = race([{ command: ONE_THREAD, input, check, statuses: [1, 2] }], setup.runs);
      yield [file, String(expected.length), time(seconds)];
    }
    const empty = scratchFile('empty', ['.'.repeat(625)]);
    const check = (solution: string): void => {
      // A full grid is its own unique solution only if it keeps the rules.
      const input = scratchFile('filled', [solution]);
      timeOnce({ command: ONE_THREAD, input, check: equalsLines([solution.trim()]) });
    };
    const [seconds] = race([{ command: [...ONE_THREAD, '--one'], input: empty, check }], setup.runs);
    yield ['an empty 25x25 grid, filled', '1', time(seconds)];
  },
};

function* expectations(setup: Setup): Generator<[file: string, expected: string[]]> {
  const filesIn = (folder: string, ending: string): string[] =>
    readdirSync(setup.corpusPath(folder))
      .filter((name) => name.endsWith(ending))
      .map((name) => `${folder}/${name}`);
  for (const file of filesIn('sizes', '.expected'))
    yield [file.replace('.expected', ''), setup.corpusLines(file)];
  for (const file of filesIn('variants', '.jsonl')) {
    yield [file, setup.corpusLines(file).map((line) => JSON.parse(line).solution)];
  }
}

interface Link {
  readonly name: string;
  readonly input: string;
  readonly answer: string;
  readonly iss?: string;
  /** Of one earlier run. Puzzles that ISS cannot take have none. */
  readonly iss_ms?: number;
  readonly optional?: boolean;
}

const PUBLISHED = ['iss', 'fpuzzles', 'sudokumaker', 'sudokupad'];

export const besideIss: Suite = {
  name: 'iss',
  title: 'Variants, against Interactive Sudoku Solver on the same strings, on one thread',
  needsCorpus: true,
  columns: ['puzzles', 'ISS', 'solve', 'ratio', 'peak memory'],

  *rows(setup) {
    const published = PUBLISHED.flatMap((file) => linksIn(setup, file));
    const hard = linksIn(setup, 'hard');
    yield row(`${published.length} published, in one process`, compare(setup, published));
    if (!setup.long) return;

    const singles = hard.map((link) => ({ link, ...compare(setup, [link]) }));
    const total = (of: 'peer' | 'own'): number => singles.reduce((sum, single) => sum + (single[of] ?? 0), 0);
    const megabytes = Math.max(...singles.map((single) => single.megabytes));
    yield row(`${hard.length} hard, a process each`, {
      peer: total('peer') || undefined,
      own: total('own'),
      megabytes,
    });
    for (const single of singles)
      if (single.peer && single.own > single.peer) yield row(`lost: ${single.link.name}`, single);
  },
};

const linksIn = (setup: Setup, file: string): Link[] =>
  setup
    .corpusLines(`links/${file}.jsonl`)
    .map((line): Link => JSON.parse(line))
    .filter(({ optional, iss_ms }) => !optional && iss_ms !== undefined);

interface Comparison {
  readonly peer?: number;
  readonly own: number;
  readonly megabytes: number;
}

const inputOf = (links: readonly Link[]): string =>
  scratchFile(
    'iss',
    links.map(({ iss, input }) => iss ?? input),
  );

/** Above 9 the two programs write digits differently, so such solutions are compared by the pattern of their symbols. */
function comparable(line: string): string {
  if (line.endsWith('multiple')) return 'multiple';
  return line.length > 81 ? [...line].map((symbol) => line.indexOf(symbol)).join() : line;
}

function compare(setup: Setup, links: readonly Link[]): Comparison {
  const expected = equalsLines(links.map(({ answer }) => comparable(answer)));
  const check = (output: string): void => expected(`${linesOf(output).map(comparable).join('\n')}\n`);
  const job = { input: inputOf(links), check };
  const [peer] = race([setup.peer('iss', [], job)], 1);
  const { seconds, megabytes } = timeWithPeak({ command: ONE_THREAD, statuses: [1], ...job });
  return { peer, own: seconds, megabytes };
}

function row(label: string, { peer, own, megabytes }: Comparison): string[] {
  return [label, time(peer), time(own), ratio(own, peer), memorySize(megabytes)];
}
