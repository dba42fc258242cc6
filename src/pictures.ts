/** `solve-puzzles/pictures`: puzzles from photos and screenshots. It stands apart because its decoders are large. */

export { type RegionPicture, readRegionPicture } from './regions/picture/api.ts';
export { readSudokuPicture, type SudokuPicture } from './sudoku/picture/api.ts';
