import type { Task } from '../parallel/task.ts';
import { ratingRecord } from '../render/sudoku/rated.ts';
import type { Batch } from '../sudoku/batch.ts';
import { type RatingQuestion, rateBatch } from '../sudoku/rate-entry.ts';
import type { SudokuRating } from '../sudoku/records/rating.ts';

export const task: Task<RatingQuestion, Batch, SudokuRating[]> = {
  name: 'rate',
  prepare: (question) => (batch, deadline) => {
    const records: SudokuRating[] = [];
    rateBatch(batch, question, deadline, {
      onRated: (item, rated) => records.push(ratingRecord(item, rated)),
    });
    return records;
  },
};
