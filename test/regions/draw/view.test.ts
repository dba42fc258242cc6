import { expect, it } from 'vitest';
import { hexOf, regionColours } from '../../../src/regions/draw/view.ts';
import { readOneBoard } from '../../../src/regions/input/reader.ts';

it('keeps the colours of coloured squares, and gives other regions unused ones', () => {
  const { board } = readOneBoard('🟥🟥🟪🟪/🟥🟥🟪🟪/🐸🐸🐙🐙/🐸🐸🐙🐙');
  const colours = regionColours(board).map(hexOf);
  expect([0, 2].map((square) => colours[board.regionOf[square]])).toEqual(['#ff8787', '#d7afff']);
  expect(new Set(colours).size).toBe(4);
});
