import assert from 'node:assert/strict';
import { linesOf, race, solve } from '../measure.ts';
import { type Suite, time } from '../suite.ts';

const BOARDS = 'queens/regions.jsonl';

/** The size, the difficulty, and how many boards to make. */
const ORDERS = [
  [9, undefined, 100],
  [9, 'expert', 10],
  [15, undefined, 5],
  [15, 'expert', 3],
] as const;

const recordsOf = (output: string): Record<string, unknown>[] =>
  linesOf(output).map((line) => JSON.parse(line));

export const regions: Suite = {
  name: 'regions',
  title: 'The coloured-region game on one thread, start-up included',
  needsCorpus: true,
  columns: ['job', 'boards', 'time', 'a board'],

  *rows(setup) {
    function row(
      job: string,
      count: number,
      args: readonly (string | number)[],
      check: (output: string) => void,
    ): string[] {
      const command = solve('queens', 'regions', ...args, '--threads', 1, '--format', 'json');
      const [seconds] = race([{ command, check }], setup.runs);
      return [job, String(count), time(seconds), time(seconds && seconds / count)];
    }

    const path = setup.corpusPath(BOARDS);
    const published = recordsOf(setup.corpusLines(BOARDS).join('\n'));
    yield row('solve and prove', published.length, [path], (output) =>
      assert.deepEqual(
        recordsOf(output).map(({ verdict }) => verdict),
        published.map(({ count }) => (count === 1 ? 'unique' : 'multiple')),
      ),
    );
    yield row('count', published.length, [path, '--count'], (output) =>
      assert.deepEqual(
        recordsOf(output).map(({ count }) => Number(count)),
        published.map(({ count }) => count),
      ),
    );

    let levels: unknown[] = [];
    const [, ...explained] = row('', published.length, ['explain', path], (output) => {
      levels = recordsOf(output).flatMap(({ level }) => level ?? []);
    });
    const logical = levels.filter((level) => level !== 'extreme').length;
    yield [`explain: ${logical} of ${levels.length} without trial and error`, ...explained];

    for (const [size, difficulty, count] of ORDERS) {
      const level = difficulty ? ['--difficulty', difficulty] : [];
      const args = ['generate', '-n', count, '--size', size, '--seed', 1, ...level];
      yield row(`generate ${size}x${size}${difficulty ? `, ${difficulty}` : ''}`, count, args, (output) =>
        assert.equal(linesOf(output).length, count),
      );
    }
  },
};
