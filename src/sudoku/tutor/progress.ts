import { counted } from '../../text/wording.ts';
import { readPuzzles } from '../input/reader.ts';
import { type Puzzle, symbolRange } from '../model/puzzle.ts';

type Reading = Puzzle | { readonly fault: string };

/** A player's grid, in any layout, read in the light of the puzzle that it belongs to. */
export function readProgress(text: string, puzzle: Puzzle): Reading {
  const guessed = readAs('auto', text, puzzle);
  if (!('fault' in guessed)) return guessed;
  // The reader takes a few pencil marks among many blanks for slips, but that is just how players fill a grid.
  const marked = readAs('candidates', text, puzzle);
  return 'fault' in marked ? guessed : marked;
}

function readAs(inputFormat: 'auto' | 'candidates', text: string, { layout, symbols }: Puzzle): Reading {
  const { size, box, regions } = layout;
  const refuse = (cause: string): Reading => ({ fault: `cannot read the progress grid: ${cause}` });
  // A grid of a size that has no boxes can be read only with its regions.
  const header = regions && !/^\s*[[{]/.test(text) ? `# regions: ${regions}\n` : '';
  const entries = readPuzzles(header + text, { inputFormat, size, box, symbols: symbolRange(symbols) });
  for (const entry of entries) if (entry.kind === 'invalid') return refuse(entry.message);
  const [first] = entries;
  if (entries.length !== 1 || first.kind !== 'puzzle')
    return refuse(`found ${counted(entries.length, 'grid')}`);
  return first.puzzle.layout.size === size
    ? first.puzzle
    : refuse(`it is not ${size}x${size}, as the puzzle is`);
}
