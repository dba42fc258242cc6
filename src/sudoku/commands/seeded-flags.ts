/** What the commands that turn each puzzle into another by chance have in common. */

import type { Option } from 'commander';
import { choiceOption } from '../../cli/options.ts';
import { isTerminal, note, STDOUT } from '../../cli/terminal.ts';
import { anySeed } from '../../runtime/random.ts';
import { RESULT_FORMATS, type ResultFormat } from '../output/formats.ts';
import type { PuzzleFlags } from './flags.ts';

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
