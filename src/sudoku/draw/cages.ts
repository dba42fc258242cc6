/** Dashed outlines, and the small print in cells. */

import { outlines, partition } from '../../draw/partition.ts';
import {
  box,
  CELL,
  cornerOf,
  grownSize,
  INK,
  type Shape,
  type TextStyle,
  textWidth,
} from '../../draw/shapes.ts';
import type { Mark } from '../constraints/marks.ts';
import { type MarkOf, marksShaped } from './legend.ts';
import { PAPER } from './palette.ts';
import { pieceTags } from './tags.ts';

const SUM_STYLE: TextStyle = { size: 12, colour: INK, anchor: 'start' };
/** For a tag that would not fit its cell. */
const LONG_TAG: TextStyle = { ...SUM_STYLE, size: 9 };
const LABEL: TextStyle = { size: 9, colour: INK, anchor: 'start' };

const LARGEST_SUM = 18;

/** By how much sums are larger than usual, on a board whose type should be no smaller than this. */
export const sumGrowth = (smallestType: number): number =>
  Math.max(0, Math.min(smallestType, LARGEST_SUM) - SUM_STYLE.size);

/** How far inside its cells a cage is drawn: further for one that overlaps another. */
const INSETS = [5, 8, 2.5, 11];

const markText = ({ text, digits = [] }: MarkOf<'cage' | 'label'>, symbols: string): string =>
  text + digits.map((digit) => symbols[digit - 1]).join('');

export function cageOutlines(marks: readonly Mark[], size: number): Shape {
  const layers: { cages: Mark[]; taken: Set<number> }[] = [];
  for (const cage of marksShaped(marks, 'cage')) {
    const layer = layers.find(({ taken }) => !cage.cells.some((cell) => taken.has(cell)));
    if (!layer) layers.push({ cages: [cage], taken: new Set(cage.cells) });
    else {
      layer.cages.push(cage);
      for (const cell of cage.cells) layer.taken.add(cell);
    }
  }
  const paths = layers.map(({ cages }, at) =>
    outlines(partition(size, cages), size, INSETS[at % INSETS.length]),
  );
  return { path: paths.join(''), stroke: { colour: INK, width: 0.8, dash: 2.5 } };
}

/** Each cage's tag breaks its outline in the corner of its first cell, and labels stand at the foot of theirs. */
export function smallPrint(
  marks: readonly Mark[],
  size: number,
  symbols: string,
  shades: ReadonlyMap<number, string>,
  smallestType: number,
): Shape[] {
  const growth = sumGrowth(smallestType);
  const cages = marksShaped(marks, 'cage').map((cage) => ({
    cells: cage.cells,
    text: markText(cage, symbols),
  }));
  const labels = marksShaped(marks, 'label').flatMap((label) =>
    label.cells.map((cell) => [cell, markText(label, symbols)] as const),
  );

  function print(cell: number, text: string, baseline: number, style: TextStyle): Shape[] {
    const [left, top] = cornerOf(cell, size);
    const [x, y] = [left + 4, top + baseline];
    const height = Math.min(style.size, baseline - 1);
    const patch = box([x - 1, y - height + 2], textWidth(text, style) + 2, height);
    return [
      { path: patch, fill: shades.get(cell) ?? PAPER },
      { labels: [{ text, x, y }], style },
    ];
  }

  /** A single line may grow as far as it fits its cell. */
  function grown(style: TextStyle, lines: readonly string[]): TextStyle {
    const widest = lines.length > 1 ? 0 : (style.size * (CELL - 5)) / textWidth(lines[0], style);
    return { ...style, size: grownSize(style.size, Math.min(smallestType, widest)) };
  }

  return [
    ...linesByCell(pieceTags(size, cages), LONG_TAG).flatMap(([cell, lines]) => {
      if (lines.length === 1 && textWidth(lines[0], SUM_STYLE) < CELL - 14)
        return print(cell, lines[0], 13 + 0.85 * growth, { ...SUM_STYLE, size: SUM_STYLE.size + growth });
      const style = grown(LONG_TAG, lines);
      return lines.flatMap((line, at) => print(cell, line, 1 + (at + 1) * style.size, style));
    }),
    ...linesByCell(labels, LABEL).flatMap(([cell, lines]) => {
      const style = grown(LABEL, lines);
      return lines.toReversed().flatMap((line, at) => print(cell, line, CELL - 4 - at * style.size, style));
    }),
  ];
}

/** The texts of each cell, side by side as far as they fit it, so that they do not run into those of the next. */
function linesByCell(
  texts: readonly (readonly [cell: number, text: string])[],
  style: TextStyle,
): [number, string[]][] {
  const byCell = new Map<number, string[]>();
  for (const [cell, text] of texts) {
    const lines = byCell.get(cell) ?? [];
    const joined = `${lines.at(-1)}, ${text}`;
    if (lines.length > 0 && textWidth(joined, style) < CELL - 6) lines[lines.length - 1] = joined;
    else lines.push(text);
    byCell.set(cell, lines);
  }
  return [...byCell];
}
