/**
 * A variant's marks in characters. What joins two cells stands on the wall between them, where no digit can hide it:
 *
 *     (  1 ═►═ · ═►═ ·  ○  ·
 *                    ▼
 */

import { describeConstraint, ruleSentence } from '../../constraints/describe.ts';
import { type Constraint, constraintsBesideCages, forPlayers } from '../../constraints/index.ts';
import type { Hue, Mark } from '../../constraints/marks.ts';
import type { Offset } from '../../model/cells.ts';
import type { Layout } from '../../model/layout.ts';
import type { Puzzle } from '../../model/puzzle.ts';

export interface BoardShape {
  /** The columns of a cell, between its walls. An odd number, from 3. */
  readonly cellWidth: number;
  /** With three lines, each pencil mark has a place of its own. */
  readonly cellHeight: 1 | 3;
  /** Leaves out the lines between the rows of a box. */
  readonly isCompact: boolean;
}

/** Rows and columns count from 0. A half is a wall, and -1 and the grid's size are outside it. */
export type Piece = {
  readonly row: number;
  readonly column: number;
  readonly text: string;
  readonly hue?: Hue;
} & (
  | { readonly role: 'sign' | 'outside' | 'shade' | 'brackets' }
  /** The part of a line inside a cell. */
  | { readonly role: 'arm'; readonly towards: Offset }
);

export interface Sketch {
  readonly pieces: readonly Piece[];
  /** Letters tell kinds apart. As on paper, they do so only if there are several. */
  readonly hasKeys: boolean;
  readonly drawn: readonly Constraint[];
  /** The constraints with a mark that has no form in characters, or whose place another has taken. */
  readonly undrawn: readonly Constraint[];
}

/** A character for each of the eight directions, laid out as they point from the middle. */
type Compass = readonly [string, string, string];

const THICK: Compass = ['╲║╱', '═ ═', '╱║╲'];
const THIN: Compass = ['╲│╱', '─ ─', '╱│╲'];
const TRIANGLES: Compass = ['◤▲◥', '◄ ►', '◣▼◢'];
const ARROWS: Compass = ['↖↑↗', '← →', '↙↓↘'];
const CHEVRONS: Compass = [' ∧ ', '< >', ' ∨ '];

const pointing = (compass: Compass, [down, across]: Offset): string => compass[down + 1][across + 1];

const LINES = {
  line: { arms: THICK, links: THICK },
  'thin-line': { arms: THIN, links: THIN },
  thermometer: { arms: THICK, links: TRIANGLES },
  'hollow-thermometer': { arms: THIN, links: TRIANGLES },
  arrow: { arms: THIN, links: ARROWS },
} as const;

/** On paper these are grey, which here would pass for pencil marks. */
const DEFAULT_HUES: Partial<Record<Mark['shape'], Hue>> = {
  thermometer: 'yellow',
  'hollow-thermometer': 'yellow',
  arrow: 'blue',
  diagonal: 'blue',
};

const BRACKETS = { circle: '()', disc: '()', square: '[]', diamond: '‹›', pill: '{}' } as const;

const DOT_SIGNS = { 'white-dot': '○', 'black-dot': '●', letter: '' } as const;

export function sketchOf({ layout, symbols }: Puzzle, shape: BoardShape): Sketch {
  const constraints = constraintsBesideCages(layout);
  const marks = constraints.map((constraint) => forPlayers(constraint).marks(constraint, layout));
  const hasKeys = new Set(keysOfMarks(marks.flat())).size > 1;
  const taken = new Map<string, Piece>();
  const undrawn = constraints.filter((_, at) => {
    const forms = marks[at].map((mark) => piecesOf(mark, { layout, symbols, shape, hasKeys }));
    const isPlaced = forms.flatMap((pieces) => pieces ?? []).map((piece) => place(piece, taken));
    return forms.includes(undefined) || isPlaced.includes(false);
  });
  const drawn = constraints.filter((constraint) => !undrawn.includes(constraint));
  return { pieces: [...taken.values()], hasKeys, drawn, undrawn };
}

/** The rules in words: once for each kind that is drawn, and one by one with their cells for the others. */
export function rulesOfSketch({ drawn, undrawn, hasKeys }: Sketch, layout: Layout): string[] {
  const sentences = drawn.map((constraint) => {
    const [key] = keysOfMarks(forPlayers(constraint).marks(constraint, layout));
    return ruleSentence(constraint, layout, hasKeys ? key : undefined);
  });
  return [...new Set(sentences), ...undrawn.map((constraint) => describeConstraint(constraint, layout))];
}

const keysOfMarks = (marks: readonly Mark[]): string[] =>
  marks.flatMap((mark) => ('key' in mark && mark.key) || []);

/** Returns false if a different piece is there already. Two diagonal lines may cross, as their arms show where they go. */
function place(piece: Piece, taken: Map<string, Piece>): boolean {
  const spot = [piece.role, piece.row, piece.column, piece.role === 'arm' && piece.towards].join();
  const other = taken.get(spot);
  const isCrossing = other !== undefined && [other.text, piece.text].sort().join('') === '╱╲';
  if (!other || isCrossing) taken.set(spot, isCrossing ? { ...piece, text: '╳' } : piece);
  return !other || isCrossing || (other.text === piece.text && other.hue === piece.hue);
}

interface SketchContext {
  readonly layout: Layout;
  readonly symbols: string;
  readonly shape: BoardShape;
  readonly hasKeys: boolean;
}

/** `undefined` if the mark cannot be drawn. */
function piecesOf(mark: Mark, { layout, symbols, shape, hasKeys }: SketchContext): Piece[] | undefined {
  const spots = mark.cells.map((cell) => ({
    row: Math.floor(cell / layout.size),
    column: cell % layout.size,
  }));
  const hue = ('hue' in mark && mark.hue) || DEFAULT_HUES[mark.shape];
  const key = hasKeys && 'key' in mark ? mark.key : undefined;
  const inEach = (role: 'shade' | 'brackets', text: string): Piece[] =>
    spots.map((spot) => ({ ...spot, role, text, hue }));

  if (mark.shape === 'shade') return inEach('shade', '░');
  if (mark.shape in BRACKETS) return inEach('brackets', BRACKETS[mark.shape as keyof typeof BRACKETS]);
  if (mark.shape === 'outside') {
    const [down, across] = mark.step;
    const text = (key ?? '') + mark.text + (down && across ? pointing(ARROWS, mark.step) : '');
    return [{ role: 'outside', row: spots[0].row - down, column: spots[0].column - across, text }];
  }
  // The rest need the walls between rows.
  if (shape.isCompact) return undefined;
  switch (mark.shape) {
    case 'line':
    case 'thin-line':
    case 'arrow':
      return linePieces(
        'loop' in mark && mark.loop ? [...spots, spots[0]] : spots,
        LINES[mark.shape],
        hue,
        key,
      );
    case 'thermometer':
    case 'hollow-thermometer':
      return linePieces(spots, LINES[mark.shape], hue)?.concat(inEach('brackets', '()')[0]);
    case 'diagonal':
      return linePieces(spots, LINES['thin-line'], hue)?.filter(({ role }) => role === 'sign');
    case 'white-dot':
    case 'black-dot':
    case 'letter': {
      const text = DOT_SIGNS[mark.shape] + (mark.text ?? '');
      return text.length === 1 ? [{ role: 'sign', ...midway(spots), text }] : undefined;
    }
    case 'chevron':
      return [{ role: 'sign', ...midway(spots), text: pointing(CHEVRONS, stepBetween(spots[0], spots[1])) }];
    case 'quadruple': {
      const text = `(${mark.digits.map((digit) => symbols[digit - 1]).join('')})`;
      // A cage's sum stands in the same wall.
      const fits = text.length <= shape.cellWidth + 1 && layout.cages.length === 0;
      return fits ? [{ role: 'sign', ...midway(spots), text }] : undefined;
    }
    default:
      return undefined;
  }
}

type Spot = Pick<Piece, 'row' | 'column'>;

const stepBetween = (from: Spot, to: Spot): Offset => [
  Math.sign(to.row - from.row),
  Math.sign(to.column - from.column),
];

function midway(spots: readonly Spot[]): Spot {
  const mean = (axis: keyof Spot): number => spots.reduce((sum, spot) => sum + spot[axis], 0) / spots.length;
  return { row: mean('row'), column: mean('column') };
}

/** A line that jumps over cells cannot be drawn. Its key takes the place of its first link. */
function linePieces(
  spots: readonly Spot[],
  { arms, links }: (typeof LINES)[keyof typeof LINES],
  hue?: Hue,
  key?: string,
): Piece[] | undefined {
  const pieces: Piece[] = [];
  for (const [at, to] of spots.slice(1).entries()) {
    const from = spots[at];
    if (Math.max(Math.abs(to.row - from.row), Math.abs(to.column - from.column)) !== 1) return undefined;
    const step = stepBetween(from, to);
    const text = pointing(arms, step);
    pieces.push(
      { role: 'arm', ...from, towards: step, text, hue },
      { role: 'arm', ...to, towards: stepBetween(to, from), text, hue },
      { role: 'sign', ...midway([from, to]), text: (at === 0 && key?.[0]) || pointing(links, step), hue },
    );
  }
  return pieces;
}
