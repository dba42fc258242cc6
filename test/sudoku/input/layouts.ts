/** Ways to write a puzzle down. Each takes its cells on one line, with `.` for blanks, and its number. */

import { Random } from '../../../src/runtime/random.ts';
import { defaultBox } from '../../../src/sudoku/model/layout.ts';
import { defaultSymbols } from '../../../src/sudoku/model/puzzle.ts';

const groupsOf = (items, length) =>
  Array.from({ length: items.length / length }, (_, at) => items.slice(at * length, (at + 1) * length));
const sizeOf = (cells) => Math.sqrt(cells.length);
const numberOf = (cell) => (cell === '.' ? 0 : Number.parseInt(cell, 36));

export const rowsOf = (cells, blank = '.') =>
  groupsOf(
    [...cells].map((cell) => (cell === '.' ? blank : cell)),
    sizeOf(cells),
  );
const numberRows = (cells, blank = 0) =>
  rowsOf(cells).map((row) => row.map((cell) => numberOf(cell) || blank));

/** A puzzle without clashes, and its solution. */
export function randomPuzzle(seed, size = 9) {
  const random = new Random(seed);
  const { rows, columns } = defaultBox(size);
  const order = (count, length) =>
    random
      .shuffle([...Array(count).keys()])
      .flatMap((group) => random.shuffle([...Array(length).keys()]).map((at) => group * length + at));
  const [down, across, symbols] = [
    order(columns, rows),
    order(rows, columns),
    random.shuffle([...defaultSymbols(size)]),
  ];
  const solution = down
    .flatMap((row) =>
      across.map((column) => symbols[((row % rows) * columns + Math.floor(row / rows) + column) % size]),
    )
    .join('');
  const share = 25 + random.below(40);
  // The highest digit stays, as it is what tells the set of symbols.
  const top = solution.indexOf(defaultSymbols(size).at(-1));
  const cells = [...solution]
    .map((cell, at) => (at === top || random.below(100) < share ? cell : '.'))
    .join('');
  return { cells, solution };
}

/** Rows with `bar` between their boxes, and `rule` between their bands. */
function boxed(rows, { space = ' ', bar = ' | ', rule, left = '', right = '', frame = false }) {
  const box = defaultBox(rows.length);
  const lines = rows.map(
    (row) =>
      left +
      groupsOf(row, box.columns)
        .map((group) => group.join(space))
        .join(bar) +
      right,
  );
  const ruled = typeof rule === 'function' ? rule(lines[0]) : rule;
  const body = groupsOf(lines, box.rows)
    .map((band) => band.join('\n'))
    .join(ruled === undefined ? '\n' : `\n${ruled}\n`);
  return frame ? `${ruled}\n${body}\n${ruled}` : body;
}

const dashes = (line) => line.replace(/[^|]/g, '-').replaceAll('|', '+');
const joined = (rows, space, left = '', right = '') =>
  rows.map((row) => left + row.join(space) + right).join('\n');
const labelled = (text, label) =>
  text
    .split('\n')
    .map((line, at) => label(at) + line)
    .join('\n');
const letter = (at) => String.fromCharCode(65 + at);
const counting = (cells, from = 1) => Array.from({ length: sizeOf(cells) }, (_, at) => at + from);

export const LINE_LAYOUTS = {
  bare: (cells) => cells,
  ...Object.fromEntries(
    [...'0_-*xX?'].map((blank) => [`with ${blank}`, (cells) => cells.replaceAll('.', blank)]),
  ),
  'with an id and a rating': (cells, { number }) => `00a${number}f3c ${cells}  7.${number}`,
  'with a comment': (cells) => `${cells} # from page 12, hard`,
  numbered: (cells, { number }) => `${number}) ${cells}`,
  'before its solution': (cells, { solution }) => `${cells},${solution}`,
  'after its solution': (cells, { solution }) => `${solution}\t${cells}`,
  'quoted, with a count': (cells, { solution }) => `"${cells}";"1";"${solution}";`,
  'as a JSON record': (cells, { solution }) => JSON.stringify({ title: 'A “test”', puzzle: cells, solution }),
  'as a flat array': (cells) => JSON.stringify(numberRows(cells).flat()),
  'as nested arrays': (cells) => JSON.stringify(numberRows(cells, null)),
  'as an array of rows': (cells) => JSON.stringify(rowsOf(cells).map((row) => row.join(''))),
  'in a foreign object': (cells, { solution }) =>
    JSON.stringify({ id: 7, game: { start: numberRows(cells), end: numberRows(solution) } }),
  'as Python lists': (cells) =>
    `[${numberRows(cells, 'None')
      .map((row) => `[${row.join(', ')}]`)
      .join(', ')}]`,
  'as a dictionary': (cells) =>
    `{${rowsOf(cells)
      .flatMap((row, at) => row.map((cell, column) => `'${letter(at)}${column + 1}': '${cell}'`))
      .join(', ')}}`,
  'with commas': (cells) => numberRows(cells).flat().join(','),
  'with spaces': (cells) => [...cells].join(' '),
  'in rows parted by spaces': (cells) => joined(rowsOf(cells), '').replaceAll('\n', ' '),
};

export const GRID_LAYOUTS = {
  'bare rows': (cells) => joined(rowsOf(cells), ''),
  'rows of zeros': (cells) => joined(rowsOf(cells, '0'), ''),
  'rows of dashes': (cells) => joined(rowsOf(cells, '-'), ''),
  'spaced numbers': (cells) => joined(numberRows(cells), ' ', '', ' '),
  'padded numbers': (cells) =>
    boxed(
      numberRows(cells).map((row) => row.map((it) => String(it).padStart(2, '0'))),
      { bar: '  ', rule: '' },
    ),
  'spaced bands': (cells) => boxed(rowsOf(cells, '_'), { space: '', bar: ' ', rule: '' }),
  'the textbook board': (cells) => boxed(rowsOf(cells), { bar: ' |', rule: dashes }),
  'a frame': (cells) => boxed(rowsOf(cells), { left: '| ', right: ' |', rule: dashes, frame: true }),
  'a frame of stars': (cells) =>
    boxed(rowsOf(cells), {
      space: '',
      bar: '|',
      left: ' |',
      right: '|',
      rule: ' *-----------*',
      frame: true,
    }),
  'a drawn frame': (cells) =>
    boxed(rowsOf(cells, ' '), {
      space: ' │ ',
      bar: ' ║ ',
      left: '║ ',
      right: ' ║',
      rule: '╠═══╪═══╬═══╣',
      frame: true,
    }),
  'spaces between bars': (cells) => joined(rowsOf(cells, ' '), '|', '|', '|'),
  'a Markdown table': (cells) =>
    joined(
      [counting(cells).map(() => ' '), counting(cells).map(() => ':-:'), ...rowsOf(cells, ' ')],
      ' | ',
      '| ',
      ' |',
    ),
  'a Markdown table without a header': (cells) =>
    joined(
      rowsOf(cells, '').toSpliced(
        1,
        0,
        counting(cells).map(() => '---'),
      ),
      '|',
      '|',
      '|',
    ),
  'letters for rows': (cells) =>
    `    ${counting(cells).join(' ')}\n${labelled(joined(rowsOf(cells), ' '), (at) => `${letter(at)} | `)}`,
  'numbers for rows': (cells) =>
    `  ${counting(cells, 0).map(letter).join(' ')}\n${labelled(joined(rowsOf(cells), ' '), (at) => `${at + 1} `)}`,
  'a spreadsheet': (cells) => joined(numberRows(cells, ''), '\t'),
  'a sheet with a margin': (cells) => joined(numberRows(cells), ',', ','),
  'doubled bars': (cells) =>
    boxed(rowsOf(cells), { space: ' | ', bar: ' || ', left: '|| ', right: ' ||', rule: '====' }),
  'a data frame': (cells) =>
    `,${counting(cells, 0)}\n${labelled(joined(numberRows(cells), ','), (at) => `${at},`)}`,
  'fields that end in semicolons': (cells) => joined(numberRows(cells, ''), ';', '', ';'),
  'quoted fields': (cells) => joined(numberRows(cells, ''), '","', '"', '"'),
  'rows in brackets': (cells) => joined(numberRows(cells), ', ', '[', '],'),
  'a NumPy array': (cells) => `[${joined(numberRows(cells), ' ', ' [', ']').trim()}]`,
  'a C array': (cells) => `int board[][] = {\n${joined(numberRows(cells), ', ', '  {', '},')}\n};`,
  'indented JSON': (cells) => JSON.stringify({ grid: numberRows(cells) }, null, 2),
};

/** What stands above each grid of a file. */
export const SEPARATORS = {
  nothing: () => '',
  'an empty line': () => '\n',
  'a title': (number) => `Grid 0${number}\n`,
  'a title and a rule': (number) => `\nPuzzle ${number} (hard)\n==========\n`,
  'a comment': (number) => `# ${number}\n`,
  'a number': (number) => `${number}\n`,
};

/** What editors and systems do to a file. */
export const ENCODINGS = {
  'UTF-8': (text) => Buffer.from(text),
  CRLF: (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n`),
  CR: (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'UTF-16': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(`\ufeff${text}\n`, 'utf16le').swap16(),
  'a word processor': (text) =>
    Buffer.from(
      text
        .replaceAll('...', '…')
        .replaceAll(' ', '\u00a0')
        .replace(/'([^']*)'/g, '‘$1’'),
    ),
  'full width': (text) =>
    Buffer.from(text.replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit)))),
};
