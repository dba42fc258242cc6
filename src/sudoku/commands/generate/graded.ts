/** Makes puzzles on the player's scale: those of a kind, and those of a level that are not classic 9x9. */

import type { Deadline } from '../../../runtime/deadline.ts';
import type { Pausable } from '../../../runtime/pausable.ts';
import type { Random } from '../../../runtime/random.ts';
import { LEVEL_NAMES } from '../../logic/catalogue.ts';
import type { Grid } from '../../model/puzzle.ts';
import { withCluesInRange } from './clue-count.ts';
import { anyGrid, Draft } from './draft.ts';
import type { GenerationMethod, UniquePuzzle } from './generator.ts';
import { givensFor } from './givens.ts';
import { Grader } from './grader.ts';
import { withCages } from './killer.ts';
import { KINDS, type PuzzleKind } from './kinds.ts';
import { Oracle } from './oracle.ts';
import { Partitioner } from './partition.ts';
import { randomGrid } from './random-grid.ts';
import { randomRegions } from './regions.ts';
import type { GenerateRequest } from './request.ts';
import { type Orbit, orbitsOf } from './symmetry.ts';

export class GradedGenerator implements GenerationMethod {
  private tried = 0;
  private searches = 0;
  private readonly partitioner: Partitioner;
  private readonly orbits: readonly Orbit[];

  constructor(
    private readonly request: GenerateRequest,
    private readonly deadline: Deadline,
  ) {
    this.partitioner = new Partitioner(request.layout.size, request.symmetry);
    this.orbits = orbitsOf(request.symmetry, request.layout.size);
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

  /** The regions and all the constraints but cages, with a grid that keeps them. */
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
    // A small grid soon has so many constraints that it is easy, and few clues need more of them. Chance finds how many.
    const mayBeTooEasy = level !== 'easy' && (layout.size < 9 || symmetry !== 'none');
    const density = wantsFewClues ? 1 + random.below(8) / 8 : mayBeTooEasy ? 1 - random.below(4) / 8 : 1;
    for (const kind of marked) {
      const { types, shares, negatives }: PuzzleKind = KINDS[kind];
      if (!shares) continue;
      const before = draft.layout;
      const share = (shares[LEVEL_NAMES.indexOf(level)] * density) / marked.length;
      const setsAll = negatives && density > 1.2 && marked.length === 1 && symmetry === 'none';
      yield* setsAll ? draft.setAll(types, negatives) : draft.set(types, share);
      if (draft.layout === before) return undefined;
    }
    return draft;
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
    const shuffled = (): Orbit[] =>
      random.shuffle([...this.orbits]).sort(([a], [b]) => Number(draft.covers(a)) - Number(draft.covers(b)));
    const hasLevel = (clues: Grid): Pausable<boolean> => grader.hasLevel(layout, clues, solution);

    let clues: Grid | undefined = new Uint8Array(solution.length);
    if (!isKiller) clues = yield* givensFor(layout, solution, shuffled, range?.[1] ?? Infinity, grader);
    if (clues && range) clues = yield* withCluesInRange(clues, solution, range, shuffled(), hasLevel, random);
    // The last clues that were graded may be some that were turned down.
    if (!clues || (range && !(yield* hasLevel(clues)))) return undefined;
    if (!(yield* grader.needsEachKind(layout, clues, solution))) return undefined;
    const minimal = yield* grader.needsEachOrbit(layout, clues, solution, this.orbits);
    return { clues, solution, minimal, grade: grader.grade, ...(kinds && { layout }) };
  }
}
