/** Texts that are each meant as exactly one puzzle. */

import { utf8Bytes } from '../../text/encoding.ts';
import { counted } from '../../text/wording.ts';
import { ISS_STRING } from '../formats/signatures.ts';
import type { Entry, InvalidEntry, PuzzleEntry, ReadOptions } from './entry.ts';
import { CELLS, isPlainPuzzle } from './plain-run.ts';
import { readPuzzles } from './reader.ts';

const QUOTED_LENGTH = 100;

/** The puzzle of a text. No puzzle, or several, make an invalid entry. */
export function readWhole(text: string, options: ReadOptions): PuzzleEntry | InvalidEntry {
  // Indented lines of an ISS string are never taken for puzzles of their own.
  const isIss = text.includes('~') && ISS_STRING.exec(text.trimStart())?.index === 0;
  const entries = readPuzzles(isIss ? text.replace(/\n(?=\.)/g, '\n ') : text, options);
  if (entries.length === 1) return entries[0];
  const cause = entries.find((entry) => entry.kind === 'invalid')?.message;
  const message = cause ?? `found ${counted(entries.length, 'puzzle')} where one was expected`;
  return { kind: 'invalid', line: 1, message, text: text.slice(0, QUOTED_LENGTH).replace(/\s+/g, ' ') };
}

/** One puzzle for each text, as if they stood one a line from `line` on. */
export function readList(texts: readonly string[], line: number, options: ReadOptions): Entry[] {
  const isClassic = Object.values(options).every((value) => value === undefined);
  if (isClassic && texts.every(isPlainPuzzle)) {
    return [{ kind: 'run', line, count: texts.length, stride: CELLS, bytes: utf8Bytes(texts.join('')) }];
  }
  return texts.map((text, k) => ({ ...readWhole(text, options), line: line + k }));
}
