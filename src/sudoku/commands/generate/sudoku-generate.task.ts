import type { AttemptResults, Attempts } from '../../../pipeline/generation.ts';
import type { Task } from '../../../pipeline/task.ts';
import type { Deadline } from '../../../runtime/deadline.ts';
import { Random, seedFrom } from '../../../runtime/random.ts';
import { USUAL_CLUES, withCluesInRange, withFewerClues } from './clue-count.ts';
import type { ClueTest } from './clue-removal.ts';
import { type GenerationMethod, PuzzleGenerator, type UniquePuzzle } from './generator.ts';
import type { GenerateRequest } from './request.ts';

export type GeneratedBatch = AttemptResults<UniquePuzzle>;

export const task: Task<GenerateRequest, Attempts, GeneratedBatch> = {
  name: 'sudoku-generate',

  async prepare(request) {
    // The same seed at another level or symmetry must give unrelated puzzles, or a book would repeat its solutions.
    const seed = seedFrom({ ...request, withRatings: undefined });
    // The techniques are loaded only for those who ask for a level or a kind.
    const climbing = request.target && (await import('./hill-climb.ts'));
    const graded = (request.kinds ?? request.level) && (await import('./graded.ts'));
    return function* ({ first, count }, deadline) {
      const method = graded
        ? new graded.GradedGenerator(request, deadline)
        : digging(request, deadline, climbing);
      const puzzles: UniquePuzzle[] = [];
      for (let attempt = first; attempt < first + count; attempt++) {
        const puzzle = yield* method.attempt(new Random(seed, attempt));
        if (puzzle) puzzles.push(puzzle);
      }
      return { puzzles, ...method.work() };
    };
  },
};

/** Makes minimal puzzles from full grids, and then meets any target and any range of clues. */
function digging(
  { layout, symmetry, target, clues: range, withRatings }: GenerateRequest,
  deadline: Deadline,
  climbing?: typeof import('./hill-climb.ts'),
): GenerationMethod {
  const generator = new PuzzleGenerator(layout, symmetry, deadline);
  const isRated = climbing && target;
  const keeps: ClueTest = (clues, solution) =>
    isRated ? climbing.meets(target, generator, { clues, solution }) : clues.includes(0);
  return {
    *attempt(random) {
      const isPadded = isRated && range && range[1] > USUAL_CLUES && climbing.isPastSingles(target);
      let puzzle = yield* isPadded
        ? climbing.paddedPuzzle(target, range, generator, random)
        : isRated
          ? climbing.hillClimb(target, generator, random)
          : generator.fresh(random);
      if (puzzle && range && !isPadded) {
        puzzle = yield* withFewerClues(puzzle, range[1], generator, keeps, random);
        const orbits = random.shuffle([...generator.orbits]);
        const clues = yield* withCluesInRange(puzzle.clues, puzzle.solution, range, orbits, keeps, random);
        if (clues !== puzzle.clues) puzzle = clues && { ...puzzle, clues, minimal: false };
      }
      return puzzle && isRated && withRatings ? yield* climbing.withRating(puzzle, generator) : puzzle;
    },
    work: () => ({ tried: generator.tried, searches: generator.oracle.searches }),
  };
}
