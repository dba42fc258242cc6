import { describe, expect, it } from 'vitest';
import * as coreEntry from '../src/core.ts';
import * as mainEntry from '../src/index.ts';
import { EXAMPLES } from './sudoku/constraints/examples.ts';
import { CLASHING, EMPTY, FOUR_SOLUTIONS, HARD, SOLUTION, UNIQUE, UNSOLVABLE } from './support/samples.ts';

const [core, full] = [coreEntry, mainEntry];

const SMALL = '.2.....1.4.....4';
const JIGSAW = { puzzle: '..43...1.2......', regions: 'aaababbbccddccdd' };
const ROWS = UNIQUE.match(/.{9}/g);
const NUMBERS = ROWS.map((row) => [...row].map((cell) => Number(cell) || 0));
const MARKS = full.inspectSudoku(UNIQUE).pencilMarks.map((marks, cell) => marks || UNIQUE[cell]);
const ADVICE = { verdict: 'invalid', message: expect.stringContaining("import 'solve-puzzles'") };

async function all(results) {
  const list = [];
  for await (const result of results) list.push(result);
  return list;
}

const TAKEN = {
  line: UNIQUE,
  zeros: UNIQUE.replaceAll('.', '0'),
  dashes: UNIQUE.replaceAll('.', '-'),
  padded: `\n  ${UNIQUE}\n`,
  spaced: [...UNIQUE].join(' '),
  commas: NUMBERS.join(),
  'groups of nine': ROWS.join(' '),
  'with its solution': `${UNIQUE},${SOLUTION}`,
  'pencil marks': MARKS.join(' '),
  several: FOUR_SOLUTIONS,
  unsolvable: UNSOLVABLE,
  clashing: CLASHING,
  short: UNIQUE.slice(1),
  'bad cell': `z${UNIQUE.slice(1)}`,
  '4x4': SMALL,
  '16x16': `G${'.'.repeat(255)}`,
  rows: NUMBERS,
  'rows as strings': ROWS,
  'ragged rows': NUMBERS.with(2, [1, 2, 3]),
  flat: NUMBERS.flat().map((cell) => cell || null),
  typed: Int32Array.from(NUMBERS.flat()),
  'array of marks': MARKS,
  jigsaw: JIGSAW,
  'object with rows': { puzzle: NUMBERS, title: 'Monday', solution: SOLUTION },
  'wrong solution': { puzzle: UNIQUE, solution: [...SOLUTION].reverse().join('') },
  killer: { puzzle: SMALL, cages: [{ sum: 4, cells: ['r1c1', 'r2c2'] }] },
  rules: { puzzle: UNIQUE, rules: ['anti-king'] },
  candidates: { puzzle: EMPTY, candidates: MARKS },
  'saved game': { puzzle: UNIQUE, progress: { entries: `4${EMPTY.slice(1)}` } },
  'unknown rule': { puzzle: UNIQUE, rules: ['snake'] },
  'unknown field': { puzzle: UNIQUE, snakes: [[1, 2, 3]] },
  'constraint as a field': { puzzle: UNIQUE, thermos: [['r1c1', 'r1c2']] },
  'earlier result': full.solveSudoku(JIGSAW),
  JSON: JSON.stringify(JIGSAW),
};

describe('gives what the main entry gives', () => {
  it.each(Object.entries(TAKEN))('for %s', (_, puzzle) => {
    for (const [name, options] of [
      ['solveSudoku', undefined],
      ['solveSudoku', { keep: true, check: true, rules: ['diagonal'] }],
      ['solveSudoku', { keep: true, check: true }],
      ['rateSudoku', undefined],
      ['hintSudoku', { svg: true }],
      ['inspectSudoku', undefined],
      ['showSudoku', { format: 'svg' }],
    ])
      expect(core[name](puzzle, options), name).toEqual(full[name](puzzle, options));
  });

  it('for every kind of constraint', () => {
    for (const [type, { kept, broken }] of Object.entries(EXAMPLES)) {
      for (const fields of [...kept, ...broken]) {
        const puzzle = { puzzle: UNIQUE, constraints: [{ type, ...fields }] };
        expect(core.solveSudoku(puzzle)).toEqual(full.solveSudoku(puzzle));
      }
    }
  });

  it.each([
    [UNIQUE, `4${EMPTY.slice(1)}`],
    [UNIQUE, `5${UNIQUE.slice(1)}`],
    [UNIQUE, NUMBERS],
    [UNIQUE, MARKS],
    [UNIQUE, [...UNIQUE].with(0, '45')],
    [UNIQUE, { puzzle: UNIQUE, candidates: MARKS }],
    [UNIQUE, SMALL],
    [JIGSAW, `1${JIGSAW.puzzle.slice(1)}`],
    [{ puzzle: '1234.2345.3451.4512......', regions: 'aaaaabbbbbcccccdddddeeeee' }, `....5${'.'.repeat(20)}`],
  ])('for progress (%#)', (puzzle, progress) => {
    for (const name of ['hintSudoku', 'inspectSudoku', 'showSudoku'])
      expect(core[name](puzzle, { progress }), name).toEqual(full[name](puzzle, { progress }));
  });

  it('for many puzzles', async () => {
    const text = [UNIQUE, HARD.slice(0, 64), '', JSON.stringify(JIGSAW), CLASHING].join('\n');
    for (const puzzles of [text, [UNIQUE, UNSOLVABLE], [NUMBERS, JIGSAW, SMALL]]) {
      for (const name of ['solveSudokus', 'rateSudokus'])
        expect(await all(core[name](puzzles))).toEqual(await all(full[name](puzzles)));
    }
    expect([...core.listSudokuSolutions(FOUR_SOLUTIONS)]).toEqual([
      ...full.listSudokuSolutions(FOUR_SOLUTIONS),
    ]);
  });

  it('for a puzzle that it has made', async () => {
    const [made] = await all(core.generateSudokus({ kind: 'killer', size: 6, seed: 1, threads: 1 }));
    expect(core.solveSudoku(made)).toMatchObject({ verdict: 'unique', solution: made.solution });
  });
});

describe('says to import the main entry', () => {
  it.each([
    ROWS.join('\n'),
    `# rules: diagonal\n${EMPTY}`,
    `${UNIQUE} anti-king`,
    `id,puzzle\n1,${UNIQUE}`,
    `{puzzle: "${UNIQUE}"}`,
    `https://www.sudokuwiki.org/sudokux.aspx?bd=${EMPTY}`,
    `<game data="${UNIQUE}"/>`,
    { grid: NUMBERS },
    { puzzle: UNIQUE.replaceAll('.', ' ') },
    { puzzle: ROWS.join('\n') },
    ...['fpuzzles', 'iss'].map((format) =>
      full.showSudoku({ puzzle: EMPTY, rules: ['anti-king'] }, { format }),
    ),
  ])('for %j', (puzzle) => {
    expect(full.solveSudoku(puzzle).verdict).not.toBe('invalid');
    expect(core.solveSudoku(puzzle)).toMatchObject(ADVICE);
  });

  it('for progress in another form, and for options that name one', () => {
    expect(core.hintSudoku(UNIQUE, { progress: ROWS.join('\n') })).toMatchObject(ADVICE);
    expect(core.solveSudoku({ puzzle: UNIQUE, other: HARD }, { field: 'other' })).toMatchObject(ADVICE);
    expect(core.solveSudoku(UNIQUE, { inputFormat: 'csv' })).toMatchObject(ADVICE);
  });

  it('and solves nothing below a header, nor the rows of a large grid as small puzzles', async () => {
    expect(await all(core.solveSudokus(`${HARD}\n# rules: diagonal\n${UNIQUE}`))).toMatchObject([
      { verdict: 'unique' },
      ADVICE,
    ]);
    expect(await all(core.solveSudokus(`${SMALL}\n`.repeat(16)))).toMatchObject([ADVICE]);
  });
});
