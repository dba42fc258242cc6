import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { example, recipeEnvironment } from '../../cluster/support.ts';
import { scratchFolder } from '../../support/command.ts';

it('submits a Slurm count only with good options and a folder of its own', () => {
  const env = recipeEnvironment();
  writeFileSync(join(env.HOME, 'sbatch'), '#!/bin/sh\necho 7\n', { mode: 0o755 });
  const folder = scratchFolder();
  const submit = (...args) =>
    spawnSync(example('slurm/submit.sh'), [folder, '4', ...args], { env, encoding: 'utf8' });
  const submitted = { status: 0, stdout: 'shards: job 7, merge: job 7\n', stderr: '' };
  const refused = (reason) => ({ status: 2, stdout: '', stderr: expect.stringContaining(reason) });

  expect(submit('22', '--fundamentl')).toMatchObject(refused('unknown option'));
  expect(submit('22')).toMatchObject(submitted);
  expect(submit('22', '--fundamental')).toMatchObject(refused('another job'));
  expect(submit('22')).toMatchObject(submitted);
});

it('starts no shard under GNU parallel in the folder of another count', () => {
  const env = recipeEnvironment();
  writeFileSync(join(env.HOME, 'parallel'), '#!/bin/sh\ncat >/dev/null\necho started\n', { mode: 0o755 });
  const folder = scratchFolder();
  const count = (shards) =>
    spawnSync(example('parallel/count-queens.sh'), [folder, shards, '8'], { env, encoding: 'utf8' });

  expect(count('2').stdout).toBe('started\n');
  expect(count('4')).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('another job') });
});

it.each([
  [{ LEFT: '1:00:00' }, 3300],
  [{ LEFT: '9:50' }, 531],
  [{ LEFT: '1-02:00:00', SBATCH_TIMELIMIT: '5' }, 93300],
  [{ LEFT: 'UNLIMITED' }, 86100],
  [{ SBATCH_TIMELIMIT: '30' }, 1620],
  [{ SBATCH_TIMELIMIT: '2-0' }, 172500],
  [{ SLURM_JOB_END_TIME: '1600', LEFT: '1:00:00' }, 540],
  [{ TURN_SECONDS: '7', LEFT: '1:00:00' }, 7],
])("stops a shard before the job's time limit: %j", (settings, seconds) => {
  const bin = scratchFolder();
  for (const [name, prints] of Object.entries({ solve: '"$@"', squeue: '"$LEFT"', date: 1000 })) {
    writeFileSync(join(bin, name), `#!/bin/sh\necho ${prints}\n`, { mode: 0o755 });
  }
  const job = { SLURM_ARRAY_JOB_ID: '7', SLURM_ARRAY_TASK_ID: '1', SLURM_CPUS_PER_TASK: '1' };
  const env = { PATH: `${bin}:${process.env.PATH}`, ...job, ...settings };
  const { stdout } = spawnSync('bash', [example('slurm/shard.sbatch'), bin, '4', '22'], { env });
  expect(String(stdout)).toContain(`--timeout ${seconds} `);
});
