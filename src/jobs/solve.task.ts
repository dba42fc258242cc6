import type { Task } from '../parallel/task.ts';
import { resultRecord } from '../render/sudoku/record.ts';
import type { Deadline } from '../runtime/deadline.ts';
import type { Pausable } from '../runtime/pausable.ts';
import { type Batch, itemsOf } from '../sudoku/batch.ts';
import type { SudokuResult } from '../sudoku/records/result.ts';
import { referenceEngine } from '../sudoku/reference/engine.ts';
import type { TextbookStrategy } from '../sudoku/reference/pass-names.ts';
import { givenSearch } from '../sudoku/searched.ts';
import { type Question, solveWithPauses } from '../sudoku/solve.ts';
import { countMultiple, type SolvedRun, solveBatch } from '../sudoku/solve-batch.ts';

/** A question as plain data, which can cross to a worker thread. */
export interface PlainQuestion extends Omit<Question, 'engine'> {
  readonly engine?: 'fast' | 'reference';
  readonly strategies?: readonly TextbookStrategy[];
}

export const questionOf = (plain: PlainQuestion): Question => ({
  ...plain,
  engine: plain.engine === 'reference' ? referenceEngine(undefined, plain.strategies) : undefined,
});

/** Bytes cross between threads far faster than objects, so a solved run becomes results only on arrival. */
export const task: Task<PlainQuestion, Batch, (SudokuResult | SolvedRun)[]> = {
  name: 'solve',
  prepare: (plain) => (batch, deadline) => {
    if (batch.count === 1) return solveAlone(batch, givenSearch(questionOf(plain), batch.searched), deadline);
    const parts: (SudokuResult | SolvedRun)[] = [];
    solveBatch(batch, questionOf(plain), deadline, {
      onAnswer: (item, answer) => parts.push(resultRecord(item, answer)),
      onSolved(run) {
        if (plain.goal === 'count' || countMultiple(run) > 0) return false;
        parts.push(run);
        return true;
      },
    });
    return parts;
  },
};

/** A slow batch is split into single puzzles, so only their searches need to pause. */
function* solveAlone(batch: Batch, question: Question, deadline: Deadline): Pausable<SudokuResult[]> {
  const [item] = itemsOf(batch);
  return [resultRecord(item, yield* solveWithPauses(item.entry, question, deadline))];
}
