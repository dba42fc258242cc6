import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { solveSudokus } from '../../src/index.ts';
import { example } from '../cluster/support.ts';

const MARK = '# start of a block';
const OPEN = '1234............';
const DIAGONAL = '...4......2....3';

async function results(text) {
  const found = [];
  for await (const { index, line, ...result } of solveSudokus(text, { threads: 1 })) found.push(result);
  return found;
}

it.skipIf(process.platform === 'win32').each([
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
  ['a table', ['puzzle,rules', `${DIAGONAL},diagonal`, `${OPEN},`, `${DIAGONAL},diagonal`], 3],
])('cuts a file with %s into blocks that mean the same', async (_, lines, count) => {
  const input = `${lines.join('\r\n')}\r\n`;
  const args = ['-v', 'size=1', '-v', `mark=${MARK}`, '-f', example('parallel/blocks.awk')];
  const env = { ...process.env, LC_ALL: 'C' };
  const blocks = execFileSync('awk', args, { input, env, encoding: 'utf8' }).split(`${MARK}\n`).slice(1);
  expect(blocks).toHaveLength(count);
  expect((await Promise.all(blocks.map(results))).flat()).toEqual(await results(input));
});
