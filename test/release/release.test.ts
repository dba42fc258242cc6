/** Programs that were written for a release keep working. `releases.ts` describes the fixtures. */
import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import * as library from 'solve-puzzles';
import { describe, expect, it } from 'vitest';
import { COMMAND, plainEnvironment } from '../support/command.ts';
import { collect, RELEASES, recordsOf } from './releases.ts';

const TSC = fileURLToPath(new URL('../../node_modules/typescript/bin/tsc', import.meta.url));

/** Runs a script without blocking, so that the many short runs overlap. */
const run = (script, args, input = '') =>
  new Promise((resolve) => {
    const child = execFile(process.execPath, [script, ...args], { env: plainEnvironment }, (_, stdout) =>
      resolve({ status: child.exitCode, stdout }),
    );
    // A command may end without reading its input.
    child.stdin.on('error', () => {}).end(input);
  });

const helps = new Map();
async function helpLinesOf(command) {
  if (!helps.has(command))
    helps.set(command, run(COMMAND, [...command.split(' ').filter(Boolean), '--help']));
  const { stdout } = await helps.get(command);
  const lines = stdout.replace(/\n {8,}/g, ' ').split('\n');
  return lines.map((line) => line.trim().replace(/<.*?>/, '<>'));
}

const anyWording = (key, value) => (['message', 'text'].includes(key) ? expect.any(String) : value);

/** A result as JSON can hold it: an iterable becomes a list, and a `bigint` a string such as `92n`. */
async function asData(result) {
  const isIterable =
    typeof result === 'object' && (Symbol.iterator in result || Symbol.asyncIterator in result);
  const value = isIterable ? await collect(result) : result;
  return JSON.parse(JSON.stringify(value, (_, part) => (typeof part === 'bigint' ? `${part}n` : part)));
}

describe.each(RELEASES)('release $commit', ({ path, json, records }) => {
  it.each(Object.entries(json('exports.json')))('%s has every export', async (entry, names) => {
    expect(Object.keys(await import(entry))).toEqual(expect.arrayContaining(names));
  });

  it.concurrent('a typed program still compiles', async () => {
    const flags = ['--ignoreConfig', '--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022'];
    expect(await run(TSC, [...flags, path('program.ts')])).toEqual({ status: 0, stdout: '' });
  });

  it.concurrent.each(Object.entries(json('flags.json')))(
    'solve %s has every flag',
    async (command, flags) => {
      const lines = await helpLinesOf(command);
      for (const [flag, choices] of Object.entries(flags)) {
        const line = lines.find((text) => text.startsWith(`${flag} `));
        expect(line, flag).toBeDefined();
        expect(line.split(/[^\w-]+/), flag).toEqual(expect.arrayContaining(choices));
      }
    },
  );

  // A run has its `stdout` or its JSON `records`, and in `readsAs` the results of solving that output.
  it.concurrent.each(records('runs.jsonl'))('run %#, $args, gives the same', async (released) => {
    const { args, input } = released;
    const { status, stdout } = await run(COMMAND, args, input);
    expect(status).toBe(released.status);
    if (args.includes('json')) {
      // A record may gain fields, and its words for people may change.
      expect(recordsOf(stdout)).toMatchObject(released.records ?? recordsOf(released.stdout, anyWording));
    } else if ('stdout' in released) expect(stdout).toEqual(released.stdout);
    if (released.readsAs) {
      const solveAll = args[0] === 'sudoku' ? library.solveSudokus : library.solveRegionBoards;
      expect(await collect(solveAll(stdout))).toMatchObject(released.readsAs);
    }
  });

  it.each(records('calls.jsonl'))(
    'call %#, $name, gives the same',
    async ({ entry, name, args, ...released }) => {
      const exports = entry ? await import(entry) : library;
      const call = async () => asData(await exports[name](...args));
      if (released.throws) await expect(call()).rejects.toBeInstanceOf(exports[released.throws]);
      else expect({ result: await call() }).toMatchObject(released);
    },
  );
});
