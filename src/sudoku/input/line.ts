/** A whole puzzle on one line, perhaps with an id, a rating, a comment or its solution beside it. */

import { CLASSIC_CELLS } from '../../kernels/classic.ts';
import { Fault } from '../../runtime/errors.ts';
import { range } from '../../runtime/range.ts';
import { withoutComment } from '../../text/list-rows.ts';
import { FRAME_PIECE, HEAVY_BAR } from '../../text/lookalikes.ts';
import { quote } from '../../text/wording.ts';
import { defaultBox, MAX_SIZE, MIN_SIZE, sizeWithArticle } from '../model/layout.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { buildPuzzle } from './build-puzzle.ts';
import {
  BLANKS,
  type CellTexts,
  countBlanks,
  countMatches,
  type ParsedCells,
  readCells,
  readPencilMarks,
  symbolsOf,
  wrongCellCount,
} from './cells.ts';
import { isSamuraiLine, SAMURAI } from './grid/samurai.ts';
import { doubtIn } from './rule-names.ts';
import { declaredSize, lacksBoxes, type PuzzleSettings } from './settings.ts';
import { CELL_BY_CELL, wordsOf } from './spacing.ts';

/** A line with this many cells is not the row of any grid, even with labels or a slip of the finger. */
export const LONGER_THAN_A_ROW = 30;

const FIELD = /[^\s,;:|"'`=#/\\()[\]{}<>&]+/g;

const splitFields = (text: string): string[] => text.match(FIELD) ?? [];

export function sizeOfSquare(count: number): number | undefined {
  const size = Math.sqrt(count);
  return Number.isInteger(size) && size >= MIN_SIZE && size <= MAX_SIZE ? size : undefined;
}

const fillsGrid = ({ length }: CellTexts): boolean =>
  (sizeOfSquare(length) ?? sizeOfCube(length)) !== undefined;

/** A UUID, or an MD5 or SHA digest, which by chance may have few letters. */
const HASH =
  /^(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=.*[1-9])(?=(?:\d*[a-f]){2})[\da-f]{32}(?:[\da-f]{8})?)$/i;

/** The longest common hash, a SHA-256 in hexadecimal. No word or id is longer. */
const LONGEST_HASH = 64;

/**
 * The least share of digits and blanks in a puzzle. Up to the length of a hash it must be above the 10 in 16 that one
 * has. Past that, it only has to keep out long words, and let in a full 25x25 grid, where it is 9 in 25.
 */
const LEAST_SHARE = { short: 0.85, long: 0.2 };

/** Whether a field is meant as a puzzle, as a hash, a long word or a line of dashes is not. */
function isRunOfCells(field: string): boolean {
  if (field.length < LONGER_THAN_A_ROW) return false;
  const isLongerThanHash = field.length > LONGEST_HASH;
  if (/^[\d.]+$/.test(field)) return isLongerThanHash || fillsGrid(field) || /\d/.test(field);
  if (HASH.test(field)) return false;
  const isLettered = /^(?:[a-y.]+|[a-p.0_*?x-]+)$/i.test(field) && /[^_*-]/.test(field);
  if (isLettered && fillsGrid(field)) return true;
  const digits = countMatches(field, /[1-9]/g);
  const share = (digits + countBlanks(field)) / field.length;
  if (!isLongerThanHash) return share >= LEAST_SHARE.short && digits >= 2;
  // Four clues, digits or letters before a blank, set it apart from a rule with a number in it.
  return share >= LEAST_SHARE.long && (digits >= 4 || countMatches(field, /[a-p][._*?x0-]/gi) >= 4);
}

/** More blanks than a date, a range such as `1..10`, a decimal or a round number would have. */
function isFragment(field: string): boolean {
  if (!/^[\d._*?x-]{5,}$/i.test(field) || !/\d/.test(field)) return false;
  // Nine digits are a row's worth. An id has few zeros, unless it is round or padded with them.
  if (/^\d{9,}$/.test(field)) return countMatches(field, /0/g) > 3 && !/^1?0*[1-9]{0,3}$/.test(field);
  if (field.length >= 9 && countMatches(field, /[._]/g) > 2) return true;
  return /(\D)\1/.test(field) && countMatches(field, /\D+/g) > 1 && countMatches(field, /\d+/g) > 1;
}

/** A few cells among other fields, such as what is left of a puzzle that was cut short. */
export const fragmentIn = (text: string): string | undefined => splitFields(text).find(isFragment);

/** A spreadsheet takes 81 digits for a number, and saves them as `3.0206E+78`. */
export function roundedPuzzle(text: string): Fault | undefined {
  const [number] = /(?<=^|[,;\t"])\d(?:[.,]\d+)?E\+[1-8]\d(?=$|[,;\t"])/i.exec(text) ?? [];
  if (number === undefined) return undefined;
  return new Fault(`${quote(number)} is a puzzle that a spreadsheet has rounded; save its column as text`);
}

/** The wall between two rows of a killer, whose sums and letters may add up to a square number of characters. */
const WALL = new RegExp(
  `^\\s*[${FRAME_PIECE}${HEAVY_BAR}].*${FRAME_PIECE}.*[${FRAME_PIECE}${HEAVY_BAR}]\\s*$`,
);

/** The cells of the puzzle that a line holds, whole or damaged. A row of a grid or a title holds none. */
export function findLinePuzzle(text: string, { format }: PuzzleSettings): CellTexts | Fault | undefined {
  if (text.length < LONGER_THAN_A_ROW || WALL.test(text)) return undefined;
  const runs = runsIn(text);
  if (runs.length === 0 && hasStrangeBlanks(text)) return text;
  if (runs.length === 0) return text.includes(FRAME_PIECE) ? undefined : spacedCells(withoutRemarks(text));
  if (runs[0].length === text.length) return text;
  if (runs.length > 1 && format !== 'line' && runs.some(isRegionMap)) {
    return new Fault('the line also holds a map of regions; put it on a line before, after "# regions:"');
  }
  const unsolved = runs.filter((run) => fillsGrid(run) && /[.0_*?x-]/i.test(run));
  if (unsolved.length === 0)
    return runs.find((run) => !fillsGrid(run)) ?? lostPuzzle(text, runs[0]) ?? runs[0];
  return unsolved.length === 1 || format === 'line' || format === 'csv' ? unsolved[0] : sparsestOf(unsolved);
}

/** As many labels as a row has cells, and so often the same one twice running that it is no solution. */
export function isRegionMap(run: string): boolean {
  const size = sizeOfSquare(run.length);
  if (size === undefined || countMatches(run, /([^._*?x0-])\1/gi) <= size) return false;
  return new Set(run).size === size;
}

/** A comment may quote another puzzle. What only looks like one, as in `Puzzle #1 ...`, holds the puzzle itself. */
function runsIn(text: string): string[] {
  const bare = withoutComment(text);
  const runs = splitFields(bare).filter(isRunOfCells);
  return runs.length > 0 || bare === text ? runs : splitFields(text).filter(isRunOfCells);
}

/** These would part the line into fields, none of which looks like a puzzle. */
export const hasStrangeBlanks = (text: string): boolean =>
  /^[\d#=&]{64,}$/.test(text) && countMatches(text, /\d+/g) > 3;

/** What is left of the puzzle beside a full grid, if anything shows that there was one. It may be nothing. */
function lostPuzzle(text: string, solution: string): string | undefined {
  const [before, after] = text.split(solution);
  const remains = splitFields(`${before} ${after}`).find(
    (field) => isFragment(field) || (/^[\d._]+$/.test(field) && /.{9}|\.\./.test(field)),
  );
  const followsEmptyField = /(?:^|[,;])(?:"")?[,;]"?$/.test(before);
  return remains ?? (followsEmptyField ? '' : undefined);
}

const keepsClues = (puzzle: CellTexts, later: CellTexts): boolean =>
  [...puzzle].every((cell, at) => BLANKS.includes(cell) || cell === later[at]);

/** Of a puzzle and later stages of its solving, the puzzle. */
function sparsestOf(runs: string[]): string | Fault {
  const [first, ...others] = runs.toSorted((a, b) => countBlanks(b) - countBlanks(a));
  if (others.every((other) => other.length !== first.length || keepsClues(first, other))) return first;
  return new Fault(
    `the line holds ${runs.length} different puzzles; --field picks a column by its header, and --input-format line takes the first`,
  );
}

/** HoDoKu writes a struck candidate as its digit, row and column. A long list of numbers may be sums. */
export const DOUBTFUL_NUMBERS = /(?<![\w.])(?:\d{3} \d{3}|-\d{3}|(?:\d\d? ){7}\d\d?)(?![\w.])/;

/** Quotes whatever on a line may change the verdict of its puzzle: words, struck candidates or more digits. */
export function doubtBeside(
  text: string,
  cells = findLinePuzzle(text, {}),
  mayHoldOthers = false,
): string | undefined {
  if (cells === text) return undefined;
  if (typeof cells !== 'string' || !text.includes(cells)) return doubtIn(text);
  const rest = text.replace(cells, '');
  // Its solution, right or wrong, and a later stage of its solving say nothing new.
  const isNew = (run: string): boolean =>
    run.length !== cells.length ||
    !(keepsClues(cells, run) || (!/[.0]/.test(run) && !isRegionMap(run) && /\d/.test(run)));
  const isBlock = (field: string): boolean =>
    isRunOfCells(field) || field.length >= Math.max(cells.length, LONGEST_HASH + 1);
  const block = mayHoldOthers ? undefined : splitFields(rest).find((field) => isBlock(field) && isNew(field));
  return doubtIn(rest) ?? doubtIn(rest, DOUBTFUL_NUMBERS) ?? (block && quote(block));
}

/** Drops a name before spaced cells and words after them. */
const withoutRemarks = (text: string): string =>
  withoutComment(text)
    .replace(/^\s*(?:\p{L}{2}[^:=]{0,40}[:=]|\d+[:)] (?!.*[:)])|(?!null|none|nan|xx)\p{L}{3,}[,;\t])/iu, '')
    .replace(/[\s,;](?!null|none|nan|xx)\p{L}{3}[\p{L}\d. ]{0,40}$/iu, '');

/** `123 2459 7`: pencil marks rise, and have no blanks among them. */
const isPencilMarks = (word: string): boolean =>
  word.length === 1 || [...word].every((mark, at) => mark >= '0' && (at === 0 || mark > word[at - 1]));

const isCellWord = (word: string): boolean =>
  /^(?:[\da-px]*[\d._*?-][\da-px._*?-]*|x+|[a-y]|null|none|nan?)$/i.test(word.slice(0, 40));

const areEven = (words: readonly string[]): boolean => words.every((word) => word.length === words[0].length);

/** A puzzle whose cells, or groups of them, are set apart. */
function spacedCells(text: string): CellTexts | undefined {
  const words = wordsOf(text);
  // Damage may spoil a fifth of the cells. A sentence has far fewer words that could be one.
  if (words.filter(isCellWord).length <= 0.8 * words.length || !/[\d.a-y]/i.test(text)) return undefined;
  // The doubled bars of a large frame would count as cells.
  if (text.includes('||') && text.split(/\|+/).length < LONGER_THAN_A_ROW && text.includes(' '))
    return undefined;
  let damaged: CellTexts | undefined;
  for (const spacing of CELL_BY_CELL) {
    const cells = spacing(text) ?? [];
    if (cells.length < LONGER_THAN_A_ROW) continue;
    if (fillsGrid(cells)) return cells;
    damaged ??= cells;
  }
  return damaged ?? groupedCells(words);
}

/** `..3.2.6.. 9..3.5..1 ...`, as opposed to a row of numbers or pencil marks, or a 4x4 puzzle and its solution. */
function groupedCells(words: readonly string[]): string | undefined {
  const cells = words.join('');
  if (!isRunOfCells(cells) || (words.length < 4 && words.some((word) => word.length === 16)))
    return undefined;
  const groups = words.filter(
    (word) => word.length > 2 && !isPencilMarks(word) && !/^-?\d\d?\.0?$|^\*\*\w\w?\*\*$/.test(word),
  );
  if (groups.length > words.length / 2 && areEven(words)) return cells;
  const rows = groups.filter(({ length }) => length === 9);
  // Nine rows, with at most a number before them and a rating after.
  const hasRemarksAround = words.length <= 11 && words.join(' ').includes(rows.join(' '));
  if (rows.length === 9 && hasRemarksAround && rows.every(countBlanks)) return rows.join('');
  // Numbers and pencil marks have no blanks within them, while most groups of a puzzle do.
  if (groups.filter(countBlanks).length < Math.max(2, words.length / 3)) return undefined;
  // Uneven groups never make a puzzle, as 79 cells and a rating of 12 would add up to one.
  return fillsGrid(cells) ? groups[0] : cells;
}

/** A 4x4 puzzle, or a 5x5 one where the settings announce it. Such a line may as well be a row of a large grid. */
export function findSmallPuzzle(text: string, settings: PuzzleSettings): string | undefined {
  if (text.length < 16 || settings.format === 'grid') return undefined;
  const size = declaredSize(settings) ?? (lacksBoxes(settings) && /\S{25}/.test(text) ? 5 : 4);
  if (size > 5 || (/[6-9]/.test(text) && !/[\w.*?-]{16}/.test(text))) return undefined;
  const pattern = size === 4 ? /^(?:[0-4._*?x-]{16}|[a-d._*?-]{16})$/i : /^[0-5a-e._*?x-]{25}$/i;
  const fields = splitFields(text).filter((field) => pattern.test(field));
  if (fields.length > 0) return fields.find(countBlanks) ?? lostPuzzle(text, fields[0]) ?? fields[0];
  const words = wordsOf(withoutComment(text));
  const cells = words.join('');
  if (!areEven(words) || !pattern.test(cells)) return undefined;
  return words[0].length === 1 || !words.every(isPencilMarks) ? cells : undefined;
}

/** Reads the cells of a one-line puzzle. `previousSize` is that of the one-line puzzle before it, if any. */
export function readLinePuzzle(
  cells: CellTexts | Fault,
  settings: PuzzleSettings,
  previousSize?: number,
): Puzzle | Fault {
  return buildPuzzle(
    cells instanceof Fault ? cells : readDigits(withoutSolution(cells), settings, previousSize),
    settings,
  );
}

/** Where every cell has a field of its own, nothing parts a 9x9 puzzle from the solution after it. */
function withoutSolution(cells: CellTexts): CellTexts {
  if (cells.length !== 2 * CLASSIC_CELLS) return cells;
  const [puzzle, solution] = [cells.slice(0, CLASSIC_CELLS), cells.slice(CLASSIC_CELLS)];
  const isSolved = /^[1-9]{81}$/.test(joinCells(solution)) && keepsClues(puzzle, solution);
  return isSolved && joinCells(puzzle) !== joinCells(solution) ? puzzle : cells;
}

function readDigits(cells: CellTexts, settings: PuzzleSettings, previousSize?: number): ParsedCells | Fault {
  const marks = typeof cells === 'string' ? readMarkSlots(cells, settings) : undefined;
  if (marks) return marks;
  if (cells.length >= 369 && settings.size === undefined && isSamuraiLine(joinCells(cells)))
    return new Fault(SAMURAI);
  const size = sizeOfSquare(cells.length);
  const declared = declaredSize(settings);
  if (size === undefined) return wrongCellCount(cells.length, declared ?? likelySize(cells, previousSize));
  const digits = readCells(cells, settings);
  if (size === 9 || declared !== undefined || countHighValues(cells) > 0) return digits;
  // A 9x9 puzzle that was cut short may happen to have a square number of cells.
  const cutShort = wrongCellCount(cells.length, 9);
  // Up to 12x12, that is; from 169 cells on, a line is longer than even two 9x9 puzzles run together.
  if (digits instanceof Fault) return size > 12 ? digits : cutShort;
  if (previousSize !== 9 || size > 12) return digits;
  if (!defaultBox(size)) return cutShort;
  return new Fault(`${cutShort.message}; if it is ${sizeWithArticle(size)} puzzle, use --size ${size}`);
}

const joinCells = (cells: CellTexts): string => (typeof cells === 'string' ? cells : cells.join(''));

/** How many cells hold what only a grid larger than 9x9 can. */
function countHighValues(cells: CellTexts): number {
  if (typeof cells === 'string') return countMatches(cells, /[a-w]/gi);
  return cells.filter((cell) => /^(?:[a-w]|[12]\d)$/i.test(cell)).length;
}

/** The size that a damaged puzzle was meant to have. */
function likelySize(cells: CellTexts, previousSize = 9): number {
  // A few letters are slips of the finger in a small puzzle.
  if (countHighValues(cells) <= 4)
    return previousSize > 9 || /[7-9]/.test(joinCells(cells)) ? 9 : previousSize;
  if (previousSize > 9) return previousSize;
  const distance = (size: number): number => Math.abs(size * size - cells.length);
  return [9, 12, 16, 25].reduce((a, b) => (distance(b) < distance(a) ? b : a));
}

// Pencil marks on one line, `1..4..7...23......`: each cell has a slot for every digit, blank if it is ruled out.

function sizeOfCube(count: number): number | undefined {
  const size = Math.round(Math.cbrt(count));
  return size ** 3 === count && size >= MIN_SIZE && size <= MAX_SIZE ? size : undefined;
}

/** Returns `undefined` if the text is not meant this way. */
function readMarkSlots(text: string, settings: PuzzleSettings): ParsedCells | Fault | undefined {
  const size = sizeOfCube(text.length);
  const symbols = size && symbolsOf(text, size, settings.alphabet);
  if (!size || typeof symbols !== 'string') return undefined;
  const slots = [...text].map((mark, at) => (mark === symbols[at % size] ? mark : ''));
  const misplaced = slots.findIndex((mark, at) => mark === '' && !BLANKS.includes(text[at]));
  // 64 characters are also an 8x8 puzzle, and other cubes may be mere damage.
  if (misplaced >= 0 && size !== 9) return undefined;
  if (misplaced >= 0) {
    const digit = symbols[misplaced % size];
    return new Fault(
      `729 characters are pencil marks, so character ${misplaced + 1} must be ${digit} or a blank`,
    );
  }
  // A sparse 8x8 puzzle may have each clue in its slot, but it has too few to mark every cell.
  if (size !== 9 && countBlanks(text) > text.length - size * size + size) return undefined;
  const cells = range(size * size).map((cell) => slots.slice(cell * size, (cell + 1) * size).join(''));
  return readPencilMarks(cells, symbols);
}
