import { describe, expect, test } from 'vitest';
import { Deadline } from '../../../../src/runtime/deadline.ts';
import { TECHNIQUES } from '../../../../src/sudoku/logic/catalogue.ts';
import { candidatesIn } from '../../../../src/sudoku/logic/deductions.ts';
import { nextStep } from '../../../../src/sudoku/logic/next-step.ts';
import { Position } from '../../../../src/sudoku/logic/position.ts';
import { findBug } from '../../../../src/sudoku/logic/techniques/bug.ts';
import { findFish } from '../../../../src/sudoku/logic/techniques/fish.ts';
import { findIntersections } from '../../../../src/sudoku/logic/techniques/intersections.ts';
import { findStrongLinks } from '../../../../src/sudoku/logic/techniques/strong-links.ts';
import { findUniqueLoops } from '../../../../src/sudoku/logic/techniques/unique-loops.ts';
import { findWings } from '../../../../src/sudoku/logic/techniques/wings.ts';
import { corpusLines, hasCorpus } from '../../../support/corpus.ts';
import { puzzleOf } from '../../../support/puzzles.ts';
import { checkEvidence } from './evidence.ts';
import { checkedSteps } from './support.ts';

const foundBy = (find) => (position) =>
  find(position).flatMap((step) => {
    checkEvidence(step, position);
    return step.eliminations;
  });

const named = (find, technique) =>
  foundBy((position) => find(position).filter((step) => step.technique === technique));
const twoLinks = (position) => findStrongLinks(position, 2);
const rectangles = (type) =>
  foundBy((position) =>
    findUniqueLoops(position, Deadline.never).filter(({ evidence }) => evidence.escape.type === type),
  );

/** In a house with few empty cells the scale finds a subset's smaller complement, so any easier steps will do. */
const removedUpTo = (technique) => (start) => {
  const position = start.copy();
  const next = () => nextStep(position, Deadline.never, TECHNIQUES[technique].lowest);
  for (let step = next(); step; step = next()) position.apply(step);
  return [...start.candidates].flatMap((digits, cell) =>
    candidatesIn(cell, digits & ~position.candidates[cell]).filter(
      ({ digit }) => digit !== position.grid[cell],
    ),
  );
};

/** By HoDoKu's codes, the techniques that we share with it. Each gives the candidates that it removes. */
const REMOVERS = {
  '0100': named(findIntersections, 'pointing'),
  '0101': named(findIntersections, 'claiming'),
  '0200': removedUpTo('naked-pair'),
  '0201': removedUpTo('naked-triple'),
  '0202': removedUpTo('naked-quad'),
  '0210': removedUpTo('hidden-pair'),
  '0211': removedUpTo('hidden-triple'),
  '0212': removedUpTo('hidden-quad'),
  '0300': foundBy((position) => findFish(position, 2)),
  '0301': foundBy((position) => findFish(position, 3)),
  '0302': foundBy((position) => findFish(position, 4)),
  '0400': named(twoLinks, 'skyscraper'),
  '0401': named(twoLinks, 'two-string-kite'),
  '0402': foundBy(twoLinks),
  '0403': foundBy(twoLinks),
  '0600-1': rectangles(1),
  '0601-1': rectangles(2),
  '0602-1': rectangles(3),
  '0603-1': rectangles(4),
  '0604-1': rectangles(2),
  '0610': foundBy(findBug),
  '0610-x': foundBy(findBug),
  '0800': foundBy((position) => findWings(position, 'xy-wing')),
  '0801': foundBy((position) => findWings(position, 'xyz-wing')),
};

/** Candidates are written as a digit, a row and a column. */
const parseCandidates = (text) =>
  (text.match(/\d{3}/g) ?? []).map(([digit, row, column]) => ({
    cell: (row - 1) * 9 + (column - 1),
    digit: +digit,
  }));

function casesOf(code) {
  return corpusLines('rating', 'technique-cases.txt')
    .map((line) => line.split(':'))
    .filter(([, kind]) => kind === code)
    .map(([, , , givens, deleted, eliminations]) => {
      const position = Position.of(puzzleOf(givens.replaceAll('+', '')));
      position.apply({ placements: [], eliminations: parseCandidates(deleted) });
      return { position, eliminations: parseCandidates(eliminations) };
    });
}

describe.skipIf(!hasCorpus)('on outside data', () => {
  test('every eighth puzzle of the bank gets its published rating, by sound steps', () => {
    for (const line of corpusLines('rating', 'rated.txt').filter((_, at) => at % 8 === 0)) {
      const [text, rating] = line.split(' ');
      const hardest = Math.max(...checkedSteps(puzzleOf(text)).map((step) => step.rating));
      expect(hardest / 10, text).toBe(Number(rating));
    }
  });

  test.each(Object.entries(REMOVERS))("HoDoKu's cases of %s are met", (code, remove) => {
    const cases = casesOf(code);
    expect(cases).not.toEqual([]);
    for (const { position, eliminations } of cases) {
      expect(remove(position)).toEqual(code.endsWith('-x') ? [] : expect.arrayContaining(eliminations));
    }
  });
});
