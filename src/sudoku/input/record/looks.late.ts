/** Tells a Sudoku among the values of a document. */

import { Fault } from '../../../runtime/errors.ts';
import { plainText } from '../../../text/lookalikes.ts';
import { isObject, type JsonObject } from '../../../text/records.ts';
import { isEncodedObject, isShortLink } from '../decode.ts';
import { isPlainPuzzle } from '../plain-run.ts';
import { charactersOf } from '../spacing.ts';
import { isDictionary, isFullGrid, isGridArray, looksLikeGrid, readGridValue } from './grids.ts';

export const isOneSudoku = (value: object): boolean =>
  Array.isArray(value)
    ? isGridArray(value)
    : isDictionary(value as JsonObject) || isEncodedObject(value as JsonObject);

export function isSudokuValue(value: unknown, name?: string): boolean {
  if (isPlainPuzzle(value) || looksLikeGrid(value)) return true;
  if (typeof value !== 'string' || name === undefined) return isObject(value) && isEncodedObject(value);
  const isMeant = /^(?:puzzle|sudoku|grid|board|givens?)$/i.test(name);
  return /[\d.]{81}/.test(value) || (isMeant && /^[\d._*?x-]{9,}$/i.test(charactersOf(plainText(value))));
}

export const isWholeSudoku = (value: unknown): boolean =>
  (isObject(value) && isEncodedObject(value)) || !(readGridValue(value, {}) instanceof Fault);

export const isSolutionOrLink = (value: unknown): boolean => isFullGrid(value) || isShortLink(value);
