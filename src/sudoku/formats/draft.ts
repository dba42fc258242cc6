/** A puzzle that a decoder puts together piece by piece, with cells as numbers, and then gives in our JSON form. */

import { InputError } from '../../runtime/errors.ts';
import { groupBy } from '../../runtime/group-by.ts';
import { range } from '../../runtime/range.ts';
import { withCommas } from '../../text/wording.ts';
import { maskOf } from '../constraints/digits.ts';
import type { ConstraintType, SudokuConstraint } from '../constraints/index.ts';
import type { RuleName } from '../constraints/rules.ts';
import { defaultBox, formatBox, MAX_CONSTRAINTS, MAX_SIZE, MIN_SIZE } from '../model/layout.ts';
import { allDigits, cellName, cellNames, defaultSymbols, lineIdentity, marksText } from '../model/puzzle.ts';
import type { SudokuPuzzle } from '../output/types.ts';

/** In all the tables of a puzzle. ISS writes a table once for any number of lines, and we keep one for each. */
const MAX_PAIRS = 250_000;

const REGION_LABELS = 'abcdefghijklmnopqrstuvwxy';

/** The fields of a constraint as its JSON has them, but for the cells. The registry checks them. */
export interface DraftFields {
  readonly cell?: number;
  readonly cells?: readonly number[];
  readonly bulb?: readonly number[];
  readonly groups?: readonly (readonly number[])[];
  readonly [name: string]: unknown;
}

/** The kinds of line for which a line that ends where it began is a loop, and does not visit that cell twice. */
const LOOPING_TYPES = ['whisper', 'renban', 'nabner', 'entropic', 'modular', 'region-sum', 'sum-line'];

export class PuzzleDraft {
  readonly rules = new Set<RuleName>();
  /** Those that are not the default boxes may be fewer or smaller than a jigsaw has. */
  regions: readonly (readonly number[])[];
  private readonly masks: number[];
  private readonly cages: { sum: number; cells: readonly number[] }[] = [];
  private readonly caged = new Set<number>();
  private readonly constraints: { type: ConstraintType; fields: DraftFields }[] = [];

  private pairCount = 0;
  private pen: string | undefined;
  /** Of the lines that were added `inColour`. */
  colours: Record<string, string> | undefined;

  constructor(readonly size: number) {
    if (!(Number.isInteger(size) && size >= MIN_SIZE && size <= MAX_SIZE)) {
      throw new InputError(`a grid is from ${MIN_SIZE} to ${MAX_SIZE} cells wide; got ${size}`);
    }
    this.masks = new Array(size * size).fill(allDigits(size));
    this.regions = boxCells(size);
  }

  /** Rows and columns count from 1. */
  cellAt(row: number, column: number): number {
    const { size } = this;
    if (row >= 1 && row <= size && column >= 1 && column <= size) return (row - 1) * size + column - 1;
    throw new InputError(`r${row}c${column} is off the ${size}x${size} board`);
  }

  /** Keeps a cell to some digits. A single one is a clue. */
  restrict(cell: number, digits: readonly number[]): void {
    const { size } = this;
    const bad = digits.find((digit) => !(Number.isInteger(digit) && digit >= 1 && digit <= size));
    if (bad !== undefined) {
      throw new InputError(`${cellName(cell, size)} holds ${bad}, but the digits are 1 to ${size}`);
    }
    this.masks[cell] &= maskOf(digits);
  }

  add(type: ConstraintType, fields: DraftFields = {}): void {
    this.pairCount += Array.isArray(fields.allowed) ? fields.allowed.length : 0;
    if (this.pairCount > MAX_PAIRS)
      throw new InputError(`the tables list over ${withCommas(MAX_PAIRS)} pairs`);
    if (this.pen && fields.cells) {
      this.colours ??= {};
      this.colours[lineIdentity(type, fields.cells)] = this.pen;
    }
    if (this.constraints.push({ type, fields }) > MAX_CONSTRAINTS) {
      throw new InputError(`the puzzle has over ${withCommas(MAX_CONSTRAINTS)} constraints`);
    }
  }

  /** Notes the colour, such as `00ff00`, of what `add` adds. */
  inColour(code: string | undefined, add: () => void): void {
    this.pen = code;
    add();
    this.pen = undefined;
  }

  /** Adds a line as it is drawn, where a loop ends on its first cell and a set of cells may be crossed twice. */
  addLine(type: ConstraintType, path: readonly number[], fields: DraftFields = {}): void {
    const isLoop = path.length > 3 && path[0] === path.at(-1) && LOOPING_TYPES.includes(type);
    const cells = isLoop ? path.slice(1) : path;
    const isSet = type === 'renban' || type === 'nabner';
    this.add(type, { cells: isSet ? [...new Set(cells)] : cells, ...fields, ...(isLoop && { loop: true }) });
  }

  /** Most cages go in `cages`, where more commands know them. */
  addCage(cells: readonly number[], sum: number): void {
    const distinct = [...new Set(cells)];
    if (distinct.length < cells.length) {
      // Setters list a cell twice to count it twice.
      if (sum !== 0) this.add('sum', { cells, sum });
      this.add('extra-region', { cells: distinct });
    } else if (cells.length > this.size || cells.some((cell) => this.caged.has(cell))) {
      this.add('cage', { cells, sum });
    } else {
      this.cages.push({ sum, cells });
      for (const cell of cells) this.caged.add(cell);
    }
  }

  /** Cells that differ. A row or a column adds nothing, and a diagonal is a rule. */
  addHouse(cells: readonly number[]): void {
    const { size } = this;
    const isLine = (lineOf: (row: number, column: number) => number, line?: number): boolean => {
      const lines = cells.map((cell) => lineOf(Math.floor(cell / size), cell % size));
      return cells.length === size && lines.every((each) => each === (line ?? lines[0]));
    };
    if (isLine((row, column) => row - column, 0)) this.rules.add('falling-diagonal');
    else if (isLine((row, column) => row + column, size - 1)) this.rules.add('rising-diagonal');
    else if (!isLine((row) => row) && !isLine((_, column) => column)) this.add('extra-region', { cells });
  }

  /** The `side` and `index` of a clue in row or column 0 or N + 1. */
  sideAt(row: number, column: number): DraftFields {
    const [top, bottom, left, right] = [row, column].flatMap((place) => [
      place === 0,
      place === this.size + 1,
    ]);
    if ((top || bottom) === (left || right)) {
      throw new InputError(`r${row}c${column} is not beside a row or a column`);
    }
    return top || bottom
      ? { side: top ? 'top' : 'bottom', index: column }
      : { side: left ? 'left' : 'right', index: row };
  }

  /** Adds a little killer whose clue stands outside the grid, and points a step of 1 or -1 down and across. */
  addLittleKiller(row: number, column: number, down: number, across: number, sum: number): void {
    const direction = `${down > 0 ? 'down' : 'up'}-${across > 0 ? 'right' : 'left'}`;
    this.add('little-killer', { cell: this.cellAt(row + down, column + across), direction, sum });
  }

  has(...types: ConstraintType[]): boolean {
    return this.constraints.some(({ type }) => types.includes(type));
  }

  record(): SudokuPuzzle {
    const { size, masks } = this;
    const symbols = defaultSymbols(size);
    const marks = masks.map((mask) => (mask === allDigits(size) ? symbols : marksText(mask, symbols)));
    const names = (cells: readonly number[]): string[] => cellNames(cells, size);
    return {
      puzzle: marks.map((text) => (text.length === 1 ? text : '.')).join(''),
      ...this.settleRegions(),
      rules: this.ruleNames(),
      cages: this.cages.map(({ sum, cells }) => ({ sum, cells: names(cells) })),
      constraints: this.constraints.map(({ type, fields }) => {
        const json: Record<string, unknown> = { type, ...fields };
        if (fields.cell !== undefined) json.cell = cellName(fields.cell, size);
        if (fields.bulb) json.bulb = names(fields.bulb);
        if (fields.cells) json.cells = names(fields.cells);
        if (fields.groups) json.groups = fields.groups.map(names);
        return json as SudokuConstraint;
      }),
      ...(marks.some(({ length }) => length !== 1 && length !== size) && { candidates: marks }),
    };
  }

  private ruleNames(): RuleName[] {
    const halves: RuleName[] = ['rising-diagonal', 'falling-diagonal'];
    const names = [...this.rules];
    return halves.every((half) => this.rules.has(half))
      ? ['diagonal', ...names.filter((name) => !halves.includes(name))]
      : names;
  }

  /** Boxes or a jigsaw, if the regions are either. Any others are only sets of different digits. */
  private settleRegions(): Pick<SudokuPuzzle, 'box' | 'regions'> {
    const { size, regions } = this;
    if (regions.length > 0 && regions === boxCells(size)) return {};
    const owners = range(size * size).map(() => -1);
    for (const [index, cells] of regions.entries()) for (const cell of cells) owners[cell] = index;
    const isJigsaw =
      regions.length === size && regions.every(({ length }) => length === size) && !owners.includes(-1);
    if (!isJigsaw) {
      this.dropRegions(owners);
      return {};
    }
    const order = [...new Set(owners)];
    const labels = owners.map((owner) => order.indexOf(owner));
    const columns = labels.indexOf(1);
    const rows = size / columns;
    const areBoxes = labels.every((label, cell) => label === boxIndex(cell, rows, columns));
    if (areBoxes && rows > 1 && columns > 1) return { box: formatBox({ rows, columns }) };
    return { regions: labels.map((label) => REGION_LABELS[label]).join('') };
  }

  private dropRegions(owners: readonly number[]): void {
    const { size, regions } = this;
    if (regions.length > 0 && this.has('region-sum')) {
      throw new InputError(`a region sum line needs ${size} regions of ${size} cells each`);
    }
    this.rules.add('no-boxes');
    if (regions.length === 1 && !owners.includes(-1)) return;
    for (const cells of regions) {
      if (cells.length > size) {
        const place = cellName(cells[0], size);
        throw new InputError(
          `the region at ${place} has ${cells.length} cells, but there are ${size} digits`,
        );
      }
      if (cells.length > 1) this.add('extra-region', { cells });
    }
  }
}

function boxIndex(cell: number, rows: number, columns: number): number {
  const size = rows * columns;
  return Math.floor(cell / size / rows) * rows + Math.floor((cell % size) / columns);
}

/** The cells that share each label. A cell without a label is in no group. */
export function groupsOf(labels: readonly unknown[]): number[][] {
  const labelled = [...labels.keys()].filter((cell) => labels[cell] !== undefined && labels[cell] !== null);
  return [...groupBy(labelled, (cell) => labels[cell]).values()];
}

/** The default box of each cell, from 0. At a prime size, that is its row. */
export function boxLabels(size: number): number[] {
  const { rows, columns } = defaultBox(size) ?? { rows: 1, columns: size };
  return range(size * size).map((cell) => boxIndex(cell, rows, columns));
}

const boxesBySize: (readonly (readonly number[])[])[] = [];

/** The cells of each default box. A prime size has none. */
export function boxCells(size: number): readonly (readonly number[])[] {
  boxesBySize[size] ??= defaultBox(size) ? groupsOf(boxLabels(size)) : [];
  return boxesBySize[size];
}

export function areNeighbours(first: number, second: number, size: number): boolean {
  const distance = Math.abs(first - second);
  return distance === size || (distance === 1 && Math.max(first, second) % size !== 0);
}

/** Runs a step of a decoder, and names the part of the input in any `InputError`. */
export function reading<Result>(part: string | (() => string), step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`in ${typeof part === 'string' ? part : part()}, ${error.message}`)
      : error;
  }
}
