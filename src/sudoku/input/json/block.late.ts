/** One JSON value, or a literal of Python or JavaScript, from its first line to its entries. */

import { Fault, InputError } from '../../../runtime/errors.ts';
import { finish, type Pausable } from '../../../runtime/pausable.ts';
import { MAX_DOCUMENT_SIZE, MAX_LINE_LENGTH, TOO_DEEP, TOO_LARGE } from '../../../text/limits.ts';
import { isObject } from '../../../text/records.ts';
import type { Block, BlockHost } from '../block.ts';
import { countMatches } from '../cells.ts';
import { listRowsIn } from '../grid/list-rows.ts';
import { kindOfLine } from '../grid/row.ts';
import { findLinePuzzle, withoutComment } from '../line.ts';
import { JsonDocument, plainOutsideStrings } from './document.ts';
import { PuzzleFinder } from './finder.ts';
import { isRowOfCells } from './grids.ts';
import { type Parsed, parseJson } from './parse.ts';
import { documentStart } from './start.ts';

export function openJson(host: BlockHost, line: number): Block {
  return new JsonBlock(host, new JsonDocument(line));
}

class JsonBlock implements Block {
  constructor(
    private readonly host: BlockHost,
    private document: JsonDocument,
  ) {}

  get isComplete(): boolean {
    return this.document.isComplete || this.document.isTooDeep;
  }

  takes(text: string): boolean {
    return !this.document.isEndedBy(text);
  }

  add(line: number, raw: string): void {
    const { document } = this;
    const text = plainOutsideStrings(raw);
    document.add(document.lines.length === 0 ? (documentStart(text) ?? text.trimStart()) : text);
    if (document.size > MAX_DOCUMENT_SIZE) {
      throw new InputError(`the JSON from line ${document.firstLine} ${TOO_LARGE}; write one puzzle a line`);
    }
    if (!document.canBeSplit) return;
    document.add(']');
    finish(this.end());
    this.document = new JsonDocument(line);
    this.document.add('[');
  }

  *end(): Pausable<void> {
    const { host, document } = this;
    const { context } = host;
    const { firstLine, lines } = document;
    const parsed = yield* parseDocument(document, context.settings.format !== 'json');
    if (!parsed) return host.reread(firstLine, lines);
    host.endGrid();
    const text = context.settings.keepRecords ? lines.join('\n') : undefined;
    if (parsed instanceof Fault)
      context.add(
        firstLine,
        lines.slice(0, 50).join(' '),
        parsed,
        text === undefined ? {} : { draft: { format: 'json', text, fields: [] } },
      );
    else yield* new PuzzleFinder(parsed, firstLine, context, text).visit(parsed.value, firstLine, {});
    context.lineSize = undefined;
  }
}

/** With `mayBeText`, returns `undefined` for what is only text in brackets, such as one row of a grid. */
function* parseDocument(document: JsonDocument, mayBeText: boolean): Pausable<Parsed | Fault | undefined> {
  const { lines, firstLine, isTooDeep } = document;
  if (isTooDeep) return new Fault(`the JSON ${TOO_DEEP}`);
  const parsed = yield* parseJson(lines);
  if ('value' in parsed)
    return mayBeText && lines.length === 1 && isOneRow(parsed.value) ? undefined : parsed;
  if (mayBeText && mayBeRows(document)) return undefined;
  return new Fault(`the JSON is broken on line ${firstLine + parsed.line}: ${parsed.problem}`);
}

/** Of a 9x9 puzzle with one solution. */
const FEWEST_CLUES = 17;

const isOneRow = (value: unknown): boolean => isRowOfCells(value) && !value.some(isObject);

/** NumPy and C write rows that are no JSON. An object is never read as text, which would lose its rules. */
function mayBeRows({ lines, isComplete }: JsonDocument): boolean {
  const [first, second = ''] = lines;
  const hasKeys = lines.some((line) => /[a-z]\d{0,2}["']?\s?:(?!:)/i.test(withoutComment(line)));
  const opensObject = /^\{\s*(?:["']|$)/.test(first + second) && !listRowsIn(first);
  const isCutShort =
    lines.length === 1 && !isComplete && first.startsWith('[[') && !/\],?$/.test(first.trimEnd());
  return !(hasKeys || opensObject || isCutShort || wouldBeLost(lines));
}

/** Whether it has the numbers of a puzzle, in lines that as text would all be passed over as titles. */
const wouldBeLost = (lines: readonly string[]): boolean =>
  !lines.some(
    (line) =>
      line.length > MAX_LINE_LENGTH ||
      findLinePuzzle(line, {}) ||
      listRowsIn(line) ||
      kindOfLine(line, false) === 'cells',
  ) && countMatches(lines.join(), /\d+\s*[,\]]/g) >= FEWEST_CLUES;
