import { describe, expect, test } from 'vitest';
import { explainSudoku, generateSudokus, hintSudoku } from '../../../../src/index.ts';
import { Deadline } from '../../../../src/runtime/deadline.ts';
import { readPuzzles } from '../../../../src/sudoku/input/reader.ts';
import { LAST_BASIC, rankOf } from '../../../../src/sudoku/logic/player/catalogue.ts';
import { gradePuzzle } from '../../../../src/sudoku/logic/player/grade.ts';
import { findCombinations } from '../../../../src/sudoku/logic/player/sums.ts';
import { Position } from '../../../../src/sudoku/logic/position.ts';
import { stepLines } from '../../../../src/sudoku/tutor/words/step-text.ts';
import { corpusLines, hasCorpus } from '../../../support/corpus.ts';
import { cellNumber, VARIED, X_WING } from '../../../support/lessons.ts';
import { puzzleOf } from '../../../support/puzzles.ts';
import { checkedPath } from './support.ts';

const W_WING = '2..9..1..6.41.7..........5.36.......9.8....2...2..93.6.4.63.51.1......8..2....6..';
const player = { style: 'player' };
const isAdvanced = ({ technique }) => rankOf(technique) > rankOf(LAST_BASIC);

test.each(VARIED)('every step of the path is sound and proved: %s', (text) => {
  expect(checkedPath(puzzleOf(text)).some(isAdvanced)).toBe(true);
});

test('a naked single comes before a hidden pair, which the rating style takes', () => {
  const puzzle = '7.45..1....83....2...4...7....72.58.2..16..3....93.621..98........6.3....1.2....6';
  expect(hintSudoku(puzzle, player).technique).toBe('naked-single');
  expect(hintSudoku(puzzle).technique).toBe('direct-hidden-pair');
});

test('the rating is the same in both styles, and the path is shorter', () => {
  const [short, rated] = [player, {}].map((options) => explainSudoku(VARIED[3], options));
  expect([short.rating, short.technique]).toEqual([rated.rating, rated.technique]);
  expect(short.steps.filter(isAdvanced).length).toBeLessThan(rated.steps.filter(isAdvanced).length);
});

test('following the hints finishes the puzzle, without a mistake', () => {
  const grid = [...W_WING];
  for (let blanks = W_WING.split('.').length - 1; blanks > 0; blanks--) {
    const [{ cell, digit }] = hintSudoku(W_WING, { ...player, progress: grid.join('') }).placements;
    grid[cellNumber(cell)] = digit;
  }
  expect(hintSudoku(W_WING, { ...player, progress: grid.join('') }).hint).toBe('finished');
});

test('a chain carries its links as data, and in Eureka notation', () => {
  const step = explainSudoku(W_WING, player).steps.find(({ technique }) => technique === 'w-wing');
  const cell = 'r\\dc\\d';
  expect(step.eureka).toMatch(
    new RegExp(`^\\((\\d)=(\\d)\\)${cell} - ${cell} = ${cell} - \\(\\2=\\1\\)${cell} => .+<>\\1$`),
  );
  expect(step.text).toContain(`Eureka: ${step.eureka}\n`);
  expect(step.links.map(({ strong }) => strong)).toEqual([true, false, true, false, true]);
  expect(step.cells).toEqual(expect.arrayContaining(step.links.map(({ to }) => to.cell)));
  expect(step.houses).toHaveLength(1);
});

test('Eureka notation names a digit only where it changes, and a link inside a cell once', () => {
  const puzzle = '96.......8...2...1.1.5.6.7842.7.......7.9.6.......1.2753.6.2.9.2...3...6.......82';
  expect(explainSudoku(puzzle, player).steps.flatMap(({ eureka }) => eureka ?? [])).toEqual([
    '(8)r5c2 = r5c6 - (8=7)r1c6 - r1c5 = (7-8)r7c5 = r7c3 => r46c3,r8c2<>8',
  ]);
});

test('a step names the houses of its pattern', () => {
  const { houses, cells } = explainSudoku(X_WING).steps.find(({ technique }) => technique === 'x-wing');
  expect(houses.map(({ kind }) => kind).sort()).toEqual(['column', 'column', 'row', 'row']);
  for (const cell of cells) expect(houses.filter((house) => house.cells.includes(cell))).toHaveLength(2);
});

test('a text hint draws the board, and below the last level adds no digit to it', () => {
  expect(hintSudoku(X_WING, { boards: true }).text).toMatch(/<\d>/);
  const [, board] = hintSudoku(X_WING, { boards: true, reveal: 1 }).text.split('\n\n');
  expect(board.replace(/^.*|\n\d|[^\d.]/g, '')).toBe(X_WING);
  expect(board).toContain('(.)');
});

test('a grade is the hardest step that the puzzle needs, if that is within the ceiling', () => {
  const grade = (ceiling) => gradePuzzle(puzzleOf(W_WING), { ceiling, deadline: Deadline.never });
  expect(grade('hard')).toEqual({ level: 'hard', hardest: 'w-wing' });
  expect([grade('medium'), grade('xy-wing')]).toEqual([undefined, undefined]);
});

test("generate makes a puzzle whose hardest step is one of the player's", async () => {
  const made = [];
  for await (const { puzzle } of generateSudokus({ technique: 'remote-pair', seed: 1, threads: 1 }))
    made.push(puzzle);
  expect(explainSudoku(made[0], player).text).toMatch(/Hardest step: Remote pair/);
  expect(() => generateSudokus({ technique: 'w-wing', difficulty: 'easy' })).toThrow(/rates 3.2 or more/);
});

test('generate digs towards a finned jellyfish, which chance hardly ever gives', async () => {
  const { value } = await generateSudokus({ technique: 'finned-jellyfish', seed: 1, threads: 1 }).next();
  expect(explainSudoku(value.puzzle, player).text).toMatch(/Hardest step: Finned jellyfish/);
});

describe.skipIf(!hasCorpus)('on outside data', () => {
  test('the path through puzzles rated 5 to 7.9 is sound and short', () => {
    const puzzles = corpusLines('rating', 'rated.txt')
      .map((line) => line.split(' '))
      .filter(([, rating]) => rating >= 5 && rating < 8)
      .filter((_, at) => at % 48 === 0);
    const steps = puzzles.flatMap(([text]) => checkedPath(puzzleOf(text)));
    expect(steps.filter(isAdvanced).length / puzzles.length).toBeLessThanOrEqual(3.5);
  });
});

test('a cage says what its cells lack, if that is why a digit of its sum goes', () => {
  const cages = ['5 11 21', '7 12 13', '5 14 24', '3 22 23', '7 31 32', '7 33 34 44', '6 41 42 43']
    .map((cage) => cage.split(' '))
    .map(([sum, ...cells]) => ({
      sum: Number(sum),
      cells: cells.map(([row, column]) => `r${row}c${column}`),
    }));
  const [{ puzzle }] = readPuzzles(JSON.stringify({ puzzle: '..........21..34', cages }), {});
  const position = Position.of(puzzle);
  const texts = findCombinations(position).flatMap((move) =>
    stepLines({ move, position, style: 'player' }, puzzle),
  );
  expect(texts.join()).toContain('That can only be 3+4. Also, r1c3 cannot be 3.');
});

test('the explanation of a jigsaw says which region has which number', () => {
  const jigsaw = { puzzle: '.234341221434321', regions: 'AABBAABBCCDDCCDD' };
  expect(explainSudoku(jigsaw, { verbose: true }).text).toContain('1 at r1c1, 2 at r1c3, 3 at r3c1');
});
