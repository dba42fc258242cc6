/** Makes a puzzle of what a codec decodes, by the same checks as a user's JSON gets. */

import { Fault, orFault } from '../../runtime/errors.ts';
import type { Decoded } from '../formats/codec.ts';
import { descriptionIn } from '../model/description.ts';
import { buildPuzzle } from './build-puzzle.ts';
import { readCells, wrongCellCount } from './cells.ts';
import type { ReadOutcome } from './entry.ts';
import { sizeOfSquare } from './line.ts';
import { withCandidates } from './record/candidates.ts';
import { settingsOfFields } from './record/fields.ts';
import { combineSettings, type PuzzleSettings } from './settings.ts';

export function readDecoded(decode: () => Decoded, outer: PuzzleSettings): ReadOutcome {
  const decoded = orFault(decode);
  if (decoded instanceof Fault) return decoded;
  const { record, title, author, prose, colours, ...annotations } = outer.asRead
    ? { ...decoded, guess: undefined }
    : decoded;
  if (!sizeOfSquare(record.puzzle.length)) return wrongCellCount(record.puzzle.length, 9);
  const settings = combineSettings(outer, {
    ...settingsOfFields({ ...record }, ['puzzle'], 'json'),
    description: descriptionIn({ title, author, prose }),
  });
  const bare = buildPuzzle(readCells(record.puzzle, settings), settings);
  const puzzle = bare instanceof Fault ? bare : withCandidates(bare, record.candidates);
  if (puzzle instanceof Fault) return puzzle;
  return {
    ...puzzle,
    ...(colours && { colours }),
    ...(Object.keys(annotations).length > 0 && { annotations }),
  };
}
