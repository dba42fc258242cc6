import { readFileSync, rmSync } from 'node:fs';
import { withCommas } from '../../src/text/wording.ts';
import { equalsLines, solves } from '../checks.ts';
import { type Contender, race, scratchFile, solve } from '../measure.ts';
import { puzzleSets } from '../puzzles.ts';
import { ratio, type Setup, type Suite, time } from '../suite.ts';

const SOLVE_TO_LINES = ['sudoku', '--format', 'line'];

/** On one thread, and looking for a second solution. It takes two files, and writes `puzzle,solution` lines. */
function schokuOn(setup: Setup, input: string, check: (solutions: string) => void): Contender | undefined {
  const output = scratchFile('schoku', []);
  return setup.peer('schoku', ['-t1', '-rM', input, output], {
    check() {
      check(readFileSync(output, 'utf8').replace(/^.{81},/gm, ''));
      rmSync(output);
    },
  });
}

export const sudoku: Suite = {
  name: 'sudoku',
  title: 'Sudoku against tdoku and Schoku: read, solved, proved unique and written',
  columns: ['puzzles', 'tdoku', 'Schoku', 'one thread', 'to tdoku', 'to Schoku', 'all cores', 'to tdoku'],

  *rows(setup) {
    for (const { name, puzzles, repeats, counts } of puzzleSets(setup)) {
      const input = scratchFile('puzzles', puzzles, repeats);
      const check = counts ? equalsLines(counts, repeats) : solves(puzzles, repeats);
      const goal = counts ? ['--count'] : [];
      const [schoku, peer, one, all] = race(
        [
          counts ? undefined : schokuOn(setup, input, check),
          setup.peer('tdoku', goal, { input, check }),
          { command: solve(...SOLVE_TO_LINES, ...goal, '--threads', 1), input, check },
          { command: solve(...SOLVE_TO_LINES, ...goal), input, check },
        ],
        setup.runs,
      );
      const label = `${withCommas(puzzles.length * repeats)} ${name}${counts ? ', counted' : ''}`;
      yield [
        label,
        time(peer),
        time(schoku),
        time(one),
        ratio(one, peer),
        ratio(one, schoku),
        time(all),
        ratio(all, peer),
      ];
    }
  },
};

/** What each format says of the solutions, as lines. */
const SOLUTIONS_IN: Readonly<Record<string, (output: string) => string>> = {
  line: (output) => output,
  grid: (output) => output.replace(/\n(?!\n)|[ |+-]/g, ''),
  csv: (output) => output.slice(output.indexOf('\n')).replace(/^.{81},unique,/gm, ''),
  json: (output) => output.replace(/^.*"unique","solution":"(\d+)"}$/gm, '$1'),
};

export const sudokuFormats: Suite = {
  name: 'sudoku-formats',
  title: 'The time of each format, over that of line, on the easiest puzzles',
  columns: ['format', 'one thread', 'all cores'],

  *rows(setup) {
    const [{ puzzles, repeats }] = puzzleSets(setup);
    const input = scratchFile('puzzles', puzzles, repeats);
    const formats = Object.entries(SOLUTIONS_IN);
    const contenders = formats.flatMap(([format, solutionsIn]) => {
      const check = (output: string): void => solves(puzzles, repeats)(solutionsIn(output));
      return [['--threads', 1], []].map((flags) => ({
        command: solve('sudoku', '--format', format, ...flags),
        input,
        check,
      }));
    });
    const seconds = race(contenders, setup.runs);
    for (const [at, [format]] of formats.entries()) {
      const [one, all] = seconds.slice(2 * at);
      yield [format, ratio(one, seconds[0]), ratio(all, seconds[1])];
    }
  },
};

/** These peers are slow enough to get only the start of each set. */
const SAMPLE_SIZES: Readonly<Record<string, number>> = { hardest: 500 };
const SAMPLE_SIZE = 10_000;

export const sudokuOthers: Suite = {
  name: 'sudoku-others',
  title: 'Sudoku against solvers that a package manager installs, on one thread',
  columns: ['puzzles', 'solve', 'qqwing', 'ratio', 'npm solver', 'ratio'],

  *rows(setup) {
    for (const { name, puzzles: whole } of puzzleSets(setup).filter(({ counts }) => !counts)) {
      const puzzles = whole.slice(0, SAMPLE_SIZES[name] ?? SAMPLE_SIZE);
      const input = scratchFile('puzzles', puzzles);
      const check = solves(puzzles);
      const [own, qqwing, npm] = race(
        [
          { command: solve(...SOLVE_TO_LINES, '--threads', 1), input, check },
          setup.peer('qqwing', ['--solve', '--count-solutions', '--one-line'], {
            input,
            check: (output) => check(output.replaceAll('The solution to the puzzle is unique.', '')),
          }),
          setup.peer('npm', [], { input, check }),
        ],
        setup.runs,
      );
      const label = `${withCommas(puzzles.length)} ${name}`;
      yield [label, time(own), time(qqwing), ratio(own, qqwing), time(npm), ratio(own, npm)];
    }
  },
};
