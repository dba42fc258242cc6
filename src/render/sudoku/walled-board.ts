import { range } from '../../runtime/range.ts';
import type { Layout } from '../../sudoku/layout.ts';
import { blockAt, cageAt } from './partition.ts';
import { cageTags, regionTags } from './tags.ts';

/** How a wall is drawn. A `weight` is 0 for no line, 1 for a light one and 2 for a heavy one. */
interface Wall {
  readonly across: string;
  readonly down: string;
  readonly weight: number;
}

const OPEN: Wall = { across: ' ', down: ' ', weight: 0 };
const CAGE: Wall = { across: '─', down: '│', weight: 1 };
const BLOCK: Wall = { across: '━', down: '┃', weight: 2 };
/** The edge of a box or region where it runs through a cage. */
const BLOCK_IN_CAGE: Wall = { across: '╍', down: '╏', weight: 2 };

/** Indexed by the weights of the four arms, as base-3 digits: up, right, down, left. */
const JUNCTIONS =
  ' ╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳' + '╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈' + '╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋';

/**
 * A board with walls round its regions and cages, and their tags in the walls above them.
 * `cells` holds the text of each cell, `width` columns wide.
 */
export function walledBoard(layout: Layout, cells: readonly string[], width = 1): string {
  const { size } = layout;
  const rows = range(size).map((row) => [cells.slice(row * size, (row + 1) * size)]);
  return walledRows(layout, rows, new Array(size).fill(width));
}

/** The same with cells of any shape. Each row has one or more lines, with a text for each column, as wide as `widths` says. */
export function walledRows(layout: Layout, rows: readonly string[][][], widths: readonly number[]): string {
  const { size } = layout;
  const { above, leftOf } = wallsOf(layout);
  const tags = new Map([...regionTags(layout), ...cageTags(layout)]);

  function junction(row: number, column: number): string {
    const arms = [leftOf(row - 1, column), above(row, column), leftOf(row, column), above(row, column - 1)];
    return JUNCTIONS[arms.reduce((index, { weight }) => index * 3 + weight, 0)];
  }

  function wallLine(row: number): string {
    const stretch = (column: number): string =>
      (tags.get(row * size + column) ?? '')
        .slice(0, widths[column] + 2)
        .padEnd(widths[column] + 2, above(row, column).across);
    return range(size).reduce((line, at) => line + stretch(at) + junction(row, at + 1), junction(row, 0));
  }

  const cellLine = (row: number, texts: readonly string[]): string =>
    texts.reduce((line, text, at) => `${line} ${text} ${leftOf(row, at + 1).down}`, BLOCK.down);

  const lines = rows.flatMap((inRow, row) => [wallLine(row), ...inRow.map((texts) => cellLine(row, texts))]);
  return [...lines, wallLine(size)].join('\n');
}

function wallsOf(layout: Layout): Record<'above' | 'leftOf', (row: number, column: number) => Wall> {
  const block = blockAt(layout);
  const cage = cageAt(layout);

  function between(row: number, column: number, otherRow: number, otherColumn: number): Wall {
    const ownCage = cage(row, column);
    const sameCage = ownCage === cage(otherRow, otherColumn);
    if (block(row, column) === block(otherRow, otherColumn)) return sameCage ? OPEN : CAGE;
    return sameCage && ownCage !== undefined ? BLOCK_IN_CAGE : BLOCK;
  }

  return {
    above: (row, column) => between(row, column, row - 1, column),
    leftOf: (row, column) => between(row, column, row, column - 1),
  };
}
