import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CountingArgument } from '../../../src/queens/completion/backtrack.ts';
import { countCompletions } from '../../../src/queens/completion/enumerate.ts';
import { linesOfRemainder, QueensPosition } from '../../../src/queens/completion/position.ts';
import { remainderOf } from '../../../src/queens/completion/remainder.ts';
import { fillTightLines } from '../../../src/queens/engines/find-one.ts';
import { noEffort } from '../../../src/queens/engines/listing.ts';
import { findPlacements } from '../../../src/queens/engines/solve.ts';
import { readBoard } from '../../../src/queens/input/board.ts';
import { makeBoard } from '../../../src/queens/model/board.ts';
import { Deadline } from '../../../src/runtime/deadline.ts';
import { TimeoutError } from '../../../src/runtime/errors.ts';
import { finish } from '../../../src/runtime/pausable.ts';
import { corpusLines, corpusPath, hasCorpus } from '../../support/corpus.ts';
import { answers, completes, plantedBoard, randomBoard, smallBoards, squaresWhere } from '../support.ts';

function expectSameAsTextbook(board) {
  const all = answers(board, { engine: 'reference' });
  expect(all.every((placement) => completes(placement, board))).toBe(true);
  expect(answers(board)).toEqual(all);
  expect(finish(countCompletions(board, Deadline.never))).toBe(BigInt(all.length));
  for (const query of [{ one: true }, { seed: 5 }]) {
    const found = answers(board, query);
    expect(found.map((placement) => completes(placement, board))).toEqual(all.length > 0 ? [true] : []);
  }
  return all.length;
}

describe('completion', () => {
  it('agrees with the textbook on small boards', () => {
    fc.assert(
      fc.property(smallBoards, (board) => void expectSameAsTextbook(board)),
      { numRuns: 60 },
    );
  });

  it('agrees with the textbook on boards with more rows than the kernel takes', () => {
    const counts = [plantedBoard(17, 4), plantedBoard(21, 3), randomBoard(22, 0, 3, 1)].map(
      expectSameAsTextbook,
    );
    expect(Math.min(...counts)).toBe(0);
    expect(Math.max(...counts)).toBeGreaterThan(1);
  });

  it('lists in order just as many as it counts, where it looks ahead', () => {
    const board = randomBoard(24, 1, 7, 2);
    const placements = answers(board);
    expect(placements.length).toBeGreaterThan(1);
    expect(BigInt(placements.length)).toBe(finish(countCompletions(board, Deadline.never)));
  });

  it('takes a board that is already full', () => {
    const board = readBoard('.Q..\n...Q\nQ...\n..Q.');
    expect(expectSameAsTextbook(board)).toBe(1);
  });

  it.each([
    [80, 0, 30],
    [1000, 930, 1000],
    [1000, 3, 1000],
    [20_000, 5000, 20_000],
  ])('completes N = %i with %i queens and %i open squares a row', (n, queens, open) => {
    const board = randomBoard(n, queens, open, 1);
    expect(completes(answers(board, { one: true })[0], board)).toBe(true);
  });

  it('sees that 15 rows cannot share 14 columns', () => {
    const board = makeBoard(
      30,
      [],
      squaresWhere(30, (row, column) => row >= 15 && column >= 14),
    );
    expect(answers(board, { one: true })).toEqual([]);
    expect(answers(board)).toEqual([]);
    expect(finish(countCompletions(board, Deadline.never))).toBe(0n);
  });

  it.each([
    [[0], 0],
    [[0, 2], 1],
  ])('lists with no blind search when the last two rows have only columns %j', (columns, expected) => {
    const isBlocked = (row, column) => row >= 18 && !columns.includes(column);
    const effort = noEffort();
    let found = 0;
    for (const batch of findPlacements(
      makeBoard(20, [], squaresWhere(20, isBlocked)),
      { limit: 1 },
      effort,
    )) {
      found += batch.length / 20;
      expect(effort.nodes).toBeLessThan(200_000_000);
    }
    expect(found).toBe(expected);
  });

  it('never refutes by counting a board that has a completion', () => {
    let refuted = 0;
    for (let seed = 0; seed < 200; seed++) {
      const board = randomBoard(7, 0, 4, seed);
      const argument = new CountingArgument(new QueensPosition(linesOfRemainder(remainderOf(board))));
      if (!Array.from({ length: 100 }).some(() => argument.refutes())) continue;
      refuted++;
      expect(answers(board, { engine: 'reference' })).toEqual([]);
    }
    expect(refuted).toBeGreaterThan(20);
  });

  it('stops counting at its deadline', () => {
    expect(() => finish(countCompletions(makeBoard(30, [[0, 0]]), Deadline.after(0.01)))).toThrow(
      TimeoutError,
    );
  });
});

describe('boards too large to search', () => {
  const n = 1100;
  const lines = Array.from({ length: n }, (_, line) => line);
  const rowOnlyAt = (row, isOpen) => lines.filter((column) => !isOpen(column)).map((column) => [row, column]);
  const transposed = (squares) => squares.map(([row, column]) => [column, row]);
  const crowded = (rows, columns) =>
    lines.slice(0, rows).flatMap((row) => rowOnlyAt(row, (column) => column < columns));
  const fills = (board) => {
    const search = fillTightLines(remainderOf(board), noEffort());
    for (let turn = search.next(); ; turn = search.next()) if (turn.done) return turn.value !== undefined;
  };

  it('have no completion if a row and a column need queens on one diagonal', () => {
    const blocked = [...crowded(1, 1), ...transposed(rowOnlyAt(5, (row) => row === 5))];
    expect(answers(makeBoard(n, [], blocked), { one: true })).toEqual([]);
  });

  it.each([
    ['a closed column', transposed(crowded(1, 0))],
    ['3 rows that share 3 columns', crowded(3, 3)],
    ['20 rows that share 19 columns', crowded(20, 19)],
  ])('are refuted by %s', (_, blocked) => expect(fills(makeBoard(n, [], blocked))).toBe(false));

  it('are completed around their tight rows', () => {
    const board = makeBoard(n, [], crowded(20, 20));
    expect(completes(answers(board, { one: true })[0], board)).toBe(true);
  });

  it('have tight lines that can be filled just when a small board has a completion', () => {
    fc.assert(fc.property(smallBoards, (board) => fills(board) === answers(board, { limit: 1 }).length > 0));
  });
});

describe.skipIf(!hasCorpus)('published completion problems', () => {
  it('get their published answers', { timeout: 120_000 }, () => {
    const rows = corpusLines('queens/completion.tsv').map((line) => line.split('\t'));
    const quick = rows.filter(([file]) => /n28|n48|missing-1[0-8]|nauck/.test(file));
    expect(quick).toHaveLength(37);
    for (const [file, answer] of quick) {
      const board = readBoard(readFileSync(corpusPath('queens', file), 'utf8'));
      const found = answers(board, { one: true }).map((placement) => completes(placement, board));
      expect(found, file).toEqual(answer === 'solvable' ? [true] : []);
    }
  });
});
