/** What the functions that print a book share, whatever its game. */

import {
  type BookDesign,
  HIGHEST_FIRST_NUMBER,
  LENGTH_FORM,
  MOST_ANSWERS_PER_PAGE,
  PAPER_FORM,
  PUZZLES_PER_PAGE,
  parseLength,
  parsePaper,
  parseTypeSize,
  TYPE_FORM,
} from '../draw/book/design.ts';
import { InputError } from '../runtime/errors.ts';
import { isObject } from '../text/records.ts';
import type { Manuscript } from './book.ts';
import { type Check, isBoolean, isFunction, isOneOf, isString, isWholeFrom } from './checks.ts';

export interface BookOptions extends BookDesign {
  /** Told of duplicates, of type below 6 pt, and of what was not read in a link. */
  readonly onWarning?: (message: string) => void;
}

const isParsedBy =
  (parse: (text: string) => unknown, form: string): Check =>
  (value) =>
    typeof value === 'string' && parse(value) !== undefined ? undefined : form;

export const BOOK_CHECKS: Readonly<Record<keyof BookOptions, Check>> = {
  paper: isParsedBy(parsePaper, PAPER_FORM),
  margin: isParsedBy(parseLength, LENGTH_FORM),
  gutter: isParsedBy(parseLength, LENGTH_FORM),
  perPage: isOneOf(PUZZLES_PER_PAGE),
  answers: isBoolean,
  answersPerPage: isWholeFrom(1, MOST_ANSWERS_PER_PAGE),
  sections: isBoolean,
  firstNumber: isWholeFrom(1, HIGHEST_FIRST_NUMBER),
  title: isString,
  font: (value) => (value instanceof Uint8Array ? undefined : 'the bytes of a font file'),
  wording: (value) => (isObject(value) ? undefined : 'an object'),
  wordingTemplate: isBoolean,
  minType: isParsedBy(parseTypeSize, TYPE_FORM),
  forPrint: isBoolean,
  onWarning: isFunction,
};

/** The bytes of the PDF. Rejects with an `InputError` that names any puzzle that is not unique. */
export async function printManuscript(
  manuscript: Manuscript,
  options: BookOptions & { readonly signal?: AbortSignal },
): Promise<Uint8Array> {
  const { makeBook, refusalLines } = await import('./book.ts');
  const outcome = await makeBook(manuscript, options, options);
  if (Array.isArray(outcome)) throw new InputError(refusalLines(outcome).join('\n'));
  return outcome;
}
