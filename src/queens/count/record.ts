/** Shard records and checkpoints, version 1. docs/clusters.md describes them; every later release must read them. */

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { InputError } from '../../runtime/errors.ts';
import { makeBoard, type Square } from '../model/board.ts';
import { type CountJob, makeJob } from './job.ts';
import type { Tally } from './tally.ts';

/** The result of one shard, as plain JSON. Counts are strings of digits, since they can pass 2^53. */
export interface ShardRecord {
  readonly format: string;
  readonly version: number;
  readonly n: number;
  readonly queens: readonly Square[];
  readonly blocked: readonly Square[];
  readonly fundamental: boolean;
  readonly split: string;
  readonly shard: number;
  readonly shards: number;
  /** This shard's part of the number of all solutions. */
  readonly count: string;
  readonly halfTurn?: string;
  readonly quarterTurn?: string;
  readonly checksum: string;
}

/** A checkpoint also says how many units of the shard its counts cover. */
type AnyRecord = ShardRecord & { readonly done?: string };

/** What a record says. */
export interface RecordContent {
  readonly job: CountJob;
  readonly split: string;
  readonly tally: Tally;
  /** Only in a checkpoint. */
  readonly done?: bigint;
}

type RecordKind = 'shard record' | 'checkpoint';

const VERSION = 1;
const FORMATS: Readonly<Record<RecordKind, string>> = {
  'shard record': 'solve-queens-shard',
  checkpoint: 'solve-queens-checkpoint',
};

export function toRecord({ job, split, tally, done }: RecordContent): AnyRecord {
  const { board, fundamental, shard, shards } = job;
  const fields = {
    format: FORMATS[done === undefined ? 'shard record' : 'checkpoint'],
    version: VERSION,
    n: board.n,
    queens: board.queens,
    blocked: board.blocked,
    fundamental,
    split,
    shard,
    shards,
    ...(done !== undefined && { done: String(done) }),
    count: String(tally.solutions),
    ...(fundamental && { halfTurn: String(tally.halfTurn), quarterTurn: String(tally.quarterTurn) }),
  };
  return { ...fields, checksum: bytesToHex(sha256(utf8ToBytes(JSON.stringify(fields)))).slice(0, 16) };
}

/** Reads a record or its JSON text. `name` says where it came from, for the error that refuses a bad one. */
export function fromRecord(source: unknown, kind: RecordKind, name: string): RecordContent {
  const record = (typeof source === 'string' ? parse(source, kind, name) : source) as AnyRecord | null;
  if (record?.format !== FORMATS[kind]) {
    const actual = Object.entries(FORMATS).find(([, format]) => format === record?.format)?.[0];
    throw new InputError(`${name} is ${actual ? `a ${actual}, ` : ''}not a ${kind}`);
  }
  if (record.version > VERSION) {
    throw new InputError(`${name} is a ${kind} of version ${record.version}, which needs a later release`);
  }
  const content = contentOf(record, kind);
  if (!content || record.version !== VERSION || toRecord(content).checksum !== record.checksum) {
    throw new InputError(`${name} is damaged: its contents do not match its checksum`);
  }
  return content;
}

function parse(text: string, kind: RecordKind, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(
      `${name} is damaged, or not a ${kind}: it is ${text.trim() ? 'not valid JSON' : 'empty'}`,
    );
  }
}

/** Nothing, if a field makes no sense. */
function contentOf(record: AnyRecord, kind: RecordKind): RecordContent | undefined {
  const { n, queens, blocked, fundamental, split, shard, shards } = record;
  try {
    return {
      job: makeJob(makeBoard(n, queens, blocked), fundamental, shard, shards),
      split,
      tally: {
        solutions: parseCount(record.count),
        halfTurn: fundamental ? parseCount(record.halfTurn) : 0n,
        quarterTurn: fundamental ? parseCount(record.quarterTurn) : 0n,
      },
      done: kind === 'checkpoint' ? parseCount(record.done) : undefined,
    };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function parseCount(digits: unknown): bigint {
  if (typeof digits === 'string' && /^\d{1,40}$/.test(digits)) return BigInt(digits);
  throw new InputError('not a string of digits');
}
