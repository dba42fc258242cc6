import { describe, expect, it } from 'vitest';
import { marksText } from '../../../src/sudoku/marks.ts';
import { HARD, UNIQUE } from '../../support/samples.ts';
import { messageOf, puzzleIn, read } from './support.ts';

const marksIn = (text) => [...puzzleIn(text).candidates].map((mask) => marksText(mask, '123456789'));

describe('HoDoKu lines', () => {
  it('takes placed digits as clues, wherever the line stands', () => {
    const line = `:0100-x:35:${UNIQUE.replace(/[35]/g, '+$&')}::312 313::`;
    for (const text of [line, `id,puzzle\n1,${line}`, JSON.stringify({ id: 1, position: line })])
      expect(read(`${text}\n${HARD}`)).toEqual([UNIQUE, HARD]);
  });

  it('deletes candidates from those that the clues leave', () => {
    expect(marksIn(`:0000:x:${UNIQUE}:412 812::`).slice(0, 4)).toEqual(['45', '57', '3', '49']);
  });

  it('leaves a single for the player to find', () => {
    expect(read(`:0000:x:${UNIQUE}:411::`)).toEqual([UNIQUE]);
  });

  it('names what is wrong', () => {
    expect(messageOf(`:0000:x:${UNIQUE}:41::`)).toMatch('digit, row and column');
    expect(messageOf(`:0000:x:${UNIQUE.slice(1)}:::`)).toMatch('found 80 cells');
  });
});
