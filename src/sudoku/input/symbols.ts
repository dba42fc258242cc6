import { Fault, InputError } from '../../runtime/errors.ts';
import { quote } from '../../text/wording.ts';
import { MAX_SIZE } from '../model/layout.ts';
import { defaultSymbols } from '../model/puzzle.ts';
import { SYMBOL_SETS } from './names.ts';

export const FROM_ONE = defaultSymbols(MAX_SIZE);
export const FROM_ZERO = `0${FROM_ONE}`;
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
