import type { Command } from 'commander';
import { type CommonFlags, examples, outputOption } from '../../../cli/options.ts';

export function define(command: Command): void {
  command
    .summary('add up the shards of a count')
    .description(
      'Adds up the records that --count --shard K/M prints. Every shard must be there, exactly once.',
    )
    .argument('[file...]', 'files of shard records, one or many in each (default: standard input)')
    .addOption(outputOption())
    .option('--stats', 'report the job, and the class sizes of a fundamental count, on standard error')
    .addHelpText(
      'after',
      examples({
        'for k in 1 2 3 4; do solve queens 16 --count --shard $k/4 -o part-$k.json; done':
          'count in four parts',
        'solve queens merge part-*.json': 'add them up',
      }),
    )
    .action(async (files: string[], flags: CommonFlags) => {
      const { runMerge } = await import('./action.ts');
      await runMerge(files, flags);
    });
}
