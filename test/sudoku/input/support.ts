import { expect } from 'vitest';
import { itemsOf } from '../../../src/sudoku/batch.ts';
import { readPuzzles, SudokuParser } from '../../../src/sudoku/input/reader.ts';
import { gridText } from '../../../src/sudoku/model/puzzle.ts';
import { SourceReader } from '../../../src/text/source-reader.ts';

/** A reader whose methods give all their entries at once. */
export function chunkReader(options = undefined) {
  const reader = new SourceReader(new SudokuParser(options));
  return {
    push: (chunk) => [...reader.push(chunk)].flat(),
    idle: () => [...reader.idle()].flat(),
    end: () => [...reader.end()].flat(),
  };
}

export const expanded = (entries) => [...itemsOf({ entries, index: 1 })].map(({ entry }) => entry);

/** Reads bytes in chunks of one length. */
export function readBytes(bytes, chunkLength = bytes.length, options = {}) {
  const reader = chunkReader(options);
  const entries = [];
  for (let at = 0; at < bytes.length; at += chunkLength) {
    entries.push(...reader.push(bytes.subarray(at, at + chunkLength)));
  }
  return expanded([...entries, ...reader.end()]);
}

/** An entry as its clues on one line, or as `invalid`. */
export const summary = ({ kind, puzzle }) =>
  kind === 'invalid' ? kind : gridText(puzzle.clues, puzzle.symbols);

export const read = (text, options) => readPuzzles(text, options).map(summary);

export const messageOf = (text, options) =>
  readPuzzles(text, options).find(({ message }) => message)?.message;

/** The one puzzle of a text. */
export function puzzleIn(text, options) {
  const entries = readPuzzles(text, options);
  expect(entries.map(({ kind, message }) => message ?? kind)).toEqual(['puzzle']);
  return entries[0].puzzle;
}
