/** A board of the coloured-region game as text or as a picture. */

import { coloursFor } from '../../draw/colours.ts';
import { figuresSvg } from '../../draw/sheet.ts';
import { readItem } from '../../pipeline/api.ts';
import { checkOptions, checkValue, isArray, isOneOf, isWholeFrom } from '../../pipeline/checks.ts';
import { InputError } from '../../runtime/errors.ts';
import { regions } from '../game.ts';
import type { RegionsInput } from '../output/types.ts';
import { regionFigure } from './board-shapes.ts';
import { regionBoardText } from './board-text.ts';
import { solvedView } from './view.ts';

interface RenderRegionsOptions {
  /** By default `board`, which has walls and letters. */
  readonly format?: 'board' | 'svg';
  /** The column of the queen in each row, drawn in place of the board's marks. */
  readonly solution?: readonly number[];
}

/** A board as text or as an SVG document, without a final newline. Throws an `InputError` if it cannot be read. */
export function renderRegionBoard(board: RegionsInput, options: RenderRegionsOptions = {}): string {
  checkOptions(options, { format: isOneOf(['board', 'svg']), solution: isArray });
  const { entry } = readItem(regions, board, {});
  if (entry.kind === 'invalid') throw new InputError(entry.message);
  const { format, solution } = options;
  const { size } = entry.board;
  if (solution && solution.length !== size) throw new InputError(`solution must have ${size} columns`);
  for (const column of solution ?? []) checkValue('a column of solution', column, isWholeFrom(0, size - 1));
  const view = solution ? solvedView(entry.board, solution) : entry;
  return format === 'svg' ? figuresSvg([regionFigure(view)]) : regionBoardText(view, coloursFor(false));
}
