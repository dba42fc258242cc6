/**
 * Cuts a stack of rows into grids. Counting off nine rows at a time would let one lost row shift every later
 * puzzle, so where anything is amiss, all ways to cut are weighed and the likeliest is taken.
 */
import { MAX_SIZE } from '../../layout.ts';
import type { PuzzleSettings } from '../settings.ts';
import { charactersOf, wordsOf } from '../spacing.ts';
import { RULE, type Stack } from './frame.ts';
import { brokenGridsAt, COSTS, gridsAt, type Piece } from './piece.ts';

export interface Cut {
  readonly pieces: readonly Piece[];
  /** Those that another cut, just as likely, does not have. */
  readonly disputed: ReadonlySet<Piece>;
}

/** `isOpen` says that more rows may follow. */
export function cut(stack: Stack, settings: PuzzleSettings, isOpen: boolean): Cut {
  const flawless = flawlessCut(stack, settings, isOpen);
  if (flawless) return { pieces: flawless, disputed: new Set() };
  const choices = stack.rows.map((_, start) => piecesAt(stack, start, settings, isOpen));
  const pieces = cheapestCut(stack, choices, 'earliest');
  // Which grid is the damaged one must not be decided by the slight preference for leaving empty rows out.
  const isDamaged = pieces.some(({ cost }) => cost >= COSTS.clash);
  const rivalCuts = isDamaged
    ? [cheapestCut(stack, choices, 'earliest', Math.floor), cheapestCut(stack, choices, 'latest', Math.floor)]
    : [cheapestCut(stack, choices, 'latest')];
  const rivals = rivalCuts.map((rival) => new Set(rival));
  return { pieces, disputed: new Set(pieces.filter((piece) => rivals.some((rival) => !rival.has(piece)))) };
}

function heading({ rows }: Stack, start: number): Piece {
  return { kind: 'heading', start, end: start + 1, cost: rows[start].kind === 'hollow' ? 0 : COSTS.heading };
}

function unfinished({ rows }: Stack, start: number, isOpen: boolean): Piece | undefined {
  const isNearEnd = isOpen && rows.length - start <= MAX_SIZE;
  return isNearEnd ? { kind: 'unfinished', start, end: rows.length, cost: 0 } : undefined;
}

/** The common case: nothing but headings and sound grids. */
function flawlessCut(stack: Stack, settings: PuzzleSettings, isOpen: boolean): Piece[] | undefined {
  const pieces: Piece[] = [];
  for (let start = 0; start < stack.rows.length; start = pieces[pieces.length - 1].end) {
    let piece = unfinished(stack, start, isOpen);
    for (const grid of piece ? [] : gridsAt(stack, start, settings)) {
      if (grid.cost >= COSTS.heading) continue;
      // An empty row may as well lie above a grid.
      if (stack.rows[start].kind === 'hollow') return undefined;
      piece = grid;
      break;
    }
    if (!piece && stack.rows[start].kind === 'cells') return undefined;
    pieces.push(piece ?? heading(stack, start));
  }
  return pieces;
}

function piecesAt(stack: Stack, start: number, settings: PuzzleSettings, isOpen: boolean): Piece[] {
  const { kind, smallPuzzle } = stack.rows[start];
  const rest = unfinished(stack, start, isOpen);
  if (rest) return [rest];
  const pieces: Piece[] = [...gridsAt(stack, start, settings), ...brokenGridsAt(stack, start)];
  if (smallPuzzle) pieces.push({ kind: 'small', start, end: start + 1, cost: COSTS.smallPuzzle });
  if (kind !== 'cells' || isCaption(stack, start, settings)) pieces.push(heading(stack, start));
  return pieces;
}

/**
 * Whether a row is a caption such as `1042` or `12 / 300`, right above a grid that is too wide or too narrow to have
 * it for a row. Blanks side by side would make it the remnant of a puzzle.
 */
function isCaption(stack: Stack, at: number, settings: PuzzleSettings): boolean {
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
function cheapestCut(
  { rows, gaps }: Stack,
  choices: Piece[][],
  ties: 'earliest' | 'latest',
  weigh = (cost: number): number => cost,
): Piece[] {
  const costs = [0, ...rows.map(() => Number.POSITIVE_INFINITY)];
  const lastPieces: Piece[] = [];
  for (const [start, pieces] of choices.entries()) {
    const previous = lastPieces[start];
    const isParted = !previous || gaps[start] > 0 || previous.kind === 'heading' || previous.kind === 'small';
    for (const piece of pieces) {
      const abuts = !isParted && (piece.kind === 'grid' || piece.kind === 'broken');
      const cost = costs[start] + weigh(piece.cost) + (abuts ? COSTS.startWithoutGap : 0);
      const wins =
        cost < costs[piece.end] ||
        (cost === costs[piece.end] && ties === 'latest' && lastPieces[piece.end]?.start !== start);
      if (!wins) continue;
      costs[piece.end] = cost;
      lastPieces[piece.end] = piece;
    }
  }
  const path: Piece[] = [];
  for (let end = rows.length; end > 0; end = lastPieces[end].start) path.push(lastPieces[end]);
  return path.reverse();
}
