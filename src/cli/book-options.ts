/** The flags of every command that prints a book. */

import { type Command, InvalidArgumentError } from 'commander';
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
import { type CommonFlags, choiceOption, outputOption, wholeNumber } from './options.ts';

export interface BookFlags extends CommonFlags, Omit<BookDesign, 'perPage' | 'font' | 'wording'> {
  readonly perPage?: string;
  readonly font?: string;
  readonly wording?: string;
}

const checkedBy =
  (parse: (text: string) => unknown, form: string) =>
  (text: string): string => {
    if (parse(text) === undefined) throw new InvalidArgumentError(`It must be ${form}.`);
    return text;
  };

/** `game` is the default title. */
export function printsBook(command: Command, game: string): Command {
  const length = checkedBy(parseLength, LENGTH_FORM);
  return command
    .addOption(outputOption().makeOptionMandatory())
    .addOption(
      choiceOption(
        '--per-page <n>',
        'puzzles on a page; by default 4, or fewer for large grids or small paper',
        PUZZLES_PER_PAGE.map(String),
      ),
    )
    .option('--answers', 'add the solutions at the back')
    .option(
      '--answers-per-page <n>',
      'answers on a page; implies --answers',
      wholeNumber(1, MOST_ANSWERS_PER_PAGE),
    )
    .option('--sections', 'add a title page, contents and rules, and a heading for each kind and level')
    .option(
      '--first-number <n>',
      'the number of the first puzzle (default: 1)',
      wholeNumber(1, HIGHEST_FIRST_NUMBER),
    )
    .option(
      '--paper <size>',
      'the size of the pages: "a4", "a5", "letter", or any such as 6x9in or 148x210mm',
      checkedBy(parsePaper, PAPER_FORM),
      'a4',
    )
    .option('--margin <length>', 'the blank edge on every side, such as 0.5in or 12mm', length)
    .option('--gutter <length>', 'more margin at the binding, mirrored on facing pages', length)
    .option(
      '--min-type <size>',
      'large print: set nothing smaller than this, such as 16pt',
      checkedBy(parseTypeSize, TYPE_FORM),
    )
    .option(
      '--for-print',
      'for print on demand: no links, bookmarks or metadata, type from 7 pt, lines from 0.75 pt',
    )
    .option(
      '--wording <file>',
      'JSON or YAML: author, copyright, introduction, and other words for any phrase',
    )
    .option('--wording-template', 'write the phrases of the book as YAML for --wording, in place of the PDF')
    .option('--title <text>', `the title of the book (default: "${game}")`)
    .option(
      '--font <file>',
      'a font (.ttf, .otf or .ttc) for the title, and for words not in Latin, Cyrillic or Greek',
    );
}
