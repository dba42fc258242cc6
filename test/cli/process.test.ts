import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  createReadStream,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { defineProgram } from '../../src/cli/program.ts';
import { COMMAND, scratchFolder, solve, startSolve } from '../support/command.ts';
import { CLASHING, EMPTY, SOLUTION, UNIQUE } from '../support/samples.ts';

const ENDLESS = ['sudoku', EMPTY, '--limit', '0'];

function oldFile() {
  const folder = scratchFolder();
  const file = join(folder, 'out.txt');
  writeFileSync(file, 'old');
  return { folder, file };
}

describe('the process', () => {
  it('answers each puzzle while its input is still open', async () => {
    const child = startSolve(['sudoku', '--format', 'line']);
    for (let round = 0; round < 3; round++) {
      child.stdin.write(`${UNIQUE}\n`);
      expect(String(await once(child.stdout, 'data'))).toBe(`${SOLUTION}\n`);
    }
    child.stdin.end();
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  it('ends quietly when its reader goes away', async () => {
    const child = startSolve([...ENDLESS, '--all']);
    const errors = child.stderr.toArray();
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect(await once(child, 'exit')).toEqual([0, null]);
    expect(await errors).toEqual([]);
  });

  it.skipIf(process.platform !== 'linux')('notices a closed pipe while it has nothing to write', () => {
    const command = [process.execPath, COMMAND, ...ENDLESS, '--count', '--timeout', '60'];
    const { status, stderr } = spawnSync('bash', ['-c', 'set -o pipefail; "$@" | true', '-', ...command]);
    expect([status, String(stderr)]).toEqual([0, '']);
  });

  it.each(['SIGINT', 'SIGHUP'])(
    'dies of %s inside a kernel, and keeps the old output file',
    async (signal) => {
      const { folder, file } = oldFile();
      const child = startSolve([...ENDLESS, '--count', '-o', file]);
      while (readdirSync(folder).length < 2) await sleep(20);
      child.kill(signal);
      expect(await once(child, 'exit')).toEqual([null, signal]);
      expect([readdirSync(folder), readFileSync(file, 'utf8')]).toEqual([['out.txt'], 'old']);
    },
  );
});

describe('-o', () => {
  it('is written when every puzzle has a result, good or bad, through a link and over its own input', () => {
    const { folder, file } = oldFile();
    const link = join(folder, 'link');
    symlinkSync(file, link);
    writeFileSync(file, `${UNIQUE}\n${CLASHING}\n`);
    expect(solve(['sudoku', file, '--format', 'line', '-o', link])).toMatchObject({ status: 2, stdout: '' });
    expect(readFileSync(file, 'utf8')).toBe(`${SOLUTION}\ninvalid\n`);
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
  });

  it('writes through a link to a file that is not there yet', () => {
    const folder = scratchFolder();
    symlinkSync('new.txt', join(folder, 'link'));
    solve(['sudoku', UNIQUE, '--format', 'line', '-o', join(folder, 'link')]);
    expect(readFileSync(join(folder, 'new.txt'), 'utf8')).toBe(`${SOLUTION}\n`);
  });

  it.skipIf(process.platform === 'win32')('treats a named pipe as it does standard output', async () => {
    const pipe = join(scratchFolder(), 'pipe');
    spawnSync('mkfifo', [pipe]);
    const exit = once(startSolve([...ENDLESS, '--all', '-o', pipe]), 'exit');
    const reader = createReadStream(pipe);
    await once(reader, 'data');
    reader.destroy();
    expect(await exit).toEqual([0, null]);
  });

  it('leaves the old file when an input cannot be read', () => {
    const { folder, file } = oldFile();
    const { status, stderr } = solve(['sudoku', UNIQUE, folder, '-o', file]);
    expect([status, stderr]).toEqual([2, `solve: cannot read ${folder}: it is a directory\n`]);
    expect([readdirSync(folder), readFileSync(file, 'utf8')]).toEqual([['out.txt'], 'old']);
  });

  it.skipIf(!existsSync('/dev/full'))('reports a full disk in one line', () => {
    expect(solve(['sudoku', UNIQUE, '-o', '/dev/full'])).toMatchObject({
      status: 2,
      stderr: 'solve: cannot write /dev/full: no space left on the disk\n',
    });
  });
});

describe('help', async () => {
  const pathsOf = (command, path = []) => [
    path,
    ...command.commands.flatMap((child) => pathsOf(child, [...path, child.name()])),
  ];

  it.each(pathsOf(await defineProgram(['--help'])).map((path) => [path]))('has examples for %j', (path) => {
    const { status, stdout } = solve([...path, '--help']);
    expect(status).toBe(0);
    expect(stdout).toMatch(new RegExp(`Examples:[^]*solve ${path.join(' ')}`));
  });

  it.each([
    ['sudoku', 'hint', '--format'],
    ['queens', 'check', '--format'],
    ['queens', '--trace', '--shard'],
  ])('of %s has examples, then %s, then %s', (game, first, second) =>
    expect(solve([game, '--help']).stdout).toMatch(
      new RegExp(`Examples:[^]*\\n  ${first} [^]*\\n  (-., )?${second} `),
    ),
  );

  it('refuses a flag that stands before its subcommand', () => {
    expect(solve(['sudoku', '--format', 'json', 'show', UNIQUE])).toMatchObject({ status: 2, stdout: '' });
  });
});
