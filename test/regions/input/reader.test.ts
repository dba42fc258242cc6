import { expect, it } from 'vitest';
import {
  hintRegionBoard,
  renderRegionBoard,
  solveRegionBoard,
  solveRegionBoards,
} from '../../../src/index.ts';
import { BoardParser } from '../../../src/regions/input/reader.ts';
import { all, BOARD, ROWS, SOLUTION } from '../support.ts';

const relabelled = (labels, gap) =>
  ROWS.map((row) => [...row].map((letter) => labels['ABCDE'.indexOf(letter)]).join(gap));

it.each([
  ['letters', BOARD],
  ['a title and Windows line ends', `Queens #12\r\n${ROWS.join('\r\n')}\r\n`],
  ['spaced digits', relabelled('01234', ' ').join('\n')],
  ['numbers with commas', relabelled([8, 9, 10, 11, 12], ', ').join('\n')],
  ['emoji', relabelled(['🟥', '🟦', '⬜️', '⬛', '💜'], '').join('\n')],
  ['emoji digits', relabelled(['1️⃣', '2️⃣', '3️⃣', '4️⃣', '5️⃣'], '').join('\n')],
  ['capital and small letters', relabelled('AabcD', '').join('\n')],
  ['a comment after a row', BOARD.replace('\n', ' # the top row\n')],
  ['a Python list', JSON.stringify(ROWS.map((row) => [...row])).replaceAll('"', "'")],
  ['one line with slashes', ROWS.join('/')],
  ['one line with spaces', ROWS.join(' ')],
  ['one bare line', ROWS.join('')],
  ['JSON over several lines', JSON.stringify({ regions: ROWS }, null, 2)],
  ['JSON with the rows in one string', JSON.stringify({ regions: BOARD })],
  ['a matrix', ROWS.map((row) => [...row].map((letter) => letter.charCodeAt(0) - 65))],
  ['a Python dictionary', `{'solved': False, 'regions': ${JSON.stringify(ROWS)},}`],
  ['JSON with another key', JSON.stringify([{ name: 'Monday', colours: ['red', 'blue'], grid: ROWS }])],
  [
    'TypeScript',
    `export const level: Level = {\n  size: 5,\n  colorRegions: [\n${ROWS.map((row) => `${JSON.stringify([...row])},\n`).join('')}],\n};`,
  ],
  [
    'Rust',
    `let board = vec![\n${relabelled('01234', ', ')
      .map((row) => `  vec![${row}],\n`)
      .join('')}];`,
  ],
  [
    'Java',
    `int[][] board = {\n${relabelled('01234', ', ')
      .map((row) => `  {${row}},\n`)
      .join('')}};`,
  ],
  [
    'NumPy',
    `[${relabelled('01234', ' ')
      .map((row) => `[${row}]`)
      .join('\n ')}]`,
  ],
  ['YAML', `name: Monday\nboard:\n${ROWS.map((row) => `- ${row}\n`).join('')}`],
  ['XML', `<level><board>${ROWS.map((row) => `<row>${row}</row>`).join('')}</board></level>`],
  ['a spreadsheet', `sep=;\n${relabelled('12345', ';').join('\n')}`],
  ['a link above it', `url: https://example.org/a\n${BOARD}`],
  [
    'a module',
    `import { pink } from './colours';\n\nexport const level = {\n  colours: { A: pink },\n  regions: ${JSON.stringify(ROWS)},\n};`,
  ],
  ['a Python string', `board = """\n${BOARD}\n"""`],
  ['a YAML list', ROWS.map((row) => `- ${row}`).join('\n')],
  [
    'a data frame',
    `,0,1,2,3,4\n${relabelled(['0.0', '1.0', '2.0', '3.0', '4.0'], ',')
      .map((row, at) => `${at},${row}`)
      .join('\n')}`,
  ],
  ['a table', `id,board\n1,${ROWS.join('/')}`],
  ['hashes for queens', '#BCCC\nAB#CC\nBBBC#\nD#DEC\nDDD#E'],
  ['its own drawing', renderRegionBoard(ROWS, { solution: SOLUTION })],
])('takes %s', (_, input) => {
  expect(solveRegionBoard(input)).toMatchObject({ verdict: 'unique', solution: SOLUTION });
});

it.each([
  BOARD.replace('AB', 'A*B×'),
  ['AQ Bx C C C', ...ROWS.slice(1)].join('\n'),
  `${BOARD}\n\nQx...\n.....\n.....\n.....\n.....`,
  { regions: ROWS, queens: [[0, 0]], crosses: [[0, 1]] },
])('takes the marks of %j', (input) => {
  expect(solveRegionBoard(input)).toMatchObject({ regions: ROWS, queens: [[0, 0]], crosses: [[0, 1]] });
});

it.each([
  ['AABB\nAAB\nCCDD\nCCDD', 'row 2, on line 2, has 3 squares, not 4'],
  ['AAB\nAABB\nCCDD\nCCDD', 'row 1 has 3 squares, not 4'],
  ['AABB\nAABB\nCCDD\nCCDD\nCCDD', 'found 5 rows of 4 squares'],
  ['AABB\nAABB\nCCCC\nCCCC', 'needs 4 regions, but this has 3: A, B and C'],
  ['ABC\nABC\nABC', 'from 4x4 to 25x25'],
  ['AABB\nA?BB\nCCDD\nCCDD', '"?" in row 2, column 2'],
  ['🟥👑🟦🟦\n🟥🟥🟦🟦\n🟩🟩🟨🟨\n🟩🟩🟨🟨', 'hides the region of its square'],
  ['{"regions": ["AABB"', 'the JSON is broken on line 1'],
  [{ regions: ROWS, queens: [[0, 5]] }, 'from 0 to 4'],
  [
    {
      regions: ROWS,
      queens: [
        [0, 0],
        [1, 1],
      ],
    },
    'the queens on r1c1 and r2c2 touch',
  ],
  ['Q...\n....\n....\n....', 'no board of regions before it'],
  [`${BOARD}\n\n${BOARD}`, 'found 2 boards where one was expected'],
  ['{"regions": 5}', '"regions" must be a list of rows'],
  [
    {
      regions: ROWS,
      queens: [
        [0, 0],
        [0, 3],
      ],
    },
    'r1c1 and r1c4 are both in row 1',
  ],
])('refuses %j', (input, cause) => {
  expect(solveRegionBoard(input)).toMatchObject({
    verdict: 'invalid',
    message: expect.stringContaining(cause),
  });
});

it.each([
  [{ regions: ROWS, stars: 2 }, 'the field "stars"'],
  [`Two stars per row\n${BOARD}`, 'the line "Two stars per row"'],
  [`${BOARD}\nQueen at r1c2`, 'the line "Queen at r1c2"'],
])('names what may change the verdict in %j', (input, thing) =>
  expect(solveRegionBoard(input).unread).toEqual([thing]),
);

it('gives a link its place', async () => {
  const results = await all(
    solveRegionBoards(`${BOARD}\nhttps://puzz.link/p?starbattle/5/5/1/abc\n${BOARD}`),
  );
  expect(results.map(({ verdict }) => verdict)).toEqual(['unique', 'invalid', 'unique']);
});

it('takes the board that a field names', () => {
  const record = { first: ['AABB', 'AABB', 'CCDD', 'CCDD'], second: ROWS };
  expect(solveRegionBoard(record).message).toContain('--field');
  expect(solveRegionBoard(record, { field: 'second' }).solution).toEqual(SOLUTION);
});

it.each([['A'.repeat(5_000_000)], [{ regions: 'A'.repeat(5_000_000) }], [['A'.repeat(5_000_000), 'AAAA']]])(
  'refuses megabytes of squares %#',
  (input) => expect(solveRegionBoard(input).verdict).toBe('invalid'),
);

it('passes over titles, with no blank line around them', async () => {
  const titles = ['Monday', 'No. 4', 'LEVEL 3', 'Easy:', '5', '5x5', '2024-05-01', 'lnkd.in/queens.'];
  const results = await all(
    solveRegionBoards(titles.map((title) => `${title}\n${BOARD}\n`).join(''), { threads: 1 }),
  );
  expect(results.map(({ line, verdict }) => [line, verdict])).toEqual(
    titles.map((_, at) => [6 * at + 2, 'unique']),
  );
});

it('takes a mark in place of its square only where the region is certain', () => {
  expect(solveRegionBoard('ABCCC/ABBCC/BBBCC/DDDEC/❌DDEE')).toMatchObject({
    regions: ROWS,
    crosses: [[4, 0]],
  });
  expect(solveRegionBoard('👑BCCC/AB👑CC/BBBC👑/D👑DEC/DDD👑E')).toMatchObject({
    regions: ROWS,
    solution: SOLUTION,
  });
  const unclear = 'ABCCC/AB👑CC/BBBCC/DDDEC/DDDEE';
  expect(solveRegionBoard(unclear).message).toContain('the queen in row 2, column 3 hides the region');
  expect(hintRegionBoard(ROWS, { progress: unclear })).toMatchObject({ hint: 'step' });
  expect(hintRegionBoard(ROWS, { progress: '❌👑CCC/ABBCC/BBBCC/DDDEC/DDDEE' }).mistakes).toEqual([
    { square: [0, 0], kind: 'cross' },
    { square: [0, 1], kind: 'queen' },
  ]);
});

it('finds the same boards and lines wherever the bytes are cut', async () => {
  const text = [
    BOARD,
    BOARD,
    '',
    'AABB\nAAB\nCCDD\nCCDD',
    '{"regions": [',
    JSON.stringify({ regions: ROWS }),
    '🟥🟥🟦🟦/🟥🟥🟦🟦/🟩🟩🟨🟨/🟩🟩🟨🟨',
  ].join('\r\n');
  async function* byteByByte() {
    for (const byte of new TextEncoder().encode(text)) yield Uint8Array.of(byte);
  }
  for (const source of [text, byteByByte()]) {
    const results = await all(solveRegionBoards(source, { threads: 1 }));
    expect(results.map(({ line, verdict }) => `${line} ${verdict}`)).toEqual([
      '1 unique',
      '6 unique',
      '12 invalid',
      '16 invalid',
      '17 unique',
      '18 multiple',
    ]);
  }
});

it('hands over a whole board when the input pauses, but waits for the rest of a partial one', () => {
  const parser = new BoardParser();
  const entriesAfter = ROWS.map((row, at) => {
    parser.readLine(at + 1, row);
    parser.idle();
    return parser.take().map(({ kind }) => kind);
  });
  expect(entriesAfter).toEqual([[], [], [], [], ['board']]);
});

it('cuts a long run of rows into its boards', async () => {
  const results = await all(solveRegionBoards(`${BOARD}\n`.repeat(12), { threads: 1 }));
  expect(results.map(({ line, verdict }) => [line, verdict])).toEqual(
    Array.from({ length: 12 }, (_, at) => [5 * at + 1, 'unique']),
  );
});
