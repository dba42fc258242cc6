/** The verdict on a region board, in every format. */

import type { ChalkInstance } from 'chalk';
import type { Figure } from '../../draw/sheet.ts';
import type { PlacedEntry } from '../../pipeline/batch.ts';
import type { Square } from '../../queens/model/board.ts';
import { printable } from '../../text/wording.ts';
import type { RegionAnswer } from '../engines/solve.ts';
import type { BoardEntry } from '../input/build.ts';
import { REGION_UNIT, type RegionBoard, regionRows, type UnitKind, unitNumbers } from '../model/board.ts';
import type { RegionsResult, RegionsUnits } from './types.ts';
import { answerMessage, KIND_NOUNS } from './words.ts';

export type BoardItem = PlacedEntry<BoardEntry>;

export const squarePairs = ({ size }: RegionBoard, squares: readonly number[]): Square[] =>
  squares.map((square) => [Math.floor(square / size), square % size]);

export function answerRecord({ index, entry }: BoardItem, answer: RegionAnswer): RegionsResult {
  const { verdict, solution, other, count, capped, shortage } = answer;
  const board = entry.kind === 'board' ? entry.board : undefined;
  const message = answerMessage(entry, answer);
  return {
    index,
    line: entry.line,
    ...(board && { regions: regionRows(board) }),
    ...(board?.queens.length && { queens: squarePairs(board, board.queens) }),
    ...(board?.crosses.length && { crosses: squarePairs(board, board.crosses) }),
    verdict,
    ...(solution && { solution }),
    ...(other && { otherSolution: other }),
    ...(count !== undefined && { count }),
    ...(capped && { capped }),
    ...(message && { message }),
    ...(entry.kind === 'board' && entry.unread && { unread: entry.unread }),
    ...(board &&
      shortage &&
      !answer.forcedMoves && {
        shortage: {
          ...unitsRecord(board, shortage.kind, shortage.units),
          within: unitsRecord(board, shortage.coverKind, shortage.covers),
        },
      }),
  };
}

function unitsRecord({ labels }: RegionBoard, kind: UnitKind, units: number): RegionsUnits {
  const members = unitNumbers(units);
  return { [`${KIND_NOUNS[kind]}s`]: kind === REGION_UNIT ? members.map((at) => labels[at]) : members };
}

const failureWords = ({ entry }: BoardItem, answer: RegionAnswer): string =>
  printable(`${answer.verdict}: ${answerMessage(entry, answer)}`);

/** In the place of a board or an explanation. */
export const failureComment = (item: BoardItem, answer: RegionAnswer): string =>
  `# ${failureWords(item, answer)}`;

export const failureFigure = (item: BoardItem, answer: RegionAnswer): Figure => ({
  note: `Board ${item.index}, ${failureWords(item, answer)}`,
});

/** What parts the text about one board from that about the last. */
export const gapBefore = ({ index }: BoardItem): string => (index > 1 ? '\n' : '');

/** The same for prose, which also needs a heading. */
export const boardHeading = (item: BoardItem, colours: ChalkInstance): string =>
  item.alone ? '' : `${gapBefore(item)}${colours.bold(`Board ${item.index}`)}\n`;
