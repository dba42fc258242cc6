/** The option `progress`: a player's grid, read in the light of the puzzle that it belongs to. */

import { Fault } from '../../runtime/errors.ts';
import { counted } from '../../text/wording.ts';
import { type Puzzle, symbolRange } from '../model/puzzle.ts';
import { regionsHeader } from '../output/layout-header.ts';
import type { InvalidEntry, PuzzleEntry, ReadOptions } from './entry.ts';
import { readPuzzles } from './reader.ts';

export type PlayerGrid = Puzzle | Fault;

export type ProgressReader = (text: string, puzzle: Puzzle) => PlayerGrid;

type GridsReader = (text: string, options: ReadOptions, regions?: string) => (PuzzleEntry | InvalidEntry)[];

/** Takes any layout. */
export const readProgress: ProgressReader = (text, puzzle) =>
  readPlayerGrid(text, puzzle, (grid, options, regions) =>
    readPuzzles((regions ? regionsHeader(regions) : '') + grid, options),
  );

export function readPlayerGrid(
  text: string,
  { layout, symbols }: Puzzle,
  readGrids: GridsReader,
): PlayerGrid {
  const { size, box } = layout;
  // A grid of a size that has no boxes can be read only with its regions.
  const regions = /^\s*[[{]/.test(text) ? undefined : layout.regions;
  const refuse = (cause: string): PlayerGrid => new Fault(`cannot read the progress grid: ${cause}`);

  function readAs(inputFormat: 'auto' | 'candidates'): PlayerGrid {
    const entries = readGrids(text, { inputFormat, size, box, symbols: symbolRange(symbols) }, regions);
    for (const entry of entries) if (entry.kind === 'invalid') return refuse(entry.message);
    const [first] = entries;
    if (entries.length !== 1 || first.kind !== 'puzzle')
      return refuse(`found ${counted(entries.length, 'grid')}`);
    return first.puzzle.layout.size === size
      ? first.puzzle
      : refuse(`it is not ${size}x${size}, as the puzzle is`);
  }

  const guessed = readAs('auto');
  if (!(guessed instanceof Fault)) return guessed;
  // The reader takes a few pencil marks among many blanks for slips, but that is just how players fill a grid.
  const marked = readAs('candidates');
  return marked instanceof Fault ? guessed : marked;
}
