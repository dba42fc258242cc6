/** Reads a classic Sudoku from a photo or a screenshot. */
import type { Pixels } from '../../picture/pixels.ts';
import { Fault } from '../../runtime/errors.ts';
import { counted, listed } from '../../text/wording.ts';
import { findClashes } from '../model/clashes.ts';
import { CLASSIC, defaultBox, MAX_SIZE } from '../model/layout.ts';
import { type CellReading, classifyCells } from './cells.ts';
import { cellCounts, extentOf, findMeshes, liesIn, nineByNines } from './grid.ts';
import type { Mesh } from './mesh.ts';
import { Plane } from './plane.ts';
import { type Clues, inContext, isDoubtful, isHandwritten, likeliestDigit, settleClues } from './trust.ts';
import { MANY_COLOURS, variantSigns } from './variants.ts';

/** So many 9x9 grids are read in each search. */
const MOST_GRIDS = 2;
/** A grid with no more flaws than these ends the search. */
const FEW_FLAWS = 2;
/** With more such cells than these, a reading is no help to anybody. */
const MOST_DOUBTFUL = 12;
/** The same if no solution results, for then the clear cells are not to be trusted either. */
const MOST_DOUBTFUL_IF_BROKEN = 6;
const MOST_HANDWRITTEN = 2;
/** No Sudoku with one solution has fewer. */
const LEAST_CLUES = 17;

interface GridReading {
  readonly mesh: Mesh;
  readonly cells: readonly CellReading[];
  /** How many digits were easy to read, and how many cells were hard. */
  readonly sure: number;
  readonly unsure: number;
  /** Signs that the mesh is in the wrong place: doubts, clashes and a lack of digits. */
  readonly flaws: number;
}

function readingOf(pixels: Pixels, plane: Plane, found: Mesh): GridReading {
  const { mesh, cells: alone } = classifyCells(pixels, found);
  const cells = inContext(alone, mesh, plane);
  const digits = Uint8Array.from(cells, (cell) => (isDoubtful(cell) ? 0 : likeliestDigit(cell)));
  const [sure, unsure] = [digits.filter(Boolean).length, cells.filter(isDoubtful).length];
  const flaws = unsure + findClashes(CLASSIC, digits).length + 2 * Math.max(0, LEAST_CLUES - sure);
  return { mesh, cells, sure, unsure, flaws };
}

function hasHandwriting({ cells, unsure }: GridReading): boolean {
  return cells.filter(isHandwritten).length > Math.max(MOST_HANDWRITTEN, unsure / 4);
}

const isAlike = (a: GridReading, b: GridReading): boolean =>
  a.cells.filter((cell, at) => likeliestDigit(cell) !== likeliestDigit(b.cells[at])).length <= FEW_FLAWS;

/** A much smaller grid is never preferred for being clearer: it is likely to be yesterday's solution. */
const isOutsized = (mesh: Mesh, others: readonly Mesh[]): boolean =>
  others.some((other) => extentOf(other) > 2 * extentOf(mesh));

/** The best reading of a 9x9 grid, if any; and every grid of more than a few cells that was seen on the way. */
function searchPicture(pixels: Pixels, plane: Plane): { best?: GridReading; grids: Mesh[] } {
  const grids: Mesh[] = [];
  const readings: GridReading[] = [];
  for (const { meshes, fromBoxes } of findMeshes(plane)) {
    if (!fromBoxes) grids.push(...meshes);
    for (const mesh of meshes.filter((each) => cellCounts(each)[0] === 9).slice(0, MOST_GRIDS)) {
      for (const grid of nineByNines(plane, mesh)) {
        const reading = readingOf(pixels, plane, grid);
        // A bad mesh can make print look handwritten, but seldom twice in the same way.
        const isHopeless = hasHandwriting(reading) && readings.some((other) => isAlike(other, reading));
        if ((reading.flaws <= FEW_FLAWS || isHopeless) && !isOutsized(grid, grids))
          return { best: reading, grids };
        // What was taken for boxes may be a keypad, or cells with pencil marks.
        const hosts = grids.filter((other) => liesIn(grid, other));
        if (!fromBoxes || (reading.sure >= LEAST_CLUES && !isOutsized(grid, hosts))) readings.push(reading);
      }
    }
  }
  const plausible = readings.filter(({ sure }) => sure >= LEAST_CLUES / 2).map(({ mesh }) => mesh);
  const [best] = readings
    .filter(({ mesh }) => !isOutsized(mesh, plausible))
    .sort((a, b) => a.flaws - b.flaws);
  return { best, grids };
}

/** Why a reading cannot be used, if it cannot. `signs` are those of a variant. */
function objectionTo(reading: GridReading, clues: Clues, signs: readonly string[]): string | undefined {
  const { sure, unsure } = reading;
  const doubts = clues.doubtful.length;
  if (hasHandwriting(reading))
    return 'the grid in the picture seems to hold handwriting, which cannot be read';
  const isGarbled = clues.solutions === 0 && doubts > MOST_DOUBTFUL_IF_BROKEN;
  if (sure > 0 && sure >= unsure && unsure <= MOST_DOUBTFUL && !isGarbled) return undefined;
  if (signs.includes(MANY_COLOURS) && sure < LEAST_CLUES)
    return `the grid in the picture has ${MANY_COLOURS} and few clear digits; "solve queens regions" reads a region board`;
  if (signs.length > 0)
    return `the grid in the picture is unclear or has ${listed(signs)}, which cannot be read`;
  return doubts > 0
    ? `the grid in the picture is too unclear to read, with ${counted(doubts, 'doubtful cell')}`
    : 'no digits were found in the grid in the picture';
}

/** The size of the picture's main grid, if it is a Sudoku's other than 9 and explains why there is no good reading. */
function otherSize(grids: readonly Mesh[], best: GridReading | undefined): number | undefined {
  const all = best ? [best.mesh, ...grids] : grids;
  // A grid's boxes form a grid too, so the one with most cells is taken.
  const [main] = grids
    .filter((mesh) => mesh.length === mesh[0].length && !isOutsized(mesh, all))
    .sort((a, b) => b.length - a.length);
  const size = main ? main.length - 1 : 9;
  if (size === 9 || size > MAX_SIZE || !defaultBox(size)) return undefined;
  const isPartOfIt = best && size > 9 && liesIn(best.mesh, main);
  return !best || best.flaws > (isPartOfIt ? FEW_FLAWS : LEAST_CLUES) ? size : undefined;
}

/** Every large digit is a clue. The picture should be opaque, and of at most about two megapixels. */
export function readSudokuPixels(pixels: Pixels): (Omit<Clues, 'solutions'> & { notes: string[] }) | Fault {
  const plane = Plane.of(pixels);
  const { best, grids } = searchPicture(pixels, plane);
  const size = otherSize(grids, best);
  if (size) return new Fault(`the grid in the picture seems to be ${size}x${size}, and only 9x9 can be read`);
  if (!best) return new Fault('no whole Sudoku grid was found in the picture');
  const signs = variantSigns(pixels, plane, best.mesh, best.cells);
  const clues = settleClues(best.cells, signs.length === 0);
  const objection = objectionTo(best, clues, signs);
  if (objection) return new Fault(objection);

  const { solutions, ...read } = clues;
  const notes: string[] = [];
  if (signs.length > 0) {
    notes.push(`the picture seems to show ${listed(signs)}; only its digits were read`);
  } else if (solutions > 1 || read.puzzle.replaceAll('.', '').length < LEAST_CLUES) {
    notes.push('the digits are too few for one solution, so rules, marks or clues may have gone unread');
  }
  const rivals = grids.filter((mesh) => cellCounts(mesh)[0] >= 8 && !isOutsized(mesh, [best.mesh]));
  if (rivals.some((mesh) => !liesIn(mesh, best.mesh))) {
    notes.push('the picture shows more than one grid, and only one was read; crop it to choose');
  }
  return { ...read, notes };
}
