import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { Phrasebook } from '../../../../src/draw/book/wording.ts';
import { printSudokus, solveSudoku } from '../../../../src/index.ts';
import { shadingOf } from '../../../../src/sudoku/commands/print/example.ts';
import { SudokuWords, sudokuPhrases } from '../../../../src/sudoku/commands/print/words.ts';
import { withConstraints } from '../../../../src/sudoku/constraints/json.late.ts';
import { CLASSIC } from '../../../../src/sudoku/model/layout.ts';
import { scratchFolder, solve } from '../../../support/command.ts';
import { inCyrillic, pdfInk, pdfNavigation, pdfPlacedText } from '../../../support/pdf.ts';
import { GUESSY, SOLUTION, UNIQUE } from '../../../support/samples.ts';
import { EXAMPLES } from '../../constraints/examples.ts';

const variant = (...types) => ({
  puzzle: UNIQUE,
  constraints: types.map((type) => ({ type, ...EXAMPLES[type].kept[0] })),
});
const KILLER = variant('cage');
const print = (puzzles, options) => printSudokus(puzzles, { threads: 1, ...options });
const textOf = (page) => page.map(({ text }) => text).join(' ');
const pagesOf = async (puzzles, options) => pdfPlacedText(await print(puzzles, options)).map(textOf);
const templateOf = async (puzzles, wording) =>
  load(new TextDecoder().decode(await print(puzzles, { wordingTemplate: true, wording })));

describe('wording', () => {
  test.each([true, false])('leaves no English in a book, with sections %s', async (sections) => {
    const puzzles = [
      ...[UNIQUE, GUESSY, KILLER, variant('palindrome', 'whisper'), variant('xv', 'ratio')],
      variant('same-values', 'equal-sums', 'contains', 'indexing', 'pair-table'),
      '......5..2.4.564..41......2.6.......',
      { puzzle: UNIQUE, title: 'Prime Time', author: 'Ада', prose: 'Normal rules apply.\nHave fun.' },
    ];
    const words = inCyrillic((await templateOf(puzzles)).words);
    const wording = { author: 'Ада', copyright: '© Ада', introduction: 'Привет.', words };
    const book = await print(puzzles, { sections, answers: true, wording });
    const text = [...pdfPlacedText(book).map(textOf), ...pdfNavigation(book).bookmarks].join(' ');
    // What is left are the keys of marks, which are in capitals but for that of the pair table.
    expect(text.replace(/\bTa\b/g, '').match(/[A-Za-z][a-z]+/g)).toBeNull();
    expect(text).toMatch(/[а-я] \( ?P\):/);
  });

  test('knows the rule of every kind, so that one file serves many books', () => {
    const phrasebook = new Phrasebook();
    for (const [type, { kept, broken }] of Object.entries(EXAMPLES)) {
      if (type === 'pair-table' || type === 'custom') continue;
      for (const fields of [...kept, ...broken])
        new SudokuWords(phrasebook).variantRules(withConstraints(CLASSIC, [{ type, ...fields }]));
    }
    const words = Object.fromEntries(
      [...phrasebook.said].filter((english) => !/r\dc\d/.test(english)).map((english) => [english, 'other']),
    );
    expect(Object.keys(words).length).toBeGreaterThan(50);
    expect(() => new Phrasebook({ words }).checkKeys(sudokuPhrases)).not.toThrow();
  });

  test('has a template that keeps what is replaced', async () => {
    const template = await templateOf([KILLER], { author: 'Ada', words: { Hard: 'Schwer' } });
    expect(template).toMatchObject({ author: 'Ada', words: { Hard: 'Schwer', Killer: 'Killer' } });
  });

  test('puts a long introduction on as many pages as it takes', async () => {
    const introduction = Array.from({ length: 1500 }, (_, at) => `w${at}`).join(' ');
    const wording = { author: 'Ada', copyright: '© Ada\nISBN 1', introduction };
    const pages = await pagesOf([UNIQUE], { sections: true, paper: 'a5', gutter: '5mm', wording });
    expect(pages.slice(0, 2)).toEqual(['Sudoku Ada 1 puzzle easy', '© Ada ISBN 1']);
    expect(pages.join(' ').match(/w\d+/g).join(' ')).toBe(introduction);
    const rules = pages.findIndex((page) => page.startsWith('How to play')) + 1;
    expect(rules).toBeGreaterThan(6);
    expect(pages[2]).toContain(`Introduction 4 How to play ${rules}`);
  });

  test('takes what the built-in font lacks from a font of your own', async () => {
    const font = readFileSync(
      createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuMathTeXGyre.ttf'),
    );
    const [page] = pdfPlacedText(await print([UNIQUE], { font, wording: { words: { Easy: '𝔖' } } }));
    expect(page.at(-1)).toMatchObject({ text: '𝔖', font: 'DejaVuMathTeXGyre-Regular' });
  });

  test.each([
    [{ autor: 'Ada' }, 'there is no key "autor"; did you mean "author"?'],
    [{ author: ['Ada'] }, '"author" must be text'],
    [{ words: 'Inhalt' }, '"words" must pair'],
    [{ words: { Contnets: 'Inhalt' } }, '"Contnets" is not a phrase of the book; did you mean "Contents"?'],
    [
      { words: { 'Thermometer: digits rise from the bulbs.': 'x' } },
      'did you mean "Thermometer: digits rise',
    ],
    [{ words: { Contents: null } }, '"Contents" has no replacement'],
    [{ words: { 'Puzzle {number}': 'Rätsel {nummer}' } }, 'has no {nummer}'],
    [{ words: { 'Puzzle {number}': 'Rätsel' } }, 'must keep {number}'],
    [{ words: { Contents: '目次' } }, 'wording of "Contents", the "目" (U+76EE) needs a font'],
    [{ words: { 'Puzzle {number}': 'חידה {number}' } }, 'right-to-left'],
    [{ words: { 'Puzzle {number}': `${'long '.repeat(50)}{number}` } }, 'does not fit in type of 6 pt'],
  ])('refuses %j', async (wording, message) => {
    await expect(print([UNIQUE], { wording })).rejects.toThrow(message);
  });

  test('keeps the line breaks of an introduction, but for those of wrapping', async () => {
    const long = 'This line is long enough to have been wrapped by an';
    const introduction = `${long}\neditor.\n\nLove,\nAda`;
    const page = pdfPlacedText(await print([UNIQUE], { wording: { introduction } }))[1];
    expect(page.map(({ text }) => text)).toEqual(expect.arrayContaining([`${long} editor.`, 'Love,', 'Ada']));
  });

  test.each([
    ['title: A\nautor: Ada', 'line 2: in the wording, there is no key "autor"'],
    ['words:\n  Easy: Contnets\n  "Contnets": x', 'line 3: in the wording, "Contnets" is not a phrase'],
    ['title: A\ntitle: B', 'line 2: this key has been given before'],
    ['author: Ada # me\ntitle: Sudoku #1', 'line 2: # starts a comment'],
    ['words:\n  Puzzle {number}: Nr. #{number}', 'line 2: # starts a comment'],
  ])('names the file and line of the fault in %j', (text, message) => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'w.yaml'), text);
    const { stderr } = solve(['sudoku', 'print', UNIQUE, '--wording', 'w.yaml', '-o', 'book.pdf'], { cwd });
    expect(stderr).toContain(`w.yaml, ${message}`);
  });

  test('comes from a file, which the template starts', () => {
    const cwd = scratchFolder();
    const run = (...flags) => solve(['sudoku', 'print', UNIQUE, ...flags], { cwd });
    const template = run('--wording-template', '-o', '-').stdout;
    writeFileSync(join(cwd, 'de.yaml'), template.replace('"Easy"', 'Leicht'));
    expect(run('--wording', 'de.yaml', '-o', 'book.pdf')).toMatchObject({ status: 0, stderr: '' });
    expect(pdfPlacedText(readFileSync(join(cwd, 'book.pdf'))).map(textOf)).toEqual([
      expect.stringMatching(/Leicht$/),
    ]);
    writeFileSync(join(cwd, 'de.json'), '{"author": "Ada",\n"author": "Bea"}');
    expect(run('--wording', 'de.json', '-o', 'book.pdf').stderr).toContain('de.json, line 2');
  });
});

describe('large print and print on demand', () => {
  const puzzles = [UNIQUE, KILLER, variant('xv', 'thermo'), variant('sandwich')];
  const wording = { author: 'Ada', copyright: '© Ada', introduction: 'Welcome.' };
  const smallestType = (book) =>
    Math.min(...pdfPlacedText(book).flatMap((page) => page.map(({ size }) => size)));

  test.each([true, false])('nothing is below minType, with sections %s', async (sections) => {
    expect(
      smallestType(await print(puzzles, { minType: '16pt', sections, answers: true, wording })),
    ).toBeGreaterThanOrEqual(16);
  });

  test('a size that cannot be kept is refused, with one that can', async () => {
    const design = { paper: '6x9in', answers: true };
    await expect(print([KILLER], { ...design, minType: '16pt' })).rejects.toThrow('or --min-type 14.5pt');
    expect(smallestType(await print([KILLER], { ...design, minType: '14.5pt' }))).toBeGreaterThanOrEqual(
      14.5,
    );
    await expect(print([UNIQUE], { perPage: 6, minType: '16pt' })).rejects.toThrow('2 a page would fit');
  });

  test('the size that is advised is the largest, though a text shrinks with it', async () => {
    const wordy = [{ puzzle: UNIQUE, prose: 'word '.repeat(250) }];
    const at = (size) => print(wordy, { paper: '6x9in', minType: `${size}pt` });
    const size = Number(/--min-type ([\d.]+)pt/.exec(await at(20).catch(String))[1]);
    expect(smallestType(await at(size))).toBeGreaterThanOrEqual(size);
    await expect(at(size + 0.5)).rejects.toThrow(`--min-type ${size}pt`);
  });

  test('a puzzle that is alone fills its page, and none is smaller than its answer', async () => {
    const digitSizes = async (some) =>
      pdfPlacedText(await print(some, { minType: '16pt', paper: 'letter', answers: true })).map((page) =>
        Math.max(...page.filter(({ text }) => /^\d$/.test(text)).map(({ size }) => size)),
      );
    const [alone] = await digitSizes([UNIQUE]);
    const [two, last, ...answers] = await digitSizes([UNIQUE, UNIQUE, UNIQUE]);
    expect(last).toBe(alone);
    expect(answers[0]).toBeLessThanOrEqual(two);
  });

  test('forPrint leaves out what a press has no use for, and what it would lose', async () => {
    const book = await print(puzzles, {
      forPrint: true,
      paper: '6x9in',
      sections: true,
      answers: true,
      wording,
    });
    const { widths, tints } = pdfInk(book);
    expect(Buffer.from(book).toString('latin1')).not.toMatch(
      /\/(Annots|Outlines|Title|Author|Producer|Creator|Metadata|XYZ)\b/,
    );
    expect(smallestType(book)).toBeGreaterThanOrEqual(7);
    expect(Math.min(...widths)).toBeCloseTo(0.755, 2);
    expect(Math.min(...tints.filter(Boolean))).toBeGreaterThanOrEqual(10);
  });
});

test('the solved example keeps the rules of its kind, and is not an answer', async () => {
  const puzzle = variant('thermo', 'whisper', 'arrow');
  const page = pdfPlacedText(await print([puzzle], { sections: true }))[2];
  const grid = page
    .map(({ text }) => text)
    .filter((text) => /^\d$/.test(text))
    .slice(1)
    .join('');
  expect(solveSudoku({ ...puzzle, puzzle: grid })).toMatchObject({ verdict: 'unique', solution: grid });
  expect([...grid].filter((digit, cell) => digit === SOLUTION[cell]).length).toBeLessThan(29);
});

test('an example explains its shading, and a mixed section has none', async () => {
  const rulesPage = async (puzzle) => (await pagesOf([puzzle], { sections: true }))[2];
  const { solution } = solveSudoku({ puzzle: '.'.repeat(36), rules: ['anti-knight'] });
  expect(await rulesPage({ puzzle: `.${solution.slice(1)}`, rules: ['anti-knight'] })).toContain(
    'bold digit',
  );
  expect(new Set(shadingOf({ ...CLASSIC, rules: ['anti-knight'] }).cells)).toEqual(
    new Set([21, 23, 29, 33, 47, 51, 57, 59]),
  );
  expect(await rulesPage(UNIQUE)).toContain('one box shaded');
  expect(await rulesPage(variant('thermo', 'whisper', 'arrow', 'xv'))).not.toContain('example');
});

test('prose that names colours has the keys beside it, and the page says what it lacks', async () => {
  const puzzle = { ...variant('renban', 'whisper'), prose: 'Pink and green lines.', unread: ['2 circles'] };
  expect((await pagesOf([puzzle], { sections: true })).at(-1)).toMatch(
    /printed in grey.*not shown here: 2 circles.*\(W\).*\(R\)/,
  );
});

test("a setter's rule names its kind, and one that names cells stands under its puzzle", async () => {
  const custom = (name, holds) => ({
    puzzle: UNIQUE,
    constraints: [{ type: 'custom', name, text: 'See.', cells: ['r1c1', 'r1c2'], window: 2, holds }],
  });
  const leaping = { puzzle: UNIQUE, constraints: [{ type: 'thermo', cells: ['r1c1', 'r1c7'] }] };
  const puzzles = [custom('even line', '(a + b) % 2 == 0'), custom('long line', 'a + b > 9'), leaping];
  const pages = await pagesOf(puzzles, { sections: true });
  expect(pages[1]).toMatch(/Even line Sudoku: Easy .* Long line Sudoku: Easy/);
  expect(pages.filter((page) => page.includes('r1c7'))).toEqual([pages.at(-1)]);
});

test("a killer's answer has no sums", async () => {
  const pages = await pagesOf([KILLER], { answers: true });
  expect(pages.map((page) => page.includes(' 12 '))).toEqual([true, false]);
});

describe("a setter's text", () => {
  const wordy = (words) => ({ puzzle: GUESSY, prose: 'word '.repeat(words) });

  test('stands under the board, with ? for what cannot be drawn', async () => {
    const warnings = [];
    const puzzle = { puzzle: UNIQUE, title: '数 {author}', author: 'Ada', prose: 'Have fun.' };
    const [page] = await pagesOf([puzzle], { onWarning: (message) => warnings.push(message) });
    expect(page).toContain('“? {author}” by Ada Have fun.');
    expect(warnings).toEqual([expect.stringContaining('"数" (U+6570) needs a font')]);
  });

  test('does not shrink other boards when it is long', async () => {
    const clueSize = (page) => page.find(({ text }, at) => text === '3' && at > 2).size;
    const [plain] = pdfPlacedText(await print(Array(4).fill(UNIQUE)));
    const pages = pdfPlacedText(await print([...Array(4).fill(UNIQUE), wordy(900), UNIQUE]));
    expect(pages.map((page) => textOf(page).match(/Puzzle/g).length)).toEqual([4, 1, 1]);
    expect([pages[0], pages[2]].map(clueSize)).toEqual([clueSize(plain), clueSize(plain)]);
    expect(textOf(pages[1]).match(/word/g)).toHaveLength(900);
  });

  test('is blamed when no page can hold it', async () => {
    await expect(print([UNIQUE, wordy(1500), UNIQUE], { paper: 'a5' })).rejects.toThrow(
      /the text under puzzle 2 leaves .*; it needs a shorter text/,
    );
  });
});
