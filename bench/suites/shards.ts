import { makeJob, splitOf, splitsOf } from '../../src/queens/count/job.ts';
import { makeBoard } from '../../src/queens/model/board.ts';
import { withCommas } from '../../src/text/wording.ts';
import { race, solve } from '../measure.ts';
import { ratio, type Suite } from '../suite.ts';

const SAMPLES = 6;

/** For each N, about how many cases a sampled shard gets: enough for a second or two. */
const CASES: Readonly<Record<number, number>> = {
  20: 700,
  21: 1500,
  22: 64,
  23: 140,
  24: 10,
  25: 16,
  26: 16,
  27: 16,
  28: 24,
};
const COMPARED = [20, 22, 24];

function primeFrom(least: number): number {
  for (let candidate = least; ; candidate++) {
    let divisor = 2;
    while (divisor * divisor <= candidate && candidate % divisor !== 0) divisor++;
    if (divisor * divisor > candidate) return candidate;
  }
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** A whole count's core-hours, and their standard error, from the seconds of some of its shards. */
function estimate(seconds: readonly number[], shards: number): string {
  const mean = sum(seconds) / seconds.length;
  const variance = sum(seconds.map((value) => (value - mean) ** 2)) / (seconds.length - 1);
  const hours = Number(((mean * shards) / 3600).toPrecision(2));
  const error = Math.sqrt(variance / seconds.length) / mean;
  return `${hours < 1000 ? hours : withCommas(hours)} ± ${Math.ceil(100 * error)}%`;
}

function row(n: number, startSeconds: number): string[] {
  const job = makeJob(makeBoard(n));
  const [fastest] = splitsOf(job);
  // A prime number of shards gives each a fair sample of the cases.
  const shards = primeFrom(Math.round(Number(splitOf(job).cases) / CASES[n]));
  const samples = Array.from({ length: SAMPLES }, (_, at) => {
    const shard = Math.ceil(shards * (((at + 1) * Math.SQRT2) % 1));
    const args = ['queens', n, '--count', '--shard', `${shard}/${shards}`, '--threads', 1];
    const best = { command: solve(...args, '--split', fastest) };
    const halves = COMPARED.includes(n) ? { command: solve(...args, '--split', 'halves-1') } : undefined;
    return race([best, halves], 1).map((seconds) => seconds && seconds - startSeconds);
  });
  const column = (at: number): number[] => samples.flatMap((sample) => sample[at] ?? []);
  const [best, halves] = [0, 1].map((at) => sum(column(at)) || undefined);
  return [String(n), fastest, withCommas(shards), estimate(column(0), shards), ratio(halves, best)];
}

export const queensShards: Suite = {
  name: 'queens-shards',
  title: `Long counts, from ${SAMPLES} sampled shards each`,
  columns: ['N', 'split', 'shards', 'core-hours', 'times as long with halves-1'],

  *rows(setup) {
    const [startSeconds = 0] = race([{ command: solve('queens', 8, '--count', '--shard', '1/2') }], 5);
    for (const n of setup.long ? Object.keys(CASES).map(Number) : [20]) yield row(n, startSeconds);
  },
};
