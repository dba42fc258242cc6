/** What the generator asks about a puzzle in the making, on the player's scale. */
import type { Deadline } from '../../runtime/deadline.ts';
import type { Pausable } from '../../runtime/pausable.ts';
import type { Random } from '../../runtime/random.ts';
import { range } from '../../runtime/range.ts';
import type { Layout } from '../layout.ts';
import { type Grid, startingCandidates } from '../puzzle.ts';
import type { Level } from '../techniques/catalogue.ts';
import {
  PLAYER_TECHNIQUE_NAMES,
  PLAYER_TECHNIQUES,
  type PlayerTechnique,
} from '../techniques/player/catalogue.ts';
import { advance, type Grade } from '../techniques/player/grade.ts';
import { Position } from '../techniques/position.ts';
import { puzzleOf } from './generator.ts';
import { KINDS, type PuzzleKind, type SudokuKind } from './kinds.ts';
import { Oracle } from './oracle.ts';

/** A puzzle whose proof takes more search nodes than this is taken to be beyond the techniques. */
const PROOF_NODES = 2000;
/** With more kinds than this in one puzzle, they need only matter together. */
const MOST_KINDS_THAT_EACH_MATTER = 3;

export class Grader {
  /** Of the puzzle that was last solved. */
  grade: Grade | undefined;
  searches = 0;

  /** Without a `level`, any up to `hard` will do. */
  constructor(
    readonly level: Level | undefined,
    private readonly kinds: readonly SudokuKind[],
    readonly random: Random,
    readonly deadline: Deadline,
  ) {}

  isHardEnough(): boolean {
    return !this.level || this.grade?.level === this.level;
  }

  /** Goes as far as the techniques of a level lead, and returns the hardest that it used. */
  *advance(position: Position, layout: Layout, clues: Grid, ceiling: Level): Pausable<PlayerTechnique> {
    yield 'paused';
    const last = PLAYER_TECHNIQUE_NAMES.findLast((name) => PLAYER_TECHNIQUES[name].level === ceiling);
    return advance(position, { puzzle: puzzleOf(layout, clues), deadline: this.deadline }, last);
  }

  /** Cells that a player of the level cannot fill. If there are none, the puzzle is unique and `grade` is its own. */
  *stuckCells(layout: Layout, clues: Grid, solution: Grid): Pausable<number[]> {
    const cells = range(clues.length);
    // A search is far quicker than the techniques, and some of those hold only if there is one solution.
    const rival = yield* this.rivalOf(layout, clues, solution);
    if (rival) return cells.filter((cell) => rival[cell] !== solution[cell]);
    const position = Position.of(puzzleOf(layout, clues));
    const hardest = yield* this.advance(position, layout, clues, this.level ?? 'hard');
    if (position.solved) this.grade = { level: PLAYER_TECHNIQUES[hardest].level, hardest };
    return cells.filter((cell) => position.grid[cell] === 0);
  }

  /** Whether the puzzle has a second solution without its regions, and without each kind of constraint. */
  *needsEachKind(layout: Layout, clues: Grid, solution: Grid): Pausable<boolean> {
    const { kinds } = this;
    for (const group of kinds.length > MOST_KINDS_THAT_EACH_MATTER ? [kinds] : kinds.map((kind) => [kind])) {
      const types = group.flatMap((kind): PuzzleKind['types'] => KINDS[kind].types);
      const without: Layout = {
        ...layout,
        ...(group.includes('jigsaw') && { regions: undefined }),
        cages: types.includes('cage') ? [] : layout.cages,
        constraints: layout.constraints.filter(({ type }) => !types.includes(type)),
      };
      if (!(yield* this.rivalOf(without, clues, solution))?.[0]) return false;
    }
    return true;
  }

  /** Another solution; or an empty grid, if the search could not tell. */
  private *rivalOf(layout: Layout, clues: Grid, solution: Grid): Pausable<Grid | undefined> {
    this.deadline.check();
    this.searches++;
    const rival = new Uint8Array(clues.length);
    const candidates = startingCandidates(puzzleOf(layout, clues));
    const answer = yield* new Oracle(layout, this.deadline).ask(candidates, PROOF_NODES, rival, solution);
    return answer === 'unsolvable' ? undefined : rival;
  }
}
