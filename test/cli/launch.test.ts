import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { COMMAND, scratchFolder, solve } from '../support/command.ts';
import { UNIQUE } from '../support/samples.ts';

/** Root may write anywhere, so `nobody` stands in for it. */
const AS_USER = { cwd: tmpdir(), uid: process.getuid?.() === 0 ? 65534 : undefined };
const canRunAsUser =
  process.platform !== 'win32' && spawnSync(process.execPath, ['-v'], AS_USER).status === 0;

function freshInstallation() {
  const root = scratchFolder();
  const filter = (path) => !path.includes('.bytecode');
  for (const part of ['bin', 'dist/cli', 'dist/kernels']) {
    cpSync(join(COMMAND, '../..', part), join(root, part), { recursive: true, filter });
  }
  return { root, chunks: join(root, 'dist/cli') };
}

const run = (root, options = {}) =>
  execFileSync(process.execPath, [join(root, 'bin/solve.js'), 'queens', '1'], {
    encoding: 'utf8',
    ...options,
  });

const startBytecode = (folder) => readdirSync(folder).find((file) => /^start.*bytecode$/.test(file));

it('saves its bytecode on the first run, and replaces bytecode that is damaged', () => {
  const { root, chunks } = freshInstallation();
  expect(run(root)).toBe('[[0]]\n');
  const path = join(chunks, startBytecode(chunks));
  const zeroed = (start) => (bytes) => bytes.fill(0, start(bytes), start(bytes) + 4096);
  for (const damage of [
    (bytes) => bytes.subarray(0, 1000),
    zeroed(() => 4096),
    zeroed(({ length }) => length - 8192),
  ]) {
    const damaged = damage(readFileSync(path));
    writeFileSync(path, damaged);
    expect(run(root)).toBe('[[0]]\n');
    expect(readFileSync(path).equals(damaged)).toBe(false);
  }
});

it.runIf(canRunAsUser)("keeps it in the user's cache if the installation is read-only", () => {
  const { root, chunks } = freshInstallation();
  chmodSync(root, 0o777);
  chmodSync(chunks, 0o555);
  onTestFinished(() => chmodSync(chunks, 0o755));

  expect(run(root, { ...AS_USER, env: {} })).toBe('[[0]]\n');
  expect(run(root, { ...AS_USER, env: { HOME: root } })).toBe('[[0]]\n');
  expect(startBytecode(join(root, '.cache/solve-puzzles'))).toBeDefined();
  expect(startBytecode(chunks)).toBeUndefined();
});

it.each([
  [['queens', '8'], 'queens'],
  [['sudoku', UNIQUE], 'sudoku'],
])('%j loads only its own chunk', (args, own) => {
  const probe = join(scratchFolder(), 'probe.cjs');
  writeFileSync(
    probe,
    `const fs = require('node:fs'), read = fs.readFileSync;
     fs.readFileSync = (path, ...rest) => (fs.writeSync(2, path + '\\n'), read(path, ...rest));`,
  );
  const { stderr } = solve(args, { env: { NODE_OPTIONS: `--require ${JSON.stringify(probe)}` } });
  expect(stderr.match(/[\w.-]+(?=-[\w-]{8}\.cjs$)/gm).sort()).toEqual(
    [own, 'rolldown-runtime', 'start'].sort(),
  );
});

it.each([
  ['queens', '8'],
  ['sudoku', UNIQUE],
])('loads one chunk for %s, besides those of every start', (game, argument) => {
  const { root, chunks } = freshInstallation();
  const isOwn = new RegExp(`^(launch|main|rolldown-runtime|start|${game})\\b`);
  for (const file of readdirSync(chunks)) if (!isOwn.test(file)) rmSync(join(chunks, file));
  expect(spawnSync(process.execPath, [join(root, 'bin/solve.js'), game, argument]).status).toBe(0);
});
