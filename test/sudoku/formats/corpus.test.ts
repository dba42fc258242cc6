/** Real links. Each is read and held against its answer, and a seeded sample of the quick ones is solved. */

import { describe, expect, it } from 'vitest';
import { Random } from '../../../src/runtime/random.ts';
import { solveSudoku } from '../../../src/sudoku/commands/solve/api.ts';
import { readPuzzles } from '../../../src/sudoku/input/reader.ts';
import { corpusLines, hasCorpus } from '../../support/corpus.ts';
import { judgeOf } from '../constraints/support.ts';

const rowsOf = (name) => corpusLines('links', `${name}.jsonl`).map((line) => JSON.parse(line));
const sample = (rows, count) => new Random(1).shuffle(rows).slice(0, count);
const answerOf = ({ verdict, solution }) => (verdict === 'unique' ? solution : verdict);

describe.skipIf(!hasCorpus)('the links of the corpus', () => {
  it.each(['iss', 'hard', 'fpuzzles', 'sudokumaker', 'sudokupad'])(
    'in %s are read, one a line, as rules that their answers keep',
    (name) => {
      const rows = rowsOf(name);
      const entries = readPuzzles(rows.map(({ input }) => input).join('\n'));
      expect(entries).toHaveLength(rows.length);
      const misread = rows.filter(({ optional, answer = '' }, at) => {
        const { puzzle, message } = entries[at];
        if (!puzzle) return !(optional && /" (?:is|are) not supported/.test(message));
        const grid = [...answer].map((symbol) => Number.parseInt(symbol, 36));
        return grid.length === puzzle.clues.length && !judgeOf(puzzle.layout)(grid);
      });
      expect(misread.map((row) => row.name)).toEqual([]);
    },
  );

  it.each([
    ['iss', 1],
    ['fpuzzles', 1],
    ['sudokumaker', 1],
    ['sudokupad', 0.95],
  ])('in %s get their answers', (name, share) => {
    const rows = sample(
      rowsOf(name).filter((row) => !row.optional && !(row.iss_ms > 5)),
      50,
    );
    const missed = rows
      .map((row) => [row.answer, answerOf(solveSudoku(row.input))])
      .filter(([theirs, ours]) => theirs !== ours);
    expect(missed.filter(([, ours]) => ours !== 'invalid')).toEqual([]);
    expect(missed.length).toBeLessThanOrEqual(rows.length * (1 - share));
  });

  it('in own-rules have their note if they are data, and no wrong solution if they are drawings', () => {
    const rows = rowsOf('own-rules');
    const drawings = rows.filter(({ input }) => input.includes('.app/scl'));
    const unnoted = rows.filter(
      (row) => !drawings.includes(row) && !readPuzzles(row.input)[0].annotations?.unread,
    );
    const wrong = sample(drawings, 40).filter(({ input, solution }) => {
      const result = solveSudoku(input, { timeout: 0.1 });
      return result.verdict === 'unique' && result.solution !== solution;
    });
    expect([...unnoted, ...wrong].map((row) => row.name)).toEqual([]);
  });
});
