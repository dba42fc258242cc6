import { readdirSync } from 'node:fs';
import { equalsLines } from '../checks.ts';
import { linesOf, peakMegabytes, race, scratchFile, solve } from '../measure.ts';
import { ratio, type Setup, type Suite, time } from '../suite.ts';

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
      race([{ command: ONE_THREAD, input, check: equalsLines([solution.trim()]) }], 1);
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
    const quick = published.filter(({ iss_ms = 0 }) => iss_ms < 100);
    yield row(`${quick.length} published, that take ISS under 0.1 s`, compare(setup, quick, setup.runs));
    if (!setup.long) return;
    yield row(`${published.length} published`, compare(setup, published, 1));
    yield row(`${hard.length} hard`, compare(setup, hard, 1));

    const singles = hard.map((link) => ({ link, ...compare(setup, [link], 1) }));
    const worstBy = (measure: (single: Comparison) => number): (typeof singles)[number] =>
      singles.reduce((worst, single) => (measure(single) > measure(worst) ? single : worst));
    const slowest = worstBy(({ own = 0 }) => own);
    yield row(`our slowest: ${slowest.link.name}`, slowest);
    const behind = worstBy(({ own = 0, peer = 1 }) => own / peer);
    yield row(`our worst ratio: ${behind.link.name}`, behind);
  },
};

const linksIn = (setup: Setup, file: string): Link[] =>
  setup
    .corpusLines(`links/${file}.jsonl`)
    .map((line): Link => JSON.parse(line))
    .filter(({ optional, iss_ms }) => !optional && iss_ms !== undefined);

interface Comparison {
  readonly links: readonly Link[];
  readonly peer?: number;
  readonly own?: number;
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

function compare(setup: Setup, links: readonly Link[], runs: number): Comparison {
  const expected = equalsLines(links.map(({ answer }) => comparable(answer)));
  const check = (output: string): void => expected(`${linesOf(output).map(comparable).join('\n')}\n`);
  const job = { input: inputOf(links), check };
  const [peer, own] = race(
    [setup.peer('iss', [], job), { command: ONE_THREAD, statuses: [1], ...job }],
    runs,
  );
  return { links, peer, own };
}

function row(label: string, { links, peer, own }: Comparison): string[] {
  const peak = peakMegabytes({ command: ONE_THREAD, input: inputOf(links), statuses: [1] });
  return [label, time(peer), time(own), ratio(own, peer), `${Math.round(peak)} MB`];
}
