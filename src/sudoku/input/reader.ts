import { InputError } from '../../runtime/errors.ts';
import type { Pausable } from '../../runtime/pausable.ts';
import { concatBytes, decodeLine, Transcoder, utf8Bytes } from '../../text/encoding.ts';
import { LONGEST_PART, MAX_DOCUMENT_SIZE, TOO_LARGE } from '../../text/limits.ts';
import { quote } from '../../text/wording.ts';
import { MAX_SIZE, MIN_SIZE } from '../model/layout.ts';
import { ReadContext } from './context.ts';
import type { Entry, InvalidEntry, PlainRun, PuzzleEntry, ReadOptions } from './entry.ts';
import { completeRecord } from './input-record.late.ts';
import { splitLongArray } from './json/long-array.late.ts';
import { LineShape } from './line-shape.ts';
import { INPUT_FORMATS } from './names.ts';
import { puzzleOfRun } from './plain-run.ts';
import type { PuzzleSettings } from './settings.ts';
import { parseSymbolSet } from './symbols.ts';
import { TextReader } from './text.ts';

const LF = 0x0a;
const CR = 0x0d;
const LINES_PER_STEP = 2048;

/**
 * Reads the puzzles of one source, a chunk at a time, and gives the same entries wherever the chunks are cut.
 * Input that is binary or past a limit ends the source with an `InputError`. If entries came before it in the same
 * chunk, they are returned first, and the next call throws.
 */
export class PuzzleReader {
  private readonly transcoder = new Transcoder();
  private readonly context: ReadContext;
  private readonly text: TextReader;
  private nextLine = 1;
  /** The pieces of a line whose end has not come yet. */
  private partial: Uint8Array[] = [];
  private partialLength = 0;
  private isAfterCarriageReturn = false;
  private readonly shape = new LineShape();
  private refusal: InputError | undefined;

  /** Throws an `InputError` for a bad option. */
  constructor(options: ReadOptions = {}) {
    this.context = new ReadContext(
      settingsOfOptions(options),
      options.keepRecords ? completeRecord : undefined,
    );
    this.text = new TextReader(this.context);
  }

  /** The entries may be views of the chunk, but the reader keeps none. */
  push(chunk: Uint8Array): Entry[] {
    return [...this.pushInSteps(chunk)].flat();
  }

  end(): Entry[] {
    return [...this.endInSteps()].flat();
  }

  /** As `push`, a few milliseconds at a time, for a chunk may complete a document that takes seconds to read. */
  pushInSteps(chunk: Uint8Array): Generator<Entry[], void> {
    return this.steps(() => this.split(this.transcoder.push(chunk)));
  }

  *endInSteps(): Generator<Entry[], void> {
    yield* this.steps(() => this.readRest());
    if (this.refusal) yield [refusalEntry(this.refusal, this.nextLine)];
  }

  /** To be called when the source falls silent: releases whole puzzles that are held only to see what follows. */
  idle(): Entry[] {
    return [...this.steps(() => void this.text.idle())].flat();
  }

  private *steps(action: () => Pausable<void> | undefined): Generator<Entry[], void> {
    if (this.refusal) throw this.refusal;
    let count = 0;
    const take = (): Entry[] => {
      const entries = this.context.take();
      count += entries.length;
      return entries;
    };
    try {
      for (const _pause of action() ?? []) yield take();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.refusal = error;
      // What precedes the first NUL of a binary file is noise, not a damaged grid.
      this.text.idle();
    }
    const last = take();
    if (this.refusal && count === 0) throw this.refusal;
    yield last;
  }

  private *split(bytes: Uint8Array): Pausable<void> {
    if (bytes.length === 0) return;
    let start = this.isAfterCarriageReturn && bytes[0] === LF ? 1 : 0;
    while (start < bytes.length) {
      if (this.partialLength === 0) start = this.shape.readRuns(bytes, start, this.addRun);
      start = this.takeLine(bytes, start);
      const work = this.text.takeWork();
      if (work) yield* work;
      // Entries that wait for the end of a large chunk would be copied by every garbage collection.
      if (this.nextLine % LINES_PER_STEP === 0) yield 'paused';
    }
    this.isAfterCarriageReturn = bytes[bytes.length - 1] === CR;
  }

  private *readRest(): Pausable<void> {
    yield* this.split(this.transcoder.end());
    if (this.partialLength > 0) this.endPartial();
    yield* this.text.takeWork() ?? [];
    yield* this.text.end();
  }

  private readonly addRun = (run: Omit<PlainRun, 'kind' | 'line'>): void => {
    this.context.addEntry({ kind: 'run', line: this.nextLine, ...run });
    this.nextLine += run.count;
  };

  /** Reads the line that starts at `start`, or keeps it if it goes on in the next chunk. Returns its end. */
  private takeLine(bytes: Uint8Array, start: number): number {
    const end = endOfLine(bytes, start);
    if (bytes[end] === 0)
      throw new InputError(`the input is binary, not text: line ${this.nextLine} holds a NUL byte`);
    const isWhole = end < bytes.length && this.partialLength === 0 && end - start <= LONGEST_PART;
    if (!isWhole && end > start) this.extendPartial(bytes.subarray(start, end));
    if (end === bytes.length) return end;
    const ending = bytes[end] === LF ? '\n' : bytes[end + 1] === LF ? '\r\n' : '\r';
    if (isWhole) this.readLine(decodeLine(bytes, start, end), end - start, ending);
    else this.endPartial();
    return end + ending.length;
  }

  private extendPartial(piece: Uint8Array): void {
    const wasShort = this.partialLength <= LONGEST_PART;
    this.partial.push(new Uint8Array(piece));
    this.partialLength += piece.length;
    if (wasShort && this.partialLength > LONGEST_PART && this.text.mayStartJson) {
      const rest = splitLongArray(this.partial, (part) => this.text.read(this.nextLine, decodeLine(part)));
      this.partial = [rest];
      this.partialLength = rest.length;
    }
    if (this.partialLength > MAX_DOCUMENT_SIZE) throw new InputError(`line ${this.nextLine} ${TOO_LARGE}`);
  }

  private endPartial(): void {
    const bytes = concatBytes(this.partial);
    this.partial = [];
    this.partialLength = 0;
    this.readLine(decodeLine(bytes), bytes.length, '');
  }

  private readLine(text: string, byteLength: number, ending: string): void {
    const cells = this.text.read(this.nextLine++, text);
    const offset = cells === undefined || byteLength !== text.length ? -1 : text.indexOf(cells);
    if (offset < 0) this.shape.forget();
    else this.shape.learn(text, ending, offset);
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

const refusalEntry = ({ message }: InputError, line: number): InvalidEntry => ({
  kind: 'invalid',
  line,
  message,
  text: '',
});

function settingsOfOptions({
  inputFormat = 'auto',
  size,
  box,
  rules,
  symbols,
  asRead,
  keepRecords,
}: ReadOptions): PuzzleSettings {
  const format = INPUT_FORMATS.find((name) => name === inputFormat);
  if (!format)
    throw new InputError(`the input format is one of ${INPUT_FORMATS.join(', ')}; got ${quote(inputFormat)}`);
  if (size !== undefined && !(Number.isInteger(size) && size >= MIN_SIZE && size <= MAX_SIZE)) {
    throw new InputError(`the size is a whole number from ${MIN_SIZE} to ${MAX_SIZE}; got ${quote(size)}`);
  }
  return {
    format,
    size,
    box,
    rules,
    asRead,
    keepRecords,
    alphabet: symbols === undefined ? undefined : parseSymbolSet(symbols),
  };
}

/** Every puzzle of a text. Only a bad option throws: a refusal of the text becomes its last entry. */
export function readPuzzles(text: string, options?: ReadOptions): (PuzzleEntry | InvalidEntry)[] {
  const reader = new PuzzleReader(options);
  let entries: Entry[] = [];
  try {
    entries = reader.push(utf8Bytes(text));
    entries = entries.concat(reader.end());
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    entries.push(refusalEntry(error, (entries.at(-1)?.line ?? 0) + 1));
  }
  return entries.flatMap(expandRun);
}

function expandRun(entry: Entry): (PuzzleEntry | InvalidEntry)[] {
  if (entry.kind !== 'run') return [entry];
  return Array.from({ length: entry.count }, (_, k) => ({
    kind: 'puzzle',
    line: entry.line + k,
    puzzle: puzzleOfRun(entry, k),
  }));
}
