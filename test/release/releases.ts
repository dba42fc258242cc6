/**
 * Each folder of `fixtures` holds what one release exported, accepted and wrote, and is named after its commit. The
 * files were recorded from that release and are never changed: they stand for users' programs and users' disks.
 * A new release adds a folder, with any of the `.jsonl` files and all the others.
 *
 * | file            | holds                                                            |
 * | --------------- | ---------------------------------------------------------------- |
 * | `exports.json`  | the values that each entry point exports                         |
 * | `program.ts`    | a user's program, which uses the types                           |
 * | `flags.json`    | the flags of each command, and their choices                     |
 * | `runs.jsonl`    | runs of the command                                              |
 * | `calls.jsonl`   | calls of the library                                             |
 * | `puzzles.jsonl` | Sudokus, with their number of solutions and their written forms  |
 * | `games.jsonl`   | games that `sudoku play` saved, with what a hint finds in them   |
 * | `boards.jsonl`  | region boards as they were written, and what they hold           |
 * | `counts.json`   | the totals of the checkpoints and shard records in `counts`      |
 *
 * What a release is free to improve is left open: wording, the choice of steps, what a seed generates, search
 * counts, markup, and the bytes of a link.
 */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';

const FIXTURES = fileURLToPath(new URL('fixtures', import.meta.url));
const TYPES = { string: String, number: Number, boolean: Boolean, array: Array, object: Object };

export const recordsOf = (text, reviver = undefined) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line, reviver));

/** A fixture leaves a value open with `{ $any: type }`, `{ $matches: pattern }` or `{ $some: fields of an item }`. */
function withMatchers(_, value) {
  if (value?.$any) return expect.any(TYPES[value.$any]);
  if (value?.$matches) return expect.stringMatching(value.$matches);
  if (value?.$some) return expect.arrayContaining([expect.objectContaining(value.$some)]);
  return value;
}

export const RELEASES = readdirSync(FIXTURES, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name: commit }) => {
    const path = (name) => join(FIXTURES, commit, name);
    const text = (name) => readFileSync(path(name), 'utf8');
    return {
      commit,
      path,
      text,
      json: (name) => JSON.parse(text(name)),
      records: (name) => (existsSync(path(name)) ? recordsOf(text(name), withMatchers) : []),
    };
  });

export async function collect(items) {
  const list = [];
  for await (const item of items) list.push(item);
  return list;
}
