/** Makes puzzles on the player's scale: those of a kind, and those of a level that are not classic 9x9. */

import { countBits } from '../../../runtime/bits.ts';
import type { Deadline } from '../../../runtime/deadline.ts';
import { once } from '../../../runtime/once.ts';
import type { Pausable } from '../../../runtime/pausable.ts';
import type { Random } from '../../../runtime/random.ts';
import { LEVEL_NAMES } from '../../logic/catalogue.ts';
import { Position } from '../../logic/position.ts';
import type { Layout } from '../../model/layout.ts';
import { type Grid, puzzleOf } from '../../model/puzzle.ts';
import { type ClueRange, clueCount, withCluesInRange, withOrbit } from './clue-count.ts';
import { anyGrid, Draft } from './draft.ts';
import type { GenerationMethod, UniquePuzzle } from './generator.ts';
import { Grader } from './grader.ts';
import { withCages } from './killer.ts';
import { PUZZLE_KINDS, type PuzzleKind } from './kinds.ts';
import { Oracle } from './oracle.ts';
import { Partitioner } from './partition.ts';
import { randomGrid } from './random-grid.ts';
import { randomRegions } from './regions.ts';
import type { GenerateRequest } from './request.ts';
import { type Orbit, orbitsOf } from './symmetry.ts';

/** Of this many open orbits, the one with the most candidates is given. */
const CHOICES = 3;

/** How often clues are put back and others taken out, before the layout is given up. */
const MOST_ROUNDS = 6;
const ORBITS_PUT_BACK = 3;

/** A request's attempts come a few at a time. */
const shapesOf = once(({ layout, symmetry }: GenerateRequest) => ({
  partitioner: new Partitioner(layout.size, symmetry),
  orbits: orbitsOf(symmetry, layout.size),
}));

export class GradedGenerator implements GenerationMethod {
  private tried = 0;
  private searches = 0;
  private readonly partitioner: Partitioner;
  private readonly orbits: readonly Orbit[];

  constructor(
    private readonly request: GenerateRequest,
    private readonly deadline: Deadline,
  ) {
    ({ partitioner: this.partitioner, orbits: this.orbits } = shapesOf(request));
  }

  work(): ReturnType<GenerationMethod['work']> {
    return { tried: this.tried, searches: this.searches };
  }

  *attempt(random: Random): Pausable<UniquePuzzle | undefined> {
    const { level, kinds = [] } = this.request;
    const grader = new Grader(level, kinds, random, this.deadline);
    const draft = yield* this.draft(random);
    const puzzle = draft && (yield* this.completed(draft, grader));
    this.tried++;
    this.searches += grader.searches;
    return puzzle;
  }

  /** The regions and all the constraints but cages, with a grid that satisfies them. */
  private *draft(random: Random): Pausable<Draft | undefined> {
    const { deadline } = this;
    const { symmetry, level = 'medium', kinds = [], clues } = this.request;
    let { layout } = this.request;
    if (kinds.includes('jigsaw')) {
      // This throws if the rules allow no grid, whatever the regions.
      if (layout.rules.length > 0) yield* randomGrid(new Oracle(layout, deadline), random);
      layout = { ...layout, regions: randomRegions(this.partitioner, random) };
      yield 'paused';
      if (!layout.regions || !(yield* anyGrid(layout, deadline))) return undefined;
    }
    const draft = new Draft(
      layout,
      yield* randomGrid(new Oracle(layout, deadline), random),
      symmetry,
      random,
      deadline,
    );
    const marked = kinds.filter((kind) => kind !== 'jigsaw');
    const wantsFewClues = clues !== undefined && clues[1] < layout.size;
    // A small grid soon has so many constraints that it is easy, and few clues need more of them. So the density is drawn at random.
    const mayBeTooEasy = level !== 'easy' && (layout.size < 9 || symmetry !== 'none');
    const density = wantsFewClues ? 1 + random.below(8) / 8 : mayBeTooEasy ? 1 - random.below(4) / 8 : 1;
    for (const kind of marked) {
      const { types, shares, negatives }: PuzzleKind = PUZZLE_KINDS[kind];
      if (!shares) continue;
      const before = draft.layout;
      const share = (shares[LEVEL_NAMES.indexOf(level)] * density) / marked.length;
      const setsAll = negatives && density > 1.2 && marked.length === 1 && symmetry === 'none';
      yield* setsAll ? draft.setAll(types, negatives) : draft.set(types, share);
      if (draft.layout === before) return undefined;
    }
    return draft;
  }

  /** The clues to start with, and the most to end with. */
  private clueBounds(): ClueRange {
    const { layout, level, kinds = [], clues } = this.request;
    if (clues || level !== 'easy') return [0, clues?.[1] ?? Infinity];
    const shares = kinds.map((kind) => (PUZZLE_KINDS[kind] as PuzzleKind).easyClues ?? 0);
    return [Math.floor(Math.max(0, ...shares) * layout.size ** 2), Infinity];
  }

  /** Adds the cages or the clues. */
  private *completed(draft: Draft, grader: Grader): Pausable<UniquePuzzle | undefined> {
    const { kinds, clues: range } = this.request;
    const { solution } = draft;
    const { random } = grader;
    const isKiller = kinds?.includes('killer');
    const layout = isKiller ? yield* withCages(draft, this.partitioner, grader) : draft.layout;
    if (!layout) return undefined;
    // A digit would hide the head of an arrow, or make a mark for odd or even pointless, so bare cells are given first.
    const [bare, marked] = [false, true].map((is) =>
      this.orbits.filter(([cell]) => draft.covers(cell) === is),
    );
    const shuffled = (): Orbit[] => [...random.shuffle(bare), ...random.shuffle(marked)];
    const hasLevel = (clues: Grid): Pausable<boolean> => grader.hasLevel(layout, clues, solution);

    let clues: Grid | undefined = new Uint8Array(solution.length);
    if (!isKiller) clues = yield* givensFor(layout, solution, shuffled, this.clueBounds(), grader);
    if (clues && range) clues = yield* withCluesInRange(clues, solution, range, shuffled(), hasLevel, random);
    // The last clues that were graded may be some that were turned down.
    if (!clues || (range && !(yield* hasLevel(clues)))) return undefined;
    if (!grader.opensEasily(layout, clues, solution)) return undefined;
    if (!(yield* grader.needsEachKind(layout, clues, solution))) return undefined;
    const minimal = yield* grader.needsEachOrbit(layout, clues, solution, this.orbits);
    return { clues, solution, minimal, grade: grader.grade, ...(kinds && { layout }) };
  }
}

/**
 * Up to `most` clues that make a puzzle of the level, if any are found. A clue is added wherever a player is stuck, and
 * then needless ones are removed: until the puzzle has the level, or as far as possible if no level was asked for.
 * `shuffled` gives the orbits, those that suit a clue best first.
 */
function* givensFor(
  layout: Layout,
  solution: Grid,
  shuffled: () => Orbit[],
  [fewest, most]: ClueRange,
  grader: Grader,
): Pausable<Grid | undefined> {
  const solves = function* (clues: Grid): Pausable<boolean> {
    return (yield* grader.stuckCells(layout, clues, solution, true)).length === 0;
  };
  let clues = yield* sufficientClues(layout, solution, shuffled(), fewest, grader);
  const isDone = (): boolean => grader.isHardEnough() && clueCount(clues) <= most;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const orbits = shuffled();
    const given = orbits.filter(([cell]) => clues[cell] !== 0).reverse();
    const added = round === 0 ? [] : orbits.filter(([cell]) => clues[cell] === 0).slice(0, ORBITS_PUT_BACK);
    clues = withOrbit(clues, added.flat(), solution);
    if (!(yield* solves(clues))) continue;
    for (const orbit of [...given, ...added]) {
      if (grader.level && isDone()) break;
      const fewer = withOrbit(clues, orbit);
      if (yield* solves(fewer)) clues = fewer;
    }
    if (clueCount(clues) > most + ORBITS_PUT_BACK) break;
    if (!grader.grade) yield* grader.hasLevel(layout, clues, solution);
    if (isDone()) return clues;
  }
  return undefined;
}

/** At least `fewest` clues with which easy or medium steps finish the puzzle. `orbits` are in the order in which to try them. */
function* sufficientClues(
  layout: Layout,
  solution: Grid,
  orbits: readonly Orbit[],
  fewest: number,
  grader: Grader,
): Pausable<Grid> {
  let clues: Grid = new Uint8Array(solution.length);
  for (let at = 0; clueCount(clues) < fewest; at++) clues = withOrbit(clues, orbits[at], solution);
  const position = Position.of(puzzleOf(layout, clues));
  const candidateCount = (orbit: Orbit): number =>
    orbit.reduce((count, cell) => count + countBits(position.candidates[cell]), 0);
  let open = orbits;
  for (;;) {
    // Harder steps cost the most where they fail, and some hold only once there is one solution.
    yield* grader.advance(position, layout, clues, grader.level === 'medium' ? 'medium' : 'easy');
    if (position.solved) return clues;
    open = open.filter((orbit) => position.digitsOpenIn(orbit) !== 0);
    const orbit = open
      .slice(0, CHOICES)
      .reduce((best, other) => (candidateCount(other) > candidateCount(best) ? other : best));
    clues = withOrbit(clues, orbit, solution);
    for (const cell of orbit) if (position.grid[cell] === 0) position.place(cell, solution[cell]);
  }
}
