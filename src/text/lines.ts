/** Cuts bytes into lines, for the reader of any game. */

import { asciiText } from '#host/bytes';
import { InputError } from '../runtime/errors.ts';
import type { Pausable } from '../runtime/pausable.ts';
import { concatBytes, decodeLine, isAscii, Transcoder } from './encoding.ts';
import { LONGEST_PART, MAX_DOCUMENT_SIZE, TOO_LARGE } from './limits.ts';

const LF = 0x0a;
const CR = 0x0d;

/** Entries that wait for the end of a large chunk would be copied by every garbage collection. */
const LINES_PER_STEP = 2048;

/** Short lines are decoded many at a time, since each call of a decoder costs more than reading one. */
const WINDOW_BYTES = 4096;

/** The start of a line: its number, from 1, and its offset in a chunk. */
export interface LineCursor {
  line: number;
  at: number;
}

/** Takes the lines of one source, in order. */
export interface LineSink {
  /** Only the last line may have no `ending`. It may return work that is too long to be done without a pause. */
  readLine(line: number, text: string, ending: string, byteLength: number): Pausable<void> | undefined;
  /** Takes any lines at the cursor that it can read as bytes, and moves the cursor past them. */
  readBytes?(bytes: Uint8Array, cursor: LineCursor): void;
  /** Takes what it can from the start of a line that has grown past `LONGEST_PART`, and returns the rest. */
  readLongLine?(line: number, start: Uint8Array): Uint8Array;
}

/**
 * Gives the same lines wherever the chunks are cut. A line ends in LF, CR LF or CR. Input that is binary, or has a
 * line past the limit, is an `InputError`.
 */
export class LineSplitter {
  private readonly transcoder = new Transcoder();
  private readonly cursor: LineCursor = { line: 1, at: 0 };
  /** The pieces of a line whose end has not come yet. */
  private partial: Uint8Array[] = [];
  private partialLength = 0;
  private ending = '';
  private isAfterCarriageReturn = false;
  /** Some bytes of the chunk from `windowStart` on, one character each. */
  private window = '';
  private windowStart = 0;

  constructor(private readonly sink: LineSink) {}

  /** The number of the line that is being read. */
  get line(): number {
    return this.cursor.line;
  }

  /** How much of it has come. */
  get bytesOfLine(): number {
    return this.partialLength;
  }

  /** Passes over that line and more, so many in all. The next chunk starts with the line after them. */
  skipLines(count: number): void {
    this.cursor.line += count;
    this.partial = [];
    this.partialLength = 0;
  }

  *push(chunk: Uint8Array): Pausable<void> {
    yield* this.split(this.transcoder.push(chunk));
  }

  *end(): Pausable<void> {
    yield* this.split(this.transcoder.end());
    if (this.partialLength > 0) yield* this.endPartial('') ?? [];
  }

  private *split(bytes: Uint8Array): Pausable<void> {
    if (bytes.length === 0) return;
    const { cursor, sink } = this;
    this.window = '';
    this.windowStart = 0;
    cursor.at = this.isAfterCarriageReturn && bytes[0] === LF ? 1 : 0;
    while (cursor.at < bytes.length) {
      if (this.partialLength === 0) sink.readBytes?.(bytes, cursor);
      const work = this.takeLine(bytes);
      if (work) yield* work;
      if (cursor.line % LINES_PER_STEP === 0) yield 'paused';
    }
    this.isAfterCarriageReturn = bytes[bytes.length - 1] === CR;
  }

  /** Reads the line at the cursor, or keeps it if it goes on in the next chunk. */
  private takeLine(bytes: Uint8Array): Pausable<void> | undefined {
    const { cursor } = this;
    const start = cursor.at;
    const end = endOfLine(bytes, start);
    if (bytes[end] === 0)
      throw new InputError(`the input is binary, not text: line ${cursor.line} holds a NUL byte`);
    const isAllHere = end < bytes.length && this.partialLength === 0 && end - start <= LONGEST_PART;
    if (!isAllHere && end > start) this.extendPartial(bytes.subarray(start, end));
    cursor.at = end;
    if (end === bytes.length) return undefined;
    // If the chunk ends in a carriage return, the line most likely ends as the one before it did.
    const hasLineFeed = end + 1 < bytes.length ? bytes[end + 1] === LF : this.ending === '\r\n';
    const ending = bytes[end] === LF ? '\n' : hasLineFeed ? '\r\n' : '\r';
    this.ending = ending;
    cursor.at += ending.length;
    if (!isAllHere) return this.endPartial(ending);
    return this.sink.readLine(cursor.line++, this.decode(bytes, start, end), ending, end - start);
  }

  private decode(bytes: Uint8Array, start: number, end: number): string {
    if (!isAscii(bytes, start, end)) return decodeLine(bytes.subarray(start, end));
    if (end > this.windowStart + this.window.length) {
      this.windowStart = start;
      this.window = asciiText(bytes, start, Math.min(end + WINDOW_BYTES, bytes.length));
    }
    return this.window.slice(start - this.windowStart, end - this.windowStart);
  }

  private extendPartial(piece: Uint8Array): void {
    const wasShort = this.partialLength <= LONGEST_PART;
    this.partial.push(new Uint8Array(piece));
    this.partialLength += piece.length;
    if (wasShort && this.partialLength > LONGEST_PART && this.sink.readLongLine) {
      const rest = this.sink.readLongLine(this.line, concatBytes(this.partial));
      this.partial = [rest];
      this.partialLength = rest.length;
    }
    if (this.partialLength > MAX_DOCUMENT_SIZE) throw new InputError(`line ${this.line} ${TOO_LARGE}`);
  }

  private endPartial(ending: string): Pausable<void> | undefined {
    const bytes = concatBytes(this.partial);
    this.partial = [];
    this.partialLength = 0;
    return this.sink.readLine(this.cursor.line++, decodeLine(bytes), ending, bytes.length);
  }
}

/** The index of the next line feed, carriage return or NUL, or else the length. */
function endOfLine(bytes: Uint8Array, start: number): number {
  for (let at = start; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte <= CR && (byte === LF || byte === CR || byte === 0)) return at;
  }
  return bytes.length;
}
