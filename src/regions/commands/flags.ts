/** The argument and flags of every command that reads region boards. */

import type { Command } from 'commander';
import {
  fieldOption,
  formatOption,
  outputOption,
  statsOption,
  threadsOption,
  timeoutOption,
} from '../../cli/options.ts';

export const BOARD_FORMATS = ['board', 'line', 'json', 'svg'];
export const EXAMPLE_BOARD = 'ABCCC/ABBCC/BBBCC/DDDEC/DDDEE';

export const readsBoards = (command: Command): Command =>
  command
    .argument('[input...]', 'a board, a file of boards, a screenshot, or - for standard input (the default)')
    .addOption(fieldOption('board'))
    .addOption(timeoutOption('give up on a board after this long'))
    .addOption(threadsOption())
    .addOption(statsOption());

export const reportsOnBoards = (command: Command, formats: readonly string[]): Command =>
  readsBoards(
    command
      .addOption(formatOption(formats))
      .addOption(outputOption())
      .option('--diagnose', 'note every broken board of a batch, and not only the first ten'),
  );
