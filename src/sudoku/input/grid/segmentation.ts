/**
 * Cuts a stack of rows into grids. Counting off nine rows at a time would let one lost row shift every later
 * puzzle, so where anything is amiss, all ways to cut are weighed and the likeliest is taken.
 */

import { MAX_SIZE } from '../../model/layout.ts';
import type { PuzzleSettings } from '../settings.ts';
import { charactersOf, wordsOf } from '../spacing.ts';
import { type RowStack, RULE } from './frame.ts';
import { brokenGridsAt, COSTS, gridsAt, type Segment } from './segment.ts';

export interface Segmentation {
  readonly segments: readonly Segment[];
  /** Those that another segmentation, just as likely, does not have. */
  readonly disputed: ReadonlySet<Segment>;
}

/** `isOpen` says that more rows may follow. */
export function segmentRows(stack: RowStack, settings: PuzzleSettings, isOpen: boolean): Segmentation {
  const flawless = flawlessSegmentation(stack, settings, isOpen);
  if (flawless) return { segments: flawless, disputed: new Set() };
  const choices = stack.rows.map((_, start) => segmentsAt(stack, start, settings, isOpen));
  const segments = cheapestSegmentation(stack, choices, 'earliest');
  // Which grid is the damaged one must not be decided by the slight preference for leaving empty rows out.
  const isDamaged = segments.some(({ cost }) => cost >= COSTS.clash);
  const rivalSegmentations = isDamaged
    ? [
        cheapestSegmentation(stack, choices, 'earliest', Math.floor),
        cheapestSegmentation(stack, choices, 'latest', Math.floor),
      ]
    : [cheapestSegmentation(stack, choices, 'latest')];
  const rivals = rivalSegmentations.map((rival) => new Set(rival));
  return {
    segments,
    disputed: new Set(segments.filter((segment) => rivals.some((rival) => !rival.has(segment)))),
  };
}

function heading({ rows }: RowStack, start: number): Segment {
  return { kind: 'heading', start, end: start + 1, cost: rows[start].kind === 'blank' ? 0 : COSTS.heading };
}

function unfinished({ rows }: RowStack, start: number, isOpen: boolean): Segment | undefined {
  const isNearEnd = isOpen && rows.length - start <= MAX_SIZE;
  return isNearEnd ? { kind: 'unfinished', start, end: rows.length, cost: 0 } : undefined;
}

/** The common case: nothing but headings and sound grids. */
function flawlessSegmentation(
  stack: RowStack,
  settings: PuzzleSettings,
  isOpen: boolean,
): Segment[] | undefined {
  const segments: Segment[] = [];
  for (let start = 0; start < stack.rows.length; start = segments[segments.length - 1].end) {
    let segment = unfinished(stack, start, isOpen);
    for (const grid of segment ? [] : gridsAt(stack, start, settings)) {
      if (grid.cost >= COSTS.heading) continue;
      // An empty row may as well lie above a grid.
      if (stack.rows[start].kind === 'blank') return undefined;
      segment = grid;
      break;
    }
    if (!segment && stack.rows[start].kind === 'cells') return undefined;
    segments.push(segment ?? heading(stack, start));
  }
  return segments;
}

function segmentsAt(stack: RowStack, start: number, settings: PuzzleSettings, isOpen: boolean): Segment[] {
  const { kind, smallPuzzle } = stack.rows[start];
  const rest = unfinished(stack, start, isOpen);
  if (rest) return [rest];
  const segments: Segment[] = [...gridsAt(stack, start, settings), ...brokenGridsAt(stack, start)];
  if (smallPuzzle) segments.push({ kind: 'small', start, end: start + 1, cost: COSTS.smallPuzzle });
  if (kind !== 'cells' || isGridCaption(stack, start, settings)) segments.push(heading(stack, start));
  return segments;
}

/**
 * Whether a row is a caption such as `1042` or `12 / 300`, right above a grid that is too wide or too narrow to have
 * it for a row. Blanks side by side would make it the remnant of a puzzle.
 */
function isGridCaption(stack: RowStack, at: number, settings: PuzzleSettings): boolean {
  const { text, smallPuzzle } = stack.rows[at];
  const isNumber = /^\d{1,6}$/.test(text);
  if (at + 1 === stack.rows.length || stack.gaps[at + 1] > (isNumber ? 0 : RULE) || smallPuzzle) return false;
  if (!isNumber && (/[._*?-][ |,]*[._*?-]|0[ |,]+0|000|[,;\t|]{2}/.test(text) || !/\d\d|\p{L}/u.test(text)))
    return false;
  const { length } = charactersOf(text);
  return [...gridsAt(stack, at + 1, settings)].some(
    ({ start, end, cost }) =>
      Math.abs(end - start - length) > 1 &&
      (isNumber || (cost < COSTS.clash && wordsOf(text).length < end - start - 1)),
  );
}

/** A shortest path over the boundaries between rows. `ties` picks among paths of equal cost. */
function cheapestSegmentation(
  { rows, gaps }: RowStack,
  choices: Segment[][],
  ties: 'earliest' | 'latest',
  weigh = (cost: number): number => cost,
): Segment[] {
  const costs = [0, ...rows.map(() => Number.POSITIVE_INFINITY)];
  const lastSegments: Segment[] = [];
  for (const [start, segments] of choices.entries()) {
    const previous = lastSegments[start];
    const isParted = !previous || gaps[start] > 0 || previous.kind === 'heading' || previous.kind === 'small';
    for (const segment of segments) {
      const abuts = !isParted && (segment.kind === 'grid' || segment.kind === 'broken');
      const cost = costs[start] + weigh(segment.cost) + (abuts ? COSTS.startWithoutGap : 0);
      const wins =
        cost < costs[segment.end] ||
        (cost === costs[segment.end] && ties === 'latest' && lastSegments[segment.end]?.start !== start);
      if (!wins) continue;
      costs[segment.end] = cost;
      lastSegments[segment.end] = segment;
    }
  }
  const path: Segment[] = [];
  for (let end = rows.length; end > 0; end = lastSegments[end].start) path.push(lastSegments[end]);
  return path.reverse();
}
