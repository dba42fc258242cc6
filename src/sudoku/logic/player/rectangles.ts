/**
 * Unique, hidden and avoidable rectangles. If four cells in two rows, two columns and two boxes ended up with only two
 * digits, these could be swapped for a second solution. That holds as long as none of the cells is a clue, even if
 * some are filled by now or have lost one of the two digits.
 */

import { countBits, hasOneBit } from '../../../runtime/bits.ts';
import { once } from '../../../runtime/once.ts';
import { digitBit, digitsIn, lowestDigit, type Puzzle } from '../../model/puzzle.ts';
import { BLOCK, type BoardTables, COLUMN, ROW, tablesOf } from '../board.ts';
import { candidatesIn } from '../deductions.ts';
import type { Position } from '../position.ts';
import type { Candidate, UniqueLoop } from '../step.ts';
import { waysOut } from '../techniques/unique-loops.ts';
import { type PlayerStep, type Rectangle, removing } from './step.ts';

/** A rectangle that could still be filled with the digits of `pair`. Its cells go round, so `i ^ 2` is opposite `i`. */
interface DeadlyRectangle {
  readonly cells: readonly number[];
  readonly pair: number;
}

export function findUniqueRectangles(position: Position, puzzle: Puzzle): PlayerStep[] {
  const steps = openRectangles(position, puzzle).flatMap((rectangle) => [
    ...firstFiveTypes(position, rectangle),
    ...typeSix(position, rectangle),
  ]);
  const typeOf = ({ evidence }: PlayerStep): number =>
    evidence.kind === 'unique-loop' ? rectangleType(evidence, position.board) : 6;
  return steps.filter(hasEffect).sort((a, b) => typeOf(a) - typeOf(b));
}

/** Players call it type 5 if the cells with the one extra digit do not lie side by side. */
export function rectangleType({ extras, escape: { type } }: UniqueLoop, board: BoardTables): number {
  if (type !== 2) return type;
  const isInLine = (kind: number): boolean =>
    extras.every(({ cell }) => board.housesOf[cell][kind] === board.housesOf[extras[0].cell][kind]);
  return isInLine(ROW) || isInLine(COLUMN) ? 2 : 5;
}

function firstFiveTypes(position: Position, rectangle: DeadlyRectangle): PlayerStep[] {
  const { cells, pair } = rectangle;
  const extras = extrasOf(position, rectangle);
  return waysOut(position, rectangle).map((way) =>
    removing(
      'unique-rectangle',
      way.eliminations.filter(({ cell, digit }) => position.has(cell, digit)),
      { kind: 'unique-loop', cells, digits: digitsOfPair(pair), extras, escape: way.escape },
    ),
  );
}

/** Two opposite cells hold only the pair, and one of its digits forms an X-Wing on the rectangle. */
function typeSix(position: Position, rectangle: DeadlyRectangle): PlayerStep[] {
  const { board, candidates } = position;
  const { cells, pair } = rectangle;
  const floor = cells.filter((cell) => candidates[cell] === pair);
  if (floor.length !== 2 || cells.indexOf(floor[1]) !== cells.indexOf(floor[0]) + 2) return [];
  return digitsIn(pair).flatMap((digit) => {
    const lines = [ROW, COLUMN]
      .map((kind) => floor.map((cell) => board.housesOf[cell][kind]))
      .find((parallel) => isConfined(position, digit, parallel, cells));
    if (!lines) return [];
    const eliminations = cells
      .filter((cell) => !floor.includes(cell) && position.has(cell, digit))
      .map((cell) => ({ cell, digit }));
    const houses = lines.map((line) => board.houses[line]);
    return removing(
      'unique-rectangle',
      eliminations,
      evidenceOf(rectangle, { type: 6, floor, digit, houses }),
    );
  });
}

/** One cell holds only the pair, and one of its digits fits only the rectangle in both lines of the opposite cell. */
export function findHiddenRectangles(position: Position, puzzle: Puzzle): PlayerStep[] {
  const { board, candidates } = position;
  const steps: PlayerStep[] = [];
  for (const rectangle of openRectangles(position, puzzle)) {
    const { cells, pair } = rectangle;
    for (const [at, corner] of cells.entries()) {
      const opposite = cells[at ^ 2];
      if (candidates[corner] !== pair) continue;
      const lines = [board.housesOf[opposite][ROW], board.housesOf[opposite][COLUMN]];
      for (const digit of digitsIn(pair)) {
        if (!position.has(opposite, digit) || !isConfined(position, digit, lines, cells)) continue;
        const houses = lines.map((line) => board.houses[line]);
        const evidence = evidenceOf(rectangle, { type: 'hidden', floor: [corner], digit, houses });
        const eliminations = candidatesIn(opposite, candidates[opposite] & pair & ~digitBit(digit));
        steps.push(removing('hidden-rectangle', eliminations, evidence));
      }
    }
  }
  return steps.filter(hasEffect);
}

/** The player has filled three of the cells (type 1), or two, while the others have the same extra digit (type 2). */
export function findAvoidableRectangles(position: Position, puzzle: Puzzle): PlayerStep[] {
  const { candidates } = position;
  const steps: PlayerStep[] = [];
  for (const rectangle of deadlyRectangles(position, puzzle)) {
    const open = position.emptyIn(rectangle.cells);
    if (open.length > 2) continue;
    const extras = extrasOf(position, rectangle);
    const digits = position.digitsOpenIn(open) & ~rectangle.pair;
    const evidence = evidenceOf(rectangle, { type: 'avoidable', extras });
    if (open.length === 1)
      steps.push(
        removing('avoidable-rectangle', candidatesIn(open[0], candidates[open[0]] & ~digits), evidence),
      );
    else if (extras.length === 2 && hasOneBit(digits))
      steps.push(removing('avoidable-rectangle', position.seenByAll(open, lowestDigit(digits)), evidence));
  }
  return steps.filter(hasEffect);
}

const hasEffect = ({ eliminations }: PlayerStep): boolean => eliminations.length > 0;

const digitsOfPair = (pair: number): [number, number] => [lowestDigit(pair), lowestDigit(pair & (pair - 1))];

function evidenceOf({ cells, pair }: DeadlyRectangle, way: Rectangle['escape']): Rectangle {
  return { kind: 'rectangle', cells, digits: digitsOfPair(pair), escape: way };
}

const extrasOf = ({ candidates }: Position, { cells, pair }: DeadlyRectangle): Candidate[] =>
  cells.flatMap((cell) => candidatesIn(cell, candidates[cell] & ~pair));

/** Whether each of the houses still needs the digit, and has no place for it but the cells. */
function isConfined(
  position: Position,
  digit: number,
  houses: readonly number[],
  cells: readonly number[],
): boolean {
  return houses.every((house) => {
    const places = position.board.cellsIn(house, position.placesOf(house, digit));
    return places.length > 0 && places.every((cell) => cells.includes(cell));
  });
}

/** Those with four empty cells, of which one at least holds just the pair. */
const openRectangles = (position: Position, puzzle: Puzzle): DeadlyRectangle[] =>
  deadlyRectangles(position, puzzle).filter(({ cells }) => cells.every((cell) => position.grid[cell] === 0));

/** The pair is that of a cell with two candidates, or of two filled cells side by side. */
function deadlyRectangles({ grid, candidates }: Position, puzzle: Puzzle): DeadlyRectangle[] {
  const options = candidates.map((digits, cell) => (grid[cell] === 0 ? digits : digitBit(grid[cell])));
  const found: DeadlyRectangle[] = [];
  for (const cells of rectanglesOf(puzzle)) {
    const [falling, rising] = [options[cells[0]] & options[cells[2]], options[cells[1]] & options[cells[3]]];
    if (falling === 0 || rising === 0) continue;
    const entered = cells.reduce((all, cell) => (grid[cell] === 0 ? all : all | options[cell]), 0);
    for (const pair of entered === 0 ? new Set(cells.map((cell) => options[cell])) : [entered]) {
      if (countBits(pair) !== 2 || !(falling & pair && rising & pair) || pair & ~(falling | rising)) continue;
      // Pencil marks that are part of the puzzle may forbid the swap.
      if (cells.every((cell) => ((puzzle.candidates?.[cell] ?? pair) & pair) === pair))
        found.push({ cells, pair });
    }
  }
  return found;
}

/** The rectangles without a clue that lie in two boxes or regions, side by side or one above the other. */
const rectanglesOf = once((puzzle: Puzzle): number[][] => {
  const { size, housesOf } = tablesOf(puzzle.layout);
  const found: number[][] = [];
  for (let first = 0; first < size * size; first++) {
    if (puzzle.clues[first] !== 0) continue;
    for (let second = first + 1; second % size !== 0; second++) {
      for (let down = size; first + down < size * size && puzzle.clues[second] === 0; down += size) {
        const cells = [first, second, second + down, first + down];
        if (cells.some((cell) => puzzle.clues[cell] !== 0)) continue;
        const [a, b, c, d] = cells.map((cell) => housesOf[cell][BLOCK]);
        if (a !== c && ((a === b && c === d) || (a === d && b === c))) found.push(cells);
      }
    }
  }
  return found;
});
