import { expect, it } from 'vitest';
import {
  canonicalizeSudoku,
  canonicalizeSudokus,
  InputError,
  minimizeSudoku,
  minimizeSudokus,
  solveSudoku,
  solveSudokus,
} from '../../src/index.ts';
import { SOLUTION, UNIQUE } from '../support/samples.ts';

async function collect(results) {
  const all = [];
  for await (const result of results) all.push(result);
  return all;
}

it.each([
  [canonicalizeSudokus, canonicalizeSudoku, {}],
  [minimizeSudokus, minimizeSudoku, { seed: 3 }],
])(
  '%o gives what its function for one puzzle does, and keeps a bad one in its place',
  async (many, one, options) => {
    const [first, second] = await collect(many([UNIQUE, 'no puzzle'], options));
    expect(first).toEqual(one(UNIQUE, options));
    expect(second).toMatchObject({ index: 2, verdict: 'invalid' });
  },
);

it('keeps the digits of an id that no number can hold', () => {
  const record = `{"puzzle": "${UNIQUE}", "id":\n  18446744073709551615}`;
  expect(solveSudoku(record, { keep: true }).id).toBe('18446744073709551615');
});

it('gives the results that came before a source failed', async () => {
  function* puzzles() {
    yield UNIQUE;
    throw new Error('the source broke');
  }
  const results = solveSudokus(puzzles());
  expect((await results.next()).value.solution).toBe(SOLUTION);
  await expect(results.next()).rejects.toThrow('the source broke');
});

it.each([
  [() => solveSudokus(7), 'must be a string, bytes, an iterable or a stream'],
  [() => solveSudoku(7), 'must be a string, an array or an object'],
  [() => solveSudoku(UNIQUE, null), 'the options must be an object'],
])('refuses an argument of the wrong type', (call, message) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(message);
});
