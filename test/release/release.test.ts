/**
 * What release 1.0.0 (commit a55db53) exported, accepted and wrote. The fixtures were recorded from it, and are
 * never changed. Its checkpoints and shard records, in `fixtures/counts`, are resumed in the test of `countQueens`.
 */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { solve } from '../support/command.ts';

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));
const fixture = (name) => readFileSync(pathOf(`fixtures/${name}`), 'utf8');
const recordsOf = (text, reviver = undefined) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line, reviver));

it.each(Object.entries(JSON.parse(fixture('exports.json'))))('%s has every export', async (entry, names) => {
  expect(Object.keys(await import(entry))).toEqual(expect.arrayContaining(names));
});

it('a typed program still compiles', () => {
  const tsc = pathOf('../../node_modules/typescript/bin/tsc');
  const flags = ['--ignoreConfig', '--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022'];
  const { stdout, status } = spawnSync(process.execPath, [tsc, ...flags, pathOf('fixtures/program.ts')]);
  expect([String(stdout), status]).toEqual(['', 0]);
});

it.each(Object.entries(JSON.parse(fixture('flags.json'))))('solve %s has every flag', (command, flags) => {
  const help = solve([...command.split(' ').filter(Boolean), '--help']).stdout.replace(/\n {8,}/g, ' ');
  const lines = help.split('\n').map((line) => line.trim().replace(/<.*?>/, '<>'));
  for (const [flag, choices] of Object.entries(flags)) {
    const line = lines.find((text) => text.startsWith(`${flag} `));
    expect(line, flag).toBeDefined();
    for (const choice of choices) expect(line).toContain(choice);
  }
});

it.each(recordsOf(fixture('runs.jsonl')))('run %#, $args, gives the same', ({ args, input, ...released }) => {
  const { status, stdout } = solve(args, { input });
  expect(status).toBe(released.status);
  if (!args.includes('json')) return expect(stdout).toBe(released.stdout);
  // A record may gain fields, and its words for people may change.
  const anyWording = (key, value) => (['message', 'text'].includes(key) ? expect.any(String) : value);
  expect(recordsOf(stdout)).toMatchObject(recordsOf(released.stdout, anyWording));
});
