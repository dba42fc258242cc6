/** The argument and flags of every command that reads or makes Sudoku puzzles. */

import { type Command, Option } from 'commander';
import {
  asFlagValue,
  type CommonFlags,
  choiceOption,
  fieldOption,
  outputOption,
  statsOption,
  threadsOption,
  timeoutOption,
  wholeNumber,
} from '../../cli/options.ts';
import { isTerminal, note, STDOUT } from '../../cli/terminal.ts';
import { InputError } from '../../runtime/errors.ts';
import { anySeed } from '../../runtime/random.ts';
import { RULE_NAMES, type RuleName } from '../constraints/rules.ts';
import type { ReadOptions } from '../input/entry.ts';
import { INPUT_FORMATS, SYMBOL_SETS } from '../input/settings.ts';
import { type Box, formatBox, MAX_SIZE, MIN_SIZE, parseBox, parseRules } from '../model/layout.ts';
import { RESULT_FORMATS, type ResultFormat } from '../output/types.ts';
import { TUTOR_STYLES } from '../tutor/moment.ts';

export interface PuzzleFlags extends CommonFlags, ReadOptions {
  readonly diagnose?: boolean;
  readonly keep?: boolean;
  readonly check?: boolean;
}

export const sizeOption = (description: string): Option =>
  new Option('--size <n>', description).argParser(wholeNumber(MIN_SIZE, MAX_SIZE));

export const boxOption = (): Option =>
  new Option('--box <RxC>', 'rows x columns of a box, such as 3x2').argParser(
    (text: string): Box => asFlagValue(() => parseBox(text)),
  );

export const rulesOption = (): Option =>
  new Option('--rules <names>', `extra rules, with commas: ${RULE_NAMES.join(', ')}`).argParser(
    (text: string, earlier: RuleName[] = []): RuleName[] =>
      asFlagValue(() => parseRules([...earlier, ...text.split(',')])),
  );

export const diagnoseOption = (): Option =>
  new Option('--diagnose', 'say why each broken puzzle is broken (the default for a single puzzle)');

export const keepOption = (): Option =>
  new Option('--keep', "with csv or json, carry the input's other columns or fields into each result");

export const checkOption = (): Option =>
  new Option('--check', 'check the solution that came with each puzzle; status 1 if any is wrong');

/** Adds the inputs, and the flags that say how to read them. Call it after the command's own flags. */
export function readsPuzzles(command: Command): Command {
  return withReadingOptions(
    command.argument(
      '[input...]',
      'a puzzle, a link, a file of puzzles, a picture, or - for standard input (the default)',
    ),
  );
}

export function withReadingOptions(command: Command): Command {
  return command
    .optionsGroup('Reading:')
    .addOption(rulesOption())
    .addOption(boxOption())
    .addOption(sizeOption('the size of the grids, where the input leaves it open'))
    .addOption(choiceOption('--symbols <set>', 'how the digits are written', SYMBOL_SETS))
    .addOption(choiceOption('--input-format <format>', 'the layout of the input', INPUT_FORMATS))
    .addOption(fieldOption('puzzle'))
    .option('--as-read', 'accept the rules read from a SudokuPad drawing, whatever the verdict')
    .hook('preAction', checkBoxAndSize);
}

function checkBoxAndSize(command: Command): void {
  const { size, box } = command.opts<ReadOptions>();
  if (size && box && box.rows * box.columns !== size)
    throw new InputError(`--box ${formatBox(box)} does not fit --size ${size}`);
}

/** As `readsPuzzles`, for a command that writes something for each puzzle without giving its verdict. */
export function rewritesPuzzles(command: Command, format: Option, timeout = timeoutOption()): Command {
  const options = [format, outputOption(), keepOption(), timeout, threadsOption(), statsOption()];
  for (const option of options) command.addOption(option);
  return readsPuzzles(command);
}

/** The same for a command that proves each puzzle unique and then works on it. */
export function studiesPuzzles(command: Command, format: Option): Command {
  const options = [format, outputOption(), keepOption(), checkOption(), diagnoseOption()];
  for (const option of [...options, timeoutOption(), threadsOption(), statsOption()])
    command.addOption(option);
  return readsPuzzles(command);
}

export const styleOption = (): Option =>
  choiceOption(
    '--style <style>',
    'whose steps to take; by default player, but rating for json without cages or constraints',
    TUTOR_STYLES,
  );

export const fullOption = (): Option => new Option('--full', 'use nested chains in place of trial and error');

/** The flags of a command that turns each puzzle into another by chance. */
export interface SeededFlags extends PuzzleFlags {
  readonly format?: ResultFormat;
  readonly seed?: number;
}

export const puzzleFormatOption = (): Option =>
  choiceOption('-f, --format <format>', 'by default grid on a terminal, else line', RESULT_FORMATS);

/** Fills in the seed and the format. `--stats` tells the seed, so that a run can be repeated. */
export function seedAndFormat(flags: SeededFlags): { seed: number; format: ResultFormat } {
  const {
    output = '-',
    seed = anySeed(),
    format = output === '-' && isTerminal(STDOUT) ? 'grid' : 'line',
  } = flags;
  if (flags.stats) note(`seed ${seed}`);
  return { seed, format };
}
