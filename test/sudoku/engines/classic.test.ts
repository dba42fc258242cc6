import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Random } from '../../../src/runtime/random.ts';
import { classicEngine } from '../../../src/sudoku/engines/classic.ts';
import { CLASSIC } from '../../../src/sudoku/model/layout.ts';
import { allDigits } from '../../../src/sudoku/model/puzzle.ts';
import {
  CLASHING,
  EMPTY,
  FOUR_SOLUTIONS,
  HARD,
  SOLUTION,
  UNIQUE,
  UNSOLVABLE,
} from '../../support/samples.ts';
import { reach } from '../../support/searches.ts';
import { faultIn } from '../../support/verifier.ts';
import {
  backtrack,
  candidatesOf,
  listTexts,
  PEERS,
  searchTo,
  strewnGrid,
  thinnedGrid,
} from './classic-support.ts';

const thinned = fc
  .tuple(fc.nat(), fc.integer({ min: 42, max: 51 }))
  .map(([seed, blanks]) => thinnedGrid(seed, blanks));

/** Pencil marks: a thinned grid with some cells cut down to any set of digits, so that it may have no solution. */
const marked = fc
  .tuple(thinned, fc.array(fc.tuple(fc.nat(80), fc.nat(511)), { maxLength: 5 }))
  .map(([text, cuts]) => {
    const candidates = candidatesOf(text);
    for (const [cell, mask] of cuts) if (text[cell] === '.') candidates[cell] = mask;
    return candidates;
  });

describe('the classic engine', () => {
  it.each([
    ['a proper puzzle', UNIQUE, 1],
    ['a hard puzzle', HARD, 1],
    ['a full grid', SOLUTION, 1],
    ['an ambiguous puzzle', FOUR_SOLUTIONS, 4],
    ['an unsolvable puzzle', UNSOLVABLE, 0],
    ['clashing clues', CLASHING, 0],
    ['a grid of ones', '1'.repeat(81), 0],
    ['full boxes whose rows clash', '123123123456456456789789789'.repeat(3), 0],
  ])('counts the solutions of %s', (_, text, count) => {
    expect(searchTo(candidatesOf(text)).found).toBe(count);
  });

  it('finds no solution when any one cell has no candidate', () => {
    for (let cell = 0; cell < 81; cell++) {
      for (const text of [EMPTY, SOLUTION]) {
        expect(searchTo(candidatesOf(text).fill(0, cell, cell + 1))).toMatchObject({ found: 0, nodes: 1 });
      }
    }
  });

  it('sees at once that two lone clues clash, wherever they are', () => {
    for (let cell = 0; cell < 81; cell++) {
      for (const peer of PEERS[cell]) {
        const candidates = candidatesOf(EMPTY);
        candidates[cell] = candidates[peer] = 1 << (cell % 9);
        expect(searchTo(candidates, 1)).toMatchObject({ found: 0, nodes: 1 });
      }
    }
  });

  it('finds no solution when any two cells of a full grid change places', () => {
    for (let a = 0; a < 81; a++) {
      for (let b = 0; b < a; b++) {
        const candidates = candidatesOf(SOLUTION);
        [candidates[a], candidates[b]] = [candidates[b], candidates[a]];
        expect(searchTo(candidates).found).toBe(SOLUTION[a] === SOLUTION[b] ? 1 : 0);
      }
    }
  });

  it('lists and counts what plain backtracking finds, from any candidates', () => {
    fc.assert(
      fc.property(marked, (candidates) => {
        const expected = backtrack(candidates);
        expect(listTexts(candidates).sort()).toEqual(expected.sort());
        expect(searchTo(candidates).found).toBe(expected.length);
      }),
    );
  });

  it('stops at the same solution whether it lists its way there or counts', () => {
    fc.assert(
      fc.property(fc.nat(), fc.nat(), (seed, pick) => {
        // A hard puzzle that lacks a clue has many dead ends between its solutions.
        const clues = [...HARD.matchAll(/\d/g)].map(({ index }) => index);
        const loosened = candidatesOf(HARD);
        loosened[clues[seed % clues.length]] = allDigits(9);
        for (const candidates of [loosened, candidatesOf(thinnedGrid(seed, 55))]) {
          const solutions = listTexts(candidates, 1 + (pick % 500));
          const found = solutions.length;
          expect(searchTo(candidates, found)).toMatchObject({ found, last: solutions.at(-1) });
        }
      }),
      { numRuns: 60 },
    );
  });

  it('counts a repeated ending only once, and counts past 2^32', () => {
    // Each column keeps to three digits in each band, which leaves nine Latin squares of order 3.
    const candidates = candidatesOf(EMPTY).map(
      (_, cell) => 0b111 << (3 * ((cell + Math.floor(cell / 27)) % 3)),
    );
    const { found, nodes } = searchTo(candidates);
    expect(found).toBe(12 ** 9);
    expect(nodes).toBeLessThan(100_000);
  });

  it('carries nothing over from one puzzle to the next', () => {
    const candidates = candidatesOf(thinnedGrid(1, 56));
    expect(searchTo(candidates)).toEqual(searchTo(candidates));
  });

  it('pauses in a long search, and goes on to a true solution', () => {
    const search = classicEngine(CLASSIC, candidatesOf(EMPTY));
    expect(search.advance(100_000)).toBe('paused');
    expect(reach(search, 100_000)).toBe('reached');
    expect(faultIn(CLASSIC, search.solution())).toBeUndefined();
    search.close();
  });

  it('stays exhausted', () => {
    const search = classicEngine(CLASSIC, candidatesOf(FOUR_SOLUTIONS));
    expect([search.advance(9), search.advance(9), search.found]).toEqual(['exhausted', 'exhausted', 4]);
    search.close();
  });

  it('keeps open searches apart, even after one was closed twice', () => {
    const closed = classicEngine(CLASSIC, candidatesOf(EMPTY));
    closed.close();
    closed.close();
    const searches = [UNIQUE, FOUR_SOLUTIONS].map((text) => classicEngine(CLASSIC, candidatesOf(text)));
    for (const search of searches) search.advance(1);
    expect(searches[0].solution().join('')).toBe(SOLUTION);
    for (const search of searches) search.advance(9);
    expect(searches.map((search) => search.found)).toEqual([1, 4]);
    for (const search of searches) search.close();
  });

  it('reports its work', () => {
    expect(searchTo(candidatesOf(UNIQUE))).toMatchObject({ nodes: 1, guesses: 0, prunings: 0 });
    const { guesses, prunings, found } = searchTo(candidatesOf(HARD));
    expect(guesses).toBeGreaterThan(0);
    expect(prunings + found).toBe(guesses + 1);
  });
});

describe('sparse grids', () => {
  const FEW_NODES = 5000;

  it.each([
    ['.....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........', 0],
    ['.....6....59.....82....8....45........3........6..3.54...325..6..................', 2],
    ['..3....8..8......9.....1...............................9.....2..2.........4.....5', 2],
  ])('escapes the trap in %s', (text, count) => {
    const { found, nodes } = searchTo(candidatesOf(text), 2);
    expect(found).toBe(count);
    expect(nodes).toBeLessThan(FEW_NODES);
  });

  it('settles random ones in few nodes', () => {
    const random = new Random(9);
    for (let round = 0; round < 10_000; round++) {
      const text = strewnGrid(random, 10 + random.below(16));
      expect(searchTo(candidatesOf(text), 2).nodes, text).toBeLessThan(FEW_NODES);
    }
  });
});
