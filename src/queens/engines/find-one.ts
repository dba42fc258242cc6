/** Finds one placement: by a formula on an empty board, and otherwise by several searches that take turns. */

import { Random } from '../../runtime/random.ts';
import { backtrack, byLeastWork } from '../completion/backtrack.ts';
import { writeQueens } from '../completion/enumerate.ts';
import {
  indexSquares,
  type Lines,
  linesOfRemainder,
  MAX_SEARCHED_ROWS,
  Numbering,
  QueensPosition,
} from '../completion/position.ts';
import { type Remainder, remainderOf } from '../completion/remainder.ts';
import { isConstrained, linesThrough, type QueensBoard, type Square } from '../model/board.ts';
import { type Effort, type Listing, noEffort, STILL_SEARCHING, take } from './listing.ts';
import { searchLocally } from './local-search.ts';

/** Up to this many empty rows, local search is no quicker than backtracking. */
const FEW_ROWS = 64;
/** The turns that local search gets before the tables for backtracking are built. */
const HEAD_START = 50;
/** The turns of a brief search: about a tenth of a second. */
const BRIEF_TURNS = 60;
/** A row or column is tight if it has no more open squares than this. */
const TIGHT = 100;
const LOOKS_PER_TURN = 20_000;

/** Any one placement, or none if there is none. With a seed it is a random one. */
export function* findOne(board: QueensBoard, seed: number | undefined, effort: Effort): Listing {
  const { n } = board;
  if (seed === undefined && n > 3 && !isConstrained(board)) return yield constructPlacement(n);
  yield* take(searchEveryWay(board, seed, effort), n, 1);
}

/** Whether a brief search proves that the board has no completion. */
export function isPlainlyImpossible(board: QueensBoard): boolean {
  let turns = 0;
  for (const batch of findOne(board, undefined, noEffort())) {
    if (batch.length > 0 || ++turns === BRIEF_TURNS) return false;
  }
  return true;
}

/**
 * Local search is quick where completions are many, restarts where they are few, and only one unbroken search
 * proves that there is none. Nobody knows beforehand which it is, so they take turns. Turns are measured in work,
 * never in time, so the same one always wins.
 */
function* searchEveryWay(board: QueensBoard, seed: number | undefined, effort: Effort): Listing {
  const remainder = remainderOf(board);
  const size = remainder.rows.length;
  const random = new Random(seed ?? 0);
  const local = size > FEW_ROWS ? [searchLocally(remainder, random, effort)] : [];
  yield* inTurns(local, HEAD_START);
  if (size > MAX_SEARCHED_ROWS) {
    return yield* inTurns(isConstrained(board) ? [...local, searchTightFirst(board, random, effort)] : local);
  }

  const lines = linesOfRemainder(remainder);
  const unbroken = searchLines(remainder, lines, seed === undefined ? undefined : random, effort);
  const restarting = restartForEver(remainder, lines, random, effort);
  yield* inTurns([unbroken, unbroken, unbroken, unbroken, restarting, ...local]);
}

/** Runs searches in turn until one of them ends, or for some rounds. */
function* inTurns(searches: readonly Listing[], rounds = Number.POSITIVE_INFINITY): Listing {
  for (let round = 0; round < rounds; round++) {
    for (const search of searches) {
      const turn = search.next();
      if (turn.done) return;
      yield turn.value;
    }
  }
}

function* searchLines(
  remainder: Remainder,
  lines: Lines,
  random: Random | undefined,
  effort: Effort,
): Listing {
  const position = new QueensPosition(lines);
  for (const reached of backtrack(position, byLeastWork(position, random), lines.size, effort)) {
    yield reached ? writeQueens(position, remainder, remainder.placed.slice()) : STILL_SEARCHING;
  }
}

/** A bad early guess can take very long to refute, and a random restart seldom repeats it. */
function* restartForEver(remainder: Remainder, lines: Lines, random: Random, effort: Effort): Listing {
  for (let pruningLimit = lines.size; ; pruningLimit *= 1.1) {
    const attempt = { nodes: 0, prunings: 0 };
    for (const batch of searchLines(remainder, lines, random, attempt)) {
      effort.nodes += attempt.nodes;
      attempt.nodes = 0;
      yield batch;
      if (attempt.prunings > pruningLimit) break;
    }
    effort.prunings += attempt.prunings;
    yield STILL_SEARCHING;
  }
}

/** Local search seldom hits on the few open squares of a tight line, and cannot tell when they are too few. */
function* searchTightFirst(board: QueensBoard, random: Random, effort: Effort): Listing {
  const queens = yield* fillTightLines(remainderOf(board), effort);
  if (!queens) return;
  yield* searchLocally(remainderOf({ ...board, queens: [...board.queens, ...queens] }), random, effort);
}

/**
 * Queens for the tight rows and columns alone, whatever becomes of the rest. If there are none, the board has no
 * completion. This much can be searched however large the board is.
 */
export function* fillTightLines(
  remainder: Remainder,
  effort: Effort,
): Generator<Int32Array, Square[] | undefined> {
  const { squares, lines } = yield* tightLinesOf(remainder);
  const position = new QueensPosition(lines);
  const guess = (): number => position.firstOpenSquare(position.tightestLine());
  for (const isFilled of backtrack(position, guess, lines.needed, effort)) {
    if (isFilled)
      return Array.from(position.queens.subarray(0, position.queenCount), (queen) => squares[queen]);
    yield STILL_SEARCHING;
  }
}

/** The open squares of the tight rows and columns. Those come first among the lines, and no other needs a queen. */
function* tightLinesOf({
  n,
  rows,
  columns,
  isOpen,
}: Remainder): Generator<Int32Array, { squares: Square[]; lines: Lines }> {
  const numbering = new Numbering();
  const found = new Map<number, Square>();
  let looks = 0;

  function addIfTight(key: number, squareAt: (index: number) => Square): void {
    const open: Square[] = [];
    for (let index = 0; index < rows.length; index++, looks++) {
      const square = squareAt(index);
      if (isOpen(square[0], square[1]) && open.push(square) > TIGHT) return;
    }
    numbering.of(key);
    for (const square of open) found.set(square[0] * n + square[1], square);
  }

  for (const [line, row] of rows.entries()) {
    addIfTight(row, (index) => [row, columns[index]]);
    addIfTight(n + columns[line], (index) => [rows[index], columns[line]]);
    if (looks < LOOKS_PER_TURN) continue;
    looks = 0;
    yield STILL_SEARCHING;
  }

  const needed = numbering.end;
  const squares = [...found.values()];
  const entries = squares.flatMap((square) => linesThrough(n, square).map((key) => numbering.of(key)));
  return { squares, lines: { size: needed, needed, ...indexSquares(entries, numbering.end) } };
}

/**
 * One placement on an empty board of any size but 2 and 3, with no search. Queens a knight's move apart fill the odd
 * columns and then the even ones. That fails only when n leaves 2 or 3 on division by 6, and moving a few columns
 * mends it.
 */
export function constructPlacement(n: number): Int32Array {
  const odd = everySecond(1, n);
  const even = everySecond(0, n);
  if (n % 6 === 2) {
    // 0 2 4 6 8 ... becomes 2 0 6 8 ... 4
    even.set([2, 0]);
    rotateLeft(even.subarray(2), 1);
  } else if (n % 6 === 3) {
    // 1 3 5 ... becomes 3 5 ... 1, and 0 2 4 ... becomes 4 ... 0 2
    rotateLeft(odd, 1);
    rotateLeft(even, 2);
  }
  const placement = new Int32Array(n);
  placement.set(odd);
  placement.set(even, odd.length);
  return placement;
}

function everySecond(first: number, end: number): Int32Array {
  const columns = new Int32Array(Math.ceil((end - first) / 2));
  for (let index = 0; index < columns.length; index++) columns[index] = first + 2 * index;
  return columns;
}

function rotateLeft(columns: Int32Array, steps: number): void {
  const head = columns.slice(0, steps);
  columns.copyWithin(0, steps).set(head, columns.length - steps);
}
