import { equalsLines } from '../checks.ts';
import { type Contender, race, solve } from '../measure.ts';
import { ratio, type Suite, time } from '../suite.ts';

const SPARSE = '7.......457.....1...3...1....68..85...1..9....4..'.padStart(81, '.');
const HARD_KILLER = 'MATHEMAGIC_KILLERS#14';

export const threads: Suite = {
  name: 'threads',
  title: 'What a second thread gains on one puzzle',
  columns: ['job', 'one thread', 'two threads', 'speed-up'],

  *rows(setup) {
    function row(label: string, job: Contender): string[] {
      const on = (count: number): Contender => ({
        ...job,
        command: [...job.command, '--threads', String(count)],
      });
      const [one, two] = race([on(1), on(2)], setup.runs);
      return [label, time(one), time(two), ratio(one, two)];
    }

    yield row('one sparse Sudoku, counted to 100,000,000', {
      command: solve('sudoku', SPARSE, '--count', '--limit', 100_000_000),
      check: equalsLines(['100000000+']),
    });
    if (setup.corpus) {
      const hard = setup.corpusLines('links/hard.jsonl').map((line) => JSON.parse(line));
      const { name, input, answer } = hard.find((link) => link.name === HARD_KILLER);
      yield row(`one killer, ${name}`, {
        command: solve('sudoku', input, '--format', 'line'),
        check: equalsLines([answer]),
      });
    }
  },
};
