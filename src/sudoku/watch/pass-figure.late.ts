/** The textbook's values as a picture, with what a pass removes from them. */

import type { BoardFigure } from '../../draw/sheet.ts';
import { counted } from '../../text/wording.ts';
import type { Values } from '../../textbook/sudoku/board.ts';
import { candidatesFrom, valuesFrom } from '../../textbook/sudoku/convert.ts';
import type { PassName } from '../../textbook/sudoku/pass-names.ts';
import { type Change, changesBetween, type Pass } from '../../textbook/sudoku/search.ts';
import { STRATEGIES } from '../../textbook/sudoku/strategies.ts';
import { numberedFigure } from '../draw/figure.late.ts';
import type { Highlights } from '../draw/pencil-marks.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { type Cause, causesOf, without } from './causes.ts';
import { candidatesAfter } from './engine.late.ts';
import { TextbookWords } from './words.ts';

/** A cell with one candidate shows it as its digit, unless a highlight needs it as a pencil mark. */
export function valuesFigure(values: Values, words: TextbookWords, highlights: Highlights = {}): BoardFigure {
  const solution = words.solvedIn(values);
  for (const { cell } of [...(highlights.eliminated ?? []), ...(highlights.placed ?? [])]) solution[cell] = 0;
  const content = { solution, candidates: candidatesFrom(values, words.board), highlights };
  return numberedFigure(words.puzzle, content, words.coordinates);
}

/** The removals of a pass are struck out, the last candidate of a cell is green, and the causes are shaded. */
export function passHighlights(
  { changes }: Pick<Pass, 'changes'>,
  causes: readonly Cause[],
  words: TextbookWords,
): Highlights {
  const marks = (cell: string, digits = '') =>
    Array.from(digits, (digit) => ({ cell: words.cellOf(cell), digit: words.digitOf(digit) }));
  return {
    cells: causes.flatMap(({ cells }) => cells.map(words.cellOf)),
    pattern: causes.flatMap(({ cells, digits }) => cells.flatMap((cell) => marks(cell, digits))),
    eliminated: changes.flatMap(({ cell, before, after }) => marks(cell, without(before, after))),
    placed: changes.flatMap(({ cell, after }) => (after.length === 1 ? marks(cell, after) : [])),
  };
}

/** A layer for each cause, and a last one for the cells that only several causes together leave with one candidate. */
export function causeLayers(pass: Pass, causes: readonly Cause[], words: TextbookWords): Highlights[] {
  const placedBy = (changes: readonly Change[]) => passHighlights({ changes }, [], words).placed;
  const isDueTo = ({ changes }: Cause, { cell, before, after }: Change): boolean =>
    changes.some((own) => own.cell === cell && own.before === before && own.after === after);
  const layers = causes.map((cause) => ({
    ...passHighlights(cause, [cause], words),
    placed: placedBy(pass.changes.filter((change) => isDueTo(cause, change))),
  }));
  const joint = pass.changes.filter((change) => !causes.some((cause) => isDueTo(cause, change)));
  return [...layers, { placed: placedBy(joint) }];
}

/** What the last of these passes does, if there is one besides `expand`. */
export function lastPassFigure(puzzle: Puzzle, names: readonly PassName[]): BoardFigure | undefined {
  const earlier = names.filter((name) => name !== 'expand');
  const strategy = earlier.pop();
  if (!strategy) return undefined;
  const words = new TextbookWords(puzzle);
  const { board } = words;
  const before = valuesFrom(candidatesAfter(puzzle, earlier), board);
  const pass = { strategy, changes: changesBetween(before, STRATEGIES[strategy](before, board), board) };
  const highlights = passHighlights(pass, causesOf(pass, before, words), words);
  const removed = highlights.eliminated?.length ?? 0;
  const caption =
    removed === 0
      ? `This pass of ${strategy} removes nothing.`
      : `This pass of ${strategy} removes ${counted(removed, 'candidate')}, in red. Its causes are yellow, and a cell's last candidate is green.`;
  return { ...valuesFigure(before, words, highlights), caption };
}
