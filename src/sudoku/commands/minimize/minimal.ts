/** Takes from a puzzle with one solution all that it can spare. */

import type { Deadline } from '../../../runtime/deadline.ts';
import type { Pausable } from '../../../runtime/pausable.ts';
import type { Random } from '../../../runtime/random.ts';
import { kindOf } from '../../constraints/index.ts';
import { solveWithPauses } from '../../engines/solve.ts';
import type { Layout } from '../../model/layout.ts';
import { allDigits, digitBit, type Grid, type Puzzle, startingCandidates } from '../../model/puzzle.ts';
import { Oracle, removeClues } from '../generate/clue-removal.ts';

export interface Minimized {
  readonly puzzle: Puzzle;
  /** All that is left was proved to be needed. */
  readonly minimal: boolean;
}

interface MinimizeSettings {
  /** Cages and constraints may go too. Rules and regions always stay. */
  readonly constraints?: boolean;
  readonly random: Random;
  readonly deadline: Deadline;
}

const cluedCells = (clues: Grid): number[] => [...clues.keys()].filter((cell) => clues[cell] !== 0);

export function* minimize(original: Puzzle, solution: Grid, settings: MinimizeSettings): Pausable<Minimized> {
  const { random, deadline } = settings;
  let puzzle: Puzzle = { ...original, clues: original.clues.slice() };
  for (;;) {
    const { layout, clues } = puzzle;
    const orbits = random.shuffle(cluedCells(clues)).map((cell) => [cell]);
    const minimal = yield* removeClues(new Oracle(layout, deadline), clues, solution, orbits);
    if (settings.constraints) puzzle = yield* withoutNeedlessConstraints(puzzle, solution, settings);
    // To take a dot away tightens a negative constraint, which may leave more to spare. Nothing else can.
    const mayHaveMore =
      puzzle.layout !== layout && layout.constraints.some((each) => kindOf(each).exemptedBy);
    if (!mayHaveMore) return { puzzle, minimal };
  }
}

function* withoutNeedlessConstraints(
  start: Puzzle,
  solution: Grid,
  { random, deadline }: MinimizeSettings,
): Pausable<Puzzle> {
  let puzzle = start;
  for (const part of random.shuffle([...start.layout.cages, ...start.layout.constraints])) {
    const fewer = { ...puzzle, layout: withoutPart(part, puzzle.layout) };
    const answer = yield* solveWithPauses(
      { kind: 'puzzle', line: 1, puzzle: fewer },
      { goal: 'prove' },
      deadline,
    );
    if (answer.verdict === 'unique' && answer.solution?.every((digit, cell) => digit === solution[cell]))
      puzzle = fewer;
  }
  return puzzle;
}

const withoutPart = (part: object, layout: Layout): Layout => ({
  ...layout,
  cages: layout.cages.filter((cage) => cage !== part),
  constraints: layout.constraints.filter((constraint) => constraint !== part),
});

/** Whether a puzzle with this one solution needs every clue. */
export function* isMinimal(puzzle: Puzzle, solution: Grid, deadline: Deadline): Pausable<boolean> {
  const oracle = new Oracle(puzzle.layout, deadline);
  const candidates = startingCandidates(puzzle);
  for (const cell of cluedCells(puzzle.clues)) {
    const clue = digitBit(solution[cell]);
    candidates[cell] = allDigits(puzzle.layout.size) ^ clue;
    if ((yield* oracle.ask(candidates, Number.POSITIVE_INFINITY)) === 'unsolvable') return false;
    candidates[cell] = clue;
  }
  return true;
}
