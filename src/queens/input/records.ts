/**
 * Finds the placements among named fields: in the rows of a table that has a header, and in JSON objects.
 *
 * These tables are what programs print, and often no CSV: a list stands unquoted among the commas, columns are aligned
 * with spaces, or a placement takes a column for each queen. So `text/documents/table.late.ts` cannot read them.
 */

import { InputError } from '../../runtime/errors.ts';
import { BracketedLines } from '../../text/documents/bracketed.ts';
import { parseLiteral } from '../../text/documents/literal.late.ts';
import { MAX_DOCUMENT_SIZE, TOO_DEEP, TOO_LARGE } from '../../text/limits.ts';
import { jsonIfAny } from '../../text/records.ts';
import { MIN_QUEENS } from './numbering.ts';
import { COUNTED } from './shape.ts';

/** The text of a field that holds placements, with what its record says of them. */
export interface PlacementField {
  readonly text: string;
  readonly name?: string;
  readonly n?: number;
  /** Whether the field should hold a placement, and does not. */
  readonly isDamaged?: boolean;
}

const SIZE_KEY = /^(n|(board.?)?size)$/i;
const NAME_KEY = /^(|#|no\.?|id|index|name|student|unnamed: 0)$/i;
const PLACEMENT_KEY = /^(placement|solution|answer|board|queen|position|col|column)s?$/i;
/** These are never a count or a size, as `solutions` and `board` may be. */
const ANSWER_KEY = /^(placement|solution|answer)$/i;
const SUMMARY_NAME = /^(total|sum|mean|average)s?:?$/i;
const MEASURE_KEY = new RegExp(`time|^ms$|seconds|fitness|score|^${COUNTED}$`, 'i');
const ROW_KEY = /^(r|row|y)$/i;
const COLUMN_KEY = /^(c|col|column|x)$/i;
/** `q0` or `row 1`, of which a table has one for each row of the board. `a1` and `b1` are chess squares. */
const QUEEN_KEY = /^(?:(?:row|col|column|queen|pos|[ci-z])[_ ]?)?(\d+)$/i;

/** Brackets, several numbers or squares, or `1-3-0-2`. */
const LIST = /^[[({]|^[a-z]?\d+([\s,;|]+[a-z]?-?\d+)+$|^\d+(-\d+){3,}$/i;
const isNumber = (text: string): boolean => /^-?\d+(\.\d+)?$/.test(text);
const isMeasure = (key: string): boolean => MEASURE_KEY.test(key) && !PLACEMENT_KEY.test(key);

function holdsPlacement(key: string, text: string): boolean {
  if (!PLACEMENT_KEY.test(key)) return LIST.test(text) && !isMeasure(key);
  // `1302` has one digit a row, but under `solutions` it is a count.
  return LIST.test(text) || /\d\D+\d/.test(text) || (/^\d{4,}$/.test(text) && !MEASURE_KEY.test(key));
}

/** A field is quoted, is in brackets, or runs to the delimiter. Aligned columns are two spaces apart. */
const FIELDS = [String.raw`\t`, String.raw`\|`, ',', ';', ' {2,}'].map(
  (delimiter) =>
    new RegExp(String.raw`(?:^|${delimiter})( ?"[^"]*"| ?\[[^\]]*\]+|(?:(?!${delimiter}).)*)`, 'gy'),
);

function split(line: string, field: RegExp): string[] {
  // The space keeps an empty first field, as pandas writes it, from being an empty match.
  const texts = Array.from(` ${line.replace(/^\||\|$/g, '')}`.matchAll(field), (match) => match[1].trim());
  return texts.map((text) => text.replace(/^"(.*)"$/, '$1'));
}

export class PlacementTable {
  /** The columns that hold a number of the placement each. */
  private readonly spread: number[];
  /** The columns in which rows have had their placements. */
  private readonly used = new Set<number>();

  private constructor(
    private readonly keys: readonly string[],
    private readonly field: RegExp,
  ) {
    const pair = [ROW_KEY, COLUMN_KEY].map((pattern) => keys.findIndex((key) => pattern.test(key)));
    const queens = keys.flatMap((key, at) => (QUEEN_KEY.test(key) ? [at] : []));
    this.spread = queens.length >= MIN_QUEENS ? queens : pair.includes(-1) ? [] : pair;
  }

  /** The table that a line would head. Numbers may be keys only after the key of an index: `Ann,0,1,2,3` is an answer. */
  static under(line: string): PlacementTable | undefined {
    for (const field of FIELDS) {
      const keys = split(line, field);
      if (keys.length < 2) continue;
      const numbers = keys.flatMap((key) => QUEEN_KEY.exec(key)?.[1] ?? []).map(Number);
      const countUp = numbers.every((number, at) => numbers[0] <= 1 && number === numbers[0] + at);
      const isKey = (key: string): boolean =>
        isNumber(key) ? NAME_KEY.test(keys[0]) : !LIST.test(key) && !/\d\W+\d|^[a-h]\d+$/i.test(key);
      return countUp && keys.every(isKey) ? new PlacementTable(keys, field) : undefined;
    }
    return undefined;
  }

  /** Whether the header numbers the queens, as `,0,1,2,3` and `id,q1,q2,q3,q4` do. */
  get hasQueenKeys(): boolean {
    return this.spread.length >= MIN_QUEENS;
  }

  /** None, if the line does not match the header, or repeats it. */
  answersIn(line: string): PlacementField[] {
    const { keys, spread } = this;
    const fields = split(line, this.field);
    if (fields.every((text, at) => text === keys[at] || /^:?-+:?$/.test(text))) return [];
    if (fields.length !== keys.length && !isRaggedRow(line, fields)) return [];
    const size = fields[keys.findIndex((key) => SIZE_KEY.test(key))] ?? '';
    const texts = fields.filter((text, at) => holdsPlacement(keys[at] ?? '', text));
    const hasName = !texts.includes(fields[0]) && !spread.includes(0) && !SIZE_KEY.test(keys[0]);
    const about = { name: (hasName && fields[0]) || undefined, n: isNumber(size) ? Number(size) : undefined };
    const damaged = (text = ''): PlacementField[] =>
      SUMMARY_NAME.test(fields[0]) ? [] : [{ text, ...about, isDamaged: true }];
    if (texts.length > 0) {
      return fields.flatMap((text, at) => {
        if (!holdsPlacement(keys[at] ?? '', text))
          return this.used.has(at) && text !== '' ? damaged(text) : [];
        this.used.add(at);
        return [{ text, ...about }];
      });
    }
    if (spread.length === 0) {
      const at = this.answerColumn(fields);
      return at < 0 ? [] : damaged(fields[at]);
    }
    const numbers = spread.map((at) => fields[at] ?? '');
    // Without words, the row may be one of a drawing, or hold chess squares.
    if (numbers.join('') === '' || numbers.some((text) => /^(?!true|false)\p{L}{2}/iu.test(text)))
      return damaged(numbers.join(' ').trim());
    if (!numbers.every(isNumber)) return [];
    // A pair, or a row of a matrix, is only part of a placement, which its index does not name.
    const isPart = numbers.length === 2 || numbers.every((number) => Number(number) <= 1);
    return [{ text: `[${numbers}]`, ...(!isPart && about) }];
  }

  /** Where a row should have had its placement, or -1. Numbers alone may be counts, or lie under a mere caption. */
  private answerColumn(fields: readonly string[]): number {
    const [used] = this.used;
    if (used !== undefined) return used;
    const named = this.keys.findIndex((key) => ANSWER_KEY.test(key));
    if (named >= 0) return fields.length > 2 || !fields.every(isNumber) ? named : -1;
    return this.keys.findIndex(
      (key, at) => (PLACEMENT_KEY.test(key) || /^(result|output)$/i.test(key)) && !isNumber(fields[at]),
    );
  }
}

/** `2,failed`, with a field too few or too many; and not a sentence, a new header or a placement that was cut at its commas. */
const isRaggedRow = (line: string, fields: readonly string[]): boolean =>
  fields.length > 1 &&
  (isNumber(fields[0]) || !/[,;] /.test(line)) &&
  !/\d\W+[a-z]?\d|^[[({]/i.test(line) &&
  !fields.some(
    (text) => text !== '' && [PLACEMENT_KEY, NAME_KEY, SIZE_KEY, ROW_KEY].some((key) => key.test(text)),
  );

/** An object whose first key is a word, or is on the next line. `{0: 1, 1: 3}` and `{1, 3, 0, 2}` are lists. */
export const startsObject = (line: string): boolean =>
  /^[[\s]*\{\s*($|["']?[a-z_][^:,]*:|"\d+": ?["[{])/i.test(line);

/** A value of JSON, JavaScript or Python that has objects in it, which is read a line at a time. */
export class ObjectLines {
  private readonly lines = new BracketedLines(1);

  /** Returns the answers once the last line has come. */
  add(line: string): PlacementField[] | undefined {
    const { lines } = this;
    lines.add(line);
    if (lines.isTooDeep) throw new InputError(`the JSON ${TOO_DEEP}`);
    if (lines.size > MAX_DOCUMENT_SIZE) throw new InputError(`the JSON ${TOO_LARGE}`);
    if (!lines.isComplete) return undefined;
    const code = lines.code.join('\n');
    return code.includes(':') ? answersOf(parse(code.replace(/[,;]\s*$/, '')), {}) : [{ text: code }];
  }
}

function parse(code: string): unknown {
  const strict = jsonIfAny(code);
  if (strict !== undefined) return strict;
  const parsed = parseLiteral(code);
  if ('problem' in parsed) throw new InputError(`the JSON is damaged: ${parsed.problem}`);
  return parsed.value;
}

const isContainer = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** The same with `{"row": 0, "col": 1}` as a pair, and `{"0": 1, "1": 3}` as pairs. Other objects are no lists. */
function asList(value: unknown): unknown {
  if (!isContainer(value)) return value;
  if (Array.isArray(value)) {
    const items = value.map(asList);
    return items.includes(undefined) ? undefined : items;
  }
  const entries = Object.entries(value);
  const pair = [ROW_KEY, COLUMN_KEY].map((pattern) => entries.find(([key]) => pattern.test(key))?.[1]);
  if (pair.every((number) => typeof number === 'number')) return pair;
  return entries.every(([key, column]) => isNumber(key) && typeof column === 'number') ? entries : undefined;
}

/** Every list is judged, unless its key names a measure. */
function answersOf(value: unknown, about: Omit<PlacementField, 'text'>): PlacementField[] {
  const list = asList(value);
  if (list !== undefined) return [{ text: JSON.stringify(list), ...about }];
  if (Array.isArray(value)) return value.flatMap((item) => answersOf(item, about));
  const entries = Object.entries(value as object);
  const fieldAt = (pattern: RegExp): unknown => entries.find(([key]) => pattern.test(key))?.[1];
  const [size, name] = [Number(fieldAt(SIZE_KEY) ?? about.n), fieldAt(NAME_KEY) ?? about.name];
  const answers = entries.flatMap(([key, field]) => {
    const isNamedByKey = !PLACEMENT_KEY.test(key);
    const own = {
      n: size || undefined,
      name: name === undefined ? (isNamedByKey ? key : undefined) : String(name),
    };
    if (isMeasure(key)) return [];
    if (isContainer(field)) return answersOf(field, own);
    return typeof field === 'string' && holdsPlacement(key, field) ? [{ text: field, ...own }] : [];
  });
  const claim = entries.find(
    ([key, field]) =>
      ANSWER_KEY.test(key) ||
      (PLACEMENT_KEY.test(key) && (field === null || (typeof field === 'string' && !isNumber(field)))),
  );
  if (!claim || answers.some(({ text }) => text !== '[]')) return answers;
  const text = typeof claim[1] === 'string' ? claim[1] : JSON.stringify(claim[1]);
  return [{ text, name: name === undefined ? undefined : String(name), isDamaged: true }];
}
