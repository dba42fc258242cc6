/** The names of rows and columns along the edges of a board, for a text that speaks of its cells. */

import { range } from '../runtime/range.ts';
import { CELL, centredLabel, type Text, type TextStyle } from './shapes.ts';

export interface Coordinates {
  readonly rows: readonly string[];
  readonly columns: readonly string[];
}

/** For cells that are called `r1c3`, or from 0 `(0, 2)`. */
export function numberedCoordinates(size: number, first = 1): Coordinates {
  const numbers = range(size).map((at) => String(first + at));
  return { rows: numbers, columns: numbers };
}

const LABEL: TextStyle = { size: 12, colour: '#5d646d', anchor: 'middle' };

/** They lie just outside the board and its `margin`, in the border that a sheet leaves round each figure. */
export function coordinateLabels({ rows, columns }: Coordinates, margin = 0, size = LABEL.size): Text {
  const style = { ...LABEL, size: rows.some(({ length }) => length > 1) ? 0.85 * size : size };
  const edge = -margin - 0.75 * size;
  return {
    labels: [
      ...columns.map((name, at) => centredLabel(name, [(at + 0.5) * CELL, edge], style)),
      ...rows.map((name, at) => centredLabel(name, [edge, (at + 0.5) * CELL], style)),
    ],
    style,
  };
}

/** A board as text, and where its cells are. */
export interface TextBoard {
  readonly lines: readonly string[];
  /** The line on which each row begins. */
  readonly rowLines: readonly number[];
  /** How far along a line the middle of each column is. */
  readonly columnMiddles: readonly number[];
}

/** The columns of text that coordinates take on the left of a board. */
export const coordinatesWidth = (coordinates?: Coordinates): number =>
  coordinates ? Math.max(...coordinates.rows.map(({ length }) => length)) + 2 : 0;

/** The board, with its coordinates if any are given. Without a final newline. */
export function withCoordinates(
  { lines, rowLines, columnMiddles }: TextBoard,
  coordinates?: Coordinates,
): string {
  if (!coordinates) return lines.join('\n');
  const { rows, columns } = coordinates;
  const margin = (name = ''): string => `${name}  `.padStart(coordinatesWidth(coordinates));
  const heading = columns.reduce(
    (line, name, at) => line.padEnd(columnMiddles[at] - Math.floor(name.length / 2)) + name,
    '',
  );
  return [margin() + heading, ...lines.map((line, at) => margin(rows[rowLines.indexOf(at)]) + line)].join(
    '\n',
  );
}
