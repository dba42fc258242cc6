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
} from '../draw/book/design.ts';
import { type CommonFlags, choiceOption, outputOption, wholeNumber } from './options.ts';

export interface BookFlags extends CommonFlags, Omit<BookDesign, 'perPage' | 'font'> {
  readonly perPage?: string;
  readonly font?: string;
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
    .option('--title <text>', `the title of the book (default: "${game}")`)
    .option('--font <file>', 'a font for the title (.ttf, .otf or .ttc), if not in Latin, Cyrillic or Greek');
}
