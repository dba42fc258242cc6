/** The JSON of SudokuMaker. */

import { InputError } from '../../../runtime/errors.ts';
import type { JsonObject } from '../../../text/records.ts';
import type { Decoded } from '../codec.ts';
import { groupsOf, PuzzleDraft, reading } from '../draft.ts';
import { dataAlone, descriptionOf, PassedOver, solutionOf } from '../passed-over.ts';
import {
  expected,
  isBlank,
  listOf,
  lookUp,
  objectOf,
  objectsOf,
  refuseUnknown,
  textOf,
  wholeOf,
} from '../values.ts';
import { type MakerReader, REGIONS, SUDOKU_RULES, TYPES } from './types.ts';

/** The size of the grid, which must be a Sudoku of the digits from 1. */
function sizeOf(puzzle: JsonObject, all: readonly JsonObject[]): number {
  const { length } = listOf(puzzle.cells);
  const size = Math.sqrt(length);
  const { width = size, height = size, minDigit = 1, maxDigit = size, type = 'sudoku' } = puzzle;
  if (!Number.isInteger(size) || width !== size || height !== size) {
    throw new InputError(`SudokuMaker grids that are not square are not supported; this has ${length} cells`);
  }
  if (minDigit !== 1 || maxDigit !== size) {
    throw new InputError(
      `the digits ${textOf(minDigit)} to ${textOf(maxDigit)} are not supported on a ${size}x${size} grid`,
    );
  }
  if (type !== 'sudoku' && !all.some((constraint) => constraint.type === SUDOKU_RULES)) {
    throw new InputError('a "custom" SudokuMaker puzzle, without the Sudoku rules, is not supported');
  }
  return size;
}

/** Fog hides cells from the player, and does not constrain them. */
const isFog = (constraint: JsonObject): boolean =>
  !lookUp(TYPES, textOf(constraint.type)) &&
  ['lightCells', 'triggers', 'useDefaults'].some((key) => key in constraint);

function nameOf({ type, name, definition }: JsonObject): string {
  const own = textOf(name) || textOf(objectOf(definition ?? null).name);
  const kind = lookUp(TYPES, textOf(type))?.[0] ?? `type ${textOf(type)}`;
  return own ? `${own} (${kind})` : kind;
}

export function decodeSudokuMaker(json: JsonObject): Decoded {
  const puzzle = objectOf(json.puzzle);
  const all = objectsOf(puzzle.constraints).filter(
    (constraint) => !constraint.disabled && !isFog(constraint),
  );
  const readerOf = ({ type }: JsonObject): MakerReader | undefined => lookUp(TYPES, textOf(type))?.[1];
  refuseUnknown('SudokuMaker', all.filter((constraint) => !readerOf(constraint)).map(nameOf));

  const draft = new PuzzleDraft(sizeOf(puzzle, all));
  const cells = objectsOf(puzzle.cells);
  for (const [cell, { given, value }] of cells.entries()) {
    if (given && !isBlank(value)) draft.restrict(cell, [wholeOf(value)]);
  }
  draft.regions = all
    .filter(({ type }) => type === REGIONS)
    .flatMap(({ regions }) => {
      if (listOf(regions).length !== cells.length) expected(`regions for ${cells.length} cells`, regions);
      return groupsOf(listOf(regions).map((label) => (label === -1 ? null : label)));
    });
  const context = { draft, passedOver: new PassedOver(), all };
  for (const constraint of all)
    reading(nameOf(constraint), () => readerOf(constraint)?.(constraint, context));

  const answer = cells.map(({ given, value }) => (given ? undefined : value));
  return {
    record: draft.record(),
    ...dataAlone(descriptionOf(puzzle.name, puzzle.author, puzzle.comment), context.passedOver),
    ...solutionOf(answer, draft.size),
  };
}
