/** Puzzles as they came: each in its own line, row of a table or JSON record. */

import { utf16fromStringLoose } from '@exodus/bytes/utf16.js';
import { asciiText } from '#host/bytes';
import { CLASSIC_CELLS } from '../../../kernels/classic.ts';
import type { TextEncoding } from '../../../text/encoding.ts';
import { concatBytes, encodingOf } from '../../../text/encoding.ts';
import type { VerbatimLine } from '../../../text/records.ts';
import { toWindows1252 } from '../../../text/windows-1252.late.ts';
import { printable } from '../../../text/wording.ts';
import type { Item } from '../../batch.ts';
import { findCodec } from '../../input/decode.ts';
import type { InputRecord, PlainRun } from '../../input/entry.ts';
import { readHeader } from '../../input/headers.ts';
import { isComment } from '../../input/line-reader.ts';
import { readWhole } from '../../input/reader.ts';
import { CLASSIC, isClassic } from '../../model/layout.ts';
import { defaultSymbols, type Puzzle, puzzleOf } from '../../model/puzzle.ts';
import { descriptionHeader, layoutHeader, sizeHeader } from '../../output/layout-header.ts';
import { oneLine } from '../../output/unsolved.ts';

const PLAIN = puzzleOf(CLASSIC, new Uint8Array(CLASSIC_CELLS));
const CR = 0x0d;
const LF = 0x0a;
const BYTE_ORDER_MARK = '\ufeff';

export interface LineStyle {
  readonly lineEnd: '\n' | '\r\n';
  /** Without one, Excel does not read a table as UTF-8. */
  readonly hasByteOrderMark: boolean;
  readonly encoding: TextEncoding;
}

/** From the first chunks of a text. A comment, which another program may have put before it, does not count. */
export function lineStyleOf(chunks: readonly Uint8Array[]): LineStyle {
  const bytes = concatBytes(chunks);
  const encoding = encodingOf(bytes);
  const text = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
  const isCrLf = /(?:^|\n)(?!#)([^\n]*)\n/.exec(text)?.[1].endsWith('\r');
  return { lineEnd: isCrLf ? '\r\n' : '\n', hasByteOrderMark: text.startsWith(BYTE_ORDER_MARK), encoding };
}

type OutputPiece = string | Uint8Array;

/** It remembers the header lines in force, so that what it writes reads back in with the same rules. */
export class VerbatimWriter {
  /** The header of the table in force, and the source that it came from. */
  private table?: { readonly header: string; readonly source: string };
  /** A puzzle with the rules that the `#` lines so far have set. */
  private standing?: Puzzle;
  /** The puzzle of the last plain line, whose size a reader will expect of the next. */
  private lastLine?: Puzzle;
  /** The last source ended without a line end, which is needed only if more follows. */
  private isLineOpen = false;

  constructor(
    private readonly field: string | undefined,
    /** Absent on a terminal, which gets its own line ends and encoding, and no control codes. */
    private readonly style: LineStyle | undefined,
    /** Only a table keeps its byte order mark and its encoding. */
    private readonly startsWithTable: boolean,
  ) {}

  begin(): OutputPiece[] {
    return this.startsWithTable && this.style?.hasByteOrderMark ? [this.encoded(BYTE_ORDER_MARK)] : [];
  }

  /** A puzzle that is dropped still leaves the header and the remarks that stand around its row. */
  write(item: Item, isKept: boolean): OutputPiece[] {
    const { entry } = item;
    const { record } = entry;
    const declaration = isKept && entry.kind === 'puzzle' ? this.declarationFor(entry.puzzle, record) : '';
    if (record?.lines) return this.writeRow(item, record, isKept ? declaration : undefined);
    if (!isKept) return [];
    const text = record?.text ?? (entry.kind === 'puzzle' ? oneLine(entry.puzzle) : entry.text);
    return this.written([this.newLines(`${declaration}${text}\n`)]);
  }

  /** Without a `declaration`, the row itself is left out. */
  private writeRow({ source }: Item, record: InputRecord, declaration: string | undefined): OutputPiece[] {
    const { header, text, lines = [], linesBelow = [] } = record;
    const start = lines.length - text.split('\n').length;
    const isRepeated = header !== undefined && header === this.table?.header && source !== this.table.source;
    if (header !== undefined) this.table = { header, source };
    const above = lines
      .slice(0, start)
      .filter((line) => !(isRepeated && header.split('\n').includes(line.text)));
    // Header lines are written anew, where the first of them stood: some may be those of a puzzle that was dropped.
    function isRemark({ text }: VerbatimLine): boolean {
      const header = isComment(text) && readHeader(text, 0);
      return !header || (declaration !== undefined && header.settings.description !== undefined);
    }
    const remarks = above.filter(isRemark);
    const place = remarks.length < above.length ? above.findIndex((line) => !isRemark(line)) : above.length;
    const row = declaration === undefined ? [] : lines.slice(start);
    return this.written([
      ...remarks.toSpliced(place, 0, this.newLines(declaration ?? '')),
      ...row,
      ...linesBelow,
    ]);
  }

  private declarationFor(puzzle: Puzzle, record: InputRecord | undefined): string {
    if (record && record.format !== 'line') return this.declare(unsaidIn(record, puzzle, this.field));
    const isLink = record && findCodec(record.text);
    const size = isLink ? '' : sizeHeader(puzzle, this.lastLine);
    this.lastLine = puzzle;
    const rules = this.declare(record ? unsaidIn(record, puzzle) : puzzle);
    return size + (rules && !isLink && !record?.lines ? descriptionHeader(puzzle) : '') + rules;
  }

  /** The puzzles of a run that `isKept` chooses, without making objects of them. */
  writeRun({ bytes, count, stride }: PlainRun, isKept: (k: number) => boolean): OutputPiece[] {
    const isCrLf = this.style?.lineEnd === '\r\n';
    const lines = new Uint8Array(count * (CLASSIC_CELLS + 2));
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
    const body = this.isUtf16 ? this.encoded(asciiText(lines, 0, length)) : lines.subarray(0, length);
    return [...this.written([this.newLines(this.declare(PLAIN))], true), body];
  }

  private declare(puzzle: Puzzle): string {
    const header = layoutHeader(puzzle, this.standing);
    this.standing = puzzle;
    return header;
  }

  /** Whole lines of our own, in the style of the input. */
  private newLines(text: string): VerbatimLine {
    const ending = text === '' ? '' : (this.style?.lineEnd ?? '\n');
    return { text: text.slice(0, -1).replaceAll('\n', ending), ending, isWindows1252: false };
  }

  private written(all: readonly VerbatimLine[], isFollowed = false): OutputPiece[] {
    const lines = all.filter(({ text, ending }) => text + ending !== '');
    if (this.isLineOpen && (isFollowed || lines.length > 0)) lines.unshift(this.newLines('\n'));
    if (lines.length > 0) this.isLineOpen = this.style !== undefined && lines[lines.length - 1].ending === '';
    return lines.map(({ text, ending, isWindows1252 }) => {
      if (!this.style) return `${text.replace(/[^\n\t]+/g, printable)}\n`;
      return isWindows1252 && !this.isUtf16 ? toWindows1252(text + ending) : this.encoded(text + ending);
    });
  }

  private get isUtf16(): boolean {
    return this.startsWithTable && (this.style?.encoding ?? 'utf-8') !== 'utf-8';
  }

  private encoded(text: string): OutputPiece {
    return this.isUtf16
      ? utf16fromStringLoose(text, this.style?.encoding === 'utf-16be' ? 'uint8-be' : 'uint8-le')
      : text;
  }
}

/** A puzzle with those of its rules that came from `#` lines or flags, and so are not in its record. */
function unsaidIn({ header, text }: InputRecord, puzzle: Puzzle, field?: string): Puzzle {
  const { layout, symbols } = puzzle;
  if (isClassic(layout) && symbols === PLAIN.symbols) return PLAIN;
  const alone = readWhole(header === undefined ? text : `${header}\n${text}`, { asRead: true, field });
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
