/** Every kind in the registry, with random fields: its encoding and all else must agree with its plain definition. */

import { describe, expect, test } from 'vitest';
import { Random, seedFrom } from '../../../src/runtime/random.ts';
import { range } from '../../../src/runtime/range.ts';
import { kindOf } from '../../../src/sudoku/constraints/index.ts';
import { constraintJson, withConstraints } from '../../../src/sudoku/constraints/json.late.ts';
import { findBroken } from '../../../src/sudoku/constraints/narrow.ts';
import { constraintTypes } from '../../../src/sudoku/constraints/registry.late.ts';
import { isRuleName } from '../../../src/sudoku/constraints/rules.ts';
import { fastEngine } from '../../../src/sudoku/engines/fast.ts';
import { findClashes } from '../../../src/sudoku/model/clashes.ts';
import { boxedLayout, layoutWithRules } from '../../../src/sudoku/model/layout.ts';
import { referenceEngine } from '../../../src/sudoku/watch/engine.late.ts';
import { countSolutions, emptyGrid, listSolutions } from '../../support/searches.ts';
import { faultIn } from '../../support/verifier.ts';
import { judgeOf, randomConstraint, withConstraint } from './support.ts';

/** How many constraints of each kind are tried on each grid. */
const ROUNDS = Number(process.env.SOLVE_ROUNDS ?? 1);

/** A grid with few enough solutions to list: clues are taken from `solution` until it has `least` of them. */
function sampleAround(layout, solution, least, random) {
  const candidates = Uint32Array.from(solution, (digit) => 1 << (digit - 1));
  for (const cell of random.shuffle(range(solution.length))) {
    candidates[cell] = 2 ** layout.size - 1;
    if (countSolutions(fastEngine, layout, candidates, least) === least) break;
  }
  return { layout, candidates, grids: listSolutions(fastEngine, layout, candidates) };
}

const firstSolution = (layout) => listSolutions(fastEngine, layout, emptyGrid(layout), 1)[0];

const SAMPLES = [
  [boxedLayout(4), 1000],
  [layoutWithRules({ size: 4, regions: 'aaababbbccddccdd' }, []), 1000],
  [boxedLayout(5, undefined, ['no-boxes']), 100],
  [boxedLayout(6), 100],
  [boxedLayout(9), 60],
  [boxedLayout(12), 20],
].map(([layout, least]) => {
  const random = new Random(layout.size);
  const labels = random.shuffle(range(layout.size));
  return sampleAround(
    layout,
    firstSolution(layout).map((digit) => labels[digit - 1] + 1),
    least,
    random,
  );
});

/** A constraint that keeps some of the sample's grids and not all, if a few tries find one. */
function tellingCase(type, { layout: plain, grids }, random) {
  for (let tries = isRuleName(type) ? 1 : 12; ; tries--) {
    const constraint = randomConstraint(type, plain, random);
    if (!constraint) return undefined;
    const layout = withConstraint(plain, constraint);
    const kept = grids.filter(judgeOf(layout));
    if (tries === 1 || (kept.length > 0 && kept.length < grids.length)) return { constraint, layout, kept };
  }
}

describe.each(constraintTypes())('%s', (type) => {
  const random = new Random(seedFrom({ type }));
  const cases = range(ROUNDS).flatMap(() =>
    SAMPLES.flatMap((sample) => {
      const found = tellingCase(type, sample, random);
      return found ? { ...sample, ...found } : [];
    }),
  );

  test('the fast engine counts the grids that keep the definition', () => {
    for (const { layout, candidates, kept } of cases) {
      expect(countSolutions(fastEngine, layout, candidates), JSON.stringify(layout)).toBe(kept.length);
    }
  });

  test('and does so round a grid that keeps it', () => {
    const plain = boxedLayout(type === 'windoku' ? 9 : type === 'anti-king' ? 8 : 6);
    const solved = range(40).map(() => withConstraint(plain, randomConstraint(type, plain, random)));
    const layout = solved.find(firstSolution);
    const { candidates, grids } = sampleAround(plain, firstSolution(layout), 30, random);
    const kept = grids.filter(judgeOf(layout));
    expect(kept.length).toBeGreaterThan(0);
    expect(countSolutions(fastEngine, layout, candidates), JSON.stringify(layout)).toBe(kept.length);
    if (isRuleName(type)) expect(grids.filter((grid) => !faultIn(layout, grid))).toEqual(kept);
  });

  test('the reference engine, clashes and broken constraints agree with it', () => {
    const { layout, candidates, grids, kept } = cases[0];
    const corner = candidates.with(0, 1 << (kept[0]?.[0] - 1)).with(1, 0b0111);
    const within = kept.filter((grid) => grid.every((digit, cell) => corner[cell] & (1 << (digit - 1))));
    expect(countSolutions(referenceEngine(), layout, corner)).toBe(within.length);
    for (const grid of [...grids.slice(0, 4), ...kept.slice(0, 2)]) {
      const faults = [...findClashes(layout, grid), ...findBroken(layout, grid)];
      expect(faults.length === 0).toBe(kept.includes(grid));
    }
    for (const grid of kept.slice(0, 2)) {
      expect(
        findBroken(
          layout,
          grid.map((digit) => digit * random.below(2)),
        ),
      ).toEqual([]);
    }
  });

  test('it reads back from its JSON, and tells the truth about relabelling', () => {
    for (const { layout, constraint, kept } of cases) {
      const json = JSON.parse(JSON.stringify(constraintJson(constraint, layout.size)));
      expect(withConstraints(layout, [json]).constraints).toEqual(layout.constraints);
      if (!kindOf(constraint).treatsDigitsAlike(constraint)) continue;
      const labels = random.shuffle(range(layout.size));
      const relabelled = kept.map((grid) => grid.map((digit) => labels[digit - 1] + 1));
      expect(relabelled.every(judgeOf(layout))).toBe(true);
    }
  });
});

test('the fast engine counts under any mix of kinds', () => {
  const random = new Random(1);
  const types = constraintTypes().filter((type) => !isRuleName(type));
  for (const round of range(30 * ROUNDS)) {
    const { layout: plain, candidates, grids } = SAMPLES[round % 4];
    const target = grids[random.below(grids.length)];
    let layout = plain;
    for (let tries = 0; tries < 40 && layout.constraints.length < 4; tries++) {
      const constraint = randomConstraint(types[random.below(types.length)], plain, random);
      if (constraint && judgeOf(withConstraint(layout, constraint))(target))
        layout = withConstraint(layout, constraint);
    }
    const expected = grids.filter(judgeOf(layout)).length;
    expect(countSolutions(fastEngine, layout, candidates), JSON.stringify(layout)).toBe(expected);
  }
});
