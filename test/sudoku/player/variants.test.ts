import { describe, expect, test } from 'vitest';
import { explainSudoku, hintSudoku } from '../../../src/index.ts';
import { Random } from '../../../src/runtime/random.ts';
import { range } from '../../../src/runtime/range.ts';
import { boxedLayout } from '../../../src/sudoku/layout.ts';
import { readPuzzles } from '../../../src/sudoku/read/reader.ts';
import { corpusLines, hasCorpus } from '../../support/corpus.ts';
import { puzzleOf } from '../../support/puzzles.ts';
import { randomCages } from '../../support/random-puzzles.ts';
import { at, EXAMPLES, GRID } from '../constraints/examples.ts';
import { answerTo } from '../techniques/support.ts';
import { checkedPath } from './support.ts';

const read = (json) => readPuzzles(typeof json === 'string' ? json : JSON.stringify(json), {})[0].puzzle;
const techniquesOf = (moves) => moves.map(({ technique }) => technique);
const SMALL_GRID = '123456456123231564564231312645645312';

/** Takes away each of these clues that the puzzle can spare. */
function dug(puzzle, cells) {
  const clues = puzzle.clues.slice();
  for (const cell of cells) {
    clues[cell] = 0;
    if (answerTo({ ...puzzle, clues }).verdict !== 'unique') clues[cell] = puzzle.clues[cell];
  }
  return { ...puzzle, clues };
}

const keptKinds = Object.entries(EXAMPLES).filter(
  ([, { kept }]) => kept?.length > 0 && kept.every((fields) => Object.keys(fields).length > 0),
);

test.each(keptKinds)('every step is sound with %s', (type, { kept }) => {
  const full = read({ puzzle: GRID, constraints: kept.map((fields) => ({ type, ...fields })) });
  // The examples lie in the first rows, so those lose their clues first.
  expect(checkedPath(dug(full, range(54)))).not.toEqual([]);
});

test('every step is sound without boxes', () => {
  const random = new Random(1);
  const full = read({ puzzle: GRID, rules: ['no-boxes'] });
  expect(techniquesOf(range(3).flatMap(() => checkedPath(dug(full, random.shuffle(range(81))))))).toContain(
    'x-wing',
  );
});

test('killers use the rule of 45 and the digits that a cage must hold', () => {
  const random = new Random(3);
  const killers = range(10).map(() => {
    const full = puzzleOf(SMALL_GRID, boxedLayout(6));
    const cages = randomCages(6, full.clues, 5, 100, random);
    return dug({ ...full, layout: { ...full.layout, cages } }, random.shuffle(range(36)));
  });
  expect(techniquesOf(killers.flatMap(checkedPath))).toEqual(
    expect.arrayContaining(['cage-single', 'rule-of-45', 'cage-combination', 'cage-digit']),
  );
});

test('a one-cell cage is one step', () => {
  const { steps } = hintSudoku(
    {
      puzzle: '..43..21..1..1..',
      cages: [
        { sum: 1, cells: ['r1c1'] },
        { sum: 3, cells: ['r3c1'] },
      ],
    },
    { style: 'player' },
  );
  expect(steps).toMatchObject([{ title: 'One-cell cage', placements: [{ cell: 'r1c1', digit: 1 }] }]);
});

describe('with thermometers', () => {
  const puzzle = {
    puzzle: '..4....1........',
    constraints: [
      { type: 'thermo', cells: at('11 12 22') },
      { type: 'thermo', cells: at('33 34 43') },
    ],
  };

  test.each(['player', 'rating'])('the %s style gives their reasons in a sentence', (style) => {
    expect(
      explainSudoku(puzzle, { style })
        .steps.map(({ text }) => text)
        .join(),
    ).toMatch(/The \w+ cell of a thermometer of 3 cells is at/);
  });

  test('an entry that breaks one is a mistake', () => {
    expect(hintSudoku(puzzle, { progress: '3...............' }).text).toMatch(
      /3 in r1c1 is wrong: it breaks the thermometer at r1c1-r1c2-r2c2/,
    );
  });
});

describe.skipIf(!hasCorpus)('on outside data', () => {
  const sample = (name, every) =>
    corpusLines('variants', name)
      .filter((_, at) => at % every === 0)
      .map(read);

  test('published killers need no trial and error', () => {
    expect(techniquesOf(sample('killer.jsonl', 12).flatMap(checkedPath))).not.toContain('trial-and-error');
  });

  test('published jigsaws use the law of leftovers', () => {
    expect(techniquesOf(sample('jigsaw.jsonl', 8).flatMap(checkedPath))).toContain('law-of-leftovers');
  });
});
