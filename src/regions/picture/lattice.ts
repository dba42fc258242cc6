/**
 * Finds the squares of a board in a screenshot. A board is a web of straight edges or a patch of colour, in a box that
 * is about square, whose edges lie on evenly spaced lines and not between them. That holds with or without grid lines.
 */

import type { Pixels } from '../../picture/pixels.ts';
import { range } from '../../runtime/range.ts';
import { MAX_REGIONS, MIN_REGIONS } from '../model/board.ts';
import { colourfulMask, connectedBoxes, type PixelBox, type PixelSpan, StraightEdges } from './edges.ts';

/** Where the first column or row starts, and how far apart they are, in pixels. */
interface LineSpacing {
  readonly start: number;
  readonly pitch: number;
}

export interface BoardLattice {
  readonly size: number;
  /** Of the columns, then of the rows. */
  readonly spacings: readonly LineSpacing[];
  /** From 0 to 1: how much more of an edge there is on the lines than between them. */
  readonly fit: number;
}

/** Pixels are joined across gaps of about these widths, since the squares may be tiles that stand apart. */
const GAPS = [3, 7, 16];
/** The widths of frame that are tried, in squares. */
const FRAMES = [0, 0.1, 0.2, 0.35];
const LEAST_PITCH = 9;
const LEAST_FIT = 0.1;

/** The pixels from so many squares into a lattice to so many. */
export const pixelSpan = ({ start, pitch }: LineSpacing, from: number, to: number): PixelSpan => [
  start + from * pitch,
  start + to * pitch,
];

const sidesOf = (box: PixelBox): number[] => box.map(([from, to]) => to - from);

const distinctBoxes = (boxes: PixelBox[]): PixelBox[] => [
  ...new Map(boxes.map((box) => [String(box), box])).values(),
];

/** Every lattice that fits, the most convincing first. One board gives several that are much the same. */
export function findLattices(pixels: Pixels): BoardLattice[] {
  const edges = new StraightEdges(pixels);
  const isLarge = (box: PixelBox): boolean => Math.min(...sidesOf(box)) >= MIN_REGIONS * LEAST_PITCH;
  const webs = [edges.mask(), colourfulMask(pixels)].flatMap((mask) =>
    GAPS.flatMap((gap) => connectedBoxes(mask, pixels.width, gap)),
  );
  const boxes = distinctBoxes([edges.whole, ...webs])
    .filter(isLarge)
    .flatMap((web) => boardBoxes(edges, web));
  return distinctBoxes(boxes)
    .flatMap((box) => bestLattice(edges, box) ?? [])
    .map((lattice) => ({ lattice, weight: weightOf(edges, lattice) }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .map(({ lattice }) => lattice);
}

/** Where in a web the board may be. A rule or a button may touch it, and at the side of the picture it has no edge. */
function boardBoxes(edges: StraightEdges, web: PixelBox): PixelBox[] {
  const trimmed = [0, 1].reduce((box, axis): PixelBox => {
    const [from] = box[axis];
    const profile = edges.profile(axis, box);
    const least = 0.4 * peakIn(profile);
    const isLong = (share: number): boolean => share >= least;
    return box.with(axis, [from + profile.findIndex(isLong), from + profile.findLastIndex(isLong) + 1]);
  }, web);
  const side = Math.min(...sidesOf(trimmed));
  const squares: PixelBox[] = [
    trimmed.map(([from]) => [from, from + side]),
    trimmed.map(([, to]) => [to - side, to]),
  ];
  const isSquare = (box: PixelBox): boolean => Math.max(...sidesOf(box)) < 1.25 * Math.min(...sidesOf(box));
  return [web, trimmed, ...squares].filter(isSquare);
}

function peakIn(profile: Float32Array, [from, to]: PixelSpan = [0, profile.length]): number {
  let peak = 0;
  for (let at = Math.max(0, Math.round(from)); at < Math.min(to, profile.length); at++)
    peak = Math.max(peak, profile[at]);
  return peak;
}

function bestLattice(edges: StraightEdges, box: PixelBox): BoardLattice | undefined {
  const side = Math.min(...sidesOf(box));
  const profiles = box.map((_, axis) => edges.profile(axis, box, (0.7 * side) / MAX_REGIONS));
  let best: BoardLattice | undefined;
  for (let size = MIN_REGIONS; size <= Math.min(MAX_REGIONS, side / LEAST_PITCH); size++) {
    for (const frame of FRAMES) {
      const found = profiles.map((profile) => alignedSpacing(profile, size, frame));
      if (found.some((spacing, axis) => hasSlid(spacing, size, profiles[axis].length))) continue;
      const fit = Math.min(...profiles.map((profile, axis) => fitOf(profile, size, found[axis])));
      const spacings = found.map(({ start, pitch }, axis) => ({ start: box[axis][0] + start, pitch }));
      if (fit > (best?.fit ?? LEAST_FIT)) best = { size, spacings, fit };
    }
  }
  return best;
}

/** Spreads lines evenly inside a frame, and moves them onto the edges near them, by least squares. */
function alignedSpacing(profile: Float32Array, size: number, frame: number): LineSpacing {
  const rough = profile.length / (size + 2 * frame);
  let [total, sumK, sumX, sumKK, sumKX] = [0, 0, 0, 0, 0];
  for (let k = 1; k < size; k++) {
    for (let x = Math.round((frame + k - 0.2) * rough); x < (frame + k + 0.2) * rough; x++) {
      // A trace of weight everywhere keeps a line without edges where it is.
      const weight = profile[x] ** 2 + 1e-4;
      total += weight;
      sumK += weight * k;
      sumX += weight * (x + 0.5);
      sumKK += weight * k * k;
      sumKX += weight * k * (x + 0.5);
    }
  }
  const pitch = (total * sumKX - sumK * sumX) / (total * sumKK - sumK ** 2);
  return { start: (sumX - pitch * sumK) / total, pitch };
}

/** The lines have settled on only a part of the box. */
function hasSlid(spacing: LineSpacing, size: number, length: number): boolean {
  const [from, to] = pixelSpan(spacing, 0, size);
  return Math.max(Math.abs(from), Math.abs(length - to)) > 0.45 * spacing.pitch;
}

/** Half as many lines would have edges between them, and of twice as many only half would have any. */
function fitOf(profile: Float32Array, size: number, spacing: LineSpacing): number {
  const meanPeak = (count: number, first: number, last: number): number =>
    range(count).reduce((sum, k) => sum + peakIn(profile, pixelSpan(spacing, k + first, k + last)), 0) /
    count;
  return meanPeak(size - 1, 0.88, 1.12) - meanPeak(size, 0.28, 0.72);
}

/** From 0 to 1: how well the lattice ends where a board does, on one side. */
function sideScore(
  edges: StraightEdges,
  { size, spacings }: BoardLattice,
  axis: number,
  isLast: boolean,
): number {
  const [inward, lengthwise] = [spacings[axis], spacings[1 - axis]];
  /** A band along the side, between two depths in squares. */
  function band(from: number, to: number): PixelBox {
    const along = pixelSpan(lengthwise, -0.3, size + 0.3);
    return [along, along].with(
      axis,
      isLast ? pixelSpan(inward, size - to, size - from) : pixelSpan(inward, from, to),
    );
  }
  const rim = band(-0.2, 0.2);
  const lines = { ...lengthwise, start: lengthwise.start - Math.max(0, rim[1 - axis][0]) };

  // If the lines go on outside, this is a part of something larger.
  if (fitOf(edges.profile(1 - axis, band(-0.7, -0.3)), size, lines) > 0.6) return 0;

  const isAtEnd = rim[axis][0] < 0 || rim[axis][1] > edges.whole[axis][1];
  const bound = isAtEnd ? 1 : Math.max(0.1, peakIn(edges.profile(axis, rim)) * (1 + 0.6 / size));

  // Lines cross the outermost squares, or at least close both their ends, as they do not a margin.
  const outermost = edges.profile(1 - axis, band(0.2, 0.8));
  const hasLine = (from: number, to: number): boolean => peakIn(outermost, pixelSpan(lines, from, to)) > 0.8;
  const isClosed = hasLine(-0.2, 0.2) && hasLine(size - 0.2, size + 0.2);
  return Math.min(bound, 1) * (hasLine(0.5, size - 0.5) ? 1 : isClosed ? 0.85 : 0.5);
}

function weightOf(edges: StraightEdges, lattice: BoardLattice): number {
  const sides = range(4).map((side) => sideScore(edges, lattice, side % 2, side >= 2));
  const [short, long] = lattice.spacings.map(({ pitch }) => pitch).sort((a, b) => a - b);
  return sides.reduce((a, b) => a * b) * lattice.fit * lattice.size * short * (short / long) ** 2;
}
