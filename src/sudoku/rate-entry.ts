import type { Deadline } from '../runtime/deadline.ts';
import { type Batch, type Item, itemsOf } from './batch.ts';
import { isClassic, type Layout } from './layout.ts';
import { ifUnique, type Proven } from './proven.ts';
import { type Rating, ratePuzzle } from './rate.ts';
import type { Answer, Question } from './solve.ts';
import { type BatchListener, solveBatch } from './solve-batch.ts';

export type RatingQuestion = Pick<Question, 'timeout' | 'diagnose'>;

/** Rates a puzzle as it was read, if the scale covers it and it has one solution. */
export function rateEntry(
  entry: Item['entry'],
  question: RatingQuestion,
  deadline: Deadline,
  proof?: Answer,
): Proven<Rating> {
  if (entry.kind === 'puzzle' && !isClassic(entry.puzzle.layout)) {
    const cause = `ratings are for classic 9x9 Sudoku only, and this puzzle ${oddityOf(entry.puzzle.layout)}`;
    return { answer: { verdict: 'invalid', cause } };
  }
  return ifUnique(
    entry,
    question,
    deadline,
    (puzzle, _, timeLimit) => ratePuzzle(puzzle, { deadline: timeLimit }),
    proof,
  );
}

interface RatingListener extends Pick<BatchListener, 'onStats'> {
  onRated(item: Item, rated: Proven<Rating>): void;
}

/** Plain lines are all classic, so the kernel can prove them in one go, which is a good part of rating easy ones. */
export function rateBatch(
  batch: Batch,
  question: RatingQuestion,
  deadline: Deadline,
  { onRated, onStats }: RatingListener,
): void {
  const rate = (item: Item, proof?: Answer): void => {
    deadline.check();
    onRated(item, rateEntry(item.entry, question, deadline, proof));
  };
  if (batch.entries.every(({ kind }) => kind === 'run')) {
    solveBatch(batch, { ...question, goal: 'prove' }, deadline, { onAnswer: rate, onStats });
  } else {
    for (const item of itemsOf(batch)) rate(item);
  }
}

function oddityOf({ size, rules, cages }: Layout): string {
  if (size !== 9) return `is ${size}x${size}`;
  if (rules.length > 0) return `has the ${rules[0]} rule`;
  return cages.length > 0 ? 'has cages' : 'has regions';
}
