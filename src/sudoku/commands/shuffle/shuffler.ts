/** Random equivalents of a puzzle, by the symmetries that its rules keep. */

import { Deadline } from '../../../runtime/deadline.ts';
import type { Random } from '../../../runtime/random.ts';
import { range } from '../../../runtime/range.ts';
import { digitsUpTo } from '../../constraints/digits.ts';
import { treatsDigitsAlike } from '../../constraints/index.ts';
import { isUnconstrained, type Layout } from '../../model/layout.ts';
import type { Grid, Puzzle } from '../../model/puzzle.ts';
import { layoutImage } from '../../symmetry/layout-image.late.ts';
import {
  cellPermutation,
  type Permutation,
  reversedDigits,
  rigidMotions,
  sameDigits,
  type Transform,
  transformedGrid,
} from '../../symmetry/transform.ts';

interface LayoutTransform extends Transform {
  /** What the layout becomes. */
  readonly layout: Layout;
}

type TransformSource = (random: Random) => LayoutTransform;

/** A random walk takes so many steps for each symmetry that it may use. */
const STEPS_PER_GENERATOR = 6;

/** Returns a function that gives another equivalent each time, with the `solution` turned in the same way. */
export function shufflerOf(
  puzzle: Puzzle,
  solution?: Grid,
  deadline = Deadline.never,
): (random: Random) => Puzzle & { readonly solution?: Grid } {
  const draw = transformsOf(puzzle.layout, deadline);
  return (random) => {
    const transform = draw(random);
    return {
      layout: transform.layout,
      symbols: puzzle.symbols,
      ...transformedGrid(puzzle, transform),
      ...(solution && { solution: transformedGrid({ clues: solution }, transform).clues }),
    };
  };
}

function transformsOf(layout: Layout, deadline: Deadline): TransformSource {
  const { box, regions, cages, constraints } = layout;
  if (regions || cages.length + constraints.length > 0) return rigidTransforms(layout, deadline);
  return box && isUnconstrained(layout)
    ? allTransforms(layout, box.rows, box.columns)
    : ruleTransforms(layout, deadline);
}

const anyDigits = (size: number, random: Random): Permutation => [0, ...random.shuffle(digitsUpTo(size))];

/** With only boxes to keep: any order of the bands, of the stacks, and of the lines in each. */
function allTransforms(layout: Layout, height: number, width: number): TransformSource {
  const { size } = layout;
  function anyLines(groupSize: number, random: Random): Permutation {
    const lines: number[] = [];
    for (const group of random.shuffle(range(size / groupSize)))
      for (const line of random.shuffle(range(groupSize))) lines.push(group * groupSize + line);
    return lines;
  }
  return (random) => {
    const transposes = height === width && random.below(2) === 1;
    const cells = cellPermutation(anyLines(height, random), anyLines(width, random), transposes);
    return { layout, cells, digits: anyDigits(size, random) };
  };
}

/** To swap rows would tear regions, cages and lines apart, so a grid that has any is only turned or reflected. */
function rigidTransforms(layout: Layout, deadline: Deadline): TransformSource {
  const { size } = layout;
  const isAlike = treatsDigitsAlike(layout);
  const labellings = isAlike ? [sameDigits(size)] : [sameDigits(size), reversedDigits(size)];
  const transforms = rigidMotions(size).flatMap((cells) => labellings.map((digits) => ({ cells, digits })));
  const images = new Map<Transform, Layout | undefined>();
  return (random) => {
    // This ends, because the transform that changes nothing is among them.
    for (;;) {
      const transform = transforms[random.below(transforms.length)];
      if (!images.has(transform)) images.set(transform, layoutImage(layout, transform, deadline));
      const image = images.get(transform);
      if (image) return { ...transform, layout: image, ...(isAlike && { digits: anyDigits(size, random) }) };
    }
  };
}

/** Few sets of rules occur in one run, and finding their symmetries costs far more than using them. */
const sourcesByRules = new Map<string, TransformSource>();

/** Under rules for the whole grid: a random product of the simple symmetries that keep them. */
function ruleTransforms(layout: Layout, deadline: Deadline): TransformSource {
  const { size, box, rules } = layout;
  const key = JSON.stringify([size, box, rules]);
  const known = sourcesByRules.get(key);
  if (known) return known;

  const identity = range(size * size);
  const generators = simpleMoves(layout).filter((cells) =>
    layoutImage(layout, { cells, digits: sameDigits(size) }, deadline),
  );
  const isAlike = treatsDigitsAlike(layout);
  const mayReverse = !isAlike && layoutImage(layout, { cells: identity, digits: reversedDigits(size) });
  const source: TransformSource = (random) => {
    const cells = [...identity];
    for (let step = 0; step < STEPS_PER_GENERATOR * generators.length; step++) {
      const move = generators[random.below(generators.length)];
      for (let cell = 0; cell < cells.length; cell++) cells[cell] = move[cells[cell]];
    }
    if (isAlike) return { layout, cells, digits: anyDigits(size, random) };
    return {
      layout,
      cells,
      digits: (mayReverse && random.below(2) === 1 ? reversedDigits : sameDigits)(size),
    };
  };
  sourcesByRules.set(key, source);
  return source;
}

/** The turns and reflections, and the simple swaps of rows, of columns, and of both alike. */
function simpleMoves({ size, box }: Layout): Permutation[] {
  const fixed = range(size);
  const ofRows = simpleSwaps(size, box?.rows ?? size);
  const moves = [
    ...rigidMotions(size),
    ...ofRows.map((rows) => cellPermutation(rows, fixed)),
    ...ofRows.map((lines) => cellPermutation(lines, lines)),
    ...simpleSwaps(size, box?.columns ?? size).map((columns) => cellPermutation(fixed, columns)),
  ];
  return [...new Map(moves.map((move) => [move.join(), move])).values()];
}

/** Swaps of lines that stay in their band or stack: a pair, with its mirror image, or in every band; and of bands. */
function simpleSwaps(size: number, groupSize: number): Permutation[] {
  function swapping(pairs: readonly (readonly [number, number])[]): Permutation {
    const lines = range(size);
    for (const [a, b] of pairs) [lines[a], lines[b]] = [b, a];
    return lines;
  }
  const groups = range(size / groupSize).map((group) => group * groupSize);
  const swaps: Permutation[] = [];
  for (let a = 0; a < size; a++) {
    for (let b = a + 1; b % groupSize !== 0; b++) {
      const [farA, farB] = [size - 1 - a, size - 1 - b];

      swaps.push(swapping([[a, b]]));
      if (b < farB)
        swaps.push(
          swapping([
            [a, b],
            [farA, farB],
          ]),
        );
      if (a < groupSize) swaps.push(swapping(groups.map((start) => [start + a, start + b])));
    }
  }
  for (const start of groups.slice(1)) swaps.push(swapping(range(groupSize).map((at) => [at, start + at])));
  return swaps;
}
