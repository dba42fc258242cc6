import { Random } from '../../runtime/random.ts';
import { backtrack } from '../completion/backtrack.ts';
import { byLeastWork } from '../completion/branching.ts';
import { writeQueens } from '../completion/endgames.ts';
import { type Lines, linesOfRemainder, MAX_SEARCHED_ROWS } from '../completion/lines.ts';
import { QueensPosition } from '../completion/position.ts';
import { type Remainder, remainderOf } from '../completion/remainder.ts';
import { fillTightLines } from '../completion/tight-lines.ts';
import { isConstrained, type QueensBoard } from '../model/board.ts';
import { constructPlacement } from './construct.ts';
import { type Effort, type Listing, noEffort, STILL_SEARCHING, take } from './listing.ts';
import { searchLocally } from './local-search.ts';

/** Up to this many empty rows, local search is no quicker than backtracking. */
const FEW_ROWS = 64;
/** The turns that local search gets before the tables for backtracking are built. */
const HEAD_START = 50;
/** The turns that make up a moment's search: about a tenth of a second. */
const BRIEF_TURNS = 60;

/** Any one placement, or none if there is none. With a seed it is a random one. */
export function* findOne(board: QueensBoard, seed: number | undefined, effort: Effort): Listing {
  const { n } = board;
  if (seed === undefined && n > 3 && !isConstrained(board)) return yield constructPlacement(n);
  yield* take(searchEveryWay(board, seed, effort), n, 1);
}

/** Whether a moment's search proves that the board has no completion. */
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

/** A search that went wrong near the top can stay there for ages; a fresh one seldom repeats the mistake. */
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
