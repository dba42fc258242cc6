/** Picks the method that answers a question about a board. */

import { InputError } from '../../runtime/errors.ts';
import { withCommas } from '../../text/wording.ts';
import { depthFirstSearch, type QueensStep } from '../../textbook/queens.ts';
import { listCompletions, listOtherCompletions } from '../completion/enumerate.ts';
import { MAX_SEARCHED_ROWS } from '../completion/position.ts';
import { remainderOf } from '../completion/remainder.ts';
import { inReadingOrder } from '../completion/walks.ts';
import {
  blockedTest,
  countEmptyRows,
  isConstrained,
  type QueensBoard,
  refuseFundamental,
} from '../model/board.ts';
import { boardsOfLeastPlacements, Symmetries } from '../model/symmetry.ts';
import { findOne } from './find-one.ts';
import { type Effort, filter, type Listing, STILL_SEARCHING, take } from './listing.ts';

/** With more empty rows than this, even the first placement in lexicographic order can take hours. */
export const MAX_ORDERED_ROWS = 32;
/** The textbook search recurses once for each row. */
const MAX_REFERENCE_SIZE = 1000;
const STEPS_PER_TURN = 1024;
const FNV_PRIME = 0x01000193;

export interface Query {
  /** Any one placement will do. */
  readonly one?: boolean;
  /** Asks for one placement, at random. */
  readonly seed?: number;
  readonly fundamental?: boolean;
  /** The most placements wanted. 0 is no limit. */
  readonly limit?: number;
  readonly engine?: 'fast' | 'reference';
  /** Hears the steps of the reference engine, which it implies. */
  readonly onStep?: (step: QueensStep) => void;
}

export const wantsSeveral = ({ one, seed, limit }: Query): boolean =>
  !one && seed === undefined && limit !== 1;

/** The placements that answer a query. A senseless query throws at once; the search waits to be read. */
export function findPlacements(board: QueensBoard, asked: Query, effort: Effort): Listing {
  const query: Query = {
    ...asked,
    one: asked.one || asked.seed !== undefined,
    engine: asked.engine ?? (asked.onStep ? 'reference' : 'fast'),
  };
  checkQuery(board, query);
  const limit = query.one ? 1 : query.limit || Number.POSITIVE_INFINITY;
  return take(chooseSearch(board, query, effort), board.n, limit);
}

/** Throws unless a second fundamental placement can be looked for. */
export function refuseSeveralFundamental(board: QueensBoard): void {
  if (board.n <= MAX_ORDERED_ROWS) return;
  throw new InputError(`above N = ${MAX_ORDERED_ROWS}, only one fundamental placement can be found`);
}

function checkQuery(board: QueensBoard, { one, seed, fundamental, limit, engine, onStep }: Query): void {
  if (one && limit !== undefined && limit !== 1)
    throw new InputError('one placement was asked for, and so a limit makes no sense');
  if (onStep && engine === 'fast') throw new InputError('only the reference engine can be traced');
  if (fundamental) refuseFundamental(board);
  if (engine !== 'reference') return;
  if (seed !== undefined)
    throw new InputError('the reference engine takes no seed: it tries the columns in order');
  if (board.n > MAX_REFERENCE_SIZE) {
    throw new InputError(`the reference engine takes N up to ${withCommas(MAX_REFERENCE_SIZE)}`);
  }
}

function chooseSearch(board: QueensBoard, query: Query, effort: Effort): Listing {
  const { n } = board;
  const { one, fundamental } = query;
  if (query.engine === 'reference') {
    const listing = listByTextbook(board, effort, query.onStep);
    return fundamental ? onlyLeast(listing, n) : listing;
  }
  if (one || countEmptyRows(board) > MAX_ORDERED_ROWS) return listInAnyOrder(board, query, effort);
  if (fundamental) return onlyLeast(listInOrder(boardsOfLeastPlacements(n), effort), n);
  return listInOrder([board], effort);
}

function* listInOrder(boards: Iterable<QueensBoard>, effort: Effort): Listing {
  for (const board of boards) yield* listCompletions(remainderOf(board), inReadingOrder, effort);
}

/** The placement that is quickest to find, and then, if they are asked for, all the others. */
function* listInAnyOrder(board: QueensBoard, { seed, fundamental }: Query, effort: Effort): Listing {
  const { n } = board;
  let first: Int32Array | undefined;
  for (const batch of findOne(board, seed, effort)) {
    if (batch.length > 0) first = fundamental ? new Symmetries(n).leastImage(batch) : batch;
    yield first ?? batch;
  }
  if (!first) return;
  if (fundamental) refuseSeveralFundamental(board);
  if (countEmptyRows(board) > MAX_SEARCHED_ROWS) return yield* listAtRandom(board, first, effort);
  yield* listAfter(board, first, effort);
}

/** All other placements than `first`. */
function* listAfter(board: QueensBoard, first: Int32Array, effort: Effort): Listing {
  if (isConstrained(board)) return yield* listOtherCompletions(board, first, effort);
  // The first was built from a pattern, so tight that few placements resemble it. A random one has many neighbours.
  const differs = (placement: Int32Array): boolean => placement.some((column, row) => column !== first[row]);
  for (const batch of findOne(board, 0, effort)) {
    const random = batch.slice();
    if (differs(batch) || batch.length === 0) yield batch;
    if (random.length > 0) yield* filter(listOtherCompletions(board, random, effort), board.n, differs);
  }
}

/** Other placements than `first`, each once, for a board with too many ever to be listed whole. */
function* listAtRandom(board: QueensBoard, first: Int32Array, effort: Effort): Listing {
  const hashOf = (placement: Int32Array): number =>
    placement.reduce((hash, column) => Math.imul(hash ^ column, FNV_PRIME), 1);
  const seen = new Set([hashOf(first)]);
  for (let seed = 1; ; seed++) {
    yield* filter(findOne(board, seed, effort), board.n, (placement) => {
      const hash = hashOf(placement);
      if (seen.has(hash)) return false;
      seen.add(hash);
      return true;
    });
  }
}

function onlyLeast(listing: Listing, n: number): Listing {
  const symmetries = new Symmetries(n);
  return filter(listing, n, (placement) => symmetries.classSizeIfLeast(placement) > 0);
}

function* listByTextbook(board: QueensBoard, effort: Effort, onStep: Query['onStep']): Listing {
  const { placed } = remainderOf(board);
  const isBlocked = blockedTest(board);
  const isAllowed = (row: number, column: number): boolean =>
    placed[row] < 0 ? !isBlocked(row, column) : placed[row] === column;

  let steps = 0;
  for (const step of depthFirstSearch(board.n, [], isAllowed)) {
    onStep?.(step);
    if (step.kind === 'solved') yield Int32Array.from(step.placement);
    else if (step.kind !== 'popped') effort.nodes++;
    if (step.kind === 'pruned' || step.kind === 'excluded') effort.prunings++;
    if (++steps % STEPS_PER_TURN === 0) yield STILL_SEARCHING;
  }
}
