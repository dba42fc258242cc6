import { describe, expect, it } from 'vitest';
import { checkQueens } from '../../../../src/queens/commands/check/api.ts';
import { readQueensBoard, renderQueens, solveQueens } from '../../../../src/queens/commands/solve/api.ts';
import { InputError, TimeoutError } from '../../../../src/runtime/errors.ts';

describe('solveQueens', () => {
  it('is lazy, and two of them do not disturb each other', () => {
    const [large, small] = [solveQueens(20), solveQueens(6)];
    expect(small.next().value).toEqual([1, 3, 5, 0, 2, 4]);
    expect(checkQueens(large.next().value).valid).toBe(true);
    expect(small.next().value).toEqual([2, 5, 1, 4, 0, 3]);
    const [huge] = solveQueens(50_000);
    expect(checkQueens(huge)).toMatchObject({ valid: true, n: 50_000 });
  });

  it('completes a board that was read', () => {
    const { n, ...constraints } = readQueensBoard('.x..\n....\n....\n....');
    const [placement, ...others] = solveQueens(n, constraints);
    expect(others).toEqual([]);
    expect(renderQueens(placement, constraints)).toBe('. x Q .\nQ . . .\n. . . Q\n. Q . .\n');
  });

  it('reports the steps of the textbook algorithm', () => {
    const kinds = [];
    expect([...solveQueens(1, { onStep: ({ kind }) => kinds.push(kind) })]).toEqual([[0]]);
    expect(kinds).toEqual(['placed', 'solved', 'popped']);
  });

  it('gives up at the timeout', () => {
    expect(() => [...solveQueens(32, { timeout: 0.02 })]).toThrow(TimeoutError);
  });

  it.each([
    [0, {}],
    ['8', {}],
    [8, { limt: 1 }],
    [8, { one: true, limit: 2 }],
    [8, { fundamental: true, blocked: [[0, 0]] }],
    [8, { engine: 'reference', seed: 1 }],
  ])('refuses %j with %j before anything is read', (n, options) => {
    expect(() => solveQueens(n, options)).toThrow(InputError);
  });
});

describe('renderQueens', () => {
  it.each([1, 10, 11, 101, 1001, 10_001])('spells the columns of N = %i', (n) => {
    const [placement] = solveQueens(n, { one: true });
    expect(renderQueens(placement, { format: 'line' })).toBe(`[${placement.join(', ')}]\n`);
  });

  it('draws a picture without text', () => {
    const svg = renderQueens([1, 3, 0, 2], { format: 'svg', blocked: [[0, 0]] });
    expect(svg.match(/href="#\w+"/g)).toEqual(['href="#blocked"', ...new Array(4).fill('href="#queen"')]);
    expect(svg).not.toMatch(/<text|font/);
  });
});
