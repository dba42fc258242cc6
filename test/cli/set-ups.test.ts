import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { untilCtrlZ } from '../../src/cli/input.ts';
import { coresInQuota, threadsInAddressSpace } from '../../src/host/node/limits.ts';
import { COMMAND, plainEnvironment, scratchFolder, solve, startSolve } from '../support/command.ts';
import { UNIQUE } from '../support/samples.ts';

/** Runs a script in which `solve` is the built command. */
const shell = (script, cwd = scratchFolder()) =>
  spawnSync('bash', ['-c', `solve() { "$NODE" $FLAGS "$SOLVE" "$@"; }; ${script}`], {
    cwd,
    env: { ...plainEnvironment, NODE: process.execPath, SOLVE: COMMAND },
    encoding: 'utf8',
  });

function preloading(code) {
  const file = join(scratchFolder(), 'preload.cjs');
  writeFileSync(file, code);
  return { NODE_OPTIONS: `--require "${file}"` };
}

const refusal = (text) => ({ status: 2, stdout: '', stderr: expect.stringContaining(text) });

describe.runIf(process.platform === 'linux')('on Linux', () => {
  it.each([
    '/dev/fd/3 3>>log',
    '/dev/stderr 2>>log',
    '/proc/thread-self/fd/1 >>log',
    'link 5>>log',
    '/proc/$$/fd/6',
  ])('adds to a log with -o %s', (target) => {
    const folder = scratchFolder();
    symlinkSync('/proc/self/fd/5', join(folder, 'link'));
    shell(`echo old >log; exec 6>>log; solve queens 1 -o ${target}; echo new >&6`, folder);
    expect(readFileSync(join(folder, 'log'), 'utf8')).toBe('old\n[[0]]\nnew\n');
  });

  it.each(['3', '5', '99', '3 3</dev/null'])('refuses -o /dev/fd/%s, which is not open for it', (target) => {
    expect(shell(`solve queens 1 -o /dev/fd/${target}`)).toMatchObject(refusal('not open for writing'));
  });

  it('reports a full disk under --help', () => {
    expect(shell('solve --help >/dev/full')).toMatchObject(refusal('no space left'));
  });

  it.runIf(existsSync('/usr/bin/script'))('waits for what is typed at /dev/tty', () => {
    const typed = `{ sleep 0.5; printf '1 3 0 2\\n\\4'; }`;
    expect(shell(`${typed} | script -qec '"$NODE" "$SOLVE" queens check /dev/tty' /dev/null`)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('valid'),
    });
  });

  it.runIf(existsSync('/usr/bin/script'))('wraps the results of queens check on a terminal alone', () => {
    const check = '"$NODE" "$SOLVE" queens check --all "Cy: 0 1 2 3" 2>/dev/null';
    const piped = shell(check).stdout;
    const shown = shell(`script -qec 'stty cols 60; ${check}' /dev/null`).stdout;
    expect(piped.trimEnd().split('\n')).toHaveLength(3);
    expect(shown.split('\r\n').filter(({ length }) => length > 60)).toEqual([]);
    expect(shown.split(/\s+/)).toEqual(piped.split(/\s+/));
  });

  it('works under ulimit -v, or names a remedy that does', () => {
    const { stdout, stderr } = shell(
      'ulimit -v 8000000; solve queens 8 --count || NODE_OPTIONS=--disable-wasm-trap-handler solve queens 8 --count',
    );
    expect(stdout).toBe('92\n');
    expect(stderr).toMatch(/^$|NODE_OPTIONS=--disable-wasm-trap-handler/);
  });

  it('finishes a large batch with variants in it under ulimit -v', () => {
    const folder = scratchFolder();
    const variants = [3, 4, 5, 6].map(
      (sum) => `${JSON.stringify({ puzzle: '.'.repeat(16), cages: [{ sum, cells: ['r1c1', 'r1c2'] }] })}\n`,
    );
    writeFileSync(join(folder, 'in'), `${UNIQUE}\n`.repeat(200_000) + variants.join(''));
    expect(shell('ulimit -v 45000000; solve sudoku in -f json | { sleep 0.8; wc -l; }', folder).stdout).toBe(
      '200004\n',
    );
  });

  it.runIf(process.arch === 'x64')('says what to do without SIMD', () => {
    expect(shell('FLAGS=--no-enable-sse4-1 solve queens 12 --count')).toMatchObject(refusal('SSE4.1'));
  });

  it('carries on with any job under nohup', () => {
    const script = `mkfifo in; nohup "$NODE" "$SOLVE" sudoku in -f line -o out &
      exec 3>in; kill -HUP $!; sleep 0.2; echo 1...${'.'.repeat(12)} >&3; exec 3>&-; wait; cat out`;
    expect(shell(script).stdout).toMatch(/^1[1-4]{15}/);
  });

  it('carries on with a count after a hang-up, if it writes to no terminal', async () => {
    const checkpoint = join(scratchFolder(), 'count.json');
    const child = startSolve(['queens', '22', '--count', '--threads', '1', '--checkpoint', checkpoint]);
    const exit = once(child, 'exit');
    while (!existsSync(checkpoint)) await sleep(10);
    child.kill('SIGHUP');
    await sleep(100);
    child.kill('SIGTERM');
    expect(await exit).toEqual([null, 'SIGTERM']);
  });
});

it('says which Node to install', () => {
  const env = preloading('delete process.getBuiltinModule');
  expect(solve(['queens', '1'], { env })).toMatchObject(refusal('install 20.19'));
});

it('starts a dozen threads without a warning', () => {
  const script = `
    import { startWorker } from '${new URL('../../src/host/node/threads.ts', import.meta.url)}';
    const workers = Array.from({ length: 12 }, () => startWorker({}, { onMessage() {}, onError() {} }));
    for (const worker of workers) worker.stop();
    console.log(workers.length);`;
  const args = ['--import', 'tsx', '--input-type', 'module', '--eval', script];
  expect(spawnSync(process.execPath, args, { encoding: 'utf8' })).toMatchObject({
    stdout: '12\n',
    stderr: '',
  });
});

it.each([
  ['0::/', { 'cpu.max': '150000 100000\n' }, 2],
  ['0::/a/b', { 'a/b/cpu.max': 'max 100000\n', 'a/cpu.max': '50000 100000\n' }, 1],
  [
    '4:cpu,cpuacct:/docker/f00',
    { 'cpu/cpu.cfs_quota_us': '300000\n', 'cpu/cpu.cfs_period_us': '100000\n' },
    3,
  ],
  ['1:cpu:/\n0::/', { 'cpu/cpu.cfs_quota_us': '-1\n', 'cpu/cpu.cfs_period_us': '100000\n' }, Infinity],
  ['', {}, Infinity],
])('finds the CPU quota of the group %j', (groups, files, cores) => {
  const read = (path) =>
    path === '/proc/self/cgroup' ? groups : (files[path.replace('/sys/fs/cgroup/', '')] ?? '');
  expect(coresInQuota(read)).toBe(cores);
});

it.each([
  ['8192000000', '--disable-wasm-trap-handler', 22],
  ['46080000000', '', 1],
  ['250000000000', '', 3],
  ['1000000000', '', 1],
  ['unlimited', '', Infinity],
])('starts no more threads than fit into %s bytes of addresses %s', (limit, flags, threads) => {
  expect(
    threadsInAddressSpace(
      () => `Max processes 9 9\nMax address space   ${limit}   unlimited   bytes\n`,
      flags,
    ),
  ).toBe(threads);
});

it('ends what is typed on Windows at Ctrl-Z', async () => {
  let text = '';
  for await (const chunk of untilCtrlZ(['1 3\r\n', '0 2\x1a\r\n', 'more'].map((line) => Buffer.from(line))))
    text += chunk;
  expect(text).toBe('1 3\r\n0 2');
});
