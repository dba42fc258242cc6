import { describe, expect, it } from 'vitest';
import {
  explainRegionBoard,
  generateRegionBoards,
  hintRegionBoard,
  InputError,
  listRegionSolutions,
  printRegionBoards,
  renderRegionBoard,
  solveRegionBoard,
  solveRegionBoards,
} from '../../src/index.ts';
import { Random } from '../../src/runtime/random.ts';
import { range } from '../../src/runtime/range.ts';
import { corpusLines, hasCorpus } from '../support/corpus.ts';
import { isConnected, plainSolutions, randomRegions, unsoundSteps } from './support.ts';

const ROWS = ['ABCCC', 'ABBCC', 'BBBCC', 'DDDEC', 'DDDEE'];
const BOARD = ROWS.join('\n');
const [SOLUTION] = plainSolutions({ regions: ROWS });
const EXPERT = 'ABBBBBB/ABBCCBB/ABAACDB/AAACCDE/AFFDDDE/GFFFDEE/GGFFDEE';

async function all(results) {
  const list = [];
  for await (const result of results) list.push(result);
  return list;
}

describe('reading', () => {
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
    ['a matrix', ROWS.map((row) => [...row].map((letter) => letter.charCodeAt(0) - 65))],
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
    ['{"regions": ["AABB"', 'the JSON is malformed'],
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
  ])('refuses %j', (input, cause) => {
    expect(solveRegionBoard(input)).toMatchObject({
      verdict: 'invalid',
      message: expect.stringContaining(cause),
    });
  });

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
});

describe('solving', () => {
  it('agrees with a plain solver on random boards, and explains the unique ones soundly', () => {
    const random = new Random(17);
    const verdicts = new Set();
    for (let round = 0; round < 400; round++) {
      const size = 4 + (round % 5);
      const squares = (count) => range(count).map(() => [random.below(size), random.below(size)]);
      const board = {
        regions: randomRegions(size, random),
        queens: squares(random.below(4) === 0 ? 1 : 0),
        crosses: squares(random.below(2 * size)),
      };
      const expected = plainSolutions(board);
      const { count, verdict } = solveRegionBoard(board, { count: true });
      verdicts.add(verdict);
      expect(count, JSON.stringify(board)).toBe(expected.length);
      expect(
        [...listRegionSolutions(board)].flatMap(({ solution }) => (solution ? [solution] : [])).sort(),
      ).toEqual(expected);
      if (verdict === 'unique')
        expect(unsoundSteps(explainRegionBoard(board).steps, expected[0])).toEqual([]);
    }
    expect(verdicts).toEqual(new Set(['none', 'unique', 'multiple']));
  });

  it('names regions that share too few lines, however large the board', () => {
    // Thirteen regions lie in twelve rows. Backtracking would try every way to place twelve of them.
    const letter = (region) => String.fromCharCode(65 + region);
    const regions = range(25).map((row) =>
      range(25)
        .map((column) => letter(row < 12 ? (row + column) % 13 : 13 + ((row + column) % 12)))
        .join(''),
    );
    expect(solveRegionBoard(regions)).toMatchObject({
      verdict: 'none',
      shortage: { regions: range(13).map(letter), within: { rows: range(12) } },
    });
  });

  it('says where two solutions differ, and when the marks are to blame', () => {
    expect(solveRegionBoard('AABB/AABB/CCDD/CCDD').message).toMatch(/two differ in 4 queens, on r1c[23], /);
    expect(solveRegionBoard({ regions: ROWS, crosses: [[0, SOLUTION[0]]] }).message).toContain(
      'though it has without them',
    );
  });

  it('stops at the limit and at the timeout', () => {
    const stripes = range(20).map((row) => String.fromCharCode(65 + row).repeat(20));
    expect(solveRegionBoard(stripes, { count: true, limit: 50 })).toMatchObject({ count: 50, capped: true });
    expect([...listRegionSolutions(stripes, { limit: 2 })].map(({ capped }) => capped)).toEqual([
      undefined,
      true,
    ]);
    expect(solveRegionBoard(stripes, { count: true, limit: 0, timeout: 0.01 }).verdict).toBe('timeout');
  });
});

describe('hints', () => {
  it('name mistakes first, and reveal no more than was asked', () => {
    const progress = { regions: ROWS, queens: [[4, 0]], crosses: [[0, SOLUTION[0]]] };
    expect(hintRegionBoard(progress).mistakes).toEqual([
      { square: [0, SOLUTION[0]], kind: 'cross' },
      { square: [4, 0], kind: 'queen' },
    ]);
    expect(hintRegionBoard(ROWS, { progress, reveal: 1 }).mistakes).toEqual([
      { square: [0, SOLUTION[0]] },
      { square: [4, 0] },
    ]);
    const [where, how] = [1, 2].map((reveal) => hintRegionBoard(ROWS, { reveal }));
    expect(where.text).toMatch(/^Look at \w+ \w\.$/);
    expect([where.technique, how.steps, how.solution]).toEqual([undefined, undefined, undefined]);
    expect(how.technique).toBe(hintRegionBoard(ROWS).steps[0].technique);
    expect(hintRegionBoard(ROWS, { progress: EXPERT }).message).toContain('another board');
  });

  it.each([true, false])('lead to the solution (marking crosses: %s)', (marksCrosses) => {
    const { regions, solution } = solveRegionBoard(EXPERT);
    const marks = { queens: [], crosses: [] };
    for (let turn = 0; turn < 49 && marks.queens.length < 7; turn++) {
      const { steps } = hintRegionBoard({ regions, ...marks });
      expect(unsoundSteps(steps, solution)).toEqual([]);
      marks.queens.push(...steps.flatMap(({ queens }) => queens));
      if (marksCrosses) marks.crosses.push(...steps.flatMap(({ crosses }) => crosses));
    }
    expect(hintRegionBoard({ regions, ...marks }).hint).toBe('finished');
  });
});

it('explains in a web page only when asked', () => {
  expect(explainRegionBoard(ROWS).html).toBeUndefined();
  expect(explainRegionBoard(ROWS, { html: true }).html).toContain('<h3>Region confined to a column</h3>');
});

describe('generating', () => {
  it.each(['easy', 'medium', 'hard', 'expert'])(
    'makes %s boards with connected regions and one solution',
    async (difficulty) => {
      for (const { regions, solution } of await all(
        generateRegionBoards({ size: 7, count: 2, difficulty, seed: 1, threads: 1 }),
      )) {
        expect(plainSolutions({ regions })).toEqual([solution]);
        expect([...'ABCDEFG'].filter((letter) => !isConnected(regions, letter))).toEqual([]);
        expect(explainRegionBoard(regions).level).toBe(difficulty);
      }
    },
  );

  it('follows its seed, and refuses what does not exist', async () => {
    const [first, again, other] = await Promise.all(
      [1, 1, 2].map((seed) => all(generateRegionBoards({ size: 5, count: 3, seed, threads: 1 }))),
    );
    expect(again).toEqual(first);
    expect(other[0].regions).not.toEqual(first[0].regions);
    expect(() => generateRegionBoards({ size: 4, difficulty: 'hard' })).toThrow(InputError);
  });
});

it('prints no book with a board that is not unique', async () => {
  await expect(printRegionBoards([ROWS, 'AABB/AABB/CCDD/CCDD'])).rejects.toThrow(
    /line 2: the board has more than one/,
  );
});

describe.skipIf(!hasCorpus)('published boards', () => {
  const boards = () => corpusLines('queens', 'regions.jsonl').map((line) => JSON.parse(line));

  it('get their counts and solutions', () => {
    for (const { regions, count, solution } of boards())
      expect(solveRegionBoard(regions, { count: true })).toMatchObject({
        count,
        ...(solution && { solution }),
      });
  });

  it('are explained soundly, nearly all without trial and error', () => {
    const explained = boards().flatMap(({ regions, count }) =>
      count === 1 ? [explainRegionBoard(regions)] : [],
    );
    for (const { steps, solution } of explained) {
      expect(unsoundSteps(steps, solution)).toEqual([]);
      expect(steps.flatMap(({ queens }) => queens)).toHaveLength(solution.length);
    }
    expect(explained.filter(({ level }) => level !== 'extreme').length / explained.length).toBeGreaterThan(
      0.99,
    );
  });
});
