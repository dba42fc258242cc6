import { createInterface } from 'node:readline';
import { PassThrough, Readable } from 'node:stream';
import { describe, expect, it } from 'vitest';
import { InputError, listSudokuSolutions, solveSudoku, solveSudokus } from '../../../../src/index.ts';
import {
  CLASHING,
  EMPTY,
  FOUR_SOLUTIONS,
  SOLUTION,
  shifted,
  UNIQUE,
  UNSOLVABLE,
} from '../../../support/samples.ts';

const verdictsOf = async (results) => (await Readable.from(results).toArray()).map(({ verdict }) => verdict);

describe('solveSudoku', () => {
  it('returns the record that the command prints', () => {
    expect(solveSudoku(UNIQUE)).toEqual({
      index: 1,
      line: 1,
      puzzle: UNIQUE,
      verdict: 'unique',
      solution: SOLUTION,
    });
  });

  it.each([[''], ['..3.2.6..'], [CLASHING], [`${UNIQUE}\n${UNIQUE}`], ['\0\0\0']])(
    'calls %j invalid',
    (text) => {
      expect(solveSudoku(text)).toMatchObject({ verdict: 'invalid', message: expect.any(String) });
    },
  );

  it('counts, diagnoses and gives up on request', () => {
    expect(solveSudoku(FOUR_SOLUTIONS, { count: true }).count).toBe(4);
    const { suspects } = solveSudoku(UNSOLVABLE, { diagnose: true }).diagnosis;
    expect(suspects.map(({ cell }) => cell)).toEqual(['r1c1', 'r3c4']);
    expect(solveSudoku(EMPTY, { count: true, limit: 0, timeout: 0.02 }).verdict).toBe('timeout');
  });

  it('takes rules as an option or from the puzzle', () => {
    const puzzle = '2.............62....1....7...6..8...3...9...7...6..4...4....8....52.............3';
    expect(solveSudoku(puzzle).verdict).toBe('multiple');
    expect(solveSudoku(puzzle, { rules: ['diagonal'] }).verdict).toBe('unique');
    expect(solveSudoku({ puzzle, rules: ['diagonal'] })).toMatchObject({
      verdict: 'unique',
      rules: ['diagonal'],
    });
  });

  it.each([
    { timeout: -1 },
    { limit: 5 },
    { one: true, count: true },
    { rules: ['arrow'] },
    { engnie: 'fast' },
  ])('throws on %j', (options) => expect(() => solveSudoku(UNIQUE, options)).toThrow(InputError));
});

describe('solveSudokus', () => {
  const puzzles = [UNIQUE, FOUR_SOLUTIONS, UNIQUE.slice(2), UNSOLVABLE];
  const text = puzzles.join('\n');

  it.each([
    ['a text', () => text],
    ['bytes', () => Buffer.from(text)],
    ['an array', () => puzzles],
    ['a stream of puzzles', () => Readable.from(puzzles)],
    ['a stream of objects', () => Readable.from(puzzles.map((puzzle) => ({ puzzle })))],
    ['a stream cut after each puzzle', () => Readable.from(text.split(/(?=\n)/))],
    ['a stream cut where a 6x6 puzzle could end', () => Readable.from([text.slice(0, 36), text.slice(36)])],
    ['a stream cut anywhere', () => Readable.from(text.match(/.{1,50}/gs))],
  ])('takes %s', async (_, source) => {
    expect(await verdictsOf(solveSudokus(source()))).toEqual(['unique', 'multiple', 'invalid', 'none']);
  });

  const small = '.2.....1.4.....4';

  it('takes the lines of readline for a text, in any layout', async () => {
    const lines = ['# a comment', JSON.stringify({ puzzle: small }), '', ...UNIQUE.match(/.{9}/g), small];
    const input = Readable.from([lines.join('\n')]);
    expect(await verdictsOf(solveSudokus(createInterface({ input })))).toEqual([
      'unique',
      'unique',
      'unique',
    ]);
  });

  it.each([small, JSON.stringify({ puzzle: small })])('takes a stream of puzzles like %s', async (puzzle) => {
    expect(await verdictsOf(solveSudokus(Readable.from([puzzle, puzzle])))).toEqual(['unique', 'unique']);
  });

  it('answers a source that waits for its first result', async () => {
    const stream = new PassThrough({ objectMode: true });
    stream.write(UNIQUE);
    for await (const { verdict } of solveSudokus(stream)) {
      expect(verdict).toBe('unique');
      break;
    }
  });

  it('gives a verdict on elements that JSON cannot hold', async () => {
    const circular = { puzzle: small };
    circular.self = circular;
    const elements = [
      null,
      circular,
      { id: 7n, puzzle: Int32Array.from(small, (cell) => Number(cell) || 0) },
      { puzzle: small, rules: new Set(['thermo']) },
    ];
    expect(await verdictsOf(solveSudokus(elements))).toEqual(['invalid', 'invalid', 'unique', 'invalid']);
  });

  it('throws the error of a source after the results before it', async () => {
    function* failing() {
      yield UNIQUE;
      throw new Error('lost');
    }
    async function* failingLater() {
      yield* failing();
    }
    for (const results of [solveSudokus(failing()), solveSudokus(failingLater())]) {
      expect((await results.next()).value.verdict).toBe('unique');
      await expect(results.next()).rejects.toThrow('lost');
    }
  });

  it('keeps the error of a stream that fails before it is read', async () => {
    const stream = new PassThrough();
    const results = solveSudokus(stream);
    await new Promise((resolve) => stream.destroy(new Error('lost')).on('close', resolve));
    await expect(results.next()).rejects.toThrow('lost');
  });

  it('gives each element of an array one result, whatever it holds', async () => {
    const elements = ['', 'a title', ...UNIQUE.match(/.{9}/g), `${UNIQUE}\n${UNIQUE}`];
    const results = await Readable.from(solveSudokus([...elements, UNIQUE])).toArray();
    expect(results.map(({ verdict }) => verdict)).toEqual([...elements.map(() => 'invalid'), 'unique']);
    expect(results.map(({ line }) => line)).toEqual(results.map(({ index }) => index));
  });

  it('solves an array of bare puzzles as it solves their text', async () => {
    const bare = [UNIQUE, FOUR_SOLUTIONS, UNSOLVABLE, CLASHING, UNIQUE];
    const resultsOf = (source) => Readable.from(solveSudokus(source)).toArray();
    expect(await resultsOf(bare)).toEqual(await resultsOf(bare.join('\n')));
  });

  it.each([{}, { one: true }, { count: true }])(
    'gives plain lines the results of single calls: %j',
    async (options) => {
      const plain = Array.from({ length: 18 }, (_, at) => shifted(UNIQUE, at).replaceAll('.', '.0'[at % 2]));
      const lines = [...plain, UNSOLVABLE, ...plain];
      expect(await Readable.from(solveSudokus(lines.join('\n'), options)).toArray()).toEqual(
        lines.map((line, at) => ({ ...solveSudoku(line, options), index: at + 1, line: at + 1 })),
      );
    },
  );

  it('lets go of a silent stream when its caller stops early', async () => {
    const stream = new PassThrough();
    stream.write(`${UNIQUE}\n`);
    for await (const _ of solveSudokus(stream)) break;
    expect(stream.destroyed).toBe(true);
  });

  it('stops inside a search when its signal is aborted', async () => {
    const results = solveSudokus(EMPTY, { count: true, limit: 0, signal: AbortSignal.timeout(50) });
    await expect(results.next()).rejects.toMatchObject({ name: 'TimeoutError' });
  });
});

describe('listSudokuSolutions', () => {
  it('is lazy, and leaves other searches undisturbed', () => {
    const endless = listSudokuSolutions(EMPTY, { limit: 0 });
    const first = endless.next().value.solution;
    expect([...listSudokuSolutions(FOUR_SOLUTIONS)]).toHaveLength(4);
    const [again, second] = listSudokuSolutions(EMPTY);
    expect([again.solution, second.solution]).toEqual([first, endless.next().value.solution]);
  });
});
