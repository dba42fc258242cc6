import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { COMMAND, scratchFolder, solve } from '../support/command.ts';

export const example = (path) => fileURLToPath(new URL(`../../examples/${path}`, import.meta.url));

/** An environment with the built command on its PATH as `solve`, and none of the user's cluster settings. */
export function recipeEnvironment() {
  const home = scratchFolder();
  symlinkSync(COMMAND, join(home, 'solve'));
  return {
    HOME: home,
    PATH: [home, dirname(process.execPath), process.env.PATH, '/usr/sbin', '/sbin'].join(':'),
  };
}

/** Polls until `probe` gives something. */
export async function until(probe) {
  for (;;) {
    const found = probe();
    if (found) return found;
    await sleep(20);
  }
}

export function textOf(path) {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}

/**
 * Sends SIGKILL to the shard that keeps this checkpoint, once it has saved some work. The checkpoint lies in the
 * test's own scratch folder, so no other process can name it.
 */
export async function killShard(checkpoint) {
  await until(() => /"done":"[1-9]/.test(textOf(checkpoint)));
  const pid = processNaming(checkpoint);
  if (!pid) throw new Error('the shard ended before it could be killed');
  process.kill(pid, 'SIGKILL');
}

/** The id of the run of `solve` that has this path among its arguments, if there is one. */
export function processNaming(path) {
  const pid = readdirSync('/proc').find((entry) => {
    const words = textOf(`/proc/${entry}/cmdline`).split('\0');
    return words[0] === 'node' && words.includes(path);
  });
  return pid && Number(pid);
}

/** A table of so many puzzles, with ids and a note that runs over two lines. Returns its path. */
export function puzzleTable(count) {
  const puzzles = solve(['sudoku', 'generate', '-n', String(count), '--seed', '1'])
    .stdout.trim()
    .split('\n');
  const file = join(scratchFolder(), 'some puzzles.csv');
  const rows = puzzles.map((puzzle, id) => `${id},${puzzle},"one,\ntwo"\n`);
  writeFileSync(file, `id,puzzle,note\n${rows.join('')}`);
  return file;
}
