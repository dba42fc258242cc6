import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Deadline } from '../../../src/runtime/deadline.ts';
import { TimeoutError } from '../../../src/runtime/errors.ts';
import { solveRun, UNDECIDED } from '../../../src/sudoku/engines/classic.ts';
import { CLASSIC } from '../../../src/sudoku/model/layout.ts';
import { corpusLines, hasCorpus } from '../../support/corpus.ts';
import { CLASHING, EMPTY, FOUR_SOLUTIONS, SOLUTION, UNIQUE, UNSOLVABLE } from '../../support/samples.ts';
import { faultIn } from '../../support/verifier.ts';
import { candidatesOf, searchTo, thinnedGrid } from './classic-support.ts';

const ALL = Number.POSITIVE_INFINITY;

/** The last puzzle has nothing after it, as in a file without a final newline. */
function solveLines(puzzles, limit, { gap = '\n', solutions = true, deadline = Deadline.never } = {}) {
  const run = { bytes: Buffer.from(puzzles.join(gap)), count: puzzles.length, stride: 81 + gap.length };
  const results = solveRun(run, { limit, solutions }, deadline);
  const text = Buffer.from(results.solutions).toString();
  return { counts: [...results.counts], text, lines: text.split('\n'), stats: results.stats };
}

describe('solveRun', () => {
  it('writes a line for each solution, with either kind of blank', () => {
    expect(solveLines([UNIQUE, UNIQUE.replaceAll('.', '0')], 2)).toEqual({
      counts: [1, 1],
      text: `${SOLUTION}\n${SOLUTION}\n`,
      lines: [SOLUTION, SOLUTION, ''],
      stats: { nodes: 2, guesses: 0, prunings: 0 },
    });
  });

  it.each([
    [1, [1, 0, 0, 1]],
    [2, [2, 0, 0, 1]],
    [ALL, [4, 0, 0, 1]],
  ])('counts up to a limit of %d', (limit, counts) => {
    const puzzles = [FOUR_SOLUTIONS, CLASHING, UNSOLVABLE, UNIQUE];
    expect(solveLines(puzzles, limit, { solutions: false })).toMatchObject({ counts, text: '' });
  });

  it('leaves a long count undecided, and goes on', () => {
    expect(solveLines([EMPTY, UNIQUE], ALL).counts).toEqual([UNDECIDED, 1]);
  });

  it('leaves no trace of an earlier run in the line of an unsolvable puzzle', () => {
    solveLines([UNIQUE], 2);
    expect(solveLines([UNSOLVABLE], 2).text).toBe(`${UNSOLVABLE}\n`);
  });

  it('tells broken puzzles among easy ones from solved ones', () => {
    // Each swap of two cells leaves some houses whole and breaks others, and a blank is filled by a single.
    const swapped = (a, b) =>
      Object.assign([...SOLUTION], { [a]: SOLUTION[b], [b]: SOLUTION[a], 80: '.' }).join('');
    const broken = [
      swapped(0, 1),
      swapped(0, 9),
      swapped(0, 3),
      `${SOLUTION[1]}.${SOLUTION.slice(2)}`,
      CLASHING,
    ];
    const easy = Array(7).fill(`.${SOLUTION.slice(1)}`);
    for (const [at, puzzle] of broken.entries()) {
      const puzzles = Array(300)
        .fill(easy.toSpliced(at, 0, puzzle))
        .flat();
      expect(solveLines(puzzles, 2).counts).toEqual(puzzles.map((text) => Number(text !== puzzle)));
    }
  });

  it('takes an empty run', () => {
    expect(solveLines([], 2)).toMatchObject({ counts: [], text: '' });
  });

  it('stops when the deadline has passed', () => {
    expect(() => solveLines([UNIQUE], 2, { deadline: Deadline.after(0) })).toThrow(TimeoutError);
  });

  it('agrees with the engine on counts and first solutions, at any length and stride', () => {
    const gaps = fc.constantFrom('', '\n', '\r\n', `,${SOLUTION}\n`, ' '.repeat(40_000));
    fc.assert(
      fc.property(fc.nat(1e6), fc.nat(600), gaps, fc.constantFrom(1, 2, 50), (seed, length, gap, limit) => {
        const puzzles = Array.from({ length }, (_, k) => thinnedGrid(seed + k, 35 + ((seed + (k % 8)) % 36)));
        const { counts, lines } = solveLines(puzzles, limit, { gap });
        expect(counts).toEqual(puzzles.map((text) => searchTo(candidatesOf(text), limit).found));
        expect(lines.slice(0, -1)).toEqual(puzzles.map((text) => searchTo(candidatesOf(text), 1).last));
      }),
      { numRuns: 15 },
    );
  });
});

describe.skipIf(!hasCorpus)('solveRun on the corpus', () => {
  it.each(['easy', '17-clue', 'top1465', 'hardest'])('proves every puzzle of %s unique', (name) => {
    const puzzles = corpusLines('bench', `${name}.txt`);
    const { counts, lines } = solveLines(puzzles, 2);
    expect(new Set(counts)).toEqual(new Set([1]));
    // The verifier is slow, so it judges a sample.
    for (let k = 0; k < puzzles.length; k += 29) {
      expect(faultIn(CLASSIC, [...lines[k]].map(Number), candidatesOf(puzzles[k]))).toBeUndefined();
    }
  });

  it('counts puzzles with many solutions', () => {
    const { counts } = solveLines(corpusLines('bench', 'many-solutions.txt'), ALL);
    expect(counts).toEqual(corpusLines('bench', 'many-solutions.counts').map(Number));
  });

  it('gives the known verdicts', () => {
    for (const line of corpusLines('bench', 'verdicts.txt')) {
      const [puzzle, count, solution] = line.split(':');
      const { counts, lines } = solveLines([puzzle], ALL);
      expect(counts).toEqual([Number(count)]);
      if (solution) expect(lines[0]).toBe(solution);
    }
  });

  it('settles the puzzles that broke other solvers', () => {
    const cases = corpusLines('reported.txt').map((line) => line.split(' '));
    const { counts } = solveLines(
      cases.map(([puzzle]) => puzzle),
      2,
    );
    expect(counts).toEqual(cases.map(([, verdict]) => ({ unique: 1, multiple: 2 })[verdict] ?? 0));
  });
});
