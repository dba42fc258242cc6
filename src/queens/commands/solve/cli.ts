import { type Command, InvalidArgumentError, Option } from 'commander';
import { leadsWithExamples } from '../../../cli/command.ts';
import {
  choiceOption,
  formatOption,
  limitOption,
  outputOption,
  seedOption,
  statsOption,
  threadsOption,
  timeoutOption,
} from '../../../cli/options.ts';
import { depthOption, engineOption, traceOption, treeOption } from '../../../cli/textbook-flags.ts';
import { SPLIT_NAMES } from '../../count/split.ts';
import type { Square } from '../../model/board.ts';
import { runQueens } from './action.ts';

const SEVERAL = ['all', 'count', 'limit'];

export function define(command: Command): void {
  leadsWithExamples(command, {
    'solve queens 8': 'list the 92 placements',
    'solve queens 4 --trace': 'watch the textbook algorithm walk its tree',
    'solve queens 8 --place 3,1 --place 4,3 --format board': 'complete a board',
    'solve queens 20 --count --checkpoint count.json': 'a long count that can be resumed',
  })
    .summary('list, count, complete and check placements of N queens; the coloured-region game')
    .description(
      'Places N queens on a board of N by N so that no two attack each other. A placement is the column of the queen in each row, counted from 0.',
    )
    .usage('[options] [N]\n       solve queens <command> [options] [input...]')
    .argument('[N]', 'the size of the board; --from can give it instead')
    .enablePositionalOptions()
    .helpCommand(true)
    .addOption(formatOption(['list', 'line', 'board', 'svg']))
    .addOption(outputOption())
    .addOption(new Option('--one', 'find any one placement, for N up to 10,000,000').conflicts(SEVERAL))
    .addOption(seedOption('find one random placement, the same for the same seed').conflicts(SEVERAL))
    .addOption(
      new Option('--all', 'list every placement, also on a terminal and above N = 32').conflicts('count'),
    )
    .option('--count', 'count the placements, for N up to 32')
    .addOption(limitOption('stop listing or counting after this many; 0 for never'))
    .option('--fundamental', 'take one placement from each class under rotation and reflection')
    .option('--place <row,column>', 'a queen already placed; repeatable', addSquare)
    .option('--block <row,column>', 'a square where no queen may stand; repeatable', addSquare)
    .option('--from <file>', 'placed queens and blocked squares, drawn with Q . x or as JSON')
    .addOption(timeoutOption('give up after this long'))
    .addOption(statsOption())
    .optionsGroup('The textbook algorithm:')
    .addOption(traceOption())
    .addOption(treeOption())
    .addOption(depthOption())
    .addOption(engineOption())
    .optionsGroup('Long counts:')
    .addOption(threadsOption())
    .option('--checkpoint <file>', 'with --count: save the work as it goes, and resume from it')
    .option('--shard <k/m>', 'with --count: count part K of M, and print a record for merge')
    .addOption(
      choiceOption(
        '--split <name>',
        'with --count: how the work is divided; shards of an even N are faster with quadrants-1',
        SPLIT_NAMES,
      ),
    )
    .action(runQueens);
}

function addSquare(text: string, earlier: Square[] = []): Square[] {
  const match = /^\s*(-?\d+)\s*,\s*(-?\d+)\s*$/.exec(text);
  if (!match) throw new InvalidArgumentError('It must be a row and a column, counted from 0, such as 3,1.');
  earlier.push([Number(match[1]), Number(match[2])]);
  return earlier;
}
