import type { BoardMarks, RegionBoard } from '../board.ts';
import { boardLine, partitionKey } from '../write.ts';
import { readBoards } from './reader.ts';

/** A player's marks, from a grid of marks or a marked copy of the board; or else why they cannot be read. */
export function readProgress(text: string, board: RegionBoard): BoardMarks | string {
  // A grid of marks belongs to the board before it, which goes on line 0.
  const entries = readBoards(`${boardLine(board)}\n${text}`, 0);
  const entry = entries[entries.length - 1];
  if (entry.kind === 'invalid') return `the progress cannot be read: ${entry.message}`;
  if (entries.length > 2 || partitionKey(entry.board.regionOf) !== partitionKey(board.regionOf))
    return 'the progress is that of another board';
  return entry.board;
}
