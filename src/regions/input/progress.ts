import { readEntries } from '../../text/source-reader.ts';
import { type BoardMarks, boardLine, partitionKey, type RegionBoard } from '../model/board.ts';
import { boardMarks, withMarksApart } from './build.ts';
import { BoardParser } from './reader.ts';
import { isBoardComment, isSign, isTitle, markOf, squaresIn, withoutDecoration } from './row.ts';

/** A player's marks, from a grid of marks or a marked copy of the board; or else why they cannot be read. */
export function readPlayerMarks(text: string, board: RegionBoard): BoardMarks | string {
  const covering = marksInPlaceOfSquares(text, board);
  if (covering) return covering;
  // A grid of marks belongs to the board before it, which goes on line 0.
  const parser = new BoardParser();
  parser.readLine(0, boardLine(board));
  const entries = readEntries(parser, text);
  const entry = entries[entries.length - 1];
  if (entry.kind === 'invalid') return `the progress cannot be read: ${entry.message}`;
  if (entries.length > 2 || partitionKey(entry.board.regionOf) !== partitionKey(board.regionOf))
    return 'the progress is that of another board';
  return entry.board;
}

/** The marks of a copy in which they cover their squares. The board has the regions, so any number may be covered. */
function marksInPlaceOfSquares(text: string, { size, regionOf }: RegionBoard): BoardMarks | undefined {
  const rows = text
    .split(/[\r\n]+/)
    .filter((line) => !isBoardComment(line) && !isTitle(line))
    .flatMap((line) => line.split('/').map(withoutDecoration))
    .filter((row) => row !== '')
    .map((row) => withMarksApart({ line: 0, squares: squaresIn(row) }).squares);
  if (rows.length !== size || rows.some((row) => row.length !== size)) return undefined;
  const labels = rows.flat().map(({ label }) => label);
  const isVisible = (_: unknown, square: number): boolean => !isSign(labels[square]);
  const visible = labels.filter(isVisible);
  // Among other signs alone, `Q` and `x` are marks too: that is a grid of marks.
  if (visible.every(markOf)) return undefined;
  const regions = visible.map((label) => visible.indexOf(label));
  if (partitionKey(regions) !== partitionKey(regionOf.filter(isVisible))) return undefined;
  return boardMarks(labels.map((label) => (isSign(label) ? markOf(label) : undefined)));
}
