import { execFileSync, spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { solveSudokus } from '../../../../src/index.ts';
import { example, recipeEnvironment } from '../../../cluster/support.ts';

const MARK = '# start of a block';
const OPEN = '1234............';
const DIAGONAL = '...4......2....3';

async function results(text) {
  const found = [];
  for await (const { index, line, notes, unread, ...result } of solveSudokus(text, { threads: 1 }))
    found.push(result);
  return found;
}

it
  .skipIf(process.platform === 'win32')
  .each([
    [
      'header lines',
      [
        ...[
          '\ufeff# rules: diagonal',
          DIAGONAL,
          '# rules: are told on the last page of the book',
          DIAGONAL,
          DIAGONAL,
        ],
        ...['#RULES : none', DIAGONAL, '# cages: 7=r2c1+r2c2', '', 'Puzzle 5', OPEN, OPEN],
        ...['# rules: diagonal', '# regions: aaababbbccddccdd', OPEN, DIAGONAL],
      ],
      8,
    ],
    ...[
      '# variant: Sudoku X',
      '// rule = diagonal',
      '# Diagonal: yes',
      '# constraints: diagonal',
      '# constraint: odd r1c1',
    ].map((header) => [header, [header, DIAGONAL, DIAGONAL, '# rules: none', DIAGONAL, DIAGONAL], 4]),
    [
      'a field of two lines, and a last comment',
      ['puzzle,note', `${OPEN},"a`, 'b"', `${OPEN},c`, '# end'],
      2,
    ],
    ['a table', ['puzzle,rules', `${DIAGONAL},diagonal`, `${OPEN},`, `${DIAGONAL},diagonal`], 3],
  ])('cuts a file with %s into blocks that mean the same', async (_, lines, count) => {
  const input = `${lines.join('\r\n')}\r\n`;
  const args = ['-v', 'size=1', '-v', `mark=${MARK}`, '-f', example('parallel/blocks.awk')];
  const env = { ...process.env, LC_ALL: 'C' };
  const blocks = execFileSync('awk', args, { input, env, encoding: 'utf8' }).split(`${MARK}\n`).slice(1);
  expect(blocks).toHaveLength(count);
  expect((await Promise.all(blocks.map(results))).flat()).toEqual(await results(input));
});

it.skipIf(process.platform === 'win32').each([
  [
    'one header for a table',
    [`id,puzzle\n1,${OPEN}`, 'id,puzzle', `id,puzzle\n2,${OPEN}`],
    `id,puzzle\n1,${OPEN}\n2,${OPEN}`,
  ],
  ['equal results kept', [`${OPEN},1`, `${OPEN},1`], `${OPEN},1\n${OPEN},1`],
  [
    'no rule carried too far',
    [`# rules: diagonal\n${DIAGONAL}`, `# rules: diagonal\n${DIAGONAL}`, OPEN],
    `# rules: diagonal\n${DIAGONAL}\n${DIAGONAL}\n# rules: none\n${OPEN}`,
  ],
])('joins results with %s', (_, blocks, joined) => {
  const input = blocks.map((block) => `${MARK}\n${block}\n`).join('');
  const args = ['-v', `mark=${MARK}`, '-f', example('parallel/join.awk')];
  expect(execFileSync('awk', args, { input, encoding: 'utf8' })).toBe(`${joined}\n`);
});

it.skipIf(process.platform === 'win32').each([
  [['filter', '--distinct'], 'must see the whole file'],
  [['rate', '--ful'], 'unknown option'],
])('refuses to run %j in blocks', (command, reason) => {
  const options = { env: recipeEnvironment(), encoding: 'utf8' };
  const run = spawnSync(example('parallel/solve-sudoku.sh'), ['puzzles.txt', ...command], options);
  expect(run).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(reason) });
});

it.skipIf(process.platform === 'win32')('fails to join tables whose columns differ', () => {
  const input = `${MARK}\npuzzle,a\n${OPEN},1\n${MARK}\npuzzle,b\n${OPEN},2\n`;
  const args = ['-v', `mark=${MARK}`, '-f', example('parallel/join.awk')];
  expect(spawnSync('awk', args, { input, encoding: 'utf8' })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('different columns'),
  });
});
