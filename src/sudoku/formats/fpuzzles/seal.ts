/**
 * What a link of our own tells our reader, in its `metadata`: that its drawings and its rules only restate its
 * constraints. A checksum voids that once another program or a person has changed the link.
 */

import { seedFrom } from '../../../runtime/random.ts';
import { isObject, type JsonObject } from '../../../text/records.ts';
import type { SudokuPuzzle } from '../../output/types.ts';
import { PROSE, unreadProse } from '../passed-over.ts';
import { listOf, textOf } from '../values.ts';

interface Seal {
  /** The setter's part of the `ruleset`, which starts with it. */
  readonly prose?: string;
  /** What was not read when the puzzle first came from another program. */
  readonly unread?: readonly string[];
  /** The puzzle, if the keys of f-puzzles do not give back its constraints as they were. */
  readonly record?: SudokuPuzzle;
}

const KEY = 'solve-puzzles';

/** By way of text, which drops what is `undefined` as the link does. */
const checksumOf = (json: JsonObject): number => seedFrom([JSON.stringify(json)]);

/** The prose is in the `ruleset` already, so only its length is kept. */
export function sealed(json: JsonObject, { prose, unread, record }: Seal): JsonObject {
  const things = unread?.map((thing) => (thing === unreadProse(prose) ? PROSE : thing));
  const fields = { prose: prose?.length, unread: things, record };
  return { ...json, metadata: { [KEY]: { ...fields, checksum: checksumOf({ ...json, fields }) } } };
}

export function sealOf({ metadata, ...json }: JsonObject): Seal | undefined {
  const stored = isObject(metadata) && Object.keys(metadata).length === 1 && metadata[KEY];
  if (!isObject(stored)) return undefined;
  const { checksum, ...fields } = stored;
  if (checksum !== checksumOf({ ...json, fields })) return undefined;
  const prose = textOf(json.ruleset).slice(0, Number(fields.prose ?? 0));
  const unread = listOf(fields.unread).map((thing) => (thing === PROSE ? unreadProse(prose) : textOf(thing)));
  const { record } = fields;
  return {
    prose,
    ...(unread.length > 0 && { unread }),
    // It is checked as a user's JSON would be.
    ...(isObject(record) &&
      typeof record.puzzle === 'string' && { record: { ...record, puzzle: record.puzzle } }),
  };
}
