import { describe, expect, it } from 'vitest';
import { solveSudoku } from '../../../src/sudoku/commands/solve/api.ts';
import { marksText } from '../../../src/sudoku/model/puzzle.ts';
import { HARD, UNIQUE } from '../../support/samples.ts';
import { rowsOf } from './layouts.ts';
import { messageOf, puzzleIn, read } from './support.ts';

const marksIn = (text) => [...puzzleIn(text).candidates].map((mask) => marksText(mask, '123456789'));

describe('HoDoKu lines', () => {
  it('takes placed digits as clues, wherever the line stands', () => {
    const line = `:0100-x:35:${UNIQUE.replace(/[35]/g, '+$&')}::312 313::`;
    for (const text of [line, `id,puzzle\n1,${line}`, JSON.stringify({ id: 1, position: line })])
      expect(read(`${text}\n${HARD}`)).toEqual([UNIQUE, HARD]);
  });

  it('knows the cells alone by their plus signs', () =>
    expect(read(`${UNIQUE.replace(/[35]/g, '+$&')} easy`)).toEqual([UNIQUE]));

  it('deletes candidates from those that the clues leave', () => {
    expect(marksIn(`:03111:5:${UNIQUE}:412 812::`).slice(0, 4)).toEqual(['45', '57', '3', '49']);
  });

  it('leaves a single for the player to find', () => {
    expect(read(`:0000:x:${UNIQUE}:411::`)).toEqual([UNIQUE]);
  });

  it('names what is wrong', () => {
    expect(messageOf(`:0000:x:${UNIQUE}:41::`)).toMatch('digit, row and column');
    expect(messageOf(`:0000:x:${UNIQUE.slice(1)}:::`)).toMatch('found 80 cells');
  });
});

describe('SudokuWiki', () => {
  const packed = (code, base) =>
    [...UNIQUE].map((cell, at) => code(cell, at).toString(base).padStart(2, '0')).join('');
  const board = packed(
    (cell, at) => (cell === '.' ? (at ? 0 : 18 + 0b11000) : Number(cell) + 9 * (at % 2)),
    36,
  );

  it('unpacks clues, placed digits and candidates', () => {
    const older = packed((cell, at) => (cell === '.' ? (at ? 0 : 0b110000) : (1 << cell) + 1), 32);
    for (const text of [
      `S9B${board}`,
      `sudokuwiki.org/sudoku.htm?bd=S9B${board}`,
      `https://www.sudokuwiki.org/sudoku.htm?bd=${older}`,
    ]) {
      expect(read(text)).toEqual([UNIQUE]);
      expect(marksIn(text).slice(0, 3)).toEqual(['45', '123456789', '3']);
    }
  });

  it.each([
    [`https://www.sudokuwiki.org/SudokuX.aspx?bd=${UNIQUE}`, 'diagonal'],
    [`See [this](https://www.sudokuwiki.org/Windoku.aspx?bd=${UNIQUE}).`, 'windoku'],
    [`https://www.sudokuwiki.org/ColourSudoku.aspx?bd=${UNIQUE}`, 'disjoint-groups'],
    [`https://example.org/sudoku-x/${UNIQUE}`, 'diagonal'],
    [`https://example.org/?antiknight=1&diagonal=0&p=${UNIQUE}`, 'anti-knight'],
    [`X9B${board}`, 'diagonal'],
  ])('finds the variant of %s', (text, rule) => expect(puzzleIn(text).layout.rules).toEqual([rule]));

  it.each([
    [`https://www.sudokuwiki.org/jigsaw.aspx?shape=1&bd=${UNIQUE}`, '"jigsaw"'],
    [`https://www.sudokuwiki.org/killersudoku.aspx?bd=${UNIQUE},${UNIQUE}`, '"killersudoku"'],
    [`J9B${board}`, '"J9B"'],
    [`S9B${board.slice(2)}`, '162 letters and digits'],
    [`S9Bzz${board.slice(2)}`, 'cell 1'],
  ])('refuses %s', (text, cause) => expect(messageOf(text)).toMatch(cause));
});

it('passes over a short link that only says where a puzzle came from', () => {
  const link = 'https://sudokupad.app/abc';
  const texts = [
    `Source: ${link}\n${UNIQUE}`,
    `${UNIQUE} ${link}`,
    JSON.stringify({ grid: UNIQUE, url: link }),
  ];
  expect(read(texts.join('\n'))).toEqual([UNIQUE, UNIQUE, UNIQUE]);
});

describe('Solo', () => {
  it.each([
    '2x3:b3_1a5d4c2b6_6b5c2d5a1_6b',
    'https://example.org/solo.html#2x3%3Ab3_1a5d4c2b6_6b5c2d5a1_6b',
    'Game ID: 3x3x:b2d9c7a3c4_1a6_8g1e5_6b3_7_9b2_4e7g3_8a1_3c2a5c5d9b',
    '6jk:zj,adaa__b_a_a_cadbdd____baab,aaa_a____________a__aaaaaaa___a___aaaaaaa,14a7a7a6a11a4b7_7_6a9_4c11b6a9a11_7e',
    '2x2xk:p,__a_____acaaa_a_,6_6_3c7_7a8d3a',
  ])('%s has one solution', (id) => expect(solveSudoku(id).verdict).toBe('unique'));

  it.each([
    ['3x3:a3b4_1', 'found 6 cells'],
    ['3x3db#123456789012345', 'random seed'],
    ['2x2:a5n', 'r1c2 holds 5'],
    ['4j:a1n,aaaaaaaa', 'walls'],
  ])('refuses %s', (id, cause) => expect(messageOf(id)).toMatch(cause));

  it('leaves a label before a puzzle alone', () =>
    expect(read(`3x3:${UNIQUE.replaceAll('.', '_')}\n9x9:easy`)).toEqual([UNIQUE]));
});

describe('tables in markup', () => {
  const rows = rowsOf(UNIQUE, '');
  const html = (cell, grid = rows, head = () => '') =>
    `<table class="a">\n${grid.map((row, at) => `<tr>${head(at)}${row.map(cell).join('')}`).join('\n')}\n</table>`;
  const td = (cell) => `<td>${cell}</td>`;
  const box = (band, stack) =>
    html(
      td,
      rows.slice(band, band + 3).map((row) => row.slice(stack, stack + 3)),
    );
  const tabular = rows.map((row) => row.map((cell) => cell && `\\textbf{${cell}}`).join(' & '));

  it.each([
    html(td),
    html((cell) => `\n<TD class=c1><b>${cell || '&nbsp;'}</b>`),
    html((cell) => td(`<input size=2 ${cell && `value="${cell}"`}>`)),
    html(td, rows, (at) => `<th>${at + 1}</th>`).replace('<tr>', '<tr><th><th>A<th>B<tr>'),
    html(
      (stack) => td(box(...stack)),
      [0, 3, 6].map((band) => [0, 3, 6].map((stack) => [band, stack])),
    ),
    `<html><body>\n<table><tr><td>Menu</td><td>${html(td)}</td></tr></table>\n<!-- ${html(td)} -->\n</body></html>`,
    `<table>\n<tr><td>Monday</td>\n<td>${UNIQUE}</td></tr>\n</table>`,
    `\\begin{sudoku-block}\n${rows.map((row) => `|${row.map((cell) => cell || ' ').join('|')}|.`).join('\n')}\n\\end{sudoku-block}`,
    `\\begin{center}\n\\begin{tabular}{|*{9}{c|}} \\hline % 1 & 2\n${tabular.join(' \\\\ \\cline{1-9}\n')} \\\\ \\hline\n\\end{tabular}`,
    `$\\begin{pmatrix}${rowsOf(UNIQUE, '\\cdot')
      .map((row) => row.join('&'))
      .join('\\\\')}\\end{pmatrix}$`,
    `<?xml version="1.0"?>\n<html>\n${html(td)}\n</html>`,
    rows.map((row) => `${row.join(' & ')} \\\\ \\hline`).join('\n'),
    rows.map((row) => `\\setrow ${row.map((cell) => `{${cell || ' '}}`).join('')}`).join('\n'),
    `\\begin{lpsudoku}\n${rows.map((row, at) => `\\setrow{${9 - at}}{${row.map((cell) => cell || '{}')}}`).join('\n')}\n\\end{lpsudoku}`,
  ])('%#', (text) => expect(read(`${text}\n${HARD}`)).toEqual([UNIQUE, HARD]));

  it('reads every table on a line, and reports a damaged one', () => {
    const text = html(td) + html(td, rows.slice(1)) + html(td);
    expect(read(text.replaceAll('\n', ''))).toEqual([UNIQUE, 'invalid', UNIQUE]);
    expect(messageOf(text)).toBe('the table has 8 rows, but row 1 has 9 cells');
  });
});
