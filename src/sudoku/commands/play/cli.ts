import { type Command, Option } from 'commander';
import { examples, listOption, seedOption } from '../../../cli/options.ts';
import { LEVEL_NAMES } from '../../logic/catalogue.ts';
import { withReadingOptions } from '../flags.ts';
import { KIND_NAMES } from '../generate/kinds.ts';
import type { PlayFlags } from './action.ts';

export function define(command: Command): void {
  command
    .summary('play on a board in the terminal')
    .description(
      'A board with pencil and corner marks, undo and hints; press ? there for the keys. Without a puzzle it is empty, for you ' +
        'to type one in. Leaving prints the position, which "play" and "hint" read back.',
    )
    .argument('[input]', 'a puzzle or a saved position, a file that holds one, or - for standard input')
    .addOption(
      listOption(
        '--difficulty <levels>',
        'play a new puzzle of this level, or of several in turn',
        LEVEL_NAMES,
      ),
    )
    .addOption(listOption('--kind <kinds>', 'play a new puzzle of one kind, or of several mixed', KIND_NAMES))
    .addOption(seedOption('play the new puzzle that "generate" makes from this seed'))
    .addOption(
      new Option('-o, --output <file>', 'save the position in a file on leaving, instead of printing it'),
    );
  withReadingOptions(command)
    .addHelpText(
      'after',
      examples({
        'solve sudoku play --difficulty easy -o game.json': 'play a new puzzle',
        'solve sudoku play game.json -o game.json': 'go on with it',
        'solve sudoku play --kind killer': 'play a new killer',
        'solve sudoku play': 'type in a puzzle from a newspaper',
      }),
    )
    .action(async (input: string | undefined, flags: PlayFlags) => {
      const { playAction } = await import('./action.ts');
      await playAction(input, flags);
    });
}
