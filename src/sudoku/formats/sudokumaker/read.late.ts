/** The JSON of SudokuMaker. */

import { InputError } from '../../../runtime/errors.ts';
import { isObject, type JsonObject } from '../../../text/records.ts';
import { quote } from '../../../text/wording.ts';
import { descriptionIn } from '../../model/description.ts';
import type { Decoded } from '../codec.ts';
import { colourOf } from '../colours.ts';
import { groupsOf, PuzzleDraft, reading } from '../draft.ts';
import { dataAlone, PassedOver, solutionOf } from '../passed-over.ts';
import {
  briefList,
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
import type { MakerReader } from './lattice.ts';
import { REGIONS, SUDOKU_RULES, TYPES } from './types.ts';

/** The size of the grid, which must be a Sudoku of the digits from 1. */
function sizeOf(puzzle: JsonObject, all: readonly JsonObject[]): number {
  const { length } = listOf(puzzle.cells);
  const size = Math.sqrt(length);
  const { width = size, height = size, minDigit = 1 } = puzzle;
  const isCustom = (puzzle.type || 'sudoku') !== 'sudoku';
  const { maxDigit = isCustom ? 9 : size } = puzzle;
  if ((puzzle.size ?? size) !== size) expected(`a size that fits ${length} cells`, puzzle.size);
  if (!Number.isInteger(size) || width !== size || height !== size) {
    throw new InputError(`SudokuMaker grids that are not square are not supported; this has ${length} cells`);
  }
  if (minDigit !== 1 || maxDigit !== size) {
    throw new InputError(
      `the digits ${textOf(minDigit)} to ${textOf(maxDigit)} are not supported on a ${size}x${size} grid`,
    );
  }
  if (isCustom && !all.some((constraint) => constraint.type === SUDOKU_RULES)) {
    throw new InputError('a "custom" SudokuMaker puzzle, without the Sudoku rules, is not supported');
  }
  return size;
}

function nameOf({ type, name, definition }: JsonObject): string {
  const own = textOf(name) || textOf(objectOf(definition ?? null).name);
  const kind = lookUp(TYPES, textOf(type))?.[0] ?? `type ${textOf(type)}`;
  return own ? `${own} (${kind})` : kind;
}

/** Format 1.0.0 writes 0 for an empty cell, and for an outside clue without a number. A sandwich may be 0. */
function withoutZeros(puzzle: JsonObject): JsonObject {
  const cleared = (list: unknown): JsonObject[] =>
    objectsOf(list).map((item) => ({ ...item, value: item.value || undefined }));
  const constraints = objectsOf(puzzle.constraints).map((constraint) =>
    /^50[0234]$/.test(textOf(constraint.type))
      ? { ...constraint, clues: cleared(constraint.clues) }
      : constraint,
  );
  return { ...puzzle, cells: cleared(puzzle.cells), constraints };
}

export function decodeSudokuMaker(json: JsonObject): Decoded {
  const stored = objectOf(json.sudoku ?? json.puzzle);
  const puzzle = json.formatVersion === '1.0.0' ? withoutZeros(stored) : stored;
  const all = objectsOf(puzzle.constraints).filter(({ disabled }) => !disabled);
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
  for (const constraint of all) {
    const { style } = constraint;
    const colour = isObject(style) && 'lines' in constraint ? colourOf(style.color) : undefined;
    draft.inColour(colour?.code, () =>
      reading(nameOf(constraint), () => readerOf(constraint)?.(constraint, context)),
    );
  }

  const answer = cells.map(({ given, value }) => (given ? undefined : value));
  const annotations = dataAlone(
    descriptionIn({ title: puzzle.name, author: puzzle.author, prose: puzzle.comment }),
    context.passedOver,
  );
  // Players still see such a constraint, so it is a rule. The setter may have seen another verdict.
  const ignored = all.filter(({ solverIgnored }) => solverIgnored).map(nameOf);
  const note = `SudokuMaker's solver is set to ignore what is a rule here: ${briefList(ignored.map(quote))}`;
  return {
    record: draft.record(),
    colours: draft.colours,
    ...annotations,
    ...(ignored.length > 0 && { notes: [...(annotations.notes ?? []), note] }),
    ...solutionOf(answer, draft.size),
  };
}
