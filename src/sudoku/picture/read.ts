/** Reads a classic Sudoku from a photo or a screenshot. */
import type { Pixels } from '../../picture/pixels.ts';
import { Fault } from '../../runtime/errors.ts';
import { listed } from '../../text/wording.ts';
import { type CellReading, classifyCells } from './cells.ts';
import { extentOf, findGrids } from './grid.ts';
import type { Mesh } from './mesh.ts';
import { Plane } from './plane.ts';
import { type Clues, isDoubtful, isHandwritten, likeliestDigit, settleClues } from './trust.ts';
import { variantSigns } from './variants.ts';

/** So many 9x9 grids are read before the best so far is taken. */
const MOST_GRIDS = 4;
/** With more cells than these, the reading is no help to anybody. */
const MOST_DOUBTFUL = 12;
const MOST_HANDWRITTEN = 2;

interface GridReading {
  readonly mesh: Mesh;
  readonly cells: readonly CellReading[];
  /** How many digits were easy to read, and how many cells were hard. */
  readonly sure: number;
  readonly unsure: number;
}

function readingOf(pixels: Pixels, found: Mesh): GridReading {
  const { mesh, cells } = classifyCells(pixels, found);
  const sure = cells.filter((cell) => likeliestDigit(cell) > 0 && !isDoubtful(cell)).length;
  return { mesh, cells, sure, unsure: cells.filter(isDoubtful).length };
}

/** The first grid that plainly is a Sudoku, or else the one that comes nearest. */
function chooseGrid(pixels: Pixels, plane: Plane): GridReading | Fault {
  const readings: GridReading[] = [];
  let otherSize: Mesh | undefined;
  for (const mesh of findGrids(plane)) {
    if (mesh.length !== 10) {
      if (!otherSize || extentOf(mesh) > extentOf(otherSize)) otherSize = mesh;
      continue;
    }
    const reading = readingOf(pixels, mesh);
    if (reading.sure >= 17 && reading.unsure <= 3) return reading;
    if (readings.push(reading) === MOST_GRIDS) break;
  }
  const [best] = readings.sort((a, b) => b.sure - b.unsure - (a.sure - a.unsure));
  if (otherSize && (!best || extentOf(otherSize) > 0.9 * extentOf(best.mesh))) {
    const size = otherSize.length - 1;
    return new Fault(`the grid in the picture is ${size}x${size}, and only 9x9 can be read from a picture`);
  }
  return best ?? new Fault('no Sudoku grid was found in the picture');
}

function objectionTo({ cells, sure, unsure }: GridReading): string | undefined {
  if (unsure > MOST_DOUBTFUL || cells.filter(isHandwritten).length > MOST_HANDWRITTEN) {
    return cells.filter(isHandwritten).length > unsure / 2
      ? 'the grid in the picture seems to hold handwriting, which cannot be read'
      : `the grid in the picture is too unclear to read: ${unsure} cells are doubtful`;
  }
  return sure <= unsure ? 'no Sudoku grid with digits was found in the picture' : undefined;
}

/** Every large digit is a clue. The picture should have at most about 1,600 pixels a side. */
export function readSudokuPixels(pixels: Pixels): (Clues & { notes: string[] }) | Fault {
  const plane = Plane.of(pixels);
  const grid = chooseGrid(pixels, plane);
  if (grid instanceof Fault) return grid;
  const objection = objectionTo(grid);
  if (objection) return new Fault(objection);

  const signs = variantSigns(plane, grid.mesh, grid.cells);
  const note = `the picture seems to show ${listed(signs)}; only its digits were read, as a classic Sudoku`;
  return { ...settleClues(grid.cells, signs.length === 0), notes: signs.length > 0 ? [note] : [] };
}
