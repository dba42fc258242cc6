/** A square grid in box-drawing characters. */

import { range } from '../runtime/range.ts';
import { type Coordinates, withCoordinates } from './coordinates.ts';
import type { Partition } from './partition.ts';

interface WallPlan {
  /** Blocks get heavy walls, and cages light ones. */
  readonly block: Partition;
  readonly cage?: Partition;
  /** Text for the wall above a cell. */
  readonly tags?: ReadonlyMap<number, string>;
  readonly coordinates?: Coordinates;
}

/** How a wall is drawn. A `weight` is 0 for no line, 1 for a light one and 2 for a heavy one. */
interface Wall {
  readonly across: string;
  readonly down: string;
  readonly weight: number;
}

const OPEN: Wall = { across: ' ', down: ' ', weight: 0 };
const CAGE: Wall = { across: '─', down: '│', weight: 1 };
const BLOCK_WALL: Wall = { across: '━', down: '┃', weight: 2 };
/** The edge of a box or region where it runs through a cage. */
const BLOCK_IN_CAGE: Wall = { across: '╍', down: '╏', weight: 2 };

/** Indexed by the weights of the four arms, as base-3 digits: up, right, down, left. */
const JUNCTIONS =
  ' ╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳' + '╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈' + '╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋';

/** Each row has one or more lines, with a text for each column, as wide as `widths` says. */
export function walledGrid(plan: WallPlan, rows: readonly string[][][], widths: readonly number[]): string {
  const size = rows.length;
  const { above, leftOf } = wallsOf(plan);

  function junction(row: number, column: number): string {
    const arms = [leftOf(row - 1, column), above(row, column), leftOf(row, column), above(row, column - 1)];
    return JUNCTIONS[arms.reduce((index, { weight }) => index * 3 + weight, 0)];
  }

  function wallLine(row: number): string {
    const stretch = (column: number): string =>
      (plan.tags?.get(row * size + column) ?? '')
        .slice(0, widths[column] + 2)
        .padEnd(widths[column] + 2, above(row, column).across);
    return range(size).reduce((line, at) => line + stretch(at) + junction(row, at + 1), junction(row, 0));
  }

  const cellLine = (row: number, texts: readonly string[]): string =>
    texts.reduce((line, text, at) => `${line} ${text} ${leftOf(row, at + 1).down}`, BLOCK_WALL.down);

  const lines: string[] = [];
  const rowLines = rows.map((inRow, row) => {
    lines.push(wallLine(row), ...inRow.map((texts) => cellLine(row, texts)));
    return lines.length - inRow.length;
  });
  const columnMiddles = widths.map((width, at) =>
    widths.slice(0, at).reduce((sum, before) => sum + before + 3, 2 + Math.floor(width / 2)),
  );
  return withCoordinates({ lines: [...lines, wallLine(size)], rowLines, columnMiddles }, plan.coordinates);
}

function wallsOf({
  block,
  cage,
}: WallPlan): Record<'above' | 'leftOf', (row: number, column: number) => Wall> {
  function between(row: number, column: number, otherRow: number, otherColumn: number): Wall {
    const ownCage = cage?.(row, column);
    const sameCage = ownCage === cage?.(otherRow, otherColumn);
    if (block(row, column) === block(otherRow, otherColumn)) return sameCage ? OPEN : CAGE;
    return sameCage && ownCage !== undefined ? BLOCK_IN_CAGE : BLOCK_WALL;
  }

  return {
    above: (row, column) => between(row, column, row - 1, column),
    leftOf: (row, column) => between(row, column, row, column - 1),
  };
}
