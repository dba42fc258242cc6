/** `#drawing-reader` on Node, where its size does not matter. */
export { decodeSudokuPad } from './read.late.ts';
