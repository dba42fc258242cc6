/** The reader, as the game uses it. One plain puzzle in an argument needs none of it, and nor do most worker threads. */

import type { ReadOptions } from './entry.ts';
import { SudokuParser } from './reader.ts';

export { runOfLines } from './line-shape.ts';
export { looksLikePuzzle, readWhole } from './reader.ts';

export const newParser = (reading: ReadOptions): SudokuParser => new SudokuParser(reading);
