import type { AttemptResults, Attempts } from '../../../pipeline/generation.ts';
import type { Task } from '../../../pipeline/task.ts';
import { Random, seedFrom } from '../../../runtime/random.ts';
import type { RegionLevel } from '../../logic/move.ts';
import { attemptBoard, type GradedBoard } from './generator.ts';

interface BoardRequest {
  readonly size: number;
  readonly seed: number;
  readonly level?: RegionLevel;
}

export const task: Task<BoardRequest, Attempts, AttemptResults<GradedBoard>> = {
  name: 'regions-generate',

  prepare(request) {
    // The same seed at another level must give unrelated boards, or a book would repeat its solutions.
    const seed = seedFrom(request);
    return function* ({ first, count }, deadline) {
      const puzzles: GradedBoard[] = [];
      for (let attempt = first; attempt < first + count; attempt++) {
        const made = yield* attemptBoard(request.size, request.level, new Random(seed, attempt), deadline);
        if (made) puzzles.push(made);
      }
      return { puzzles, tried: count, searches: 0 };
    };
  },
};
