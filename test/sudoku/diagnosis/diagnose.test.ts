import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Deadline } from '../../../src/runtime/deadline.ts';
import { diagnose } from '../../../src/sudoku/diagnosis/diagnose.late.ts';
import { diagnosisJson, diagnosisLines } from '../../../src/sudoku/diagnosis/text.late.ts';
import { boxedLayout } from '../../../src/sudoku/model/layout.ts';
import { startingCandidates } from '../../../src/sudoku/model/puzzle.ts';
import { puzzleOf } from '../../support/puzzles.ts';
import { faultIn } from '../../support/verifier.ts';

const PUZZLE = '..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..';

const run = (puzzle, verdict) => diagnose(puzzle, verdict, Deadline.never);
const words = (puzzle, verdict) => diagnosisLines(run(puzzle, verdict), puzzle);

describe('against every 4x4 grid', () => {
  const orders = (digits) =>
    digits.length === 0
      ? [[]]
      : digits.flatMap((d) => orders(digits.filter((e) => e !== d)).map((o) => [d, ...o]));
  const rows = orders([1, 2, 3, 4]);
  const addRow = (tops) =>
    tops.flatMap((top) =>
      rows.filter((row) => top.every((d, at) => row[at % 4] !== d)).map((row) => [...top, ...row]),
    );
  const GRIDS = addRow(addRow(addRow(rows))).filter((grid) => !faultIn(boxedLayout(4), grid));
  const fitting = (clues) =>
    GRIDS.filter((grid) => clues.every((clue, cell) => !clue || clue === grid[cell]));
  const cells = [...Array(16).keys()];
  const digits = [1, 2, 3, 4];

  test('a diagnosis lists exactly what is so', () => {
    const entries = fc.array(fc.tuple(fc.nat(15), fc.integer({ min: 1, max: 4 })), { maxLength: 7 });
    const seen = new Set();
    fc.assert(
      fc.property(entries, (given) => {
        const clues = new Uint8Array(16);
        for (const [cell, digit] of given) clues[cell] = digit;
        const solutions = fitting(clues);
        fc.pre(solutions.length !== 1);
        const found = run({ ...puzzleOf('.'.repeat(16)), clues }, solutions.length ? 'multiple' : 'none');
        const uniqueWith = (cell) => digits.filter((digit) => fitting(clues.with(cell, digit)).length === 1);
        expect(found.complete).toBe(true);

        if (found.verdict === 'none') {
          const blamed = cells.filter((cell) => clues[cell] && fitting(clues.with(cell, 0)).length > 0);
          expect(found.suspects).toEqual(
            blamed.map((cell) => ({ given: { kind: 'clue', cell }, corrections: uniqueWith(cell) })),
          );
          seen.add(blamed.length > 0 ? 'suspects' : 'conflict');
          if (blamed.length > 0) return;
          const core = clues.map((clue, cell) =>
            found.conflict.givens.some((at) => at.cell === cell) ? clue : 0,
          );
          expect(fitting(core)).toEqual([]);
          for (const { cell } of found.conflict.givens) expect(fitting(core.with(cell, 0))).not.toEqual([]);
          return;
        }

        const varying = cells.filter((cell) => solutions.some((grid) => grid[cell] !== solutions[0][cell]));
        const singleClues = varying.flatMap((cell) => uniqueWith(cell).map((digit) => ({ cell, digit })));
        expect(found).toMatchObject({ count: solutions.length, capped: false, varying, singleClues });
        seen.add(singleClues.length > 0 ? 'single clues' : 'clue set');
        if (singleClues.length > 0) return;
        expect(
          fitting(found.clueSet.reduce((all, { cell, digit }) => all.with(cell, digit), clues)),
        ).toHaveLength(1);
      }),
      { numRuns: 200 },
    );
    expect(seen.size).toBe(4);
  });
});

describe('no solution', () => {
  test('a mistyped clue is named, with its correction', () => {
    const puzzle = puzzleOf(`5${PUZZLE.slice(1)}`);
    expect(words(puzzle, 'none').join('\n')).toMatch(/remove .*r1c1=5.*\n.*change r1c1 to 4/);
    expect(diagnosisJson(run(puzzle, 'none'), puzzle).suspects).toContainEqual({
      kind: 'clue',
      cell: 'r1c1',
      digit: 5,
      corrections: [4],
    });
  });

  test('pencil marks that leave out true digits are named', () => {
    const candidates = startingCandidates(puzzleOf(PUZZLE));
    candidates[0] = candidates[80] = 0b1_0011_0000;
    expect(words({ ...puzzleOf(PUZZLE), candidates }, 'none')[0]).toMatch(
      /leave out 4 in r1c1 and 2 in r9c9/,
    );
  });

  test('a wrong cage sum is named, with its correction', () => {
    const layout = { ...boxedLayout(9), cages: [{ sum: 16, cells: [0, 1] }] };
    expect(words(puzzleOf(PUZZLE, layout), 'none').at(-1)).toMatch(/the sum 16 of the cage at r1c1 to 12/);
  });

  test('where a puzzle needs its cage, the corrections are the sums that leave one solution', () => {
    // The two solutions have 3 and 4 either way round in r2c1 and r2c2, and r2c3 is 1.
    const layout = { ...boxedLayout(4), cages: [{ sum: 7, cells: [4, 6] }] };
    const puzzle = puzzleOf('1234..122143..21', layout);
    expect(diagnosisJson(run(puzzle, 'none'), puzzle).suspects).toContainEqual({
      kind: 'sum',
      cells: ['r2c1', 'r2c3'],
      sum: 7,
      corrections: [4, 5],
    });
  });

  test('rules that no grid can keep are blamed, and not the clues', () => {
    const puzzle = puzzleOf('1...............', boxedLayout(4, undefined, ['anti-king']));
    expect(words(puzzle, 'none')).toEqual(['No grid keeps the rules of this puzzle, whatever its clues.']);
  });
});

describe('several solutions', () => {
  test('the cells that vary are exact even when the count is capped', () => {
    const found = run(puzzleOf('12345678'.padEnd(81, '.')), 'multiple');
    expect(found).toMatchObject({ capped: true, complete: true, singleClues: [] });
    expect(found.varying).toEqual([...Array(81).keys()].slice(9));
  });

  test('a diagnosis that is cut short says so, and claims nothing', () => {
    const puzzle = puzzleOf('.'.repeat(81));
    expect(diagnosisLines(diagnose(puzzle, 'multiple', Deadline.after(0)), puzzle)).toEqual([
      'It has 2+ solutions.',
      'The diagnosis was cut short, so there may be more to find.',
    ]);
  });

  test('an empty 25x25 grid is diagnosed in full', () => {
    const { complete, varying } = run(puzzleOf('.'.repeat(625)), 'multiple');
    expect([complete, varying.length]).toEqual([true, 625]);
  });

  test('a diagnosis that runs out of budget is the same every time', () => {
    const puzzle = puzzleOf('123456789ABCDEFG'.padEnd(256, '.'));
    const first = run(puzzle, 'multiple');
    expect(first.complete).toBe(false);
    expect(run(puzzle, 'multiple')).toEqual(first);
  });
});
