/** Importing this lets a page read SudokuPad's drawn puzzles. Node reads them anyway. */
import { provideDrawingReader } from './sudoku/formats/sudokupad/on-request.ts';
import { decodeSudokuPad } from './sudoku/formats/sudokupad/read.late.ts';

provideDrawingReader(decodeSudokuPad);
