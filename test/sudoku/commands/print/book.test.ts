import { beforeAll, describe, expect, test } from 'vitest';
import { parsePaper } from '../../../../src/draw/book/design.ts';
import { printSudokus } from '../../../../src/index.ts';
import { pdfNavigation, pdfPlacedText } from '../../../support/pdf.ts';
import { GUESSY, HARD, SOLUTION, UNIQUE } from '../../../support/samples.ts';

const cellName = (cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;
const variant = (...constraints) => ({ puzzle: UNIQUE, constraints });
const cage = (...cells) => ({
  type: 'cage',
  cells: cells.map(cellName),
  sum: cells.reduce((sum, cell) => sum + Number(SOLUTION[cell]), 0),
});
const KILLER = variant(cage(0, 1));
// The first row of the solution is 483921657.
const SANDWICH = variant({ type: 'sandwich', side: 'left', index: 1, sum: 2 });
const whisper = (difference) => variant({ type: 'whisper', cells: ['r1c2', 'r1c3'], difference });

const textsOf = (page) => page.map(({ text }) => text);
const pagesOf = async (puzzles, options) =>
  pdfPlacedText(await printSudokus(puzzles, { threads: 1, ...options }));

async function warningsOf(puzzles, options = {}) {
  const warnings = [];
  await printSudokus(puzzles, { threads: 1, ...options, onWarning: (message) => warnings.push(message) });
  return warnings;
}

test.each([
  ['6x9in', 432, 648],
  ['8.5 × 11 IN', 612, 792],
  ['127mmx8in', 360, 576],
])('the paper %s is measured in points', (text, width, height) => {
  expect(parsePaper(text)).toEqual({ width: expect.closeTo(width), height: expect.closeTo(height) });
});

describe('a book with sections', () => {
  let pages = [];
  let navigation = {};
  beforeAll(async () => {
    const design = { paper: '6x9in', margin: '0.5in', gutter: '0.25in', sections: true, firstNumber: 41 };
    const book = await printSudokus([HARD, KILLER, UNIQUE], { ...design, answers: true, threads: 1 });
    [pages, navigation] = [pdfPlacedText(book), pdfNavigation(book)];
  });

  test('opens with its title, contents and rules', () => {
    expect(textsOf(pages[0])).toEqual(['Sudoku', '3 puzzles', 'easy and diabolical']);
    expect(pages[1]).toEqual([]);
    expect(textsOf(pages[2]).slice(2)).toEqual([
      ...['How to play', '4'],
      ...['Classic Sudoku: Easy', 'puzzle 41', '6'],
      ...['Classic Sudoku: Diabolical', 'puzzle 42', '7'],
      ...['Killer Sudoku: Easy', 'puzzle 43', '8'],
      ...['Answers', '9'],
    ]);
    expect(pages.slice(3, 5).flatMap(textsOf).join(' ')).toMatch(
      /Classic Sudoku Fill .* Killer Sudoku Fill .* Cage \(cells/,
    );
  });

  test('starts each kind and level on a new page', () => {
    expect(textsOf(pages[6])).toEqual([
      ...['Classic Sudoku: Diabolical', '7', 'Puzzle 42'],
      ...HARD.match(/\d/g),
      'Diabolical · answer on page 9',
    ]);
  });

  test('mirrors its gutter', () => {
    const leftEdge = (page) => Math.min(...page.map(({ x }) => x));
    expect([leftEdge(pages[2]), leftEdge(pages[3])]).toEqual([54, 36]);
  });

  test('has bookmarks, and links from the contents and between puzzles and answers', () => {
    const headings = ['Contents', 'How to play', ...pages.slice(5).map(([{ text }]) => text)];
    expect(navigation.bookmarks).toEqual(headings);
    expect(navigation.links.map((link) => link.join('>')).join(' ')).toBe(
      '3>4 3>6 3>7 3>8 3>9 6>9 7>9 8>9 9>6 9>7 9>8',
    );
  });
});

test('a rule that differs within a kind stands under its puzzle', async () => {
  const pages = await pagesOf([whisper(5), whisper(4)], { sections: true, perPage: 1 });
  const [rules, first, second] = pages.slice(2).map((page) => textsOf(page).join(' '));
  expect(rules).not.toContain('at least');
  expect(first).toContain('at least 5');
  expect(second).toContain('at least 4');
});

test('puzzles of many variants keep their rules under their boards', async () => {
  const renban = { type: 'renban', cells: ['r2c4', 'r2c5'] };
  const others = [cage(0, 1), ...SANDWICH.constraints, { type: 'odd', cells: ['r1c3'] }];
  const pages = await pagesOf([variant(...others, renban), variant(...others, ...whisper(5).constraints)], {
    sections: true,
    perPage: 1,
  });
  const named = pages.slice(2).map((page) =>
    textsOf(page)
      .join(' ')
      .match(/Renban|Whisper/g),
  );
  expect(named).toEqual([null, ['Renban'], ['Whisper']]);
});

test.each([{}, { paper: '6x9in', gutter: '0.5in' }, { paper: '4x6in' }])(
  'no type is below 6 pt with %o',
  async (design) => {
    const pages = await pagesOf([KILLER, SANDWICH, KILLER, SANDWICH, UNIQUE], { ...design, answers: true });
    expect(Math.min(...pages.flat().map(({ size }) => size))).toBeGreaterThanOrEqual(6);
  },
);

test.each([false, true])('a book says that not all dots are shown, with sections %s', async (sections) => {
  const pages = await pagesOf([variant({ type: 'ratio', cells: ['r1c1', 'r1c2'] })], { sections });
  expect(pages.flatMap(textsOf)).toContain('Not every possible dot is shown.');
});

test('answersPerPage gives large answers', async () => {
  const [, ...answers] = await pagesOf([UNIQUE, HARD], { answersPerPage: 1 });
  expect(answers.map((page) => page.at(-1).size > 30)).toEqual([true, true]);
});

test('a handout with small type gets a warning, where another book is refused', async () => {
  const marked = {
    puzzle: UNIQUE,
    candidates: [...UNIQUE].map((clue) => (clue === '.' ? '123456789' : clue)),
  };
  expect(await warningsOf([marked], { perPage: 6 })).toEqual([expect.stringContaining('4 a page would fit')]);
  await expect(warningsOf([marked], { perPage: 6, margin: '48pt' })).rejects.toThrow('too small to read');
});

test('a puzzle that needs a guess gets a warning, and without a rating no level', async () => {
  const guess = [expect.stringMatching(/^puzzle 2 .*would have to guess/)];
  expect(await warningsOf([UNIQUE, HARD], {})).toEqual(guess);
  const caged = { puzzle: HARD, cages: [{ sum: 0, cells: ['r1c1', 'r1c2'] }] };
  expect(await warningsOf([UNIQUE, caged], {})).toEqual(guess);
  expect((await pagesOf([caged], {})).flatMap(textsOf).join()).not.toContain('Diabolical');
});

describe('duplicates', () => {
  const rearranged = (text, source) => Array.from(text, (_, cell) => text[source(cell)]).join('');
  const transposed = (cell) => (cell % 9) * 9 + Math.floor(cell / 9);
  const relabelled = (text) => text.replace(/[12]/g, (digit) => 3 - digit);
  const duplicates = (numbers) => [expect.stringContaining(`puzzles ${numbers} are duplicates`)];

  test('of a classic puzzle are named by their numbers in the book', async () => {
    const bandsTurned = relabelled(UNIQUE.slice(27) + UNIQUE.slice(0, 27));
    expect(await warningsOf([UNIQUE, GUESSY, bandsTurned], { firstNumber: 11 })).toEqual(
      duplicates('11 and 13 (no. 1 and 3 of the input)'),
    );
  });

  test('of a 6x6 may have their rows, stacks and digits swapped', async () => {
    const [first, second] = ['......5..2.4.564..41......2.6.......', '51........6.........2.3....2..1....5'];
    const stacksSwapped = rearranged(first, (cell) => cell - (cell % 6) + ((cell + 3) % 6));
    const copy = relabelled(stacksSwapped.slice(12) + stacksSwapped.slice(0, 12));
    expect(await warningsOf([first, second, copy])).toEqual(duplicates('1 and 3'));
  });

  test('of a variant may be reflected, but must have the same constraints', async () => {
    const reflected = {
      puzzle: rearranged(UNIQUE, transposed),
      constraints: [{ ...cage(0, 1), cells: ['r2c1', 'r1c1'] }],
    };
    expect(await warningsOf([KILLER, variant(cage(0, 9)), UNIQUE, reflected])).toEqual(duplicates('1 and 4'));
  });

  test('of a variant may be relabelled as far as its constraints allow', async () => {
    const plain = variant({ type: 'cage', cells: ['r1c1', 'r1c2'] });
    const reversed = { ...whisper(5), puzzle: UNIQUE.replace(/\d/g, (digit) => 10 - digit) };
    const swapped = (puzzle) => ({ ...puzzle, puzzle: relabelled(UNIQUE) });
    expect(await warningsOf([plain, swapped(plain), whisper(5), reversed, swapped(whisper(5))])).toEqual([
      ...duplicates('1 and 2'),
      ...duplicates('3 and 4'),
    ]);
  });
});
