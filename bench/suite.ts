import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type CommandLine, type Contender, linesOf } from './measure.ts';

/** The peers that the suites know, with what their command lines must do. */
export const PEERS = {
  tdoku: 'puzzles in, one proved solution a line out; with --count, one count a line',
  schoku: 'the schoku program itself',
  qqwing: 'the qqwing program itself',
  solo: "the Solo program of Simon Tatham's puzzles itself: `sgt-solo` in Debian",
  npm: 'a solver from npm: puzzles in, one solution a line out',
  kluev: 'N as its argument, the count out',
  takaken: 'N as its argument, the count out',
  sukaku: 'puzzles in, one rating a line out',
  forge: "Sukaku Forge's rater, with --allow-uniqueness: puzzles in, one rating a line out",
  skfr: 'puzzles in, one rating a line out',
  iss: 'ISS strings in; a proved solution, `multiple` or `none` a line out',
  minlex: 'a file of puzzles as its argument, one minlex form a line out',
} as const;

export type PeerName = keyof typeof PEERS;

export class Setup {
  constructor(
    readonly runs: number,
    /** Whether to include the rows that take minutes. */
    readonly long: boolean,
    readonly corpus: string | undefined,
    private readonly peers: ReadonlyMap<string, CommandLine>,
  ) {}

  /** The peer as a contender, if it was given. */
  peer(
    name: PeerName,
    args: readonly (string | number)[],
    rest: Omit<Contender, 'command'>,
  ): Contender | undefined {
    const command = this.peers.get(name);
    return command && { command: [...command, ...args.map(String)], ...rest };
  }

  corpusPath(path: string): string {
    return join(this.corpus ?? '', path);
  }

  /** The lines of a file of outside data, without comments. */
  corpusLines(path: string): string[] {
    return linesOf(readFileSync(this.corpusPath(path), 'utf8')).filter((line) => !line.startsWith('#'));
  }
}

/** One table of the benchmark. */
export interface Suite {
  readonly name: string;
  readonly title: string;
  readonly needsCorpus?: boolean;
  readonly columns: readonly string[];
  rows(setup: Setup): Iterable<readonly string[]> | AsyncIterable<readonly string[]>;
}

const MISSING = '-';

export function time(seconds: number | undefined): string {
  if (seconds === undefined) return MISSING;
  return seconds < 1 ? `${(seconds * 1000).toPrecision(3)} ms` : `${seconds.toPrecision(3)} s`;
}

export const memorySize = (megabytes: number): string => `${Math.round(megabytes)} MB`;

export function ratio(seconds: number | undefined, peerSeconds: number | undefined): string {
  if (seconds === undefined || peerSeconds === undefined) return MISSING;
  const quotient = seconds / peerSeconds;
  return quotient < 0.1 ? quotient.toPrecision(2) : quotient.toFixed(2);
}
