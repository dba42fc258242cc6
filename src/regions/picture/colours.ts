/** The colour of each square, and the groups that those colours form. How many there should be plays no part. */

import type { Pixels } from '../../picture/pixels.ts';
import { range } from '../../runtime/range.ts';
import type { BoardLattice } from './lattice.ts';

type Rgb = readonly number[];

export interface SquareLook {
  readonly colour: Rgb;
  /** Samples from a ring that lies inside the walls, and outside most of a crown or a cross. */
  readonly ring: readonly Rgb[];
  /** Most of the ring has the colour: the square is neither striped nor largely covered. */
  readonly isPlain: boolean;
  /** Something is drawn in its middle. */
  readonly isMarked: boolean;
}

/** Samples of one flat colour lie this near each other, even in a poor JPEG. */
const SAMPLE_NOISE = 20;
/** Squares whose colours are this near always have the same one. */
const SAME_COLOUR = 6;
/** Colours this near may be one or two. */
const SHADE = 13;

const rgbDistance = (a: Rgb, b: Rgb): number =>
  Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);

const medianOf = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

const medianColour = (colours: readonly Rgb[]): Rgb =>
  range(3).map((channel) => medianOf(colours.map((colour) => colour[channel])));

const samplesNear = (samples: readonly Rgb[], colour: Rgb, distance = SAMPLE_NOISE): Rgb[] =>
  samples.filter((sample) => rgbDistance(sample, colour) < distance);

/** How much of the samples has a colour, from 0 to 1. One that is only near it counts for less. */
const shareOf = (samples: readonly Rgb[], colour: Rgb): number =>
  samples.reduce((sum, sample) => sum + Math.max(0, 1 - rgbDistance(sample, colour) / SAMPLE_NOISE), 0) /
  samples.length;

/** Points on the outline of a square, as offsets from its centre. */
const outlinePoints = (radius: number): number[][] =>
  range(7).flatMap((step) => {
    const along = radius * ((2 * step) / 7 - 1);
    return [
      [along, -radius],
      [radius, along],
      [-along, radius],
      [-radius, -along],
    ];
  });

const RING_POINTS = [0.3, 0.35, 0.39].flatMap(outlinePoints);
const MIDDLE_POINTS = [0.06, 0.14, 0.22].flatMap(outlinePoints);

export function lookAtSquares(
  { width, height, data }: Pixels,
  { size, spacings }: BoardLattice,
): SquareLook[] {
  const [columns, rows] = spacings;
  const within = (at: number, length: number): number => Math.min(Math.max(Math.floor(at), 0), length - 1);
  return range(size * size).map((square) => {
    function sample([across, down]: number[]): Rgb {
      const x = columns.start + ((square % size) + 0.5 + across) * columns.pitch;
      const y = rows.start + (Math.floor(square / size) + 0.5 + down) * rows.pitch;
      const at = 4 * (within(y, height) * width + within(x, width));
      return [data[at], data[at + 1], data[at + 2]];
    }
    const [ring, middle] = [RING_POINTS.map(sample), MIDDLE_POINTS.map(sample)];
    const candidates = ring.filter((_, at) => at % 5 === 0);
    const shares = candidates.map((colour) => shareOf(ring, colour));
    const ground = candidates[shares.indexOf(Math.max(...shares))];
    const isPlain = samplesNear(ring, ground).length > 0.62 * ring.length;
    const isMarked = samplesNear(middle, ground, 2 * SAMPLE_NOISE).length < 0.9 * middle.length;
    // JPEG bleeds the neighbours' colours into the ring, so what shows in the middle counts too.
    const colour = medianColour(samplesNear([...ring, ...middle], ground));
    return { colour, ring, isPlain, isMarked };
  });
}

export const isOneColour = (looks: readonly SquareLook[]): boolean =>
  looks.every(({ colour }) => rgbDistance(colour, looks[0].colour) < SAMPLE_NOISE);

interface ColourGroups {
  /** For each square. Groups are numbered in the order in which they first appear. */
  readonly groupOf: number[];
  readonly doubtful: number[];
}

export function groupColours(looks: readonly SquareLook[]): ColourGroups {
  const plain = looks.filter(({ isPlain }) => isPlain);
  const readings = looks.map((look) =>
    look.isPlain ? { colour: look.colour, isSure: true } : underMark(look, plain),
  );
  const colours = readings.map(({ colour }) => colour);
  const links = spanningTree(colours);
  const tolerance = widestGapIn(links.map(({ length }) => length));

  const roots = colours.map(() => 0);
  for (const { square, parent, length } of links)
    roots[square] = length <= tolerance ? roots[parent] : square;
  const order = [...new Set(roots)];
  const groupOf = roots.map((root) => order.indexOf(root));
  const groups = order.map((root) => {
    const members = colours.filter((_, square) => roots[square] === root);
    return { size: members.length, colour: medianColour(members) };
  });

  /** It is far from the colour of its group, or nearly as close to another's; or its group may be a shade of a larger one. */
  function isDoubtful(square: number): boolean {
    const own = groups[groupOf[square]];
    const astray = rgbDistance(colours[square], own.colour);
    const hasRival = groups.some((group) => {
      const distance = rgbDistance(colours[square], group.colour);
      return group !== own && (distance < 2 * astray || (distance < SHADE && group.size >= own.size));
    });
    // Something in another region's colour, such as a pop-up, may lie over a part of it.
    const { ring } = looks[square];
    const isUneven = groups.some(
      ({ colour }) => rgbDistance(colour, own.colour) > 2 * SAMPLE_NOISE && shareOf(ring, colour) > 0.2,
    );
    return !readings[square].isSure || astray > SHADE || hasRival || isUneven;
  }
  return { groupOf, doubtful: range(looks.length).filter(isDoubtful) };
}

/** Prim's algorithm: each square is linked to the nearest in colour of those before it. */
function spanningTree(colours: readonly Rgb[]): { square: number; parent: number; length: number }[] {
  const links = colours.map((_, square) => ({ square, parent: 0, length: square === 0 ? 0 : Infinity }));
  for (const [done, link] of links.entries()) {
    let nearest = done + 1;
    for (let at = done + 1; at < links.length; at++) {
      const { square, length } = links[at];
      const distance = rgbDistance(colours[square], colours[link.square]);
      if (distance < length) links[at] = { square, parent: link.square, length: distance };
      if (links[at].length < links[nearest].length) nearest = at;
    }
    if (nearest < links.length) [links[done + 1], links[nearest]] = [links[nearest], links[done + 1]];
  }
  return links;
}

/** Links within a colour are short and those between colours long. This is the last length before the jump. */
function widestGapIn(lengths: readonly number[]): number {
  const sorted = [...lengths, Infinity].sort((a, b) => a - b);
  const jumps = lengths.map((_, at) =>
    sorted[at] < SAMPLE_NOISE && sorted[at + 1] > SAME_COLOUR ? (sorted[at + 1] + 2) / (sorted[at] + 2) : 0,
  );
  return sorted[jumps.indexOf(Math.max(...jumps))];
}

/** Of the colours that plain squares have, the one that shows most between stripes or around a large mark. */
function underMark(
  { colour, ring }: SquareLook,
  plain: readonly SquareLook[],
): { colour: Rgb; isSure: boolean } {
  const [best, ...others] = plain
    .map(({ colour }) => ({ colour, share: shareOf(ring, colour) }))
    .sort((a, b) => b.share - a.share);
  if (best.share < 0.1) return { colour, isSure: false };
  const rival = others.find((other) => rgbDistance(other.colour, best.colour) > SAMPLE_NOISE);
  return { colour: best.colour, isSure: best.share > 0.2 + 2 * (rival?.share ?? 0) };
}
