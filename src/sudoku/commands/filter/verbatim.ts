/** Puzzles as they came: each in its own line, row of a table or JSON record. */

import { CLASSIC_CELLS } from '../../../kernels/classic.ts';
import type { Item } from '../../batch.ts';
import { findCodec } from '../../input/decode.ts';
import type { InputRecord, PlainRun } from '../../input/entry.ts';
import { readWhole } from '../../input/reader.ts';
import { CLASSIC, isClassic } from '../../model/layout.ts';
import { defaultSymbols, type Puzzle } from '../../model/puzzle.ts';
import { layoutHeader, sizeHeader } from '../../output/layout-header.ts';
import { oneLine } from '../../output/unsolved.ts';

const PLAIN: Puzzle = { layout: CLASSIC, clues: new Uint8Array(CLASSIC_CELLS), symbols: defaultSymbols(9) };
const CR = 0x0d;
const LF = 0x0a;
const BYTE_ORDER_MARK = '\ufeff';

export interface LineStyle {
  readonly lineEnd: '\n' | '\r\n';
  /** Without one, Excel does not read a table as UTF-8. */
  readonly hasByteOrderMark: boolean;
}

/** From the first chunks of a text. A comment, which another program may have put before it, does not count. */
export function lineStyleOf(chunks: readonly Uint8Array[]): LineStyle {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  const text = chunks.map((chunk) => decoder.decode(chunk, { stream: true })).join('');
  // In UTF-16, a NUL stands between the two.
  const isCrLf = /\r\0?$/.test(/(?:^|\n)(?!#)([^\n]*)\n/.exec(text)?.[1] ?? '');
  return { lineEnd: isCrLf ? '\r\n' : '\n', hasByteOrderMark: text.startsWith(BYTE_ORDER_MARK) };
}

/** It remembers the header lines in force, so that what it writes reads back in with the same rules. */
export class VerbatimWriter {
  private tableHeader?: string;
  /** A puzzle with the rules that the `#` lines so far have set. */
  private standing?: Puzzle;
  /** The puzzle of the last plain line, whose size a reader will expect of the next. */
  private lastLine?: Puzzle;

  constructor(private readonly style: LineStyle = { lineEnd: '\n', hasByteOrderMark: false }) {}

  /** What the output starts with, given the record of the first puzzle, be it kept or dropped. */
  begin(record: InputRecord | undefined): string {
    const header = this.headerFor(record);
    return header && this.style.hasByteOrderMark ? BYTE_ORDER_MARK + header : header;
  }

  /** The header line of the puzzle's table, unless that is in force already. */
  private headerFor(record: InputRecord | undefined): string {
    if (record?.header === undefined || record.header === this.tableHeader) return '';
    this.tableHeader = record.header;
    return record.header + this.style.lineEnd;
  }

  write({ entry }: Item): string {
    const { record } = entry;
    const table = this.headerFor(record);
    const { lineEnd } = this.style;
    if (entry.kind === 'invalid') return table + (record?.text ?? entry.text) + lineEnd;
    const { puzzle } = entry;
    if (record && record.format !== 'line')
      return table + this.declare(unsaidIn(record, puzzle)) + record.text + lineEnd;
    const size = record && findCodec(record.text) ? '' : this.restyled(sizeHeader(puzzle, this.lastLine));
    this.lastLine = puzzle;
    if (record) return size + this.declare(unsaidIn(record, puzzle)) + record.text + lineEnd;
    return size + this.declare(puzzle) + oneLine(puzzle) + lineEnd;
  }

  /** The puzzles of a run that `isKept` chooses, without making objects of them. */
  writeRun({ bytes, count, stride }: PlainRun, isKept: (k: number) => boolean): (string | Uint8Array)[] {
    const isCrLf = this.style.lineEnd === '\r\n';
    const lines = new Uint8Array(count * (CLASSIC_CELLS + this.style.lineEnd.length));
    let length = 0;
    for (let k = 0; k < count; k++) {
      if (!isKept(k)) continue;
      lines.set(bytes.subarray(k * stride, k * stride + CLASSIC_CELLS), length);
      length += CLASSIC_CELLS;
      if (isCrLf) lines[length++] = CR;
      lines[length++] = LF;
    }
    if (length === 0) return [];
    this.lastLine = PLAIN;
    return [this.declare(PLAIN), lines.subarray(0, length)];
  }

  private declare(puzzle: Puzzle): string {
    const header = layoutHeader(puzzle, this.standing);
    this.standing = puzzle;
    return this.restyled(header);
  }

  private restyled(lines: string): string {
    return lines.replaceAll('\n', this.style.lineEnd);
  }
}

/** A puzzle with those of its rules that came from `#` lines or flags, and so are not in its record. */
function unsaidIn({ header, text }: InputRecord, puzzle: Puzzle): Puzzle {
  const { layout, symbols } = puzzle;
  if (isClassic(layout) && symbols === PLAIN.symbols) return PLAIN;
  const alone = readWhole(header === undefined ? text : `${header}\n${text}`, { asRead: true });
  if (alone.kind === 'invalid') return puzzle;
  const own = alone.puzzle.layout;
  const hasSameShape = own.box?.rows === layout.box?.rows && alone.puzzle.symbols === symbols;
  const beyond = <Part>(all: readonly Part[], said: readonly Part[]): Part[] => {
    const keys = new Set(said.map((part) => JSON.stringify(part)));
    return all.filter((part) => !keys.has(JSON.stringify(part)));
  };
  const unsaid = {
    size: layout.size,
    box: hasSameShape ? undefined : layout.box,
    regions: own.regions ? undefined : layout.regions,
    rules: beyond(layout.rules, own.rules),
    cages: beyond(layout.cages, own.cages),
    constraints: beyond(layout.constraints, own.constraints),
  };
  return { ...puzzle, layout: unsaid, symbols: hasSameShape ? defaultSymbols(layout.size) : symbols };
}
