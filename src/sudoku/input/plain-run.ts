/** The fast path: classic puzzles, one a line, that stay bytes all the way to the kernel. */

import { asciiText } from '#host/bytes';
import { CLASSIC_CELLS } from '../../kernels/classic.ts';
import { utf8Bytes, ZERO } from '../../text/encoding.ts';
import { CLASSIC } from '../model/layout.ts';
import { type Description, defaultSymbols } from '../model/puzzle.ts';
import type { Entry, PlainRun, PuzzleEntry, ReadOptions } from './entry.ts';

const DOT = 0x2e;

export const isPlainPuzzle = (cells: unknown): cells is string =>
  typeof cells === 'string' && cells.length === CLASSIC_CELLS && !/[^\d.]/.test(cells);

/** By the low four bits of a cell, which are 14 in `.`. A test for blanks would be mispredicted half the time. */
export const DIGIT_OF_BYTE = Uint8Array.of(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0, 0, 0, 0);
const SYMBOLS = DIGIT_OF_BYTE.map((digit) => (digit === 0 ? DOT : ZERO + digit));

export function entryOfRun({ line, bytes, stride, descriptions }: PlainRun, k: number): PuzzleEntry {
  const clues = new Uint8Array(CLASSIC_CELLS);
  for (let cell = 0; cell < CLASSIC_CELLS; cell++)
    clues[cell] = DIGIT_OF_BYTE[bytes[k * stride + cell] & 0x0f];
  const description = descriptions?.[k];
  const puzzle = { layout: CLASSIC, clues, symbols: defaultSymbols(9), ...(description && { description }) };
  return { kind: 'puzzle', line: line + k, puzzle };
}

/** Each puzzle on one line, with `.` for blanks. */
export function textsOfRun({ bytes, stride, count }: PlainRun): string[] {
  const dotted = new Uint8Array(bytes.length);
  for (let at = 0; at < bytes.length; at++) dotted[at] = SYMBOLS[bytes[at] & 0x0f];
  const text = asciiText(dotted);
  return Array.from({ length: count }, (_, k) => text.slice(k * stride, k * stride + CLASSIC_CELLS));
}

/** So many puzzles of a run, which share its bytes. */
export function partOfRun(
  { line, stride, bytes, descriptions }: PlainRun,
  first: number,
  count: number,
): PlainRun {
  const part = bytes.subarray(first * stride, (first + count) * stride);
  return {
    kind: 'run',
    line: line + first,
    count,
    stride,
    bytes: part,
    descriptions: descriptions?.slice(first, first + count),
  };
}

/** The options that may change how a plain puzzle is read. */
const SETTINGS = ['inputFormat', 'field', 'size', 'box', 'rules', 'symbols', 'keepRecords'] as const;

/** One puzzle for each text, as if they stood one a line from `line` on. Plain ones make a run. */
export function readList(
  texts: readonly string[],
  line: number,
  options: ReadOptions,
  readOne: (text: string, options: ReadOptions) => Entry,
): Entry[] {
  if (SETTINGS.some((name) => options[name]) || !texts.every(isPlainPuzzle))
    return texts.map((text, k) => ({ ...readOne(text, options), line: line + k }));
  return [
    { kind: 'run', line, count: texts.length, stride: CLASSIC_CELLS, bytes: utf8Bytes(texts.join('')) },
  ];
}

interface GrowingRun extends PlainRun {
  count: number;
  bytes: Uint8Array;
  descriptions?: (Description | undefined)[];
}

const PUZZLES_PER_SLAB = 512;

/** Packs into runs the puzzles of lines that differ in length. */
export class RunBuilder {
  private slab = new Uint8Array(0);
  private used = 0;
  private run: GrowingRun | undefined;

  /** Extends `last` if that is this builder's run and ends on the line before. Otherwise returns a new run. */
  add(line: number, cells: string, last: Entry | undefined, description?: Description): PlainRun | undefined {
    if (this.used === this.slab.length) {
      this.slab = new Uint8Array(PUZZLES_PER_SLAB * CLASSIC_CELLS);
      this.used = 0;
      this.run = undefined;
    }
    const { run, slab } = this;
    for (let cell = 0; cell < CLASSIC_CELLS; cell++) slab[this.used + cell] = cells.charCodeAt(cell);
    this.used += CLASSIC_CELLS;
    const extend = run !== undefined && run === last && run.line + run.count === line;
    const grown: GrowingRun = extend
      ? run
      : { kind: 'run', line, count: 0, stride: CLASSIC_CELLS, bytes: slab };
    if (description) {
      grown.descriptions ??= [];
      grown.descriptions[grown.count] = description;
    }
    const length = ++grown.count * CLASSIC_CELLS;
    grown.bytes = new Uint8Array(slab.buffer, this.used - length, length);
    this.run = grown;
    return extend ? undefined : grown;
  }
}
