import { describe, expect, test } from 'vitest';
import {
  explainSudoku,
  explainSudokusAsHtml,
  rateSudoku,
  showSudoku,
  solveSudoku,
} from '../../../../src/index.ts';
import { corpusLines, hasCorpus } from '../../../support/corpus.ts';
import { BEYOND, cellNumber, VARIED, X_WING } from '../../../support/lessons.ts';
import { EXAMPLES } from '../../logic/techniques/support.ts';

/** Every step is true of the solution and names what it changes, and together they fill the grid. */
function expectSound(puzzle, options = {}) {
  const { steps, solution } = explainSudoku(puzzle, options);
  const grid = [...puzzle];
  for (const { text, placements, eliminations } of steps) {
    expect(text).not.toMatch(/undefined|NaN|\[0| [,.]/);
    const conclusion = text.split('\n').at(-1);
    for (const { cell, digit } of placements) {
      expect(conclusion).toBe(`Place ${digit} in ${cell}.`);
      grid[cellNumber(cell)] = String(digit);
    }
    for (const { cell, digit } of eliminations) {
      expect(conclusion).toMatch(new RegExp(`${digit}[^;]* from [^;]*${cell}`));
      expect(solution[cellNumber(cell)]).not.toBe(String(digit));
    }
  }
  expect(grid.join('')).toBe(solution);
  return steps;
}

test.each(VARIED)('each step of %s is sound and says what it does', (puzzle) => {
  expectSound(puzzle);
});

describe('the words follow the evidence', () => {
  const steps = VARIED.flatMap((puzzle) => explainSudoku(puzzle).steps);

  test.each([
    ['hidden-single', /only place left for (\d) is (r\dc\d): .*\nPlace \1 in \2\.$/],
    ['naked-single', /^The cell (r\dc\d) sees .* leaves only (\d)\.\nPlace \2 in \1\.$/],
    [
      'pointing',
      /^In box \d, the (\d) can only go .* it is in (\w+ \d), so the rest of \2 .*\nRemove \1 from/,
    ],
    ['naked-pair', /\((\d)\/(\d)\) and r\dc\d \(\1\/\2\) have only \1 and \2 between them/],
    [
      'xy-wing',
      /pivot r\dc\d \((\d)\/(\d)\).* pivot is (?:\1|\2), r\dc\d must be (\d)\..* must be \3\..*\nRemove \3 /,
    ],
    [
      'skyscraper',
      /digit (\d): .* not in (r\dc\d), then:\n( {2}it is .*\n){3}So \1 is in \2 or .*\nRemove \1 /,
    ],
    [
      'alternating-chain',
      /^Suppose (r\dc\d) is (?:not )?(\d)\. Then:\n( {2}.*\n)+ {2}\1 is (?:not )?\2, .*\nThat contra/,
    ],
    ['xy-cycle', /In both cases:\n( {2}r\dc\d or r\dc\d is \d, and r\dc\d sees both\n)+Remove/],
    ['cell-forcing-chain', /^The cell (r\dc\d) must be (\d).*\nSuppose \1 is \2\..*\nIn all cases, /s],
  ])('of a %s', (technique, pattern) => {
    const texts = steps.filter((step) => step.technique === technique).map(({ text }) => text);
    expect(texts).not.toEqual([]);
    for (const text of texts) expect(text).toMatch(pattern);
  });

  test('a line of a proof cites only earlier lines', () => {
    const citations = steps.flatMap(({ text }) => [...text.matchAll(/^ {2}\[(\d+)\] .* \[([\d, ]+)\]$/gm)]);
    expect(citations).not.toEqual([]);
    for (const [, line, cited] of citations) {
      for (const premise of cited.split(', ').map(Number))
        expect(premise >= 1 && premise < Number(line)).toBe(true);
    }
  });
});

test('it ends with the solution, the rating and a tally', () => {
  const { text, ...record } = explainSudoku(X_WING);
  expect(record).toMatchObject({ verdict: 'unique', rating: 3.2, level: 'hard', technique: 'x-wing' });
  expect(text).toMatch(
    /\nSolution\n.*\n1 {2}3 .*\nRating: 3\.2 \(hard\)\. Hardest step: X-Wing \(step \d+\).* 1 {2}X-Wing$/s,
  );
});

test('its record is that of rate, with the steps', () => {
  for (const { text: puzzle } of EXAMPLES.filter(({ rating }) => rating < 75)) {
    const { steps, text, ...record } = explainSudoku(puzzle);
    expect(record).toEqual(rateSudoku(puzzle));
  }
});

test('singles are folded unless verbose', () => {
  expect(explainSudoku(X_WING).text).toMatch(/^1-\d+\. Singles\n {3}r\dc\d=\d, /m);
  expect(explainSudoku(X_WING, { verbose: true }).text).toMatch(/^1\. Hidden single \(1\.2\)\n {3}In box/m);
});

test('boards mark the pattern and the eliminations without colour', () => {
  const { text, steps } = explainSudoku(X_WING, { boards: true });
  const { eliminations } = steps.find(({ technique }) => technique === 'x-wing');
  const board = text.slice(text.indexOf('X-Wing')).split('\n\n')[1];
  expect(board.match(/\(\d\)/g)).toHaveLength(4);
  expect(board.match(/\[\d\]/g)).toHaveLength(eliminations.length);
});

test('beyond the techniques, it goes on by trial and error and says so', () => {
  const { text, steps, ...record } = explainSudoku(BEYOND);
  expect(record).toMatchObject({ rating: 9.5, beyond: true, level: 'diabolical' });
  expect(steps.find(({ technique }) => technique === 'trial-and-error').text).toMatch(/not a deduction/);
  expect(text).toMatch(/Rating: 9\.5\+/);
});

test('under further rules it gives a level, and no rating', () => {
  const puzzle = '2.............62....1....7...6..8...3...9...7...6..4...4....8....52.............3';
  expectSound(puzzle, { rules: ['diagonal'] });
  const { rating, text } = explainSudoku(puzzle, { rules: ['diagonal'] });
  expect(rating).toBeUndefined();
  expect(text).toMatch(/Played with the diagonal rule.*Level: easy/s);
});

test('it opens with the pencil marks that its steps rest on', () => {
  const marks = showSudoku(X_WING, { after: ['eliminate'] });
  expect(explainSudoku(marks).text.replace(/^[\d ] {2}/gm, '')).toContain(marks.trimEnd());
});

test('a link of a chain names the rule that makes it', () => {
  const puzzle = '..9..........83.....25..1.7.2....6...9.....5...8....1.2.7..58.....76..........7..';
  const { text } = explainSudoku(puzzle, { rules: ['anti-knight'] });
  expect(text).toMatch(/since the anti-knight rule keeps it from matching r\dc\d/);
});

test('a full grid rates 0', () => {
  expect(explainSudoku(solveSudoku(X_WING).solution)).toMatchObject({ rating: 0, steps: [] });
});

test('a puzzle without one solution gets its verdict and diagnosis instead', () => {
  const result = explainSudoku(X_WING.slice(0, 60).padEnd(81, '.'));
  expect(result).toMatchObject({ verdict: 'multiple', diagnosis: { complete: true } });
  expect([result.steps, result.rating]).toEqual([undefined, undefined]);
  expect(explainSudoku('123').verdict).toBe('invalid');
  expect(explainSudoku(BEYOND, { timeout: 0.001 }).verdict).toBe('timeout');
});

describe.skipIf(!hasCorpus)('on rated puzzles', () => {
  test('every explanation is sound', () => {
    const lines = corpusLines('rating', 'rated.txt').filter((_, at) => at % 25 === 0);
    for (const line of lines) expectSound(line.slice(0, 81));
  });
});

test('lists the constraints that the text board cannot show', () => {
  const constraints = [{ type: 'thermo', cells: ['r1c1', 'r1c2', 'r1c3', 'r1c4'] }];
  const { text } = explainSudoku({ puzzle: '....341221434321', constraints });
  expect(text).toMatch(/^Thermometer: digits rise .*\n {2}the thermometer at r1c1-r1c2-r1c3-r1c4$/m);
});

describe('a web page of several puzzles', () => {
  const SMALL = '.234341221434321';

  test('is that of one puzzle, with a part for each', async () => {
    const page = await explainSudokusAsHtml([SMALL, '11..............'], { threads: 1 });
    expect(page.match(/<h2>.*?</g)).toEqual(['<h2>Puzzle 1<', '<h2>Puzzle 2<']);
    expect(page).toContain('Puzzle 2 cannot be explained');
    expect(page.slice(-200)).toBe(`${explainSudoku(SMALL, { html: true }).html}\n`.slice(-200));
  });

  test('holds at most 100', async () => {
    await expect(explainSudokusAsHtml(Array(101).fill(SMALL), { threads: 1 })).rejects.toThrow('at most 100');
  });
});
