import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { scratchFolder, solve } from '../support/command.ts';
import {
  example,
  killShard,
  processNaming,
  puzzleTable,
  recipeEnvironment,
  textOf,
  until,
} from './support.ts';

const ONE_NODE = fileURLToPath(new URL('one-node.sh', import.meta.url));

/** Starts a cluster that lasts as long as the test, and returns a way to run commands on it. It needs root. */
async function startCluster() {
  const folder = scratchFolder();
  const env = { ...recipeEnvironment(), SLURM_CONF: join(folder, 'slurm.conf') };
  const cluster = spawn('unshare', ['--net', 'bash', ONE_NODE, folder], {
    env,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const exit = once(cluster, 'exit');
  onTestFinished(async () => {
    cluster.stdin.end();
    await exit;
  });
  expect(String(await Promise.race([once(cluster.stdout, 'data'), exit]))).toBe('ready\n');
  return (...command) =>
    execFileSync('nsenter', [`--net=/proc/${cluster.pid}/ns/net`, ...command], { env, encoding: 'utf8' });
}

it('counts with a job array and a dependent merge, though one shard is killed', async () => {
  const folder = scratchFolder();
  const run = await startCluster();
  run(example('slurm/submit.sh'), folder, '2', '18');
  await killShard(join(folder, 'shard-2.checkpoint'));
  await until(() => run('squeue', '--noheader') === '');

  expect(textOf(join(folder, 'shard-2.log'))).toMatch(/Killed.*resuming from/s);
  expect(textOf(join(folder, 'total.txt'))).toBe('666090624\n');
});

it('rates a table with a job array, though one block is killed, and repeats no finished block', async () => {
  const folder = join(scratchFolder(), 'a run');
  const file = puzzleTable(150);
  const command = ['rate', '-f', 'csv', '--keep'];
  const expected = solve(['sudoku', ...command, file]).stdout;
  const run = await startCluster();
  const submit = () => run(example('slurm/submit-sudoku.sh'), folder, '3', file, ...command);
  const finished = () => until(() => run('squeue', '--noheader') === '');
  const timeOf = (block) => statSync(join(folder, `block-${block}.out`)).mtimeMs;

  submit();
  process.kill(await until(() => processNaming(join(folder, 'block-2.in'))), 'SIGKILL');
  await finished();
  expect(textOf(join(folder, 'block-2.log'))).toContain('Killed');
  expect(textOf(join(folder, 'results'))).toBe(expected);

  const times = [1, 2].map(timeOf);
  for (const lost of ['block-3.out', 'results']) rmSync(join(folder, lost));
  submit();
  await finished();
  expect([1, 2].map(timeOf)).toEqual(times);
  expect(textOf(join(folder, 'results'))).toBe(expected);
});
