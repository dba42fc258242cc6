/** Boards of the coloured-region game as text, as pictures and as books. */

import type { AsyncOptions } from '../../jobs/options.ts';
import { coloursFor } from '../../render/colours.ts';
import { regionFigure } from '../../render/regions/board-shapes.ts';
import { regionBoardText } from '../../render/regions/board-text.ts';
import { solvedView } from '../../render/regions/view.ts';
import { figuresSvg } from '../../render/sheet.ts';
import { InputError } from '../../runtime/errors.ts';
import { BOOK_CHECKS, type BookOptions, printManuscript } from '../book.ts';
import { ASYNC_CHECKS, checkOptions, checkValue, isArray, isOneOf, isWhole } from '../options.ts';
import { boardSource, itemOf } from './input.ts';
import type { RegionsInput, RegionsSource } from './input-types.ts';

export interface RenderRegionsOptions {
  /** By default `board`, which has walls and letters. */
  readonly format?: 'board' | 'svg';
  /** The column of the queen in each row, drawn in place of the board's marks. */
  readonly solution?: readonly number[];
}

/** A board as text or as an SVG document, without a final newline. Throws an `InputError` if it cannot be read. */
export function renderRegionBoard(board: RegionsInput, options: RenderRegionsOptions = {}): string {
  checkOptions(options, { format: isOneOf(['board', 'svg']), solution: isArray });
  const { entry } = itemOf(board);
  if (entry.kind === 'invalid') throw new InputError(entry.message);
  const { format, solution } = options;
  const { size } = entry.board;
  if (solution && solution.length !== size) throw new InputError(`solution must have ${size} columns`);
  for (const column of solution ?? []) checkValue('a column of solution', column, isWhole(0, size - 1));
  const view = solution ? solvedView(entry.board, solution) : entry;
  return format === 'svg' ? figuresSvg([regionFigure(view)]) : regionBoardText(view, coloursFor(false));
}

/** A book of boards, as the bytes of a PDF. Rejects with an `InputError` that names any board that is not unique. */
export async function printRegionBoards(
  boards: RegionsSource,
  options: BookOptions & AsyncOptions = {},
): Promise<Uint8Array> {
  checkOptions(options, { ...ASYNC_CHECKS, ...BOOK_CHECKS });
  const { regionsManuscript } = await import('../../jobs/regions/manuscript.ts');
  return printManuscript(regionsManuscript([boardSource(boards)], options), options);
}
