/** Region boards as a book shows them. */

import type { BookBoard, BookEntry } from '../../../draw/book/entries.ts';
import type { Phrasebook } from '../../../draw/book/wording.ts';
import { CELL } from '../../../draw/shapes.ts';
import { bookEntries, type Manuscript } from '../../../pipeline/book.ts';
import { recordsOf } from '../../../pipeline/operation.ts';
import type { Source } from '../../../pipeline/source.ts';
import type { StreamOptions } from '../../../pipeline/stream.ts';
import { capitalised } from '../../../text/wording.ts';
import { LETTER_SIZE, regionShapes } from '../../draw/board-shapes.ts';
import { regionGreys, solvedView } from '../../draw/view.ts';
import { type RegionsTypes, regions } from '../../game.ts';
import { REGION_LEVELS } from '../../logic/move.ts';
import { boardIdentity, hasMarks, NO_MARKS, pieceAround, type RegionBoard } from '../../model/board.ts';
import { operation, type ProofreadBoard } from './operation.ts';

const PHRASES = {
  kind: '{size} Queens',
  caption: 'One queen in each row, column and region. No two touch.',
  placing: 'Place one queen in every row, every column and every outlined region.',
  touching: 'No two queens may touch, not even at a corner.',
  pieces: 'Outlined pieces with the same letter are one region.',
  marks: 'The queens and crosses that are printed are right.',
} as const;

/** The region boards of some sources, for a book. `timeout` is for proving and grading each one. */
export function regionsManuscript(
  sources: readonly Source[],
  stream: StreamOptions<RegionsTypes>,
  timeout?: number,
): Manuscript {
  return {
    game: 'Queens',
    sources,
    phrases: () => [...Object.values(PHRASES), ...REGION_LEVELS.map(capitalised)],
    puzzles: (words) =>
      bookEntries(recordsOf(regions, operation, { timeout }, sources, stream), (board) =>
        regionsEntry(board, words),
      ),
  };
}

/** A letter must leave room in its square for the player's mark. */
const LARGEST_LETTER = 24;

function regionsEntry(
  { board, solution, level, reading, warnings }: ProofreadBoard,
  words: Phrasebook,
): BookEntry {
  const { size } = board;
  const dimensions = `${size}×${size}`;
  const name = words.say(capitalised(level));
  const isSplit = hasSplitRegion(board);
  const pieces = isSplit ? [words.say(PHRASES.pieces)] : [];
  return {
    extent: size * CELL,
    density: size,
    puzzleShapes(smallestType) {
      const letterSize = isSplit ? Math.min(LARGEST_LETTER, Math.max(LETTER_SIZE, smallestType)) : 0;
      return regionShapes({ board }, { fills: regionGreys(board), letterSize });
    },
    answerShapes: solvedBoard(board, solution).shapes,
    example: () => solvedBoard(EXAMPLE, EXAMPLE_QUEENS),
    label: `${dimensions} · ${name}`,
    captions: [words.say(PHRASES.caption), ...pieces],
    kind: { name: words.say(PHRASES.kind, { size: dimensions }), key: dimensions },
    level: { name, rank: REGION_LEVELS.indexOf(level) },
    rules: [
      words.say(PHRASES.placing),
      words.say(PHRASES.touching),
      ...pieces,
      ...(hasMarks(board) ? [words.say(PHRASES.marks)] : []),
    ],
    identity: boardIdentity(board),
    reading,
    warnings,
  };
}

const hasSplitRegion = (board: RegionBoard): boolean =>
  board.labels.reduce((sum, _, region) => sum + pieceAround(board, board.regionOf.indexOf(region)).size, 0) <
  board.regionOf.length;

const solvedBoard = (board: RegionBoard, solution: readonly number[]): BookBoard => ({
  extent: board.size * CELL,
  shapes: () => regionShapes(solvedView(board, solution), { fills: regionGreys(board), letterSize: 0 }),
});

const EXAMPLE: RegionBoard = {
  ...NO_MARKS,
  size: 5,
  labels: [...'ABCDE'],
  regionOf: Array.from(['00111', '00211', '22213', '24433', '44433'].join(''), Number),
};
/** The column of each row's queen. */
const EXAMPLE_QUEENS = [1, 3, 0, 2, 4];
