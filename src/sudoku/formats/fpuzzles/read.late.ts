/** The JSON of f-puzzles, which SudokuPad's `fpuzzles` links hold too. */

import { InputError } from '../../../runtime/errors.ts';
import { isEmpty, isObject, type JsonObject } from '../../../text/records.ts';
import { quote } from '../../../text/wording.ts';
import { descriptionIn } from '../../model/description.ts';
import type { Decoded } from '../codec.ts';
import { colourOf } from '../colours.ts';
import { boxLabels, groupsOf, PuzzleDraft, reading } from '../draft.ts';
import { dataAlone, dataAloneNote, PassedOver, solutionOf } from '../passed-over.ts';
import {
  cellsOfRows,
  expected,
  isBlank,
  isWholeNumber,
  listOf,
  lookUp,
  objectsOf,
  refuseUnknown,
  textOf,
  wholeOf,
} from '../values.ts';
import { FPUZZLES_KEYS, FPUZZLES_RULES, type FpuzzlesKey } from './keys.ts';
import { sealOf } from './seal.ts';

/** Keys that are read elsewhere, or that do not constrain. */
const OTHER_KEYS =
  /^(?:size|grid|title|author|ruleset|solution|negative|nonconsecutive|metadata|id|successMessage|highlightConflicts|disabledlogic|truecandidatesoptions|fogofwar|foglight|triggereffect)$/;

/** Those that are read, and those that only set a style. */
const ENTRY_FIELDS =
  /^(?:cells?|lines|values?|cloneCells|direction|\w+C|colou?r|width|height|size|from[A-Z]\w*|is\w+Constraint)$/;

const DRAWINGS: Readonly<Record<string, string>> = {
  line: 'drawn line',
  circle: 'drawn circle',
  rectangle: 'drawn rectangle',
  text: 'drawn text',
  cage: 'drawn cage',
};

/** The value of a cage that only carries a setting for SudokuPad. */
const SETTING = /^(?:(solution|rules|title|author|msg\w+):\s*([\s\S]*)|fow|foglight)$/i;

const SUMS: Readonly<Record<string, number>> = { X: 10, V: 5 };

function rowAndColumn(name: unknown): [row: number, column: number] {
  const [, row, column] =
    /^R(-?\d{1,4})C(-?\d{1,4})$/i.exec(textOf(name)) ?? expected('a cell like R1C4', name);
  return [Number(row), Number(column)];
}

const cellsNamed = (draft: PuzzleDraft, names: unknown): number[] =>
  listOf(names).map((name) => draft.cellAt(...rowAndColumn(name)));

type EntryReader = (draft: PuzzleDraft, entry: JsonObject, passedOver: PassedOver) => void;

/** The number of a clue. One that is blank, or text such as `?` or `>20`, is left to the prose to explain. */
function clueOf({ value }: JsonObject, thing: string, passedOver: PassedOver): number | undefined {
  if (isWholeNumber(value)) return wholeOf(value);
  passedOver.add(thing, 1, 'without a number');
  return undefined;
}

const restrictedTo =
  (digits: readonly number[]): EntryReader =>
  (draft, { cell }) =>
    draft.add('one-of', {
      cells: cellsNamed(draft, [cell]),
      digits: digits.filter((digit) => digit <= draft.size),
    });

/** The keys that need more than a line in `FPUZZLES_KEYS`. */
const READERS: Readonly<Record<string, EntryReader>> = {
  killercage(draft, { cells, value }, passedOver) {
    if (SETTING.test(textOf(value))) return;
    if (!isBlank(value) && !isWholeNumber(value)) passedOver.add('cage label', 1, 'other than a sum');
    draft.addCage(cellsNamed(draft, cells), isWholeNumber(value) ? wholeOf(value) : 0);
  },
  arrow(draft, { cells, lines }, passedOver) {
    if (listOf(lines).length === 0) passedOver.add('bulb', 1, 'without an arrow');
    for (const line of listOf(lines)) {
      draft.add('arrow', { bulb: cellsNamed(draft, cells), cells: cellsNamed(draft, line).slice(1) });
    }
  },
  xv(draft, { cells, value }) {
    if (isBlank(value)) return;
    const sum = lookUp(SUMS, textOf(value).toUpperCase()) ?? expected('X or V', value);
    draft.add('xv', { cells: cellsNamed(draft, cells), sum });
  },
  clone: (draft, { cells, cloneCells }) =>
    draft.add('clone', { groups: [cellsNamed(draft, cells), cellsNamed(draft, cloneCells)] }),
  quadruple(draft, { cells, values }, passedOver) {
    const digits = listOf(values).map(wholeOf);
    if (digits.length === 0) passedOver.add('quadruple', 1, 'without digits');
    else draft.add('quadruple', { cells: cellsNamed(draft, cells), digits });
  },
  littlekillersum(draft, entry, passedOver) {
    const { cell, direction } = entry;
    const [, vertical, horizontal] =
      /^([UD])([LR])$/.exec(textOf(direction)) ?? expected('UL, UR, DL or DR', direction);
    const sum = clueOf(entry, 'little killer', passedOver);
    if (sum === undefined) return;
    draft.addLittleKiller(...rowAndColumn(cell), vertical === 'D' ? 1 : -1, horizontal === 'R' ? 1 : -1, sum);
  },
  customconstraint(draft, { cells, lines = [cells], ...fields }) {
    for (const line of listOf(lines)) draft.add('custom', { ...fields, cells: cellsNamed(draft, line) });
  },
  prime: restrictedTo([2, 3, 5, 7, 11, 13, 17, 19, 23]),
  poweroftwo: restrictedTo([1, 2, 4, 8, 16]),
};

interface FpuzzlesContext {
  readonly passedOver: PassedOver;
  /** By `pathName`. */
  readonly colours: ReadonlyMap<string, string>;
}

const pathName = (line: unknown): string => String([...new Set(listOf(line).map(textOf))].sort());

function readListed(
  draft: PuzzleDraft,
  key: FpuzzlesKey,
  entries: JsonObject[],
  { passedOver, colours }: FpuzzlesContext,
): void {
  const { type, place, field = '', fixed } = key;
  if (place === 'cell') {
    // Minimum and maximum cells are not compared with each other, so they make one constraint.
    const cells = cellsNamed(
      draft,
      entries.map(({ cell }) => cell),
    );
    draft.add(type, { cells: [...new Set(cells)] });
    return;
  }
  for (const entry of entries) {
    if (place === 'outside') {
      const clue = clueOf(entry, 'outside clue', passedOver);
      if (clue !== undefined)
        draft.add(type, { ...draft.sideAt(...rowAndColumn(entry.cell)), [field]: clue });
      continue;
    }
    if (!field && !isBlank(entry.value)) expected('no value', entry.value);
    const fields = { ...fixed, ...(!isBlank(entry.value) && { [field]: wholeOf(entry.value) }) };
    if (place === 'cells') draft.add(type, { cells: cellsNamed(draft, entry.cells), ...fields });
    else
      for (const line of listOf(entry.lines ?? expected('"lines"', entry)))
        draft.inColour(colours.get(pathName(line)), () =>
          draft.addLine(type, cellsNamed(draft, line), fields),
        );
  }
}

function readGridCells(draft: PuzzleDraft, cells: readonly JsonObject[], passedOver: PassedOver): void {
  for (const [cell, { value, given, givenPencilMarks: marks, c, cArray, highlight }] of cells.entries()) {
    if (given && !isBlank(value)) draft.restrict(cell, [wholeOf(value)]);
    else if (!isEmpty(marks)) draft.restrict(cell, listOf(marks).map(wholeOf));
    if (![c, cArray, highlight].every(isEmpty)) passedOver.add('coloured cell');
  }
  const labels = boxLabels(draft.size).map((box, cell) => {
    const { region = box } = cells[cell];
    return region === null ? null : wholeOf(region);
  });
  const regions = groupsOf(labels);
  draft.regions = regions.filter(({ length }) => length <= draft.size);
  passedOver.add('region', regions.length - draft.regions.length, 'with more cells than there are digits');
}

function readNegativeRules(draft: PuzzleDraft, { negative, nonconsecutive, ratio }: JsonObject): void {
  const names = listOf(negative).map(textOf);
  const unknown = names.filter((name) => !['ratio', 'xv', 'foglight'].includes(name));
  refuseUnknown(
    'f-puzzles',
    unknown.map((name) => `negative ${name}`),
  );
  if (names.includes('xv')) draft.add('negative-xv');
  if (names.includes('ratio')) {
    const ratios = objectsOf(ratio).map(({ value }) => (isBlank(value) ? 2 : wholeOf(value)));
    for (const each of new Set(ratios.length > 0 ? ratios : [2]))
      draft.add('negative-ratio', { ratio: each });
  }
  if (nonconsecutive && draft.has('difference', 'ratio')) draft.add('negative-difference');
  else if (nonconsecutive) draft.rules.add('non-consecutive');
}

/** Userscripts draw a copy of each of their constraints, and tag it. */
const isCopy = (drawing: JsonObject): boolean =>
  Object.keys(drawing).some((key) => /^(?:from[A-Z]\w*|is\w+Constraint)$/.test(key));

const linesIn = (entries: unknown): string[] =>
  [entries].flat().flatMap((entry) => (isObject(entry) ? listOf(entry.lines).map(pathName) : []));

/** The kinds of line that f-puzzles draws itself. A further line over one of them says something else. */
const DRAWN_BY_FPUZZLES = /^(?:line|thermometer|betweenline|arrow|palindrome)$/;

/** The colour of each line that needs a userscript, where one plain line is drawn along it and along no other. */
function lineColours(json: JsonObject, keys: readonly string[]): Map<string, string> {
  const paths = keys.filter((key) => !DRAWN_BY_FPUZZLES.test(key)).flatMap((key) => linesIn(json[key]));
  const drawn = objectsOf(json.line).flatMap((line) =>
    linesIn(line).map((path) => [path, colourOf(line.outlineC)?.code ?? ''] as const),
  );
  const [onceInData, onceDrawn] = [paths, drawn.map(([path]) => path)].map((all) => {
    const counts = new Map<string, number>();
    for (const path of all) counts.set(path, (counts.get(path) ?? 0) + 1);
    return (path: string): boolean => counts.get(path) === 1;
  });
  return new Map(drawn.filter(([path, code]) => code && onceInData(path) && onceDrawn(path)));
}

/** What SudokuPad keeps in the values of cages, such as `solution: 1234...`. */
function settingsInCages({ cage, killercage }: JsonObject): Record<string, string> {
  const matches = [...objectsOf(cage), ...objectsOf(killercage)].map(({ value }) =>
    SETTING.exec(textOf(value)),
  );
  return Object.fromEntries(
    matches.flatMap((match) => (match?.[1] ? [[match[1].toLowerCase(), match[2]]] : [])),
  );
}

/** The keys of constraints and drawings, and those of unknown texts and numbers. Any other key is refused. */
function sortKeys(json: JsonObject): [known: string[], remarks: string[]] {
  const keys = Object.keys(json).filter((key) => !OTHER_KEYS.test(key) && !isEmpty(json[key]));
  const isKnown = (key: string): boolean =>
    [FPUZZLES_RULES, FPUZZLES_KEYS, READERS, DRAWINGS].some((table) => Object.hasOwn(table, key));
  const unknown = keys.filter((key) => !isKnown(key));
  refuseUnknown(
    'f-puzzles',
    unknown.filter((key) => textOf(json[key]) === ''),
  );
  return [keys.filter(isKnown), unknown];
}

function readConstraintEntries(
  draft: PuzzleDraft,
  key: string,
  entries: JsonObject[],
  context: FpuzzlesContext,
): void {
  const field = entries.flatMap(Object.keys).find((name) => !ENTRY_FIELDS.test(name));
  // A custom constraint has its fields as in our own JSON, whose reader checks them.
  if (field !== undefined && key !== 'customconstraint')
    throw new InputError(`the field ${quote(field)} is not supported`);
  if (key in FPUZZLES_KEYS) readListed(draft, FPUZZLES_KEYS[key], entries, context);
  else for (const entry of entries) READERS[key](draft, entry, context.passedOver);
}

export function decodeFpuzzles(json: JsonObject): Decoded {
  const draft = new PuzzleDraft(wholeOf(json.size ?? listOf(json.grid).length));
  const passedOver = new PassedOver();
  const [keys, remarks] = sortKeys(json);
  for (const key of remarks) passedOver.add('field', 1, `called ${quote(key)}`);

  reading('"grid"', () => readGridCells(draft, cellsOfRows(json.grid, draft.size), passedOver));
  // A tagged line whose constraint did not come with it is all that is left of that.
  const dataLines = new Set(keys.filter((key) => key !== 'line').flatMap((key) => linesIn(json[key])));
  const colours = reading('"line"', () => lineColours(json, keys));
  function isPlain(drawing: JsonObject): boolean {
    const paths = linesIn(drawing);
    if (isCopy(drawing)) return paths.some((path) => !dataLines.has(path));
    const givesColour = paths.length > 0 && paths.every((path) => colours.has(path));
    return !givesColour && !SETTING.test(textOf(drawing.value));
  }
  for (const key of keys) {
    reading(`"${key}"`, () => {
      if (key in FPUZZLES_RULES) draft.rules.add(FPUZZLES_RULES[key]);
      else if (key in DRAWINGS) passedOver.add(DRAWINGS[key], objectsOf(json[key]).filter(isPlain).length);
      else readConstraintEntries(draft, key, objectsOf(json[key]), { passedOver, colours });
    });
  }
  readNegativeRules(draft, json);

  const metadata = { ...settingsInCages(json), ...(isObject(json.metadata) && json.metadata) };
  if (metadata.bgimage) passedOver.add('background image');
  const { title = metadata.title, author = metadata.author, solution = metadata.solution } = json;
  const common = { record: draft.record(), colours: draft.colours, ...solutionOf(solution, draft.size) };
  const seal = sealOf(json);
  const prose = seal ? seal.prose : json.ruleset || metadata.rules;
  const description = descriptionIn({ title, author, prose });
  if (!seal) return { ...common, ...dataAlone(description, passedOver) };
  const { record = common.record, unread } = seal;
  return { ...common, ...description, record, ...(unread && { unread, notes: [dataAloneNote(unread)] }) };
}
