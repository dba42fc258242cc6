import type { Command } from 'commander';
import { type BookFlags, printsBook } from '../../../cli/book-options.ts';
import { examples } from '../../../cli/options.ts';
import { puzzleSources } from '../../../cli/sources.ts';
import { regions } from '../../game.ts';
import type { BoardReading } from '../../input/reader.ts';
import { readsBoards } from '../flags.ts';

export function define(command: Command): void {
  command
    .summary('make a PDF book of boards')
    .description('Sets boards as a PDF book. Nothing is written unless every one has exactly one solution.');
  readsBoards(printsBook(command, 'Queens'))
    .addHelpText(
      'after',
      examples({
        'solve queens regions generate -n 12 --difficulty easy,hard | solve queens regions print --answers -o book.pdf':
          'make a book from nothing',
      }),
    )
    .action(async (inputs: string[], flags: BookFlags & BoardReading) => {
      const { regionsManuscript } = await import('./manuscript.ts');
      const sources = puzzleSources(regions, inputs);
      const { writeBook } = await import('../../../cli/book-action.ts');
      await writeBook(
        regionsManuscript(sources, { reading: flags, threads: flags.threads }, flags.timeout),
        flags,
      );
    });
}
