import { type Command, Option } from 'commander';
import { printsBook } from '../../cli/book-options.ts';
import {
  asksForSolutions,
  choiceOption,
  examples,
  formatOption,
  listOption,
  outputOption,
  seedOption,
  statsOption,
  threadsOption,
  timeoutOption,
  wholeNumber,
} from '../../cli/options.ts';
import { checkBoardsFlag, revealOption } from '../../cli/tutor-options.ts';
import { GENERATED_LEVELS } from '../logic/move.ts';
import { MAX_REGIONS, MIN_REGIONS } from '../model/board.ts';

const FORMATS = ['board', 'line', 'json', 'svg'];
const EXAMPLE = 'ABCCC/ABBCC/BBBCC/DDDEC/DDDEE';

export function defineRegions(parent: Command): void {
  const regions = parent
    .command('regions')
    .summary('solve, explain, generate and print the coloured-region game')
    .description(
      'Places one queen in each row, column and region, so that no two touch, and says whether that is the only way. ' +
        'A board is rows of letters, digits or coloured squares, or JSON.',
    )
    .usage('[options] [input...]\n       solve queens regions <command> [options] [input...]')
    .enablePositionalOptions()
    .helpCommand(true);
  asksForSolutions(regions, 'board');
  reportsOnBoards(regions, FORMATS)
    .addHelpText(
      'after',
      examples({
        [`solve queens regions ${EXAMPLE}`]: 'solve one board',
        'solve queens regions boards.txt --count': 'count the solutions of every board in a file',
        'solve queens regions board.txt --format svg -o solution.svg': 'draw a solution',
      }),
    )
    .action(async (inputs, flags, command: Command) => {
      const { solveRegionsAction } = await import('./solve/action.ts');
      await solveRegionsAction(inputs, flags, command.getOptionValueSource('format') === 'cli');
    });
  for (const define of [defineExplain, defineHint, defineGenerate, definePrint]) define(regions);
}

const readsBoards = (command: Command): Command =>
  command
    .argument('[input...]', 'a board, a file of boards, or - for standard input (the default)')
    .addOption(timeoutOption('give up on a board after this long'))
    .addOption(threadsOption())
    .addOption(statsOption());

const reportsOnBoards = (command: Command, formats: readonly string[]): Command =>
  readsBoards(
    command
      .addOption(formatOption(formats))
      .addOption(outputOption())
      .option('--diagnose', 'note every broken board of a batch, and not only the first ten'),
  );

function defineExplain(parent: Command): void {
  const explain = parent
    .command('explain')
    .summary('solve step by step, as a person would')
    .description('Explains the whole logical solve, from any queens and crosses that are marked.')
    .option('--boards', 'draw the board at each step');
  reportsOnBoards(explain, ['text', 'json', 'html'])
    .addHelpText(
      'after',
      examples({
        [`solve queens regions explain ${EXAMPLE}`]: 'read how it is solved',
        'solve queens regions explain board.txt --boards': 'see each step on the board',
      }),
    )
    .hook('preAction', checkBoardsFlag)
    .action(async (inputs, flags) => {
      const { explainRegionsAction } = await import('./tutor-action.ts');
      await explainRegionsAction(inputs, flags);
    });
}

function defineHint(parent: Command): void {
  const hint = parent
    .command('hint')
    .summary('point out a mistake, or the next step')
    .description(
      'Names your mistakes if there are any, and else the next step. ' +
        'Mark queens and crosses on the board, as in A* and A×, or give them with --progress.',
    )
    .option('--progress <grid>', 'your marks so far, as rows of Q, x and dots, or a file that holds them')
    .addOption(revealOption())
    .option('--boards', 'draw the board with the hint marked on it');
  reportsOnBoards(hint, ['text', 'json', 'svg'])
    .addHelpText(
      'after',
      examples({
        [`solve queens regions hint ${EXAMPLE} --progress Q..../...../...../...../.....`]: 'check my queen',
        'solve queens regions hint board.txt --reveal 1': 'only say where to look',
      }),
    )
    .hook('preAction', checkBoardsFlag)
    .action(async (inputs, flags) => {
      const { hintRegionsAction } = await import('./tutor-action.ts');
      await hintRegionsAction(inputs, flags);
    });
}

function defineGenerate(parent: Command): void {
  parent
    .command('generate')
    .summary('make new boards')
    .description(
      'Makes new boards, each with connected regions and one solution that needs no trial and error.',
    )
    .addOption(
      new Option('-n <count>', 'how many boards to make, of each difficulty')
        .argParser(wholeNumber(1))
        .default(1),
    )
    .addOption(
      new Option('--size <n>', 'the side of the board')
        .argParser(wholeNumber(MIN_REGIONS, MAX_REGIONS))
        .default(9),
    )
    .addOption(listOption('--difficulty <levels>', 'one, or several to make in turn', GENERATED_LEVELS))
    .addOption(seedOption('the same seed and flags give the same boards (default: random)'))
    .addOption(choiceOption('-f, --format <format>', 'by default board on a terminal, else line', FORMATS))
    .addOption(outputOption())
    .addOption(timeoutOption('give up after looking this long for one board'))
    .addOption(threadsOption())
    .addOption(statsOption())
    .addHelpText(
      'after',
      examples({
        'solve queens regions generate --size 8 --difficulty hard': 'a board to play',
        'solve queens regions generate --seed 7 --format svg -o board.svg': 'a picture of one',
      }),
    )
    .action(async (flags) => {
      const { generateRegionsAction } = await import('./generate/action.ts');
      await generateRegionsAction(flags);
    });
}

function definePrint(parent: Command): void {
  const print = parent
    .command('print')
    .summary('make a PDF book of boards')
    .description('Sets boards as a PDF book. Nothing is written unless every one has exactly one solution.');
  readsBoards(printsBook(print, 'Queens'))
    .addHelpText(
      'after',
      examples({
        'solve queens regions generate -n 12 --difficulty easy,hard | solve queens regions print --answers -o book.pdf':
          'make a book from nothing',
      }),
    )
    .action(async (inputs, flags) => {
      const { printRegionsAction } = await import('./print/action.ts');
      await printRegionsAction(inputs, flags);
    });
}
