import assert from 'node:assert/strict';
import { withCommas } from '../../src/text/wording.ts';
import { hasLines } from '../checks.ts';
import { linesOf, outputOf, race, scratchFile, solve } from '../measure.ts';
import { type PeerName, ratio, type Setup, type Suite, time } from '../suite.ts';

/** Each band's ratings, the puzzles that are timed, and the tolerance and share at which ratings must agree. */
const BANDS = [
  { from: 0, below: 3, sample: 2000, tolerance: 0, share: 0.99 },
  { from: 3, below: 5, sample: 1000, tolerance: 0, share: 0.99 },
  { from: 5, below: 7, sample: 300, tolerance: 0, share: 0.99 },
  { from: 7, below: 9, sample: 60, tolerance: 0.2, share: 0.95 },
  { from: 9, below: 10, sample: 8, tolerance: 0.2, share: 0.95 },
];

/** A longer run shows the speed that is reached once V8 has compiled the techniques. */
const LONGER = 5;

const RATE = solve('sudoku', 'rate');

export const rate: Suite = {
  name: 'rate',
  title: 'Rating on one thread, and agreement with the published ratings',
  needsCorpus: true,
  columns: [
    'band',
    'rated',
    'exact',
    'within 0.2',
    'timed',
    'solve',
    'Sukaku',
    'ratio',
    'ratio to skfr',
    `on ${LONGER} times as many`,
  ],

  *rows(setup) {
    const rated = setup.corpusLines('rating/rated.txt').map((line) => line.split(' '));
    for (const { from, below, sample, tolerance, share } of BANDS) {
      const band = rated.filter(([, rating]) => Number(rating) >= from && Number(rating) < below);
      const puzzles = band.map(([puzzle]) => puzzle);
      const errors = linesOf(outputOf({ command: RATE, input: scratchFile('band', puzzles) })).map(
        (line, at) => Math.abs(Number.parseFloat(line.split(' ')[1]) - Number(band[at][1])),
      );
      const within = (error: number): number => errors.filter((found) => found < error + 0.01).length;
      assert(within(tolerance) >= share * band.length, `too few ratings from ${from} agree`);

      const [own, skfr, sukaku] = raceOn(spread(puzzles, sample), ['skfr', 'sukaku'], setup);
      const [ownLong, skfrLong] = raceOn(spread(puzzles, LONGER * sample), ['skfr'], setup);
      const agreement = [band.length, within(0), within(0.2), sample].map(withCommas);
      const times = [time(own), time(sukaku), ratio(own, sukaku), ratio(own, skfr), ratio(ownLong, skfrLong)];
      yield [`${from} to ${below - 0.1}`, ...agreement, ...times];
    }
  },
};

/**
 * The sets that need chains. Each is timed on an even sample, and the bands again on one so small that it mostly
 * times V8's compiler. The long rows are for agreement, and only `solve` runs them.
 */
const CHAIN_SETS = [
  { name: '7 to 8.9', file: 'rated.txt', from: 7, below: 9, samples: [300, 60] },
  { name: '9 to 9.4', file: 'rated.txt', from: 9, below: 9.5, samples: [60, 8] },
  { name: 'from 9.5', file: 'high.txt', samples: [20], longSample: 291, share: 0.95 },
  { name: 'the hardest', file: 'published-hardest.txt', samples: [], longSample: 100, share: 0.85 },
];

const RATE_FULL = [...RATE, '--full', '--threads', '1'];

export const rateFull: Suite = {
  name: 'rate-full',
  title: 'Rating with --full on one thread, beside Sukaku Forge',
  needsCorpus: true,
  columns: ['set', 'puzzles', 'exact', 'within 0.1', 'exact pearls', 'solve', 'Forge', 'ratio'],

  *rows(setup) {
    for (const { name, file, from = 0, below = Infinity, samples, longSample, share = 0.95 } of CHAIN_SETS) {
      const lines = setup.corpusLines(`rating/${file}`).filter((line) => {
        const [rating] = ratingsIn(line);
        return rating >= from && rating < below;
      });
      for (const count of samples) yield [name, ...chainRow(spread(lines, count), share, setup, true)];
      if (longSample && setup.long) yield [name, ...chainRow(spread(lines, longSample), share, setup, false)];
    }
  },
};

/** The rating, and the pearl and diamond if it has them, from the last field of a line. */
const ratingsIn = (line: string): number[] =>
  line.slice(line.lastIndexOf(' ')).split('/').map(Number.parseFloat);

function chainRow(lines: readonly string[], share: number, setup: Setup, withPeer: boolean): string[] {
  const published = lines.map(ratingsIn);
  let found: number[][] = [];
  const agreeing = (field: number, error: number): number =>
    found.filter((ratings, at) => Math.abs(ratings[field] - published[at][field]) < error + 0.01).length;
  const check = (output: string): void => {
    found = linesOf(output).map(ratingsIn);
    assert(agreeing(0, 0.1) >= share * lines.length, 'too few ratings agree');
  };
  const input = scratchFile(
    'sample',
    lines.map((line) => line.split(' ')[0]),
  );
  const peer = withPeer ? setup.peer('forge', [], { input, check: hasLines(lines.length) }) : undefined;
  const [own, forge] = race([{ command: RATE_FULL, input, check }, peer], withPeer ? setup.runs : 1);
  const counts = [lines.length, agreeing(0, 0), agreeing(0, 0.1)].map(withCommas);
  const pearls = published[0].length > 1 ? withCommas(agreeing(1, 0)) : '-';
  return [...counts, pearls, time(own), time(forge), ratio(own, forge)];
}

/** An even spread over a band, which repeats puzzles if it has too few. */
const spread = (puzzles: readonly string[], count: number): string[] =>
  Array.from({ length: count }, (_, at) => puzzles[Math.floor((at * puzzles.length) / count)]);

function raceOn(
  puzzles: readonly string[],
  peers: readonly PeerName[],
  setup: Setup,
): (number | undefined)[] {
  const job = { input: scratchFile('sample', puzzles), check: hasLines(puzzles.length) };
  const own = { command: [...RATE, '--threads', '1'], ...job };
  return race([own, ...peers.map((name) => setup.peer(name, [], job))], setup.runs);
}
