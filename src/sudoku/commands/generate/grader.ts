/** What the generator asks about a puzzle in the making, on the player's scale. */

import { countBits } from '../../../runtime/bits.ts';
import type { Deadline } from '../../../runtime/deadline.ts';
import type { Pausable } from '../../../runtime/pausable.ts';
import type { Random } from '../../../runtime/random.ts';
import { range } from '../../../runtime/range.ts';
import type { Level } from '../../logic/catalogue.ts';
import {
  PLAYER_TECHNIQUE_NAMES,
  PLAYER_TECHNIQUES,
  type PlayerTechnique,
} from '../../logic/player/catalogue.ts';
import { advance, type Grade } from '../../logic/player/grade.ts';
import { Position } from '../../logic/position.ts';
import type { Layout } from '../../model/layout.ts';
import { type Grid, startingCandidates } from '../../model/puzzle.ts';
import { advise } from '../../tutor/hint.ts';
import { lesson } from '../../tutor/lesson.ts';
import { withOrbit } from './clue-count.ts';
import { Oracle } from './clue-removal.ts';
import { puzzleOf } from './generator.ts';
import { PUZZLE_KINDS, type PuzzleKind, type SudokuKind } from './kinds.ts';
import type { Orbit } from './symmetry.ts';

/** A puzzle whose proof takes more search nodes than this is taken to be beyond the techniques. */
const PROOF_NODES = 2000;
/** The search nodes in which a kind must show that it matters. */
const RIVAL_NODES = 50_000;
/** The solver knows the rule of 45, so for a killer the limit is far lower. */
const KILLER_PROOF_NODES = 12;
const MOST_EASY_NODES = 25;
/** With more kinds than this in one puzzle, they need only matter together. */
const MOST_KINDS_THAT_EACH_MATTER = 3;

const MOST_OPENING_STEPS = 3;

/** With a larger share of all candidates left, chains take long and hardly ever finish a puzzle. */
const MOST_CANDIDATES_FOR_CHAINS = 0.52;

const isWithinReachOfChains = ({ candidates, board }: Position): boolean =>
  candidates.reduce((count, digits) => count + countBits(digits), 0) <=
  MOST_CANDIDATES_FOR_CHAINS * board.size ** 3;

export class Grader {
  /** Of the puzzle that was last solved. */
  grade: Grade | undefined;
  searches = 0;
  /** A puzzle whose proof takes no more search nodes than this is presumed too easy to be hard. */
  private easyNodes = 1;

  /** Without a `level`, any up to `hard` will do. */
  constructor(
    readonly level: Level | undefined,
    private readonly kinds: readonly SudokuKind[],
    readonly random: Random,
    readonly deadline: Deadline,
  ) {}

  get wantsHardSteps(): boolean {
    return this.level !== 'easy' && this.level !== 'medium';
  }

  isHardEnough(): boolean {
    return !this.level || this.grade?.level === this.level;
  }

  *hasLevel(layout: Layout, clues: Grid, solution: Grid): Pausable<boolean> {
    return (yield* this.stuckCells(layout, clues, solution)).length === 0 && this.isHardEnough();
  }

  /** Goes as far as the techniques of a level lead, and returns the hardest that it used. */
  *advance(position: Position, layout: Layout, clues: Grid, ceiling: Level): Pausable<PlayerTechnique> {
    yield 'paused';
    const last = PLAYER_TECHNIQUE_NAMES.findLast((name) => PLAYER_TECHNIQUES[name].level === ceiling);
    return advance(position, { puzzle: puzzleOf(layout, clues), deadline: this.deadline }, last);
  }

  /**
   * Cells that a player of the level cannot fill. If there are none, the puzzle is unique, and `grade` is its own.
   * On the way to a hard puzzle, one that the solver finds easy may be `presumed` too easy, ungraded.
   */
  *stuckCells(layout: Layout, clues: Grid, solution: Grid, presumed = false): Pausable<number[]> {
    const { level = 'hard' } = this;
    const cells = range(clues.length);
    const oracle = new Oracle(layout, this.deadline);
    const isPlainKiller = layout.cages.length > 0 && layout.constraints.length === 0;
    // A search is far quicker than the harder techniques, some of which hold only if there is one solution. But to
    // prepare the solver for new cages takes as long as the easier ones do, and those are a proof in themselves.
    const skipsSearch = layout.cages.length > 0 && !this.wantsHardSteps;
    const rival = skipsSearch ? undefined : yield* this.rivalOf(oracle, clues, solution);
    if (rival) return cells.filter((cell) => rival[cell] !== solution[cell]);
    if (isPlainKiller && oracle.spent > KILLER_PROOF_NODES) return cells;
    if (presumed && oracle.spent <= this.easyNodes && (this.level === 'hard' || level === 'diabolical')) {
      this.grade = undefined;
      return [];
    }
    const position = Position.of(puzzleOf(layout, clues));
    let hardest = yield* this.advance(position, layout, clues, level === 'diabolical' ? 'hard' : level);
    if (level === 'diabolical' && !position.solved && isWithinReachOfChains(position))
      hardest = yield* this.advance(position, layout, clues, level);
    if (!position.solved) return cells.filter((cell) => position.grid[cell] === 0);
    this.grade = { level: PLAYER_TECHNIQUES[hardest].level, hardest };
    const isMediumKiller =
      layout.cages.length > 0 && this.level === 'medium' && this.grade.level === 'medium';
    if (isMediumKiller && !this.usesRuleOf45(layout, clues, solution)) this.grade = undefined;
    if (this.grade?.level === 'easy')
      this.easyNodes = Math.max(this.easyNodes, Math.min(oracle.spent, MOST_EASY_NODES));
    return [];
  }

  /** Whether a beginner's first hint is short, if the puzzle is to be easy. */
  opensEasily(layout: Layout, clues: Grid, solution: Grid): boolean {
    if (this.level !== 'easy') return true;
    const puzzle = puzzleOf(layout, clues);
    const advice = advise(puzzle, solution, puzzle, 'player', this.deadline);
    return advice.kind !== 'steps' || advice.moments.length <= MOST_OPENING_STEPS;
  }

  /** Whether the explanation places a digit by the rule of 45, as players expect of a medium killer. */
  private usesRuleOf45(layout: Layout, clues: Grid, solution: Grid): boolean {
    const puzzle = puzzleOf(layout, clues);
    for (const { move } of lesson(Position.of(puzzle), solution, 'player', {
      puzzle,
      deadline: this.deadline,
    }))
      if (move.technique === 'rule-of-45') return true;
    return false;
  }

  /** Whether the puzzle has a second solution without its regions, and without each kind of constraint. */
  *needsEachKind(layout: Layout, clues: Grid, solution: Grid): Pausable<boolean> {
    const { kinds } = this;
    for (const group of kinds.length > MOST_KINDS_THAT_EACH_MATTER ? [kinds] : kinds.map((kind) => [kind])) {
      const types = group
        .map((kind): PuzzleKind => PUZZLE_KINDS[kind])
        .flatMap(({ types, negatives = [] }) => [...types, ...negatives]);
      const without: Layout = {
        ...layout,
        ...(group.includes('jigsaw') && { regions: undefined }),
        cages: types.includes('cage') ? [] : layout.cages,
        constraints: layout.constraints.filter(({ type }) => !types.includes(type)),
      };
      const rival = yield* this.rivalOf(new Oracle(without, this.deadline), clues, solution, RIVAL_NODES);
      if (!rival?.[0]) return false;
    }
    return true;
  }

  /** Whether the puzzle has a second solution without any one orbit of its clues. */
  *needsEachOrbit(layout: Layout, clues: Grid, solution: Grid, orbits: readonly Orbit[]): Pausable<boolean> {
    const oracle = new Oracle(layout, this.deadline);
    for (const orbit of orbits.filter(([cell]) => clues[cell] !== 0)) {
      if (!(yield* this.rivalOf(oracle, withOrbit(clues, orbit), solution))?.[0]) return false;
    }
    return true;
  }

  /** Another solution; or an empty grid, if the search could not tell. */
  private *rivalOf(
    oracle: Oracle,
    clues: Grid,
    solution: Grid,
    nodeLimit = PROOF_NODES,
  ): Pausable<Grid | undefined> {
    this.deadline.check();
    this.searches++;
    const rival = new Uint8Array(clues.length);
    const candidates = startingCandidates(puzzleOf(oracle.layout, clues));
    const answer = yield* oracle.ask(candidates, nodeLimit, rival, solution);
    return answer === 'unsolvable' ? undefined : rival;
  }
}
