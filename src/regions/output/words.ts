/** Squares, units and verdicts of a region board, in words. Rows and columns count from 1 there. */

import { range } from '../../runtime/range.ts';
import { counted, listed } from '../../text/wording.ts';
import type { RegionAnswer } from '../engines/solve.ts';
import type { BoardEntry } from '../input/build.ts';
import { groupSize, type UnitGroup } from '../logic/groups.ts';
import {
  type QueenClash,
  REGION_UNIT,
  type RegionBoard,
  type UnitKind,
  unitNumbers,
  unitsOf,
} from '../model/board.ts';

export const KIND_NOUNS = ['row', 'column', 'region'] as const;

export const regionSquareName = ({ size }: RegionBoard, square: number): string =>
  `r${Math.floor(square / size) + 1}c${(square % size) + 1}`;

export const squareNames = (board: RegionBoard, squares: readonly number[], conjunction?: string): string =>
  listed(
    squares.map((square) => regionSquareName(board, square)),
    conjunction,
  );

/** `row 3`, `regions A and C`, `region R (red)`. The units are bits. */
export function unitNames({ labels, colours }: RegionBoard, kind: UnitKind, units: number): string {
  const regionName = (at: number): string => (colours?.[at] ? `${labels[at]} (${colours[at]})` : labels[at]);
  const names = unitNumbers(units).map((at) => (kind === REGION_UNIT ? regionName(at) : at + 1));
  return `${KIND_NOUNS[kind]}${names.length > 1 ? 's' : ''} ${listed(names)}`;
}

/** Why a group cannot have its queens. */
export function shortageText(board: RegionBoard, group: UnitGroup): string {
  const units = unitNames(board, group.kind, group.units);
  if (group.covers === 0) return `${units} has no square left`;
  const covers = unitNames(board, group.coverKind, group.covers);
  return `${units} need ${groupSize(group)} queens, but have room only in ${covers}`;
}

export function queenClashText(board: RegionBoard, { squares, kind }: QueenClash): string {
  const queens = `the queens on ${squareNames(board, squares)}`;
  if (kind === undefined) return `${queens} touch`;
  return `${queens} are both in ${unitNames(board, kind, 1 << unitsOf(board, squares[0])[kind])}`;
}

/** One line on what is wrong with a board, if anything is. It may quote the input. */
export function answerMessage(entry: BoardEntry, answer: RegionAnswer): string | undefined {
  if (entry.kind === 'invalid') return entry.message;
  const { board } = entry;
  switch (answer.verdict) {
    case 'invalid':
      return answer.clash ? queenClashText(board, answer.clash) : answer.cause;
    case 'none': {
      const { shortage, forcedMoves } = answer;
      const when = forcedMoves ? `after ${counted(forcedMoves, 'forced step')}, ` : '';
      const cause = shortage ? `: ${when}${shortageText(board, shortage)}` : '';
      if (!answer.blamesMarks) return `the board has no solution${cause}`;
      return `the board has no solution with these queens and crosses, though it has without them${cause}`;
    }
    case 'multiple':
      return `the board has more than one solution${differenceText(board, answer)}`;
    case 'timeout':
      return 'gave up at the timeout';
    default:
      return undefined;
  }
}

function differenceText(board: RegionBoard, { solution, other }: RegionAnswer): string {
  if (!solution || !other) return '';
  const rows = range(board.size).filter((row) => solution[row] !== other[row]);
  const queens = (placement: readonly number[]): string =>
    squareNames(
      board,
      rows.map((row) => row * board.size + placement[row]),
    );
  return `; two differ in ${counted(rows.length, 'queen')}, on ${queens(solution)} or else on ${queens(other)}`;
}
