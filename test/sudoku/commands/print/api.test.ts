import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { frameOf, slotsOn } from '../../../../src/draw/book/page.ts';
import { printSudokus } from '../../../../src/index.ts';
import { pdfPages } from '../../../support/pdf.ts';
import { CLASHING, FOUR_SOLUTIONS, HARD, SOLUTION, UNIQUE, UNSOLVABLE } from '../../../support/samples.ts';

const textsOf = (page) => page.map(({ text }) => text);
const firstPage = async (puzzles, options) => pdfPages(await printSudokus(puzzles, options))[0];
const dejaVu = (name) =>
  readFileSync(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`));

test("a page holds the title, its number, and each puzzle's number, level and clues", async () => {
  const clues = (puzzle) => puzzle.match(/\d/g);
  expect(textsOf(await firstPage([UNIQUE, HARD], { title: 'Sunday' }))).toEqual([
    ...['Sunday', '1'],
    ...['Puzzle 1', ...clues(UNIQUE), 'Easy'],
    ...['Puzzle 2', ...clues(HARD), 'Diabolical'],
  ]);
});

test('answers follow the puzzles, with clues in bold and the rest not', async () => {
  const pages = pdfPages(await printSudokus(Array(5).fill(UNIQUE), { perPage: 2, answers: true }));
  expect(pages.map((page) => textsOf(page).filter((text) => /^(Puzzle|Answer) /.test(text)).length)).toEqual([
    2, 2, 1, 5,
  ]);
  const digits = pages[3].slice(textsOf(pages[3]).indexOf('Answer 5') + 1);
  const inFont = (name) => textsOf(digits.filter(({ font }) => font === name));
  expect(inFont('DejaVuSans-Bold')).toEqual(UNIQUE.match(/\d/g));
  expect(inFont('DejaVuSans')).toEqual([...SOLUTION].filter((_, cell) => UNIQUE[cell] === '.'));
});

test('the same puzzles give the same file, on the paper asked for', async () => {
  const [first, second] = [
    await printSudokus(UNIQUE, { paper: 'letter' }),
    await printSudokus(UNIQUE, { paper: 'letter' }),
  ];
  expect(Buffer.compare(first, second)).toBe(0);
  expect(Buffer.from(first).toString('latin1')).toContain('/MediaBox [0 0 612 792]');
});

test.each(['a4', 'letter', '6x9in', '297x210mm'])(
  'boards on %s paper keep apart, inside even margins',
  (paper) => {
    for (const boards of [1, 2, 4, 6, 12]) {
      const frame = frameOf({ paper });
      const slots = slotsOn(frame, boards, 3);
      const last = slots.at(-1);
      expect(slots[0].x).toBeGreaterThanOrEqual(-0.01);
      expect(frame.width - last.x - last.side).toBeCloseTo(slots[0].x);
      expect(frame.height - last.y - last.side).toBeGreaterThan(30);
      for (const [at, slot] of slots.slice(1).entries()) {
        expect(Math.max(slot.x - slots[at].x, slot.y - slots[at].y - 30)).toBeGreaterThan(
          slot.side + 20 * frame.scale,
        );
      }
    }
  },
);

test('titles print in Latin, Cyrillic and Greek, and a long one takes two lines', async () => {
  const mixed = textsOf(await firstPage(UNIQUE, { title: 'Cafe\u0301 Судоку Γρίφοι' }));
  expect(mixed.slice(0, 3).join('')).toBe('Café Судоку Γρίφοι');
  const title = 'many words '.repeat(12).trim();
  expect(
    textsOf(await firstPage(UNIQUE, { title }))
      .slice(0, 2)
      .join(' '),
  ).toBe(title);
});

test('each script of a title is shaped apart, with the digits and signs around it', async () => {
  const page = await firstPage(UNIQUE, { title: '24 puzzles: ດີ 2' });
  expect(textsOf(page).slice(0, 2)).toEqual(['24 puzzles: ', 'ດີ 2']);
});

test('a font of your own draws what the built-in one cannot', async () => {
  await expect(printSudokus(UNIQUE, { title: '𝔖' })).rejects.toThrow('"𝔖" (U+1D516) needs a font');
  const page = await firstPage(UNIQUE, { title: '𝔖Ж', font: dejaVu('DejaVuMathTeXGyre') });
  expect(page.slice(0, 2)).toEqual([
    { text: '𝔖', font: 'DejaVuMathTeXGyre-Regular' },
    { text: 'Ж', font: 'DejaVuSans-Bold' },
  ]);
});

test.each([
  [{ title: '数独' }, '"数" (U+6570) needs a font'],
  [{ title: 'a\x1b[31m' }, 'character U+001B'],
  [{ title: 'w'.repeat(400) }, 'too long'],
  [{ title: 'סודוקו 12' }, 'right-to-left'],
  [{ font: Buffer.from('not a font') }, 'not a usable TrueType'],
  [{ font: dejaVu('DejaVuSerif').subarray(0, 5000) }, 'not a usable TrueType'],
  [{ font: dejaVu('DejaVuSerif'), title: '' }, 'the title is empty'],
  [{ perPage: 3 }, 'perPage must be 1, 2, 4 or 6'],
  [{ paper: '6x9' }, 'paper must be a4, a5, letter, or a width and height'],
  [{ paper: '0x9in' }, 'paper must be'],
  [{ paper: '600x900in' }, 'at most 200in'],
  [{ gutter: '-1in' }, 'gutter must be a length'],
  [{ margin: '4in' }, 'the margins leave 6.8 mm by 93.8 mm'],
  [
    { paper: '3x4in', perPage: 6 },
    /at 6 a page, puzzle 1 is too small to read: it has type of .* pt.*; 1 a page would fit/,
  ],
  [{ paper: 'a5', answersPerPage: 24 }, 'answer 1 is too small to read'],
])('bad design %# is refused', async (options, message) => {
  await expect(printSudokus(UNIQUE, options)).rejects.toThrow(message);
});

test('puzzles that are not unique are refused by number', async () => {
  await expect(printSudokus([UNIQUE, FOUR_SOLUTIONS, HARD, UNSOLVABLE, CLASHING])).rejects.toThrow(
    /puzzle 2 .*more than one.*puzzle 4 .*no solution.*puzzle 5 .*clash.*no\. 2, 4, 5$/s,
  );
  await expect(printSudokus('')).rejects.toThrow('found no puzzle');
});
