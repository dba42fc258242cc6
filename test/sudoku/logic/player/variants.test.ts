import { describe, expect, test } from 'vitest';
import { explainSudoku, hintSudoku } from '../../../../src/index.ts';
import { Random } from '../../../../src/runtime/random.ts';
import { range } from '../../../../src/runtime/range.ts';
import { readPuzzles } from '../../../../src/sudoku/input/reader.ts';
import { corpusLines, hasCorpus } from '../../../support/corpus.ts';
import { puzzleOf } from '../../../support/puzzles.ts';
import { randomRegions } from '../../../support/random-puzzles.ts';
import { at, EXAMPLES, GRID } from '../../constraints/examples.ts';
import { answerTo } from '../techniques/support.ts';
import { checkedPath } from './support.ts';

const read = (json) => readPuzzles(typeof json === 'string' ? json : JSON.stringify(json), {})[0].puzzle;
const techniquesOf = (moves) => moves.map(({ technique }) => technique);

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
  const full = read({ puzzle: GRID, rules: ['no-boxes'] });
  const used = techniquesOf(checkedPath(dug(full, new Random(1).shuffle(range(81)))));
  expect(used).toContain('hidden-single');
  expect(used.join()).not.toMatch(/pointing|claiming|rectangle/);
});

/** Cages of up to four cells, grown in reading order. */
function killerOf(random) {
  const full = puzzleOf(GRID);
  const free = new Set(range(81));
  const cages = range(81).flatMap((first) => {
    if (!free.delete(first)) return [];
    const cells = [first];
    for (let length = 1; length < 4; length++) {
      const next = random
        .shuffle(cells.flatMap((cell) => [cell + 1, cell + 9, cell - 1]))
        .find((cell) => free.has(cell) && cells.every((other) => GRID[other] !== GRID[cell]));
      if (free.delete(next)) cells.push(next);
    }
    return { sum: cells.reduce((sum, cell) => sum + full.clues[cell], 0), cells };
  });
  return dug({ ...full, layout: { ...full.layout, cages } }, random.shuffle(range(81)));
}

test('a hard killer is solved by cage logic', () => {
  const used = techniquesOf(checkedPath(killerOf(new Random(2))));
  const logic = ['rule-of-45', 'cage-digit', 'innies-and-outies', 'innie-outie-difference', 'cage-conflict'];
  expect(used).toEqual(expect.arrayContaining(logic));
  expect(used).not.toContain('trial-and-error');
});

test('a jigsaw uses the law of leftovers', () => {
  const random = new Random(5);
  const full = puzzleOf(GRID);
  const layout = {
    ...full.layout,
    box: undefined,
    regions: randomRegions(full.layout, full.clues, 4, random),
  };
  expect(techniquesOf(checkedPath(dug({ ...full, layout }, random.shuffle(range(81)))))).toContain(
    'law-of-leftovers',
  );
});

test('a one-cell cage is one step', () => {
  const killer = { puzzle: '.2.....1.4.....4', cages: [{ sum: 3, cells: ['r1c4'] }] };
  expect(hintSudoku(killer, { style: 'player' }).steps).toMatchObject([
    { title: 'One-cell cage', placements: [{ cell: 'r1c4', digit: 3 }] },
  ]);
});

describe('with thermometers', () => {
  const constraints = ['11 12 13', '24 23 22', '33 32 31'].map((cells) => ({
    type: 'thermo',
    cells: at(cells),
  }));
  const empty = read({ puzzle: '.'.repeat(16), constraints });
  const { clues } = dug({ ...empty, clues: answerTo(empty, 'one').solution }, range(16));
  const puzzle = { puzzle: clues.join(''), constraints };

  test.each(['player', 'rating'])('the %s style gives their reasons in a sentence', (style) => {
    const { steps } = explainSudoku(puzzle, { style });
    expect(steps.map(({ text }) => text).join()).toMatch(
      /4 can only sit on the tip of a thermometer, so in box 2 it is r1c4/,
    );
  });

  test('an entry that breaks one is a mistake', () => {
    expect(hintSudoku(puzzle, { progress: '3...............' }).text).toMatch(
      /3 in r1c1 is wrong: it breaks the thermometer at r1c1-r1c2-r1c3/,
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
});
