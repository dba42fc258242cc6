import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { scratchFolder, solve } from '../support/command.ts';
import { example, killShard, puzzleTable, recipeEnvironment } from './support.ts';

const recipe = (name, args, env = {}) =>
  promisify(execFile)(example(`parallel/${name}`), args, { env: { ...recipeEnvironment(), ...env } });

it('counts in shards, though one is killed', async () => {
  const folder = join(scratchFolder(), 'a run');
  const finished = recipe('count-queens.sh', [folder, '2', '18', '--fundamental']);
  await killShard(join(folder, 'shard-1.checkpoint'));
  const { stdout, stderr } = await finished;
  expect(stderr).toContain('resuming from');
  expect(stdout).toBe('83263591\n');
});

it('solves a Sudoku file in blocks, in order', async () => {
  const file = join(scratchFolder(), 'some puzzles.txt');
  writeFileSync(file, solve(['sudoku', 'generate', '-n', '500', '--seed', '1', '--format', 'line']).stdout);
  const { stdout } = await recipe('solve-sudoku.sh', [file], { BLOCK_SIZE: '5k' });
  expect(stdout.match(/^\d{81}$/gm)).toHaveLength(500);
  expect(stdout).toBe(solve(['sudoku', file, '--format', 'line']).stdout);
});

it.each([
  ['rate', '-f', 'csv', '--keep'],
  ['filter', '--clues', '24-25'],
])('runs %s on a table in blocks, under one header', async (...command) => {
  const file = puzzleTable(60);
  const { stdout } = await recipe('solve-sudoku.sh', [file, ...command], { BLOCK_SIZE: '2k' });
  expect(stdout.match(/puzzle/g)).toHaveLength(1);
  expect(stdout).toBe(solve(['sudoku', ...command, file]).stdout);
});
