import type { ReadContext } from '../context.ts';
import { straightenQuotes } from '../encoding.ts';
import { Fault } from '../fault.ts';
import { kindOfLine } from '../grid/row.ts';
import { MAX_LINE_LENGTH, TOO_DEEP } from '../limits.ts';
import { findLinePuzzle } from '../line.ts';
import { countMatches } from '../symbols.ts';
import { JsonDocument } from './document.ts';
import { PuzzleFinder } from './finder.ts';
import { isRowOfCells } from './grids.ts';
import { type Parsed, parseJson } from './parse.ts';
import { isObject } from './value.ts';

/** Of a 9x9 puzzle with one solution. */
const FEWEST_CLUES = 17;

/** With `mayBeText`, returns `undefined` for what is only text in brackets, such as one row of a grid. */
export function parseDocument(document: JsonDocument, mayBeText: boolean): Parsed | Fault | undefined {
  const { lines, firstLine, isTooDeep } = document;
  if (isTooDeep) return new Fault(`the JSON ${TOO_DEEP}`);
  const parsed = parseJson(lines);
  if ('value' in parsed)
    return mayBeText && lines.length === 1 && isOneRow(parsed.value) ? undefined : parsed;
  if (lines.some((line) => straightenQuotes(line) !== line)) {
    const straightened = new JsonDocument(firstLine);
    for (const line of lines) straightened.add(straightenQuotes(line));
    return parseDocument(straightened, mayBeText);
  }
  if (mayBeText && mayBeRows(document)) return undefined;
  return new Fault(`the JSON is broken on line ${firstLine + parsed.line}: ${parsed.problem}`);
}

const isOneRow = (value: unknown): boolean => isRowOfCells(value) && !value.some(isObject);

/** NumPy and C write rows that are no JSON. An object is never read as text, which would lose its rules. */
function mayBeRows({ lines, isComplete }: JsonDocument): boolean {
  const [first, second = ''] = lines;
  const hasKeys = lines.some((line) => /[a-z]\d{0,2}["']?\s?:/i.test(line));
  const opensObject = /^\{\s*(?:["']|$)/.test(first + second);
  const isCutShort =
    lines.length === 1 && !isComplete && first.startsWith('[[') && !/\],?$/.test(first.trimEnd());
  return !(hasKeys || opensObject || isCutShort || wouldBeLost(lines));
}

/** Whether it has the numbers of a puzzle, in lines that as text would all be passed over as titles. */
const wouldBeLost = (lines: readonly string[]): boolean =>
  !lines.some(
    (line) =>
      line.length > MAX_LINE_LENGTH || findLinePuzzle(line, {}) || kindOfLine(line, false) === 'cells',
  ) && countMatches(lines.join(), /\d+\s*[,\]]/g) >= FEWEST_CLUES;

export function readJson(
  parsed: Parsed | Fault,
  { lines, firstLine }: JsonDocument,
  context: ReadContext,
): void {
  if (parsed instanceof Fault) context.add(firstLine, lines.slice(0, 50).join(' '), parsed);
  else new PuzzleFinder(parsed, firstLine, context).visit(parsed.value, firstLine, {});
  context.lineSize = undefined;
}
