/**
 * SudokuPad's own form, which holds a picture and not constraints. They are read from its shapes and colours and the
 * words of its rules. That can go wrong, so the result names what was read, and stands only if it is `unique`.
 */

import { InputError } from '../../../runtime/errors.ts';
import type { JsonObject } from '../../../text/records.ts';
import { isEmpty } from '../../../text/records.ts';
import { listed, shorten } from '../../../text/wording.ts';
import { descriptionIn } from '../../model/description.ts';
import type { SudokuPuzzle } from '../../output/types.ts';
import type { Annotations, Decoded } from '../codec.ts';
import { colourName } from '../colours.ts';
import { PuzzleDraft, reading } from '../draft.ts';
import { PassedOver, solutionOf } from '../passed-over.ts';
import {
  briefList,
  isBlank,
  isWholeNumber,
  listOf,
  objectOf,
  objectsOf,
  textOf,
  wholeOf,
} from '../values.ts';
import { readArrows, readLittleKillers, readOutsideClues } from './arrows.ts';
import { type DrawnPoint, drawingOf, type PadDrawing, pointOf } from './drawing.ts';
import { readColouredLines, readDiagonals, readLinesWithEnds, readThermos } from './lines.ts';
import { Prose } from './prose.ts';
import {
  readBorderMarks,
  readCellMarks,
  readNegatives,
  readQuadruples,
  readShadedRegions,
} from './symbols.ts';

/** Older puzzles keep their title, rules and so on in cages without cells. */
function metadataOf(json: JsonObject): JsonObject {
  const metadata: Record<string, unknown> = {
    title: json.title,
    ...objectOf(json.metadata ?? json.metaData ?? null),
  };
  for (const { value } of objectsOf(json.cages)) {
    const [, name, text] = /^(title|author|rules|solution):([\s\S]*)/i.exec(textOf(value)) ?? [];
    const key = name?.toLowerCase();
    if (key) metadata[key] = key === 'rules' ? [metadata.rules ?? [], text].flat() : text;
  }
  return { ...metadata, rules: [metadata.rules].flat().map(textOf).join('\n') };
}

/** The canvas may have room for outside clues. The grid is where the regions are, or else all of it. */
function locateGrid(json: JsonObject): { size: number; origin: DrawnPoint } {
  const rows = listOf(json.cells);
  const cells = listOf(json.regions)
    .flatMap(listOf)
    .map((cell) => pointOf(cell));
  const whole = [rows.length, listOf(rows[0]).length];
  const [[top, height], [left, width]] = whole.map((length, axis) => {
    const places = [...new Set(cells.map((cell) => cell[axis]))];
    return places.length > 0 ? [places.reduce((a, b) => Math.min(a, b)), places.length] : [0, length];
  });
  const fillsCanvas = listOf(json.regions).length < Math.min(height, width) || height !== width;
  const [size, across] = fillsCanvas ? whole : [height, width];
  if (size !== across) throw new InputError(`a ${size}x${across} grid is not supported; it must be square`);
  return { size, origin: fillsCanvas ? [0, 0] : [top, left] };
}

const cellsAt = (draft: PuzzleDraft, cells: unknown, origin: DrawnPoint): number[] =>
  listOf(cells).map((cell) => {
    const [row, column] = pointOf(cell, origin).map(wholeOf);
    return draft.cellAt(row + 1, column + 1);
  });

/** Some puzzles draw their boxes as lines, and leave the list of regions empty. */
function readRegions(json: JsonObject, origin: DrawnPoint, prose: Prose, draft: PuzzleDraft): void {
  const regions = listOf(json.regions)
    .map((cells) => cellsAt(draft, cells, origin))
    .filter(({ length }) => length > 0);
  if (regions.length > 0 || !prose.mentions(/(?:normal|standard) sudoku/)) draft.regions = regions;
}

function readGivens(json: JsonObject, origin: DrawnPoint, draft: PuzzleDraft, passedOver: PassedOver): void {
  for (const [down, cells] of listOf(json.cells).entries()) {
    for (const [across, { value }] of objectsOf(cells).entries()) {
      if (isBlank(value)) continue;
      const [row, column] = [down + 1 - origin[0], across + 1 - origin[1]];
      if ([row, column].some((place) => place < 1 || place > draft.size))
        passedOver.add('digit', 1, 'outside the grid');
      else draft.restrict(draft.cellAt(row, column), [wholeOf(value)]);
    }
  }
}

function readCages(
  json: JsonObject,
  origin: DrawnPoint,
  prose: Prose,
  draft: PuzzleDraft,
  passedOver: PassedOver,
): void {
  const { size } = draft;
  const areKillerCages =
    prose.allows('cage', /cage|dashed|dotted/) ||
    (prose.states('cageDistinct') && !prose.leavesUnread(/cage|clue|corner/));
  for (const cage of objectsOf(json.cages)) {
    const { value = cage.sum, hidden, unique, style } = cage;
    if (isEmpty(cage.cells) || /^(?:fog|fow|\w+:)/i.test(textOf(value))) continue;
    const cells = [...new Set(cellsAt(draft, cage.cells, origin))];
    const mayRepeat = unique === false || prose.states('cageRepeats') || cells.length > size;
    if (hidden || style === 'hidden') {
      // These make SudokuPad check rows, columns, diagonals and other houses.
      if (unique && cells.length > 1 && cells.length <= size) draft.addHouse(cells);
    } else if (
      !(areKillerCages || (isBlank(value) && prose.states('cageDistinct'))) ||
      (mayRepeat && !isWholeNumber(value))
    ) {
      passedOver.add('cage');
    } else if (mayRepeat) {
      draft.add('sum', { cells, sum: wholeOf(value) });
    } else {
      if (!isBlank(value) && !isWholeNumber(value)) passedOver.add('cage label', 1, 'other than a sum');
      draft.addCage(cells, isWholeNumber(value) ? wholeOf(value) : 0);
    }
  }
}

function readGridRules(json: JsonObject, metadata: JsonObject, prose: Prose, draft: PuzzleDraft): void {
  for (const rule of prose.gridRules) draft.rules.add(rule);
  const flags = listOf(json.global);
  if (metadata.antiknight || flags.includes('antiknight')) draft.rules.add('anti-knight');
  if (metadata.antiking || flags.includes('antiking')) draft.rules.add('anti-king');
}

/** The order matters: a disc at the end of a line is a bulb, and only one that is left over marks an odd digit. */
function readMarks(drawing: PadDrawing, prose: Prose, draft: PuzzleDraft): void {
  readDiagonals(drawing, prose, draft);
  const ends = readLinesWithEnds(drawing, prose, draft);
  readThermos(drawing, prose, draft);
  readLittleKillers(drawing, prose, draft);
  readArrows(drawing, prose, draft);
  for (const shape of ends) drawing.shapes.delete(shape);
  const readers = [
    readColouredLines,
    readOutsideClues,
    readQuadruples,
    readBorderMarks,
    readNegatives,
    readCellMarks,
    readShadedRegions,
  ];
  for (const read of readers) read(drawing, prose, draft);
}

function countLeftOvers({ lines, arrows, shapes }: PadDrawing, passedOver: PassedOver): void {
  for (const { colour } of lines) passedOver.add(`${colourName(colour)} line`);
  passedOver.add('arrow', arrows.size);
  for (const { text, isRound, fill, border } of shapes) {
    const colour = fill ?? border;
    passedOver.add(
      text || !colour ? 'text label' : `${colourName(colour)} ${isRound ? 'circle' : 'rectangle'}`,
    );
  }
}

/** The solution may cover the whole canvas. */
function solutionOfGrid(solution: unknown, json: JsonObject, size: number, [top, left]: DrawnPoint): unknown {
  const rows = listOf(json.cells);
  const width = listOf(rows[0]).length;
  const text = textOf(solution);
  if (text.length !== rows.length * width) return solution;
  return rows
    .slice(0, size)
    .map((_, row) => text.slice((top + row) * width + left).slice(0, size))
    .join('');
}

/** Some programs draw every mark twice. */
function withoutDoubles(record: SudokuPuzzle): SudokuPuzzle {
  const byText = new Map(record.constraints?.map((each) => [JSON.stringify(each), each]));
  return { ...record, constraints: [...byText.values()] };
}

const MOST_NOTED = 30;

/** What was and was not understood. */
function readingAccount(
  record: SudokuPuzzle,
  { overriding, unread: clauses }: Prose,
  marks: readonly string[],
): Annotations {
  const { regions, rules = [], cages = [], constraints = [] } = record;
  const kinds = [...rules, ...cages.map(() => 'cage'), ...constraints.map(({ type }) => type)];
  const read = [...new Set([regions ? 'jigsaw' : 'sudoku', ...kinds])];
  const sentences = [...new Set([overriding ?? [], clauses].flat())];
  const unread = [...marks, ...sentences.map((clause) => `"${shorten(clause, 200)}"`)];
  const notUnderstood = unread.length > 0 ? `; not understood: ${briefList(unread, MOST_NOTED)}` : '';
  return {
    read,
    ...(unread.length > 0 && { unread }),
    notes: [`read from a drawing as ${listed(read)}${notUnderstood}`],
    guess: overriding ? { doubt: `"${shorten(overriding, 70)}" may change what the other rules mean` } : {},
  };
}

export function decodeSudokuPad(json: JsonObject): Decoded {
  const { size, origin } = reading('"regions"', () => locateGrid(json));
  const metadata = metadataOf(json);
  const prose = new Prose(textOf(metadata.rules));
  const draft = new PuzzleDraft(size);
  const passedOver = new PassedOver();
  reading('"regions"', () => readRegions(json, origin, prose, draft));
  reading('"cells"', () => readGivens(json, origin, draft, passedOver));
  reading('"cages"', () => readCages(json, origin, prose, draft, passedOver));
  readGridRules(json, metadata, prose, draft);
  const drawing = reading('the drawing', () => drawingOf(json, size, origin));
  readMarks(drawing, prose, draft);
  countLeftOvers(drawing, passedOver);
  if (metadata.bgimage) passedOver.add('background image');

  const record = withoutDoubles(draft.record());
  return {
    record,
    colours: draft.colours,
    ...descriptionIn({ title: metadata.title, author: metadata.author, prose: metadata.rules }),
    ...solutionOf(solutionOfGrid(metadata.solution, json, size, origin), size),
    ...readingAccount(record, prose, passedOver.list()),
  };
}
