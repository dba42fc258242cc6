/** Region boards as a book shows them. */

import type { BookEntry } from '../../../draw/book/entries.ts';
import { CELL } from '../../../draw/shapes.ts';
import { bookEntries, type Manuscript } from '../../../pipeline/book.ts';
import { recordsOf } from '../../../pipeline/operation.ts';
import type { Source } from '../../../pipeline/source.ts';
import type { StreamOptions } from '../../../pipeline/stream.ts';
import { capitalised } from '../../../text/wording.ts';
import { LETTER_SIZE, regionShapes } from '../../draw/board-shapes.ts';
import { solvedView } from '../../draw/view.ts';
import { type RegionsTypes, regions } from '../../game.ts';
import { REGION_LEVELS } from '../../logic/move.ts';
import { boardIdentity, hasMarks } from '../../model/board.ts';
import { operation, type ProofreadBoard } from './operation.ts';

/** The region boards of some sources, for a book. `timeout` is for proving and grading each one. */
export function regionsManuscript(
  sources: readonly Source[],
  stream: StreamOptions<RegionsTypes>,
  timeout?: number,
): Manuscript {
  return {
    game: 'Queens',
    sources,
    puzzles: bookEntries(recordsOf(regions, operation, { timeout }, sources, stream), regionsEntry),
  };
}

/** A letter must leave room in its square for the player's mark. */
const LARGEST_LETTER = 24;

function regionsEntry({ board, solution, level, reading, warnings }: ProofreadBoard): BookEntry {
  const { size } = board;
  const dimensions = `${size}×${size}`;
  return {
    extent: size * CELL,
    density: size,
    puzzleShapes: (smallestType) =>
      regionShapes(
        { board },
        { isPlain: true, letterSize: Math.min(LARGEST_LETTER, Math.max(LETTER_SIZE, smallestType)) },
      ),
    answerShapes: () => regionShapes(solvedView(board, solution), { isPlain: true, letterSize: 0 }),
    label: `${dimensions} · ${capitalised(level)}`,
    captions: ['One queen in each row, column and region. No two touch.'],
    kind: `${dimensions} Queens`,
    level: { name: capitalised(level), rank: REGION_LEVELS.indexOf(level) },
    rules: [
      'Place one queen in every row, every column and every outlined region.',
      'No two queens may touch, not even at a corner.',
      'Outlined pieces with the same letter are one region.',
      ...(hasMarks(board) ? ['The queens and crosses that are printed are right.'] : []),
    ],
    identity: boardIdentity(board),
    reading,
    warnings,
  };
}
