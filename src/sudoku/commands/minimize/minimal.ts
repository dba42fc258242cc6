/** Takes from a puzzle with one solution all that it can spare. */

import type { Deadline } from '../../../runtime/deadline.ts';
import type { Pausable } from '../../../runtime/pausable.ts';
import type { Random } from '../../../runtime/random.ts';
import { kindOf } from '../../constraints/index.ts';
import { solveWithPauses } from '../../engines/solve.ts';
import { entryOf } from '../../input/entry.ts';
import { LEVEL_NAMES, type Level } from '../../logic/catalogue.ts';
import { levelOfPuzzle } from '../../logic/player/grade.ts';
import type { Layout } from '../../model/layout.ts';
import { allDigits, digitBit, type Grid, type Puzzle, startingCandidates } from '../../model/puzzle.ts';
import { difficultyOf } from '../../tutor/level.ts';
import { removeClues } from '../generate/clue-removal.ts';
import { Oracle } from '../generate/oracle.ts';

export interface Minimized {
  readonly puzzle: Puzzle;
  /** All that is left was proved to be needed. */
  readonly minimal: boolean;
  /** It was harder than the `difficulty` from the start, and is unchanged. */
  readonly isTooHard?: boolean;
}

interface MinimizeSettings {
  /** Cages and constraints may go too. Rules and regions always stay. */
  readonly constraints?: boolean;
  /** Nothing goes that would make the puzzle harder than this. */
  readonly difficulty?: Level;
  readonly random: Random;
  readonly deadline: Deadline;
}

const cluedCells = (clues: Grid): number[] => [...clues.keys()].filter((cell) => clues[cell] !== 0);

export function* minimize(original: Puzzle, solution: Grid, settings: MinimizeSettings): Pausable<Minimized> {
  const { difficulty, random, deadline } = settings;
  if (!(yield* isEasyEnough(original, solution, settings)))
    return { puzzle: original, minimal: false, isTooHard: true };
  let puzzle: Puzzle = { ...original, clues: original.clues.slice() };
  for (;;) {
    const { layout, clues } = puzzle;
    const orbits = random.shuffle(cluedCells(clues)).map((cell) => [cell]);
    const allows = difficulty && (() => isEasyEnough(puzzle, solution, settings));
    const hasNoSpareClue = yield* removeClues(new Oracle(layout, deadline), clues, solution, orbits, allows);
    const fewer = settings.constraints && (yield* withoutNeedlessConstraints(puzzle, solution, settings));
    if (fewer) ({ puzzle } = fewer);
    // To take a dot away tightens a negative constraint, which may leave more to spare. Nothing else can.
    const mayHaveMore =
      puzzle.layout !== layout && layout.constraints.some((each) => kindOf(each).exemptedBy);
    if (!mayHaveMore) return { puzzle, minimal: hasNoSpareClue && (!fewer || fewer.minimal) };
  }
}

/** Even a diabolical puzzle must need no trial and error. */
function* isEasyEnough(
  puzzle: Puzzle,
  solution: Grid,
  { difficulty, deadline }: MinimizeSettings,
): Pausable<boolean> {
  if (!difficulty) return true;
  if (difficulty === 'diabolical') return !(yield* difficultyOf(solution, { puzzle, deadline })).beyond;
  return LEVEL_NAMES.indexOf(levelOfPuzzle(puzzle, deadline, difficulty)) <= LEVEL_NAMES.indexOf(difficulty);
}

function* withoutNeedlessConstraints(
  start: Puzzle,
  solution: Grid,
  settings: MinimizeSettings,
): Pausable<Minimized> {
  const { random, deadline } = settings;
  let puzzle = start;
  let minimal = true;
  for (const part of random.shuffle([...start.layout.cages, ...start.layout.constraints])) {
    const fewer = { ...puzzle, layout: withoutPart(part, puzzle.layout) };
    const answer = yield* solveWithPauses(entryOf(fewer), { goal: 'prove' }, deadline);
    if (answer.verdict !== 'unique' || answer.solution?.some((digit, cell) => digit !== solution[cell]))
      continue;
    if (yield* isEasyEnough(fewer, solution, settings)) puzzle = fewer;
    else minimal = false;
  }
  return { puzzle, minimal };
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
