/** What `explain` and `hint` have in common. */
import { type Command, Option } from 'commander';
import { InputError } from '../runtime/errors.ts';
import { TUTOR_STYLES } from '../sudoku/tutor/style.ts';
import { choiceOption, wholeNumber } from './options.ts';

export const styleOption = (): Option =>
  choiceOption(
    '--style <style>',
    'whose steps to take; by default rating for json, else player',
    TUTOR_STYLES,
  );

export const fullOption = (): Option => new Option('--full', 'use nested chains in place of trial and error');

export const revealOption = (): Option =>
  new Option('--reveal <level>', '1: where to look, 2: the technique, 3: the whole step')
    .argParser(wholeNumber(1, 3))
    .default(3);

export function checkBoardsFlag(command: Command): void {
  const { format, boards } = command.opts();
  if (format === 'json' && boards) throw new InputError('--boards draws in text, so not with --format json');
}
