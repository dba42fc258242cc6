/** One JSON value, or a literal of Python or JavaScript, from its first line to its records. */

import { InputError } from '../../runtime/errors.ts';
import { finish, type Pausable } from '../../runtime/pausable.ts';
import { MAX_DOCUMENT_SIZE, MAX_LINE_LENGTH, MAX_NESTING, TOO_DEEP, TOO_LARGE } from '../limits.ts';
import { listRowsIn } from '../list-rows.ts';
import { straightenQuotes } from '../lookalikes.ts';
import { isDeeperThan, isObject, jsonIfAny } from '../records.ts';
import { BracketedLines } from './bracketed.ts';
import { type ParsedDocument, RecordFinder, type SyntaxProblem } from './finder.ts';
import type { Block, BlockHost, PuzzleLooks } from './format.ts';
import { parseLiteral } from './literal.late.ts';

/** A syntax tree takes up to forty times the memory of its text. */
const LARGEST_TREE = 8 * 1024 * 1024;

/** Such as an id of 64 bits, which `JSON.parse` would round. */
const LONG_NUMBER = /:\s?\d{16}/;

/** Reads a line that is one short object of strict JSON. Returns false for any other. */
export function readJsonLine(host: BlockHost, line: number, text: string): boolean {
  const isLikely = text.endsWith('}') && text.length <= MAX_LINE_LENGTH && !LONG_NUMBER.test(text);
  const value = isLikely ? jsonIfAny(text) : undefined;
  if (value === undefined || isDeeperThan(value, MAX_NESTING)) return false;
  for (const record of new RecordFinder(host, { value, text }, line).records()) host.game.readRecord(record);
  return true;
}

/** `start` is where the value begins on its first line. */
export const openJson = (host: BlockHost, line: number, start = 0): Block =>
  new JsonBlock(host, new BracketedLines(line), start);

class JsonBlock implements Block {
  constructor(
    private readonly host: BlockHost,
    private document: BracketedLines,
    private readonly start: number,
  ) {}

  get isComplete(): boolean {
    return this.document.isComplete || this.document.isTooDeep;
  }

  takes(text: string): boolean {
    return !this.document.isEndedBy(text);
  }

  add(line: number, text: string): void {
    const { document } = this;
    document.add(document.lines.length === 0 ? text.slice(this.start).trimStart() : text);
    if (document.size > MAX_DOCUMENT_SIZE)
      throw new InputError(`the JSON from line ${document.firstLine} ${TOO_LARGE}; write one puzzle a line`);
    if (!document.canBeSplit) return;
    document.add(']');
    finish(this.end());
    this.document = new BracketedLines(line);
    this.document.add('[');
  }

  *end(): Pausable<void> {
    const { host, document } = this;
    const { firstLine: line, lines } = document;
    const { format, keepRecords } = host.options;
    const parsed = document.isTooDeep ? undefined : parseJson(document.code);
    const isText =
      parsed && ('value' in parsed ? isOneRow(parsed.value, document) : areRows(document, host.game.looks));
    if (isText && format !== 'json') return host.reread(line, lines);
    for (const comment of document.comments) host.game.readComment?.(line, comment);
    const text = keepRecords ? lines.join('\n') : undefined;
    if (parsed && 'value' in parsed) return yield* new RecordFinder(host, { ...parsed, text }, line).read();
    host.game.readRecord({
      format: 'json',
      line,
      cells: lines.slice(0, 50).join(' '),
      problem: `the JSON ${parsed ? `is broken on line ${line + parsed.line}: ${parsed.problem}` : TOO_DEEP}`,
      source: text === undefined ? undefined : { format: 'json', text, fields: [] },
    });
  }
}

/** `JSON.parse` is the faster by far, but knows no other dialect and tells no lines. */
function parseJson(lines: readonly string[]): ParsedDocument | SyntaxProblem {
  const code = withoutTail(lines.join('\n'));
  if (code.length > LARGEST_TREE || (lines.length === 1 && !LONG_NUMBER.test(code))) {
    try {
      return { value: JSON.parse(code) };
    } catch (error) {
      if (code.length > LARGEST_TREE)
        return { problem: `${(error as Error).message}; at this size, only strict JSON is read`, line: 0 };
    }
  }
  const parsed = parseLiteral(code);
  const straightened = 'value' in parsed ? code : straightenQuotes(code);
  return straightened === code ? parsed : parseLiteral(straightened);
}

/** What closes the statement or the call around a literal is no part of it. */
function withoutTail(code: string): string {
  const end = Math.max(code.lastIndexOf(']'), code.lastIndexOf('}')) + 1;
  const isTail = end === code.length || /^(?:, ?\w+=[\w.:'"]+)*(?: as const)?[\s,;)]*$/.test(code.slice(end));
  return isTail ? code.slice(0, end) : code;
}

/** Of the largest grid, with a label. */
const LONGEST_ROW = 26;

/** A short list of cells on a line is one row of a grid. */
function isOneRow(value: unknown, { lines }: BracketedLines): boolean {
  if (lines.length > 1 || !Array.isArray(value) || value.length > LONGEST_ROW || value.some(isObject))
    return false;
  const cells = value.filter((cell) => (typeof cell === 'string' ? cell.length <= 2 : !Array.isArray(cell)));
  return cells.length > value.length / 2;
}

/** Of a 9x9 Sudoku with one solution. */
const FEWEST_CLUES = 17;

/** NumPy and C write rows that are no JSON. An object is never read as text, which would lose its other fields. */
function areRows({ lines, code, isComplete }: BracketedLines, looks: PuzzleLooks): boolean {
  const [first, second = ''] = lines;
  const hasKeys = code.some((line) => /[a-z]\d{0,2}["']?\s?:(?!:)/i.test(line));
  const opensObject = /^\{\s*(?:["']|$)/.test(first + second) && !listRowsIn(first);
  const isCutShort =
    lines.length === 1 && !isComplete && first.startsWith('[[') && !/\],?$/.test(first.trimEnd());
  // As text, lines with the numbers of a puzzle might all be passed over as titles.
  const wouldBeLost =
    !lines.some((line) => line.length > MAX_LINE_LENGTH || looks.holdsCells(line)) &&
    lines.join().split(/\d+\s*[,\]]/).length > FEWEST_CLUES;
  return !(hasKeys || opensObject || isCutShort || wouldBeLost);
}
