import { doubtRemarks } from '../../picture/reading.ts';
import { pictureTask } from '../../pipeline/picture-task.ts';
import { CLASSIC } from '../model/layout.ts';
import { puzzleOf } from '../model/puzzle.ts';
import { boardText } from '../output/board-text.ts';
import { sudokuPictureOf } from './api.ts';

export const task = pictureTask('sudoku-picture', (bytes) => {
  const { puzzle, ...fields } = sudokuPictureOf(bytes);
  const clues = Uint8Array.from(puzzle, (symbol) => Number(symbol) || 0);
  return {
    text: puzzle,
    board: boardText(puzzleOf(CLASSIC, clues)).split('\n'),
    fields,
    remarks: doubtRemarks(fields.picture, fields.notes),
  };
});
