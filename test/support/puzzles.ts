import { boxedLayout } from '../../src/sudoku/model/layout.ts';
import { defaultSymbols } from '../../src/sudoku/model/puzzle.ts';

/** A puzzle from its one-line form, without going through the reader. */
export function puzzleOf(text, layout = boxedLayout(Math.sqrt(text.length))) {
  const symbols = defaultSymbols(layout.size);
  return { layout, symbols, clues: Uint8Array.from(text, (symbol) => symbols.indexOf(symbol) + 1) };
}
