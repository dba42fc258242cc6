/** From the cells of a puzzle, however they were laid out, to its digits. */

import { CLASSIC_CELLS } from '../../kernels/classic.ts';
import { Fault, InputError } from '../../runtime/errors.ts';
import { ZERO } from '../../text/encoding.ts';
import { counted, quote } from '../../text/wording.ts';
import { MAX_SIZE, sizeWithArticle } from '../model/layout.ts';
import { allDigits, cellName, cluesAmong, defaultSymbols, digitBit, type Puzzle } from '../model/puzzle.ts';
import { type PuzzleSettings, SYMBOL_SETS } from './settings.ts';

/** One character a cell, or one word a cell. */
export type CellTexts = string | readonly string[];

/** Stands in a candidate grid for a cell that has lost every mark. */
const NO_CANDIDATES_MARK = '!';

export type ParsedCells = Pick<Puzzle, 'clues' | 'candidates' | 'symbols'>;

/** Reads a square number of cells. */
export function readCells(cells: CellTexts, declared: PuzzleSettings): ParsedCells | Fault {
  if (typeof cells === 'string') return readCharacters(cells, declared.alphabet);
  const settings = withZeroAsValue(cells, declared);
  if (settings instanceof Fault) return settings;
  // Where 0 is a symbol, `05` is two marks. A large grid may show that it is by its cells alone.
  const unstripped = (cell: string): string => (/^0\d$/.test(cell) ? cell : bareWord(cell));
  const isSmallFromZero = cells.length <= CLASSIC_CELLS && settings.alphabet?.[0] === '0';
  const words = cells.map(isSmallFromZero ? unstripped : bareWord);
  if (words.every((word) => word.length === 1 && word !== NO_CANDIDATES_MARK))
    return readCharacters(words.join(''), settings.alphabet);
  const size = Math.sqrt(words.length);
  const areNumbers = words.every((word) => /^(?:\d\d?|[._*?x-])$/i.test(word));
  if (size > 9 && areNumbers && settings.format !== 'candidates') return readNumbers(words, settings);
  const marked = words.filter((word) => word.length > 1 || word === NO_CANDIDATES_MARK).length;
  const blank = words.filter((word) => word === '.' || (word === '0' && !isSmallFromZero)).length;
  const digits = readPencilMarks(size > 9 ? cells.map(unstripped) : words, settings.alphabet);
  if (digits instanceof Fault || marked >= blank || settings.format === 'candidates') return digits;
  // In a grid that leaves most open cells blank, `12` is more likely a slip than two pencil marks.
  const cell = words.findIndex((word) => word.length > 1 || word === NO_CANDIDATES_MARK);
  const { message } = strangeCell(words[cell], cell, digits.symbols);
  return new Fault(`${message}; for pencil marks, use --input-format candidates`, cell);
}

/** What a program writes for a blank when it needs 0 for a value. */
const NO_VALUE = /^(?:-1(?:\.0?)?|null|none|nan?)$/i;

/**
 * Where cells are set apart and have another blank, the digits run from 0, unless there are too many zeros or the
 * highest digit from 1 is there.
 */
export function withZeroAsValue(cells: readonly string[], settings: PuzzleSettings): PuzzleSettings | Fault {
  const size = Math.sqrt(cells.length);
  const isOtherBlank = (cell: string): boolean =>
    cell.length > 1 ? NO_VALUE.test(cell) : size <= 9 && cell !== '0' && BLANKS.includes(cell);
  if (settings.alphabet || !cells.some(isOtherBlank)) return settings;
  const words = cells.map(bareWord);
  const zeros = words.filter((word) => word === '0').length;
  if (zeros === 0 || zeros > size) return settings;
  if (!words.some((word) => word.includes(String(size)))) return { ...settings, alphabet: FROM_ZERO };
  if (!cells.includes('-1')) return settings;
  return new Fault(
    `has both 0 and ${size} as well as -1, so 0 may be a value or a blank; settle it with --symbols`,
  );
}

/** Drops what programs write around a value: `05`, `5.0`, Markdown's `**5**`, and the `u5` of a solved .sdx cell. */
export function bareWord(word: string): string {
  if (word.length === 1) return word;
  if (word === '' || /^([._*?x-])\1*$/i.test(word) || NO_VALUE.test(word)) return '.';
  const [, ...forms] = /^(?:[0u](\d)|(\d\d?)\.0?|\*\*(\w\w?)\*\*)$/.exec(word) ?? [];
  return forms.find((form) => form !== undefined) ?? word;
}

function strangeCell(word: string, cell: number, symbols: string): Fault {
  const range = `${symbols[0]} to ${symbols.at(-1)}`;
  const place = cellName(cell, symbols.length);
  return new Fault(`${place} holds ${quote(word)}, which is neither a blank nor one of ${range}`, cell);
}

/** The digit that a character stands for, in either case, or 0 if it is none of the symbols. */
const digitOf = (character: string, symbols: string): number =>
  symbols.indexOf(character) + 1 || (character > '9' ? symbols.indexOf(character.toUpperCase()) + 1 : 0);

function readCharacters(text: string, alphabet?: string): ParsedCells | Fault {
  const symbols = symbolsOf(text, Math.sqrt(text.length), alphabet);
  if (symbols instanceof Fault) return symbols;
  const clues = new Uint8Array(text.length);
  // Where the symbols start at 1, most cells are a digit that stands for itself, or a zero.
  const highestNumeral = symbols[0] === '1' ? Math.min(symbols.length, 9) : -1;
  for (let cell = 0; cell < text.length; cell++) {
    const numeral = text.charCodeAt(cell) - ZERO;
    if (numeral >= 0 && numeral <= highestNumeral) {
      clues[cell] = numeral;
      continue;
    }
    if (text[cell] === '.') continue;
    clues[cell] = digitOf(text[cell], symbols);
    if (clues[cell] === 0 && !BLANKS.includes(text[cell])) return strangeCell(text[cell], cell, symbols);
  }
  return { clues, symbols };
}

/** Reads cells that are numbers or blanks, and never pencil marks. */
export function readNumbers(cells: readonly string[], declared: PuzzleSettings): ParsedCells | Fault {
  const settings = withZeroAsValue(cells, declared);
  if (settings instanceof Fault) return settings;
  const words = cells.map(bareWord);
  const size = Math.sqrt(words.length);
  const cell = words.findIndex((word) => !(/^\d+$/.test(word) ? Number(word) <= size : word.length === 1));
  if (cell >= 0) {
    return new Fault(
      `${cellName(cell, size)} holds ${quote(cells[cell])}, but the values are 1 to ${size}`,
      cell,
    );
  }
  const text = words.map((word) => (word.length === 1 ? word : (FROM_ONE[Number(word) - 1] ?? '0'))).join('');
  // Values from 10 up have become letters, which alone would pass for the set A-P.
  return readCharacters(text, settings.alphabet ?? (/[1-9]/.test(text) ? undefined : FROM_ONE));
}

export function readPencilMarks(words: readonly string[], alphabet?: string): Required<ParsedCells> | Fault {
  const size = Math.sqrt(words.length);
  const symbols = symbolsOf(words.join(''), size, alphabet);
  if (symbols instanceof Fault) return symbols;
  const candidates = new Uint32Array(words.length);
  for (const [cell, word] of words.entries()) {
    for (const character of word === NO_CANDIDATES_MARK ? '' : word) {
      const digit = digitOf(character, symbols);
      if (digit === 0 && word.length === 1 && BLANKS.includes(word)) candidates[cell] = allDigits(size);
      else if (digit === 0 || candidates[cell] & digitBit(digit)) return strangeCell(word, cell, symbols);
      else candidates[cell] |= digitBit(digit);
    }
  }
  return { clues: cluesAmong(candidates), candidates, symbols };
}

const EXAMPLE = '..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..';

export function wrongCellCount(found: number, size: number): Fault {
  const example = size === 9 ? `, as in ${EXAMPLE}` : '';
  return new Fault(
    `found ${counted(found, 'cell')}, but ${sizeWithArticle(size)} puzzle needs ${size * size}${example}`,
  );
}

const FROM_ONE = defaultSymbols(MAX_SIZE);
const FROM_ZERO = `0${FROM_ONE}`;
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXY';

/** Each of these marks an empty cell, unless the puzzle's symbols include it. */
export const BLANKS = '.0_-*?xX';

export function countMatches(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

export const countBlanks = (text: string): number => countMatches(text, /[.0_*?x-]/gi);

/** The alphabet of a symbol set. The name may end at any symbol, as in `1-9A-G`, and its case is kept. */
export function parseSymbolSet(name: string): string {
  const [, first] = /^(?:([01])-(?:9?a-)?[\da-p]|a-[d-y])$/i.exec(String(name).trim()) ?? [
    undefined,
    'unknown',
  ];
  if (first === 'unknown') {
    throw new InputError(
      `the symbols ${quote(name)} are not supported; the sets are ${SYMBOL_SETS.join(', ')}`,
    );
  }
  const alphabet = first === undefined ? LETTERS : first === '0' ? FROM_ZERO : FROM_ONE;
  return /[a-z]/.test(name) ? alphabet.toLowerCase() : alphabet;
}

/** The symbols of a puzzle whose cells, run together, are `text`. Letters keep the case in which they came. */
export function symbolsOf(text: string, size: number, declared?: string): string | Fault {
  const alphabet = declared ?? guessAlphabet(text, size);
  if (alphabet instanceof Fault) return alphabet;
  const symbols = alphabet.slice(0, size);
  if (/[A-W]/.test(text)) return symbols.toUpperCase();
  return /[a-w]/.test(text) ? symbols.toLowerCase() : symbols;
}

function guessAlphabet(text: string, size: number): string | Fault {
  if (!/[1-9]/.test(text) && /[a-w]/i.test(text)) return LETTERS;
  if (size <= 9) return FROM_ONE;
  const zeros = countMatches(text, /0/g);
  // No digit stands in more than `size` cells, so more zeros than that are blanks.
  if (zeros === 0 || (zeros > size && text.length === size * size)) return FROM_ONE;
  const highest = FROM_ONE[size - 1];
  const hasHighest = text.toUpperCase().includes(highest);
  const hasOtherBlanks = countBlanks(text) > zeros;
  if (!hasHighest) return hasOtherBlanks || zeros >= size ? FROM_ZERO : FROM_ONE;
  if (!hasOtherBlanks) return FROM_ONE;
  return new Fault(
    `has both 0 and ${highest} as well as blanks, so 0 may be a value or a blank; settle it with --symbols`,
  );
}
