import { load } from 'js-yaml';
import { expect, it } from 'vitest';
import { printRegionBoards } from '../../../../src/index.ts';
import { regionGreys } from '../../../../src/regions/draw/view.ts';
import { besideSquare } from '../../../../src/regions/model/board.ts';
import { inCyrillic, pdfInk, pdfPages, pdfPlacedText } from '../../../support/pdf.ts';
import { EXPERT, ROWS } from '../../support.ts';

it('prints no book with a board that is not unique', async () => {
  await expect(printRegionBoards([ROWS, 'AABB/AABB/CCDD/CCDD'])).rejects.toThrow(
    /line 2: the board has more than one/,
  );
});

const SPLIT = 'ABCCA/ABBCC/BBBCC/DDDEC/DDDEE';
const textOf = (book) =>
  pdfPages(book)
    .flatMap((page) => page.map(({ text }) => text))
    .join(' ');

it.each([true, false])(
  'explains split regions only where there is one, with sections %s',
  async (sections) => {
    const [whole, split] = [
      await printRegionBoards([ROWS], { sections }),
      await printRegionBoards([SPLIT], { sections }),
    ];
    expect(textOf(whole)).not.toMatch(/same letter|\bB\b/);
    expect(textOf(split)).toMatch(/same letter/);
    expect(textOf(split).match(/\bA\b(?! solved)/g)).toHaveLength(2);
  },
);

it('puts fewer answers on a page where their names need the width', async () => {
  const book = await printRegionBoards(Array(12).fill(ROWS), {
    minType: '24pt',
    firstNumber: 1000,
    answers: true,
  });
  expect(
    Math.min(
      ...pdfPlacedText(book)
        .flat()
        .map(({ size }) => size),
    ),
  ).toBeGreaterThanOrEqual(24);
});

it('gives neighbouring regions different tints', async () => {
  const regionOf = Array.from(EXPERT.replaceAll('/', ''), (letter) => letter.charCodeAt(0) - 65);
  const greys = regionGreys({ size: 7, labels: [...'ABCDEFG'], regionOf });
  const clashes = regionOf.filter((region, square) =>
    besideSquare(square, 7).some(
      (next) => regionOf[next] !== region && greys[regionOf[next]] === greys[region],
    ),
  );
  expect(clashes).toEqual([]);
  expect(new Set(pdfInk(await printRegionBoards([ROWS])).tints)).toEqual(new Set([0, 12, 100]));
});

it.each([true, false])('can be put wholly into other words, with sections %s', async (sections) => {
  const template = await printRegionBoards([ROWS, SPLIT], { wordingTemplate: true });
  const words = inCyrillic(load(new TextDecoder().decode(template)).words);
  const book = await printRegionBoards([ROWS, SPLIT], { sections, answers: true, wording: { words } });
  expect(textOf(book)).not.toMatch(/[a-z]/);
});
