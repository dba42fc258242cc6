/** `--one`, `--all`, `--count` and their like, in the command that solves the puzzles of any game. */

import { type Command, Option } from 'commander';
import type { SolutionOptions } from '../pipeline/options.ts';
import { InputError } from '../runtime/errors.ts';
import { limitOption } from './options.ts';
import type { VerdictPolicy } from './run.ts';
import { Status } from './status.ts';

export interface SolutionFlags extends SolutionOptions {
  readonly requireUnique?: boolean;
}

/** The flags that say how many solutions of each `noun` are wanted. */
export const asksForSolutions = (command: Command, noun: string): Command =>
  command
    .addOption(
      new Option('--one', 'stop at the first solution, without proving it unique').conflicts([
        'all',
        'count',
        'limit',
        'requireUnique',
      ]),
    )
    .addOption(new Option('--all', 'list the solutions').conflicts('count'))
    .option('--count', 'count the solutions')
    .addOption(limitOption('where --all and --count stop; 0 for nowhere (default: 1000000)'))
    .option('--require-unique', `exit with status 1 unless every ${noun} has exactly one solution`);

/** Which verdicts the flags make a fault of. A count or a list says all there is to say about several solutions. */
export function verdictPolicy({ all, count, limit, requireUnique }: SolutionFlags): VerdictPolicy {
  if (limit !== undefined && !all && !count) throw new InputError('--limit needs --all or --count');
  if (requireUnique) return { statuses: { multiple: Status.unsolved } };
  if (count) return { unremarkable: ['none', 'multiple'], statuses: { none: Status.done } };
  return all ? { unremarkable: ['multiple'] } : {};
}
