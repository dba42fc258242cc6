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
import { marksOf, reliesOnColour } from '../../draw/legend.ts';
import { marginOf } from '../../draw/outside.ts';
import { type SudokuTypes, sudoku } from '../../game.ts';
import { LEVEL_NAMES } from '../../logic/catalogue.ts';
import { isClassic, type Layout } from '../../model/layout.ts';
import type { Grid, Puzzle } from '../../model/puzzle.ts';
import { shadingOf, solvedExample } from './example.ts';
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
    // The rules of a mixed section differ from puzzle to puzzle.
    example: mixed ? undefined : exampleOf(puzzle, solution, words),
    isClassic: isClassic(layout),
    label: [words.shortKind(layout), level?.name].filter(Boolean).join(' · '),
    description: words.description(puzzle),
    captions: words.captions(puzzle),
    kind: {
      name: words.kind(layout),
      key: String([layout.size, isClassic(layout), ...(mixed ? ['mixed'] : variantNames(layout))]),
    },
    level,
    rules: [words.basicRule(puzzle), ...general],
    // Without its colours, a setter's prose needs our keys beside it.
    ownRules: reliesOnColour(puzzle) ? [...general, ...own] : own,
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

function exampleOf(puzzle: Puzzle, solution: Grid, words: SudokuWords): BookEntry['example'] {
  const shading = shadingOf(puzzle.layout);
  // Two shadings could not be told apart.
  if (shading && marksOf(puzzle.layout).some(({ shape }) => shape === 'shade')) return undefined;
  const caption = shading && words.exampleCaption(shading.shows);
  return () => {
    const example = solvedExample(puzzle.layout, solution);
    if (!example) return undefined;
    const { layout, grid } = example;
    const clues = grid.map((digit, cell) => (cell === shading?.centre ? digit : 0));
    const shades: Mark[] = shading ? [{ shape: 'shade', cells: shading.cells, hue: 'grey' }] : [];
    const own = words.marks(layout);
    // Among other marks, a circle would seem to be one of them.
    const ring: Mark[] =
      shading?.centre && own.length === 0 ? [{ shape: 'circle', cells: [shading.centre] }] : [];
    const content = { marks: [...shades, ...ring, ...own], solution: grid, solutionColour: INK };
    return {
      ...squareOf(layout),
      caption,
      shapes: (smallestType) =>
        boardShapes({ layout, clues, symbols: puzzle.symbols }, { ...content, smallestType }),
    };
  };
}
