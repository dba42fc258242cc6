import { describe, expect, it } from 'vitest';
import { looksLikePuzzle, readPuzzles } from '../../../src/sudoku/input/reader.ts';
import { formatBox } from '../../../src/sudoku/model/layout.ts';
import { EMPTY, HARD, SOLUTION, UNIQUE } from '../../support/samples.ts';
import { GRID_LAYOUTS, randomPuzzle, rowsOf } from './layouts.ts';
import { messageOf, puzzleIn, read } from './support.ts';

const SMALL = '...3..4114..3...';
const rows = (cells, blank) => rowsOf(cells, blank).map((row) => row.join(''));
const lines = (...parts) => parts.flat().join('\n');

describe('one puzzle a line', () => {
  it('counts the cells of a short one, and shows a whole one', () => {
    expect(messageOf('..3.2.6..')).toBe(`found 9 cells, but a 9x9 puzzle needs 81, as in ${UNIQUE}`);
    expect(
      messageOf('Input: ..3.2.6..9..3.5..1..18.64….81.29..7.8..67.82.26.95..8..2.3..9..5.1.3..,'),
    ).toMatch(/found 72 cells/);
  });

  it('counts a number that is all there is', () => expect(messageOf('123456789')).toMatch('found 9 cells'));

  it('names a strange character and its cell', () => {
    expect(messageOf(UNIQUE.replace('2', 'o'))).toMatch(/^r1c5 holds "o"/);
  });

  it.each(['abcdefghi', '123456789'])('does not pass over a map of regions in %s', (labels) => {
    const regions = [...labels].map((label) => label.repeat(9)).join('');
    expect(messageOf(`${UNIQUE} ${regions}`)).toMatch('map of regions');
  });

  it('gives each entry its line', () => {
    const entries = readPuzzles(lines('49151', '', UNIQUE, UNIQUE, UNIQUE, '# next', '7', '..3.2', '', HARD));
    expect(entries.map(({ line }) => line)).toEqual([3, 4, 5, 8, 10]);
  });

  it.each([16, 36, 64, 100])('takes %i cells after a 9x9 for damage', (length) => {
    const damaged = '1.2.'.padEnd(length, '.');
    expect(read(lines(UNIQUE, damaged, damaged, HARD))).toEqual([UNIQUE, 'invalid', 'invalid', HARD]);
    expect(messageOf(lines(UNIQUE, damaged))).toMatch(`--size ${Math.sqrt(length)}`);
    expect(read(damaged)).toEqual([damaged]);
  });

  it('keeps short lines apart', () => {
    const damaged = [3, 5, 9, 9, 16, 20, 25, 29].map((length) => UNIQUE.slice(0, length));
    expect(read(lines(UNIQUE, damaged, HARD))).toEqual([UNIQUE, ...damaged.map(() => 'invalid'), HARD]);
  });

  it('follows a numbering past 999', () => {
    expect(read(lines('999', UNIQUE, '1000', HARD, '5300', HARD))).toEqual([UNIQUE, HARD, 'invalid', HARD]);
  });

  it('reads mixed sizes', () => {
    const puzzles = [4, 6, 8, 9, 16, 4, 25, 12, 9].map((size) => randomPuzzle(size, size).cells);
    expect(read(lines(puzzles))).toEqual(puzzles);
    expect(read(lines(puzzles.map(GRID_LAYOUTS['spaced numbers'])))).toEqual(puzzles);
  });

  it('tells 4x4 puzzles from the rows of a 16x16 one', () => {
    const large = `${'1.2.'.padEnd(16, '.')}${'..G'.padEnd(240, '.')}`;
    expect(read(lines(rows(large)))).toEqual([large]);
    const small = Array(16).fill('1.2.....3....4..');
    expect(read(lines(small))).toEqual(small);
    expect(read(lines(SMALL, SMALL.slice(1), SMALL.slice(2), SMALL))).toEqual([
      SMALL,
      'invalid',
      'invalid',
      SMALL,
    ]);
  });

  it('never lets a solution stand in for its puzzle', () => {
    expect(read(lines(`${UNIQUE.slice(1)},${SOLUTION}`, `,${SOLUTION}`, `${SOLUTION} multiple`))).toEqual([
      'invalid',
      'invalid',
      SOLUTION,
    ]);
  });

  it('does not let one stand in for a 4x4 puzzle either', () =>
    expect(read(lines(`${SMALL.slice(1)},4123324114323214`, SMALL))).toEqual(['invalid', SMALL]));

  it.each(['10000', '10000000', '1,000', '9 9 3 3'])('passes over the count %s under a title', (count) =>
    expect(read(lines('My puzzles', count, UNIQUE))).toEqual([UNIQUE]),
  );

  it('knows a short remnant beside a solution', () =>
    expect(read(`12.7.3698896,${SOLUTION}`)).toEqual(['invalid']));

  it.each([...'-*x?'])('knows a remnant with %s beside a solution', (blank) =>
    expect(read(`${UNIQUE.slice(0, 20).replaceAll('.', blank)},${SOLUTION}`)).toEqual(['invalid']),
  );

  it.each([...'._-*x?'])('keeps a remnant with %s among other fields', (blank) => {
    const records = [UNIQUE, UNIQUE.slice(0, 8), HARD].map(
      (cells) => `7,${cells.replaceAll('.', blank)},easy`,
    );
    expect(read(lines(records))).toEqual([UNIQUE, 'invalid', HARD]);
  });

  it('keeps a line with blanks that are not known', () => {
    const hashed = [HARD, UNIQUE].map((cells) => cells.replaceAll('.', '#'));
    expect(read(lines(UNIQUE, hashed, HARD))).toEqual([UNIQUE, 'invalid', 'invalid', HARD]);
  });

  it('never takes the puzzle that a comment quotes', () => {
    expect(read(lines(`${UNIQUE} # like ${HARD}`, `${UNIQUE.slice(1)} # like ${HARD}`))).toEqual([
      UNIQUE,
      'invalid',
    ]);
  });

  it.each([
    ['a number before its rows', `1: ${rows(UNIQUE).join(' ')}`],
    ['a rating after its rows', `${rows(UNIQUE).join(' ')} 7.2`],
    ['a level before its cells', `easy,${[...UNIQUE]}`],
    ['the cells of its solution', `${[...UNIQUE, ...SOLUTION]}`],
    ['a name for each cell', `${[...UNIQUE].map((_, cell) => `c${cell}`)}\n${[...UNIQUE]}`],
    ['a number and underscores', `#1 ${UNIQUE.replaceAll('.', '_')}`],
    ['a UUID', `{"id": "550e8400-e29b-41d4-a716-446655440000", "grid": "${UNIQUE}"}`],
  ])('reads one with %s', (_, text) => expect(read(text)).toEqual([UNIQUE]));

  it('does not glue two puzzles, or two solutions', () =>
    expect(read(lines(UNIQUE + HARD, SOLUTION + SOLUTION))).toEqual(['invalid', 'invalid']));

  it('does not count a rating among the cells', () => {
    expect(read(`${UNIQUE.slice(2)} 12`)).toEqual(['invalid']);
  });

  it('refuses two puzzles on a line, unless told which to take', () => {
    expect(messageOf(`${UNIQUE} ${HARD}`)).toMatch('--input-format line');
    expect(read(`${UNIQUE} ${HARD}`, { inputFormat: 'line' })).toEqual([UNIQUE]);
  });

  it.each([
    'HardestDatabase110626',
    'Puzzle 12 of 1,000 (rating 7.2)',
    '2023-05-13',
    '13.05.2023',
    '20230513',
    '00:03:12',
    '1-50',
    'v1.0.2',
    'ID: 4815162342',
    'Puzzles 1..10',
    'Solved in 0.00001234',
    '9 9',
    '16x16',
    '--- 12 ---',
    '-'.repeat(80),
    '='.repeat(81),
    'DIABOLICAL',
    'Facile',
    'Уровень 3',
    'Exported 2024-01-02 10:15:00,,,,,,,,',
    'From https://example.org/sudoku/1234567890',
    'sha256:b84e7985dd2ba85b8c853260f4676b43f548a33396916941721051665b03d6e2',
    '[Puzzle]',
    '```',
  ])('takes %s for a title', (title) => {
    expect(read(lines(title, UNIQUE, title, HARD))).toEqual([UNIQUE, HARD]);
    expect(read(lines(title, rows(UNIQUE), title, rows(HARD)))).toEqual([UNIQUE, HARD]);
  });

  it('reads a puzzle from a numbered comment or an address, and a line of blanks alone', () => {
    expect(read(lines(`#12 ${UNIQUE}`, `# ${HARD}`, `https://example.org/solve?bd=${UNIQUE}&x=1`))).toEqual([
      UNIQUE,
      UNIQUE,
    ]);
    expect(read('-'.repeat(81))).toEqual([EMPTY]);
  });
});

describe('grids', () => {
  const sheet = (cells, end = '') => rowsOf(cells, '').map((row) => row.join() + end);

  it('takes a sheet with an empty top row and first column for 9x9, unless told otherwise', () => {
    const cells = '.................1..2.34........234..156......7..........18...6...7.......4...8..';
    expect(read(lines(sheet(cells)))).toEqual([cells]);
    expect(read(lines(sheet(UNIQUE), sheet(cells), '', sheet(HARD)))).toEqual([UNIQUE, cells, HARD]);
    expect(puzzleIn(lines(sheet(cells)), { size: 8 }).layout.size).toBe(8);
  });

  it('takes no delimiter at the end of the rows for a tenth column', () => {
    const cells = `1${'.'.repeat(79)}2`;
    const puzzles = [cells, `.3${'.'.repeat(78)}4`, cells];
    expect(read(lines(...puzzles.map((puzzle) => sheet(puzzle, ','))))).toEqual(puzzles);
  });

  it('keeps the rows without clues of grids that touch', () => {
    const puzzles = [UNIQUE, `${'.'.repeat(17)}1${'.'.repeat(62)}2`, `3${'.'.repeat(79)}4`];
    expect(read(lines(...puzzles.map((puzzle) => rows(puzzle, '-'))))).toEqual(puzzles);
  });

  /** Without a 9, and without clues in its first two rows and its last column. */
  const SPARSE = `${'.'.repeat(18)}..2.34........23...156......7..........18...6...7.......4...8..`;
  const TURNED = [...SPARSE].reverse().join('');

  it('takes a sheet that has lost a row for no 8x8 puzzle, unless told so', () => {
    const text = lines(sheet(SPARSE).slice(1));
    expect(read(text)).toEqual(['invalid']);
    expect(puzzleIn(text, { size: 8 }).layout.size).toBe(8);
    expect(read(lines(text.split('\n').map((row, at) => `${at + 1},${row}`)))).toEqual(['invalid']);
  });

  it('takes a sheet with margins for no 10x10 puzzle', () =>
    expect(read(lines(','.repeat(10), ...sheet(UNIQUE).map((row) => `,,${row}`)))).toEqual(['invalid']));

  it('takes no labels for clues beside an empty row or column', () => {
    expect(read(lines(sheet(SPARSE).map((row, at) => `${at + 1},${row}`)))).toEqual([SPARSE]);
    expect(read(lines(sheet(SPARSE).map((row, at) => `${'ABCDEFGHI'[at]},${row}`)))).toEqual([SPARSE]);
    expect(read(lines('1,2,3,4,5,6,7,8,9', sheet(TURNED)))).toEqual([TURNED]);
  });

  it('keeps the empty rows among decimals', () =>
    expect(read(lines(sheet(SPARSE)).replace(/\d/g, '$&.0'))).toEqual([SPARSE]));

  it.each(['', ' '])('keeps the empty rows where spaces are blanks, parted by %j', (space) => {
    const spaced = (cells) => rowsOf(cells, ' ').map((row) => row.join(space));
    expect(read(lines(spaced(SPARSE), '', spaced(TURNED)))).toEqual([SPARSE, TURNED]);
  });

  it('does not glue a damaged grid of decimals to the next, as one of 18x18', () => {
    const decimals = (cells) => rowsOf(cells, '0').map((row) => `${row.join('. ')}.`);
    expect(read(lines(decimals(UNIQUE).slice(1), '', decimals(HARD)))).toEqual(['invalid', HARD]);
    expect(read(lines(decimals(UNIQUE).slice(1), decimals(HARD)))).toHaveLength(2);
  });

  it('does not shift a grid with an empty top row, when the one that it touches has lost a row', () => {
    const first = '..............1..2..3....45.............3.6...24.7............4.8.1.6...5......37';
    const second = '98.7.....6...5.8....5....7.4...3..2...86..9.......4....9.....13.1...2.....65..7..';
    expect(read(lines(sheet(first), sheet(second).slice(0, 8)))).toEqual(['invalid', 'invalid']);
  });

  it('takes the lone clue of a top row for no count, to make up for a row too many', () => {
    const cells = `........8${SPARSE.slice(9)}`;
    const tabbed = sheet(cells).map((row) => row.replaceAll(',', '\t'));
    expect(read(lines(tabbed, '5\t\t\t\t\t\t\t\t'))).toEqual(['invalid']);
  });

  it('does not make up for the lost row of a Markdown table with its empty header', () => {
    const table = GRID_LAYOUTS['a Markdown table'](UNIQUE).split('\n');
    expect(messageOf(lines(table.slice(0, -1)))).toMatch('the grid has 8 rows');
  });

  it('does not glue a whole grid to the top of one that is cut short', () =>
    expect(read(lines(rows(UNIQUE), '=====', rows(HARD)[0]))).toEqual([UNIQUE, 'invalid']));

  it('says what a broken one lacks', () => {
    expect(messageOf(lines(rows(UNIQUE).slice(1)))).toBe(
      'the grid has 8 rows, but with 9 columns it needs 9',
    );
    expect(messageOf(lines('Title', rows(UNIQUE).with(3, '..81.29.')))).toBe(
      'row 4 of the grid, on line 5, has 8 cells, but needs 9',
    );
    expect(messageOf(lines(rows(UNIQUE).with(3, 'smudged')))).toMatch('row 4 of the grid, on line 4');
  });

  it('does not mend a short grid with the row of a long one', () => {
    expect(read(lines(rows(UNIQUE).slice(0, 8), '', rows(HARD), rows(HARD)[0]))).toEqual([
      'invalid',
      'invalid',
    ]);
  });

  it('finds a lost row far down a file without gaps', () => {
    const puzzles = Array.from({ length: 200 }, (_, seed) => randomPuzzle(seed).cells);
    expect(read(lines(puzzles.flatMap((cells) => rows(cells)).toSpliced(9 * 120 + 4, 1)))).toEqual(
      puzzles.with(120, 'invalid'),
    );
  });

  it('bears a stray empty line, and empty rows of a spreadsheet', () => {
    expect(read(lines(rows(UNIQUE).toSpliced(4, 0, ''), '', rows(HARD)))).toEqual([UNIQUE, HARD]);
    const empty = ',,,,,,,,';
    const holed = UNIQUE.slice(0, 36) + '.'.repeat(9) + UNIQUE.slice(45);
    const sheet = (cells, blank) => rowsOf(cells, blank).map(String);
    expect(read(lines(empty, sheet(holed, ''), empty, sheet(HARD, ''), Array(12).fill(empty)))).toEqual([
      holed,
      HARD,
    ]);
    expect(read(lines(sheet(UNIQUE, '0').toSpliced(4, 0, empty)))).toEqual([UNIQUE]);
  });

  it('tells a row of dashes from a rule', () => {
    const holed = '.'.repeat(9) + UNIQUE.slice(9);
    expect(read(lines(rows(holed, '-')))).toEqual([holed]);
    expect(read(lines(rows(UNIQUE).toSpliced(6, 0, '---------').toSpliced(3, 0, '---------')))).toEqual([
      UNIQUE,
    ]);
  });

  it.each([
    [
      'dashes for rules and blanks',
      rows(UNIQUE, '-').toSpliced(6, 0, '---------').toSpliced(3, 0, '---------'),
    ],
    ['cells in brackets', rowsOf(UNIQUE, ' ').map((row) => `[${row.join('][')}]`)],
    ['other bars', rows(UNIQUE).map((row, at) => row.match(/.../g).join(at % 2 ? '!' : ' # '))],
    ['decimals', rowsOf(UNIQUE, '0').map((row) => `${row.join('.0 ')}.0`)],
    ['named rows', rows(UNIQUE).map((row, at) => `Row ${at + 1}: ${row}`)],
    ['labels on both sides', rows(UNIQUE).map((row, at) => `${at + 1} | ${row} | ${at + 1}`)],
    ['labels above their boxes', ['1 2 3   4 5 6   7 8 9', GRID_LAYOUTS['the textbook board'](UNIQUE)]],
    ['a frame of hashes', rows(UNIQUE).map((row) => `# ${row.match(/.../g).join(' # ')} #`)],
    ['stars for bars', rows(UNIQUE).map((row) => [...row.match(/.../g).join('*')].join(' '))],
    ['empty columns after them', rowsOf(UNIQUE, '').map((row) => `${row},,,`)],
    ['the names and blanks of R', ['V1,V2,V3,V4,V5,V6,V7,V8,V9', ...rowsOf(UNIQUE, 'NA').map(String)]],
    [
      'a narrow Markdown rule',
      rows(UNIQUE, ' ')
        .map((row) => `|${[...row].join('|')}|`)
        .toSpliced(1, 0, `${'|-'.repeat(9)}|`),
    ],
    ['exponents', rowsOf(UNIQUE, '0').map((row) => row.map((cell) => `${cell}.000000e+00`).join(' '))],
    ['code around them', [`grid = """${lines(rows(UNIQUE))}"""`]],
  ])('reads rows with %s', (_, text) => expect(read(lines(text))).toEqual([UNIQUE]));

  it('reads spaces as blanks within boxes', () => {
    const row = (cells) => `| ${[0, 3, 6].map((at) => cells.slice(at, at + 3).join(' ')).join(' | ')} |`;
    expect(read(lines(rowsOf(HARD, ' ').map(row)))).toEqual([HARD]);
    expect(read(lines(rows(HARD, ' ')))).toEqual([HARD]);
  });

  it.each([
    ['', '|'],
    [' ', ' |'],
    [' ', ' | '],
    ['   ', ' | '],
  ])('reads them without a frame or trailing spaces, parted by %j and %j', (space, bar) => {
    const sparse = '.'.repeat(9) + HARD.slice(9);
    const row = (cells) =>
      [0, 3, 6]
        .map((at) => cells.slice(at, at + 3).join(space))
        .join(bar)
        .trimEnd();
    expect(read(lines(rowsOf(sparse, ' ').map(row)))).toEqual([sparse]);
  });

  it('passes over any number above a grid', () =>
    expect(read(lines('0001', rows(UNIQUE), '', '5300', rows(HARD)))).toEqual([UNIQUE, HARD]));

  it('reads one cell a line, up to a gap', () => {
    const text = lines(rows(HARD), [...UNIQUE], '', [...HARD.slice(1)], 'Next', [...SOLUTION], HARD);
    expect(read(text)).toEqual([HARD, UNIQUE, 'invalid', SOLUTION, HARD]);
  });

  it('keeps a first row that looks like column labels', () => {
    const counted = SOLUTION.replace(/\d/g, (digit) => SOLUTION.indexOf(digit) + 1);
    expect(read(lines(rows(counted), rows(counted)))).toEqual([counted, counted]);
  });

  it('takes the shape of the boxes from the frame, unless a flag says otherwise', () => {
    const board = lines('1 . |. . |. .', Array(5).fill('. . |. . |. .'));
    expect(formatBox(puzzleIn(board).layout.box)).toBe('3x2');
    expect(formatBox(puzzleIn(board, { box: { rows: 2, columns: 3 } }).layout.box)).toBe('2x3');
  });

  it('reads pencil marks, but not a lone 12 among blanks', () => {
    const grid = GRID_LAYOUTS['spaced numbers'](UNIQUE).replace('0', '12');
    expect(messageOf(grid)).toMatch(/r1c1 holds "12".*--input-format candidates/);
    expect([...puzzleIn(grid, { inputFormat: 'candidates' }).candidates.slice(0, 3)]).toEqual([
      0b11, 0x1ff, 0b100,
    ]);
  });
});

describe('symbols', () => {
  const rowsOf = (cell, between = '') => UNIQUE.match(/.{9}/g).map((row) => [...row].map(cell).join(between));

  it.each([
    rowsOf((cell) => cell.replace('.', '#')),
    rowsOf((cell) => cell.replace('.', '#'), ' '),
    rowsOf((cell) => (cell === '.' ? '⬜' : `${cell}\ufe0f\u20e3`)),
  ])('may be hashes or emoji: %s', (...rows) => expect(read(rows.join('\n'))).toEqual([UNIQUE]));

  it.each([
    rowsOf((cell) => (Number(cell) || 0) - 1, '\n').join('\n'),
    `<table><tr>${rowsOf((cell) => `<td title="a>b">${(Number(cell) || 0) - 1}`).join('<tr>')}</table>`,
  ])('run from 0 beside -1, in a column or a table too', (text) =>
    expect(read(text)).toEqual([UNIQUE.replace(/\d/g, (digit) => digit - 1)]),
  );

  const { cells, solution } = randomPuzzle(1, 16);
  const inSet = (text, symbols) => text.replace(/\w/g, (it) => symbols[Number.parseInt(it, 36) - 1]);

  it.each([
    '123456789abcdefg',
    '0123456789ABCDEF',
    '0123456789abcdef',
    'ABCDEFGHIJKLMNOP',
    'abcdefghijklmnop',
  ])('keeps %s', (symbols) => {
    for (const text of [cells, solution, lines(rows(cells)), lines(rows(solution))]) {
      const { clues } = puzzleIn(text);
      expect(puzzleIn(inSet(text, symbols))).toMatchObject({ symbols, clues });
    }
  });

  it('asks for --symbols where 0 may be a value or a blank', () => {
    expect(messageOf(cells.replace('.', '0'))).toMatch('--symbols');
    expect(read(cells.replace('.', '0'), { symbols: '1-9A-P' })).toEqual([cells]);
  });
});

describe('header lines', () => {
  it('hold rules until they are changed, and regions for one puzzle', () => {
    const text = lines(
      '# rules: diagonal',
      '# regions: aaababbbccddccdd',
      SMALL,
      SMALL,
      '# rules: none',
      SMALL,
    );
    const layouts = readPuzzles(text).map(({ puzzle }) => [puzzle.layout.rules, puzzle.layout.regions]);
    expect(layouts).toEqual([
      [['diagonal'], 'aaababbbccddccdd'],
      [['diagonal'], undefined],
      [[], undefined],
    ]);
  });

  it('interrupt a run of plain puzzles', () => {
    const entries = readPuzzles(lines(Array(40).fill(UNIQUE), '# rules: windoku', Array(4).fill(UNIQUE), ''));
    expect(entries.map(({ puzzle }) => puzzle.layout.rules.length)).toEqual([
      ...Array(40).fill(0),
      1,
      1,
      1,
      1,
    ]);
  });

  it('refuse an unknown rule by name, and pass over prose', () => {
    expect(messageOf(lines('# rules: thermo', UNIQUE))).toMatch('"thermo"');
    expect(read(lines('# Rules: fill every row with 1 to 9', UNIQUE))).toEqual([UNIQUE]);
  });
});

describe('arguments', () => {
  it.each([
    UNIQUE,
    '..3.2.6..',
    '--3-2-6--',
    UNIQUE.replaceAll('.', 'x'),
    UNIQUE.slice(0, 60).replaceAll('.', 'x'),
    '[[1,2]]',
    `${UNIQUE} hard`,
    'ABCD............',
    '3x3::k:1',
    UNIQUE.replace(/.{9}/g, '$&/'),
  ])('%s is an attempt at a puzzle', (argument) => expect(looksLikePuzzle(argument)).toBe(true));

  it.each(['puzzles.txt', '17-clue.txt', '2023-05-13.sdk', '../data/0001', 'explian', '.', '', 'top1465'])(
    '%s is not',
    (argument) => expect(looksLikePuzzle(argument)).toBe(false),
  );
});

it.each([
  `# cages: 3=r1c1+r1c2\n# cages: 4=r4c4\n${'.'.repeat(16)}`,
  `# cages: 4=r4c4\n2x2::k:768:768:${'0:'.repeat(14)}`,
])('adds up the cages of %j', (text) => {
  const sums = puzzleIn(text).layout.cages.map(({ sum }) => sum);
  expect(sums.toSorted()).toEqual([3, 4]);
});
