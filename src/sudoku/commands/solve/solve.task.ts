import { copyBytes } from '#host/buffers';
import { type RecordExtras, withExtras } from '../../../pipeline/extras.late.ts';
import type { Task } from '../../../pipeline/task.ts';
import type { Deadline } from '../../../runtime/deadline.ts';
import type { Pausable } from '../../../runtime/pausable.ts';
import type { TextbookStrategy } from '../../../textbook/sudoku/pass-names.ts';
import { type Batch, type Item, itemsOf } from '../../batch.ts';
import { fastEngine } from '../../engines/fast.ts';
import { type Answer, type Question, solveWithPauses } from '../../engines/solve.ts';
import { resultRecord } from '../../output/record.ts';
import type { SudokuResult } from '../../output/records.ts';
import { type SolvedRun, solveBatch } from '../../solve-batch.ts';
import { referenceEngine } from '../../watch/engine.late.ts';
import { givenSearch } from './searched.ts';

/** A question as plain data, which can cross to a worker thread. */
export interface PlainQuestion extends Omit<Question, 'engine'> {
  readonly engine?: 'fast' | 'reference';
  readonly strategies?: readonly TextbookStrategy[];
  readonly extras?: RecordExtras;
}

/** Naming an engine has each puzzle searched by itself, which its extras need. */
export const questionOf = (plain: PlainQuestion): Question => ({
  ...plain,
  engine:
    plain.engine === 'reference' ? referenceEngine(undefined, plain.strategies) : plain.extras && fastEngine,
});

export function resultOf(item: Item, answer: Answer, extras: RecordExtras | undefined): SudokuResult {
  const record = resultRecord(item, answer);
  return extras ? withExtras(record, item, answer, extras) : record;
}

/** Bytes cross between threads far faster than objects, so a solved run becomes results only on arrival. */
export const task: Task<PlainQuestion, Batch, (SudokuResult | SolvedRun)[]> = {
  name: 'solve',
  prepare: (plain) => (batch, deadline) => {
    if (batch.count === 1) return solveAlone(batch, plain, deadline);
    const parts: (SudokuResult | SolvedRun)[] = [];
    solveBatch(batch, questionOf(plain), deadline, {
      onAnswer: (item, answer) => parts.push(resultOf(item, answer, plain.extras)),
      onSolved(run) {
        if (plain.goal === 'count' || run.multiple > 0) return false;
        const solutions = new Uint8Array(run.solutions.length);
        copyBytes(run.solutions, solutions);
        parts.push({ ...run, solutions });
        return true;
      },
    });
    return parts;
  },
};

/** A slow batch is split into single puzzles, so only their searches need to pause. */
function* solveAlone(batch: Batch, plain: PlainQuestion, deadline: Deadline): Pausable<SudokuResult[]> {
  const [item] = itemsOf(batch);
  const question = givenSearch(questionOf(plain), batch.searched);
  return [resultOf(item, yield* solveWithPauses(item.entry, question, deadline), plain.extras)];
}
