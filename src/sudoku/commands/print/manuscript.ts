/** Sudokus as a book shows them. */

import type { BookBoard, BookEntry } from '../../../draw/book/entries.ts';
import type { Phrasebook } from '../../../draw/book/wording.ts';
import { CELL, INK } from '../../../draw/shapes.ts';
import { bookEntries, type Manuscript } from '../../../pipeline/book.ts';
import { recordsOf } from '../../../pipeline/operation.ts';
import type { Source } from '../../../pipeline/source.ts';
import type { StreamOptions } from '../../../pipeline/stream.ts';
import { capitalised } from '../../../text/wording.ts';
import type { Mark } from '../../constraints/marks.ts';
import { boardShapes } from '../../draw/board.ts';
import { marginOf } from '../../draw/outside.ts';
import { type SudokuTypes, sudoku } from '../../game.ts';
import { LEVEL_NAMES } from '../../logic/catalogue.ts';
import { blocksOf } from '../../model/cells.ts';
import { isClassic, type Layout } from '../../model/layout.ts';
import type { Grid, Puzzle } from '../../model/puzzle.ts';
import { solvedExample } from './example.ts';
import { operation, type ProofreadSudoku } from './operation.ts';
import { isMixed, SudokuWords, sudokuPhrases, variantNames } from './words.ts';

/** The Sudokus of some sources, for a book. `timeout` is for proving each one unique. */
export function sudokuManuscript(
  sources: readonly Source[],
  stream: StreamOptions<SudokuTypes>,
  timeout?: number,
): Manuscript {
  return {
    game: 'Sudoku',
    sources,
    phrases: sudokuPhrases,
    puzzles: (words) =>
      bookEntries(recordsOf(sudoku, operation, { timeout }, sources, stream), (puzzle) =>
        sudokuEntry(puzzle, words),
      ),
  };
}

function sudokuEntry(proofread: ProofreadSudoku, phrasebook: Phrasebook): BookEntry {
  const { puzzle, solution, identity, reading, warnings } = proofread;
  const { layout, candidates } = puzzle;
  const words = new SudokuWords(phrasebook);
  const marks = words.marks(layout, puzzle.colours);
  const hasSmallPrint = candidates || layout.cages.length + layout.constraints.length > 0;
  const level = proofread.level && {
    name: phrasebook.say(capitalised(proofread.level)),
    rank: LEVEL_NAMES.indexOf(proofread.level),
  };
  const mixed = isMixed(layout);
  const { general, own } = words.variantRules(layout);
  const shared = mixed ? { ...puzzle, layout: { ...layout, rules: [], cages: [], constraints: [] } } : puzzle;
  return {
    ...squareOf(layout),
    density: layout.size * (hasSmallPrint ? 1.3 : 1),
    puzzleShapes: (smallestType) => boardShapes(puzzle, { marks, smallestType }),
    answerShapes: (smallestType) =>
      boardShapes(puzzle, {
        marks: marks.flatMap(withoutSmallPrint),
        smallestType,
        solution,
        solutionColour: INK,
      }),
    example: () => exampleOf(shared, solution, words),
    label: [words.shortKind(layout), level?.name].filter(Boolean).join(' · '),
    description: words.description(puzzle.description),
    captions: words.captions(puzzle),
    kind: {
      name: words.kind(layout),
      key: String([layout.size, isClassic(layout), ...(mixed ? ['mixed'] : variantNames(layout))]),
    },
    level,
    rules: [words.basicRule(puzzle), ...general],
    ownRules: own,
    identity,
    reading,
    warnings,
  };
}

function squareOf(layout: Layout): Pick<BookBoard, 'extent' | 'margin'> {
  const margin = marginOf(layout);
  return { extent: layout.size * CELL + 2 * margin, margin };
}

/** An answer is small and full, so sums, labels and keys would crowd its digits. */
function withoutSmallPrint(mark: Mark): Mark[] {
  if (mark.shape === 'label') return [];
  if (mark.shape === 'cage') return [{ ...mark, text: '', digits: [] }];
  return ['key' in mark ? { ...mark, key: undefined } : mark];
}

function exampleOf(puzzle: Puzzle, solution: Grid, words: SudokuWords): BookBoard | undefined {
  const example = solvedExample(puzzle.layout, solution);
  if (!example) return undefined;
  const { layout, grid } = example;
  const blank = { layout, clues: new Uint8Array(grid.length), symbols: puzzle.symbols };
  const own = words.marks(layout);
  const marks: Mark[] =
    own.length > 0 || !layout.box ? own : [{ shape: 'shade', cells: oneOfEachHouse(layout), hue: 'grey' }];
  return {
    ...squareOf(layout),
    shapes: (smallestType) =>
      boardShapes(blank, { marks, smallestType, solution: grid, solutionColour: INK }),
  };
}

/** The second row, the second column and the last box: what the basic rule speaks of. */
function oneOfEachHouse(layout: Layout): number[] {
  const { size } = layout;
  const lines = Array.from({ length: size }, (_, at) => [size + at, at * size + 1]).flat();
  return [...lines, ...blocksOf(layout)[size - 1].cells];
}
