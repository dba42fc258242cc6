/** Sudokus as a book shows them. */

import type { BookEntry } from '../../../draw/book/entries.ts';
import { CELL, INK } from '../../../draw/shapes.ts';
import { bookEntries, type Manuscript } from '../../../pipeline/book.ts';
import { recordsOf } from '../../../pipeline/operation.ts';
import type { Source } from '../../../pipeline/source.ts';
import type { StreamOptions } from '../../../pipeline/stream.ts';
import { capitalised, listed } from '../../../text/wording.ts';
import { type ConstraintType, constraintsOf } from '../../constraints/index.ts';
import { boardShapes } from '../../draw/board.ts';
import { ruleCaptions } from '../../draw/legend.ts';
import { marginOf } from '../../draw/outside.ts';
import { type SudokuTypes, sudoku } from '../../game.ts';
import { LEVEL_NAMES } from '../../logic/catalogue.ts';
import { isClassic, type Layout } from '../../model/layout.ts';
import type { Puzzle } from '../../model/puzzle.ts';
import { operation, type ProofreadSudoku } from './operation.ts';

/** The Sudokus of some sources, for a book. `timeout` is for proving each one unique. */
export function sudokuManuscript(
  sources: readonly Source[],
  stream: StreamOptions<SudokuTypes>,
  timeout?: number,
): Manuscript {
  return {
    game: 'Sudoku',
    sources,
    puzzles: bookEntries(recordsOf(sudoku, operation, { timeout }, sources, stream), sudokuEntry),
  };
}

/** What puzzles with a constraint are called, where that is not its type. */
const VARIANT_NAMES: Partial<Record<ConstraintType, string>> = {
  cage: 'killer',
  difference: 'kropki',
  ratio: 'kropki',
  xv: 'XV',
  'negative-xv': 'negative XV',
  odd: 'odd-even',
  even: 'odd-even',
};

function sudokuEntry({ puzzle, solution, level, identity, reading, warnings }: ProofreadSudoku): BookEntry {
  const { layout, candidates, symbols } = puzzle;
  const margin = marginOf(layout);
  const hasSmallPrint = candidates || layout.cages.length + layout.constraints.length > 0;
  const variants = variantNames(layout);
  const isMixed = variants.length > 3;
  const dimensions = `${layout.size}×${layout.size}`;
  const shortName = variants.length > 2 ? 'Mixed rules' : variants.join(' ') || dimensions;
  return {
    extent: layout.size * CELL + 2 * margin,
    margin,
    density: layout.size * (hasSmallPrint ? 1.3 : 1),
    puzzleShapes: (smallestType) => boardShapes(puzzle, { smallestType }),
    answerShapes: (smallestType) => boardShapes(puzzle, { smallestType, solution, solutionColour: INK }),
    label: [...(isClassic(layout) ? [] : [shortName]), ...(level ? [capitalised(level)] : [])].join(' · '),
    captions: [
      ...(/^[1-9]+$/.test(symbols) ? [] : [`Use ${symbolRanges(symbols)}.`]),
      ...ruleCaptions(layout),
      ...missingMarkNotes(layout),
    ],
    kind: [
      ...(layout.size === 9 ? [] : [dimensions]),
      ...(isMixed ? ['Mixed'] : variants),
      isClassic(layout) ? 'Classic Sudoku' : 'Sudoku',
    ].join(' '),
    level: level && { name: capitalised(level), rank: LEVEL_NAMES.indexOf(level) },
    // In a mixed section, lines that look alike may mean something else in each puzzle.
    rules: [basicRule(puzzle), ...(isMixed ? [] : variantRules(layout))],
    ownRules: isMixed ? variantRules(layout) : [],
    identity,
    reading,
    warnings,
  };
}

/** In an order that does not depend on that of the constraints. */
function variantNames(layout: Layout): string[] {
  const names = constraintsOf(layout).map(({ type }) => VARIANT_NAMES[type] ?? type);
  return [...new Set([...names, ...(layout.regions ? ['jigsaw'] : [])])].map(capitalised).sort();
}

/** The rules in full. */
const variantRules = (layout: Layout): string[] => [
  ...ruleCaptions(layout, true).map((rule) =>
    rule.replace(/^Cage:/, 'Cage (cells inside a dashed outline):'),
  ),
  ...missingMarkNotes(layout),
];

/** Many books show every dot, X and V. A reader who assumes that of these puzzles would find no solution. */
function missingMarkNotes(layout: Layout): string[] {
  const types = new Set(constraintsOf(layout).map(({ type }) => type));
  const hasNegativeDots = types.has('negative-difference') || types.has('negative-ratio');
  return [
    ...((types.has('difference') || types.has('ratio')) && !hasNegativeDots
      ? ['Not every possible dot is shown.']
      : []),
    ...(types.has('xv') && !types.has('negative-xv') ? ['Not every possible X or V is shown.'] : []),
  ];
}

/** `1–9 and A–G`. */
const symbolRanges = (symbols: string): string =>
  listed((symbols.match(/\d+|\D+/g) ?? []).map((run) => run.replace(/(?<=^.).*(?=.$)/, '–')));

function basicRule({ layout: { box, regions }, symbols }: Puzzle): string {
  const blocks = box ? ['outlined box'] : regions ? ['outlined region'] : [];
  const houses = listed(['row', 'column', ...blocks]);
  const noun = /^\d+$/.test(symbols) ? 'digits' : 'symbols';
  return `Fill the grid so that every ${houses} holds each of the ${noun} ${symbolRanges(symbols)} exactly once.`;
}
