import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder, solve } from '../../../support/command.ts';
import { HARD, SOLUTION, UNIQUE } from '../../../support/samples.ts';

/** Filters a file onto itself. */
function filtered(bytes, ...tests) {
  const path = join(scratchFolder(), 'table.csv');
  writeFileSync(path, bytes);
  expect(solve(['sudoku', 'filter', path, '-o', path, ...tests]).status).toBe(0);
  return readFileSync(path);
}

const TABLE = [
  'sep=;',
  'Café puzzles;;',
  'id;puzzle;"time\n(min)"',
  `1;${UNIQUE};"5\r\n€"`,
  '',
  '# the rest are hard',
  `2;${HARD}`,
  `3;${SOLUTION};7`,
  'Total;;12',
].join('\r\n');

it.each([
  ['UTF-8', Buffer.from(TABLE)],
  ['UTF-8 with a byte order mark', Buffer.from(`\ufeff${TABLE}\r\n`)],
  ['UTF-16', Buffer.from(`\ufeff${TABLE}`, 'utf16le')],
  ['Windows-1252', Buffer.from(TABLE.replace('€', '\x80'), 'latin1')],
  ['names of its own', Buffer.from(`Nr,Aufgabe\n1,${UNIQUE}\n`)],
  ['the names of pandas', Buffer.from(`,0\n0,${UNIQUE}\n`)],
  ['Markdown', Buffer.from(`| id | puzzle |\n| --- | --- |\n| 1 | ${UNIQUE} |\n`)],
  ['no header', Buffer.from(`1,${UNIQUE},"a\nb"\n`)],
  ['a header line above it', Buffer.from(`# rules: diagonal\nid,puzzle,\n1,${UNIQUE},"a\nb"\n`)],
])('gives back byte for byte a table in %s', (_, bytes) =>
  expect(filtered(bytes, '--clues', '1+').toString('latin1')).toBe(bytes.toString('latin1')),
);

it('drops only the rows that fail, and the header lines that were theirs', () => {
  expect(String(filtered(TABLE, '--clues', '81'))).toBe(
    TABLE.replace(/1;\..*€"\r\n/s, '').replace(/2;.*\r\n/, ''),
  );
  const caged = `id,puzzle\n# cages: 4=r1c1\n1,${UNIQUE}\n2,${SOLUTION}\n`;
  expect(String(filtered(caged, '--clues', '81'))).toBe(`id,puzzle\n2,${SOLUTION}\n`);
});
