import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Deadline } from '../../../src/runtime/deadline.ts';
import { Random } from '../../../src/runtime/random.ts';
import { range } from '../../../src/runtime/range.ts';
import { levelOf } from '../../../src/sudoku/logic/catalogue.ts';
import { nextStep } from '../../../src/sudoku/logic/next-step.ts';
import { Position } from '../../../src/sudoku/logic/position.ts';
import { ratePuzzle } from '../../../src/sudoku/logic/rate.ts';
import { sweepSingles } from '../../../src/sudoku/logic/techniques/singles.ts';
import { puzzleOf } from '../../support/puzzles.ts';
import { HARD, SOLUTION } from '../../support/samples.ts';
import { EXAMPLES } from './techniques/support.ts';

const rate = (text, ceiling?) => ratePuzzle(puzzleOf(text), { ceiling, deadline: Deadline.never });

/** The same puzzle with its digits renamed, its bands, stacks and lines reordered, and perhaps transposed. */
function shuffled(text, random) {
  const lines = () =>
    random.shuffle(range(3)).flatMap((band) => random.shuffle(range(3)).map((line) => 3 * band + line));
  const [rows, columns, digits] = [lines(), lines(), random.shuffle([...'123456789'])];
  const [down, across] = random.shuffle([9, 1]);
  const digitAt = (row, column) => digits[text[row * down + column * across] - 1] ?? '.';
  return rows.flatMap((row) => columns.map((column) => digitAt(row, column))).join('');
}

test.each(EXAMPLES)('$text is a $technique of $rating', ({ text, rating, technique }) => {
  expect(rate(text)).toMatchObject({ rating, technique, beyond: false });
});

test('a full grid is 0, and one cell short of it 1.0', () => {
  expect(rate(SOLUTION)).toEqual({ rating: 0, beyond: false, techniques: new Set() });
  expect(rate(`.${SOLUTION.slice(1)}`)).toMatchObject({ rating: 10, technique: 'full-house' });
});

test('a puzzle that needs nested chains is beyond', () => {
  expect(rate(HARD)).toMatchObject({ rating: 95, beyond: true });
});

test('shuffling changes no rating below 7', () => {
  const examples = fc.constantFrom(...EXAMPLES.filter(({ rating }) => rating < 70));
  fc.assert(
    fc.property(examples, fc.nat(), ({ text, rating }, seed) => {
      expect(rate(shuffled(text, new Random(seed))).rating).toBe(rating);
    }),
    { numRuns: 200 },
  );
});

test.each([
  '4...397........3..5.9..4..8.8..571......8...6.1.....9.....68...75............3987',
  '7..4.985..1....76....86......52..1..92.6...8.....4.......3...2.5.7........4.....5',
  '...673.9.....4..3.234........5..4.....9.6.5.....3..7........968.5..8.....9.732...',
  '5.69....2..2..37...7.2.4.36.21...3.7.........6.5...29.36.8.2.7...73..8..9....76.3',
  '5....3....76..15..83.9..2..62.4.5.....7...6.....7.9.12..5..6.29..95..73....8....5',
])('%s has equal steps that spoil each other, and still one rating', (text) => {
  const ratings = range(24).map((seed) => rate(shuffled(text, new Random(seed))).rating);
  expect(new Set(ratings)).toEqual(new Set([rate(text).rating]));
});

test('a ceiling stops just those puzzles that are above it', () => {
  for (const { text, rating } of EXAMPLES.filter((example) => example.rating < 80)) {
    expect(rate(text, rating)).toMatchObject({ rating, beyond: false });
    expect(rate(text, rating - 1)).toMatchObject({ rating, beyond: true });
  }
});

test('levels change at 1.5, 2.5 and 5.0', () => {
  expect([0, 14, 15, 24, 25, 49, 50, 95].map(levelOf).join(' ')).toBe(
    'easy easy medium medium hard hard diabolical diabolical',
  );
});

test.each([12, 15, 23])('sweeping singles up to %i leads where single steps do', (ceiling) => {
  function gridWhenStuck(text, sweeps) {
    const position = Position.of(puzzleOf(text));
    for (;;) {
      if (sweeps) sweepSingles(position, ceiling);
      const step = nextStep(position, Deadline.never, ceiling);
      if (!step) return position.grid;
      if (sweeps) expect(step.technique).not.toMatch(/single/);
      position.apply(step);
    }
  }
  for (const { text } of EXAMPLES) expect(gridWhenStuck(text, true)).toEqual(gridWhenStuck(text, false));
});
