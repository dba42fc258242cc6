import { describe, expect, it } from 'vitest';
import { readPuzzles } from '../../../src/sudoku/input/reader.ts';
import { HARD, SOLUTION, UNIQUE } from '../../support/samples.ts';
import { rowsOf } from './layouts.ts';
import { messageOf, puzzleIn, read } from './support.ts';

const each = (write, blank = '0', cells = UNIQUE) => rowsOf(cells, blank).map(write);
const list = (open, close, blank = '0', space = ', ') => each((row) => open + row.join(space) + close, blank);

/** The code before the rows, the rows, what parts them, and the code after them. */
const LANGUAGES = {
  Rust: ['let cells: Vec<Vec<u8>> = vec![', list('vec![', ']'), ',', '];'],
  'Rust with options': [
    'let b = [',
    each((row) => `[${row.map((it) => (it ? `Some(${it})` : 'None'))}]`, ''),
    ',',
    '];',
  ],
  Java: ['int[][] board = new int[9][9] {', list('new int[] {', '}'), ',', '};'],
  'C#': ['var b = new char[9, 9] {', each((row) => `{'${row.join("','")}'}`, '.'), ',', '};'],
  Go: ['board := [9][9]int{', list('{', '}'), ',', '}'],
  'Go with var': ['var board = [9][9]int{', list('{', '}'), ',', '}'],
  Kotlin: ['val grid = arrayOf(', list('intArrayOf(', ')'), ',', ')'],
  'Kotlin strings': ['val grid = listOf(', each((row) => `"${row.join('')}"`, '.'), ',', ')'],
  Swift: ['let grid: [[Int?]] = [', list('[', ']', 'nil'), ',', ']'],
  PHP: ['$grid = array(', list('array(', ')'), ',', ');'],
  R: ['grid <- matrix(c(', list('', ''), ',', '), nrow = 9, byrow = TRUE)'],
  'R by rows': ['grid <- rbind(', list('c(', ')', 'NA'), ',', ')'],
  Lisp: ["(defparameter *grid1* '(", list('(', ')', '0', ' '), '', '))'],
  'Lisp array': ['#2A(', list('(', ')', '_', ' '), '', ')'],
  Scheme: ['#(', list('#(', ')', '0', ' '), '', ')'],
  Clojure: ['(def board-1 [', list('[', ']', '0', ' '), '', '])'],
  Prolog: ['problem(1, [', list('[', ']', '_', ','), ',', ']).'],
  Haskell: ['grid = [', each((row) => `[${row.map((it) => (it ? `Just ${it}` : 'Nothing'))}]`, ''), ',', ']'],
  OCaml: ['let grid = [|', list('[|', '|]', '0', '; '), ';', '|];;'],
  MATLAB: ['B = [', list('', '', '0', ' '), ';', '];'],
  MiniZinc: ['start = [|', list('', '', '_'), '|', '|];'],
  Ruby: ['[', list('%w[', ']', '.', ' '), ',', ']'],
  PyTorch: ['tensor([', each((row) => `[${row.join('., ')}.]`), ',', "], device='cuda:0')"],
  Mathematica: ['Solve[{', list('{', '}'), ',', '}]'],
  TOML: ['[puzzle]\ngrid = [', list('[', ']'), ',', ']'],
  'an unknown one': ['rows 9', list('add_row ', ' now'), '', ''],
};

describe('nested lists', () => {
  it.each(Object.entries(LANGUAGES))('in %s', (name, [before, rows, comma, after]) => {
    const texts = [
      `${before}\n  ${rows.join(`${comma}\n  `)}\n${after}`,
      before + rows.join(`${comma}\n    `) + after,
      before + rows.join(`${comma} `) + after,
    ];
    for (const text of name === 'an unknown one' ? texts.slice(0, 1) : texts) {
      expect(read(`${text}\n\n${HARD}\n${text}`), text).toEqual([UNIQUE, HARD, UNIQUE]);
      expect(read(`${text.replace(rows[4], '')}\n\n${HARD}`), text).toEqual(['invalid', HARD]);
    }
  });

  it('in strings are each a puzzle', () => {
    const small = '[[1, *, *, 2], [*, *, 3, *], [*, *, *, *], [4, 2, 1, *]]';
    expect(read(JSON.stringify(Array(4).fill(small)))).toEqual(Array(4).fill('1..2..3.....421.'));
  });

  it.each(['-1', 'null', 'None', '-1.0', '_'])('run from 0 where %s is the blank', (blank) => {
    const rows = each((row) => row.map((cell) => (cell ? cell - 1 : blank)), '');
    const fromZero = UNIQUE.replace(/\d/g, (digit) => digit - 1);
    expect(read(`[${rows.map((row) => `[${row}]`)}]`)).toEqual([fromZero]);
    expect(read(rows.map((row) => row.join(' ')).join('\n'))).toEqual([fromZero]);
    expect(read(`[${list('[', ']', blank)}]`)).toEqual([UNIQUE]);
  });

  it('ask whether 0 is a value, beside both -1 and 9', () =>
    expect(messageOf(`[${list('[', ']', '-1')}]`.replace('-1', '0'))).toMatch('--symbols'));
});

describe('YAML', () => {
  const indented = (lines, indent = '  ') => lines.map((line) => indent + line).join('\n');
  const flowRows = (cells) => each((row) => `- [${row.join(', ')}]`, '0', cells);

  it.each([
    `title: It's Monday # easy\nclues:\n${indented(flowRows(UNIQUE))}\nsolution:\n${indented(flowRows(SOLUTION))}`,
    `grid:\n${indented(flowRows(UNIQUE), '')}\nlevel: 3`,
    flowRows(UNIQUE).join('\n'),
    `---\nboard:\n${indented(each((row) => `- - ${row.join('\n    - ')}`, '~'))}`,
    `rows:\n${indented(each((row) => `- ${row.join('')}`))}`,
    each((row) => `- "${row.join('')}"`, '.').join('\n'),
    `puzzle: |\n${indented(each((row) => row.join(' '), '.'))}\nauthor: A`,
    `puzzles:\n  - id: 1\n    grid: ${UNIQUE}\n    answer: ${SOLUTION}`,
    `start: [${list('[', ']', '_').join(',\n        ')}]`,
    `level: 2\ngrid:\n${indented(each((row) => row.join(' '), '.'))}`,
  ])('%s', (text) => expect(read(`${text}\n---\n${text}\n${HARD}`)).toEqual([UNIQUE, UNIQUE, HARD]));

  it('gives each record its rules and its line', () => {
    const entries = readPuzzles(
      `- puzzle: ${UNIQUE}\n  rules: [diagonal]\n- puzzle: ${HARD}\n  constraints:\n  - type: odd\n    cells: [r1c2]`,
    );
    expect(entries.map(({ line, puzzle }) => [line, puzzle.layout.rules, puzzle.layout.constraints])).toEqual(
      [
        [1, ['diagonal'], []],
        [3, [], [{ type: 'odd', cells: [1] }]],
      ],
    );
  });

  it('is not what every line with a colon is', () =>
    expect(read(`easy: ${UNIQUE}\nhard: ${HARD}\nhard: ${UNIQUE}`)).toEqual([UNIQUE, HARD, UNIQUE]));
});

describe('text beside a board', () => {
  const MENU = [
    'Keys',
    'a - west',
    '',
    'Score: 120',
    '1-9 place a digit',
    '(q) quit',
    '<- here',
    'Время',
    'Time 00:12',
  ];
  const bands = (row, space) => [0, 3, 6].map((at) => row.slice(at, at + 3).join(space));
  const rule = '+-------+-------+-------+';

  it.each(
    [
      each((row, at) => `${row.join(' ')}    ${MENU[at]}`, '.'),
      each((row, at) => `${row.join('')}  ${MENU[at]}`),
      each((row, at) => `${bands(row, ' ').join(' | ')}   ${MENU[at]}`, '.'),
      each((row, at) => `${MENU[at].padEnd(20)}${row.join(' ')}`, '.'),
      each(
        (row, at) => `${at % 3 ? '' : `${rule}  Level 2\n`}| ${bands(row, ' ').join(' | ')} |  ${MENU[at]}`,
        ' ',
      ),
      each((row, at) => `${MENU[at].padEnd(20)}|${row.join('|')}|  HELP`, ' '),
    ].map((rows) => rows.join('\n')),
  )('%s', (text) => expect(read(`${text}\n${HARD}`)).toEqual([UNIQUE, HARD]));

  it.each(['The next step fills each "." with 123456789, ', 'Следующий шаг: 2 и 3, '])(
    'glued to its last row: %s',
    (words) => {
      const prose = words.repeat(20);
      const board = (cell) => each((row) => bands(row.map(cell), ' ').join(' |'), '.').join('\n');
      expect(read(board((cell) => cell) + prose)).toEqual([UNIQUE]);
      const marked = board((cell) => cell.replace('.', '123456789'));
      expect(puzzleIn(marked + prose)).toEqual(puzzleIn(marked));
    },
  );

  it.each(['640x480:24 JPG', '1280x960:24 PNG', '120 / 300', '12 34', '3.5 27', 'A4 300 DPI'])(
    '%s above one',
    (caption) => expect(read([caption, ...list('', '', '0', ' ')].join('\n'))).toEqual([UNIQUE]),
  );
});

it.each(['*%', '#%', '-%', '%*', 'a%', '(%)', '%-9', '@%^'])(
  'reads the pencil marks of a forum, marked as in %s',
  (mark) => {
    const cells = [...SOLUTION].map((digit, at) =>
      UNIQUE[at] === '.' ? `${[...new Set([1, Number(digit), 8])].sort().join('')}` : digit,
    );
    const grid = (write, left) =>
      Array.from(
        { length: 9 },
        (_, row) =>
          left +
          cells
            .slice(9 * row, 9 * row + 9)
            .map(write)
            .join('  '),
      ).join('\n');
    const marked = (cell) => (cell.length > 1 && !cell.includes('9') ? mark.replace('%', cell) : cell);
    for (const left of ['', '| '])
      expect(puzzleIn(grid(marked, left))).toEqual(
        puzzleIn(grid((cell) => marked(cell).replace(/\D/g, ''), left)),
      );
  },
);
