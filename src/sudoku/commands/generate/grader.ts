/** What the generator asks about a puzzle in the making, on the player's scale. */

import { countBits } from '../../../runtime/bits.ts';
import type { Deadline } from '../../../runtime/deadline.ts';
import type { Pausable } from '../../../runtime/pausable.ts';
import type { Random } from '../../../runtime/random.ts';
import { range } from '../../../runtime/range.ts';
import type { Level } from '../../logic/catalogue.ts';
import { PLAYER_TECHNIQUES, type PlayerTechnique } from '../../logic/player/catalogue.ts';
import { advance, type Grade } from '../../logic/player/grade.ts';
import { Position } from '../../logic/position.ts';
import type { Layout } from '../../model/layout.ts';
import { type Grid, puzzleOf, startingCandidates } from '../../model/puzzle.ts';
import { advise } from '../../tutor/hint.ts';
import { lesson } from '../../tutor/lesson.ts';
import { withOrbit } from './clue-count.ts';
import { PUZZLE_KINDS, type PuzzleKind, type SudokuKind } from './kinds.ts';
import { Oracle } from './oracle.ts';
import type { Orbit } from './symmetry.ts';

/** A puzzle whose proof takes more search nodes than this is taken to be beyond the techniques. */
const PROOF_NODES = 2000;
/** The search nodes in which a kind must show that it matters. */
const RIVAL_NODES = 50_000;
/** The solver knows the rule of 45, so for a killer the limit is far lower. */
const KILLER_PROOF_NODES = 30;
const MOST_EASY_NODES = 25;
/** With more kinds than this in one puzzle, they need only matter together. */
const MOST_KINDS_THAT_EACH_MATTER = 3;

const MOST_OPENING_STEPS = 3;

/** Up to here the techniques of a killer cost less than to prepare the solver for new cages. */
const LAST_QUICK: PlayerTechnique = 'innie-outie-difference';

type Shares = readonly [least: number, most: number];

/**
 * The shares of all candidates with which it pays to try harder techniques, where the easier ones are stuck. With
 * more, they take long and hardly ever finish the puzzle. With fewer, a killer nearly always has a second solution.
 */
const SHARES_LEFT = {
  quick: [0.08, 0.8],
  hard: [0.12, 0.56],
  chains: [0, 0.52],
} as const satisfies Record<string, Shares>;

function isWithin({ candidates, board, solved }: Position, [least, most]: Shares): boolean {
  const share = candidates.reduce((count, digits) => count + countBits(digits), 0) / board.size ** 3;
  return !solved && share >= least && share <= most;
}

const unfilled = ({ grid }: Position): number[] => range(grid.length).filter((cell) => grid[cell] === 0);

const differences = (one: Grid, other: Grid): number[] =>
  range(one.length).filter((cell) => one[cell] !== other[cell]);

export class Grader {
  /** Of the puzzle that was last solved. */
  grade: Grade | undefined;
  /** For a second solution; or by logic, in place of one. */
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

  /** Goes as far as the techniques up to a ceiling lead, and returns the hardest that it used. */
  *advance(
    position: Position,
    layout: Layout,
    clues: Grid,
    ceiling: Level | PlayerTechnique,
  ): Pausable<PlayerTechnique> {
    yield 'paused';
    return advance(position, { puzzle: puzzleOf(layout, clues), deadline: this.deadline }, ceiling);
  }

  /**
   * Cells that a player of the level cannot fill. If there are none, the puzzle is unique, and `grade` is its own.
   * On the way to a hard puzzle, one that the solver finds easy may be `presumed` too easy, ungraded.
   */
  *stuckCells(layout: Layout, clues: Grid, solution: Grid, presumed = false): Pausable<number[]> {
    const hasCages = layout.cages.length > 0;
    if (hasCages && (layout.constraints.length === 0 || !this.wantsHardSteps))
      return yield* this.stuckInCages(layout, clues, solution);
    // A search is far quicker than the harder techniques, some of which hold only if there is one solution.
    const oracle = new Oracle(layout, this.deadline);
    const rival = yield* this.rivalOf(oracle, clues, solution);
    if (rival) return differences(rival, solution);
    if (presumed && oracle.spent <= this.easyNodes && this.level && this.wantsHardSteps) {
      this.grade = undefined;
      return [];
    }
    const stuck = yield* this.finish(Position.of(puzzleOf(layout, clues)), layout, clues);
    if (stuck.length === 0 && this.grade?.level === 'easy')
      this.easyNodes = Math.max(this.easyNodes, Math.min(oracle.spent, MOST_EASY_NODES));
    return stuck;
  }

  /** Under cages no technique assumes one solution, so the quick ones come first and are a proof in themselves. */
  private *stuckInCages(layout: Layout, clues: Grid, solution: Grid): Pausable<number[]> {
    const position = Position.of(puzzleOf(layout, clues));
    if (!this.wantsHardSteps) {
      const stuck = yield* this.finish(position, layout, clues);
      const isMedium = stuck.length === 0 && this.level === 'medium' && this.isHardEnough();
      if (isMedium && !this.usesRuleOf45(layout, clues, solution)) this.grade = undefined;
      return stuck;
    }
    this.searches++;
    let hardest = yield* this.advance(position, layout, clues, 'medium');
    const isDiabolical = this.level === 'diabolical';
    if (isWithin(position, isDiabolical ? SHARES_LEFT.hard : SHARES_LEFT.quick))
      hardest = yield* this.advance(position, layout, clues, LAST_QUICK);
    if (position.solved) return this.graded(hardest);
    // On a full-size grid, hard killers are common enough without the slow techniques.
    const goesOn = isDiabolical || layout.size < 9;
    if (!goesOn || !isWithin(position, SHARES_LEFT.hard)) return unfilled(position);
    const rival = yield* this.rivalOf(new Oracle(layout, this.deadline), clues, solution, KILLER_PROOF_NODES);
    return rival ? differences(rival, solution) : yield* this.finish(position, layout, clues);
  }

  /** Goes on with all the techniques of the level. The position must need harder ones than it has taken. */
  private *finish(position: Position, layout: Layout, clues: Grid): Pausable<number[]> {
    const { level = 'hard' } = this;
    let hardest = yield* this.advance(position, layout, clues, level === 'diabolical' ? 'hard' : level);
    if (level === 'diabolical' && isWithin(position, SHARES_LEFT.chains))
      hardest = yield* this.advance(position, layout, clues, level);
    return position.solved ? this.graded(hardest) : unfilled(position);
  }

  private graded(hardest: PlayerTechnique): [] {
    this.grade = { level: PLAYER_TECHNIQUES[hardest].level, hardest };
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
