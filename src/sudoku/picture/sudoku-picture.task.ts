import { pictureTask } from '../../pipeline/picture-task.ts';
import { listed } from '../../text/wording.ts';
import { CLASSIC } from '../model/layout.ts';
import { defaultSymbols } from '../model/puzzle.ts';
import { boardText } from '../output/board-text.ts';
import { sudokuPictureOf } from './api.ts';

export const task = pictureTask('sudoku-picture', (bytes) => {
  const { puzzle, ...fields } = sudokuPictureOf(bytes);
  const { doubtful, repaired } = fields.picture;
  const clues = Uint8Array.from(puzzle, (symbol) => Number(symbol) || 0);
  const decided = repaired.length > 0 ? `; the rules decided ${listed(repaired)}` : '';
  const doubts = doubtful.length > 0 ? [`hard to read, so check: ${listed(doubtful)}${decided}`] : [];
  return {
    text: puzzle,
    board: boardText({ layout: CLASSIC, clues, symbols: defaultSymbols(9) }).split('\n'),
    fields,
    remarks: [...doubts, ...(fields.notes ?? [])],
  };
});
