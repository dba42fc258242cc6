import { describe, expect, test } from 'vitest';
import {
  explainSudoku,
  generateSudokus,
  InputError,
  rateSudoku,
  solveSudoku,
} from '../../../../src/index.ts';
import { Deadline } from '../../../../src/runtime/deadline.ts';
import { finish } from '../../../../src/runtime/pausable.ts';
import { Random } from '../../../../src/runtime/random.ts';
import type { UniquePuzzle } from '../../../../src/sudoku/commands/generate/generator.ts';
import { KIND_NAMES, PUZZLE_KINDS } from '../../../../src/sudoku/commands/generate/kinds.ts';
import { Partitioner } from '../../../../src/sudoku/commands/generate/partition.ts';
import { randomRegions } from '../../../../src/sudoku/commands/generate/regions.ts';
import { requestsOf } from '../../../../src/sudoku/commands/generate/request.ts';
import { task } from '../../../../src/sudoku/commands/generate/sudoku-generate.task.ts';
import { levelOfPuzzle } from '../../../../src/sudoku/logic/player/grade.ts';

async function generate(options) {
  const puzzles = [];
  for await (const puzzle of generateSudokus({ seed: 1, threads: 1, ...options })) puzzles.push(puzzle);
  return puzzles;
}

const stated = ({ puzzle, box, rules, regions, cages, constraints }) =>
  JSON.parse(JSON.stringify({ puzzle, box, rules, regions, cages, constraints }));
const clueCount = ({ puzzle }) => puzzle.replaceAll('.', '').length;
const squareOf = (name) => name.match(/\d+/g).map((number) => number - 1);
const pathOf = ({ bulb = [], cells }) => [...bulb, ...cells].map(squareOf);

function isConnected(squares) {
  const reached = new Set([squares[0]]);
  for (const [r, c] of reached)
    for (const other of squares)
      if (Math.abs(other[0] - r) + Math.abs(other[1] - c) === 1) reached.add(other);
  return reached.size === squares.length;
}

const regionsOf = (regions, size) =>
  [...new Set(regions)].map((label) =>
    [...regions].flatMap((own, cell) => (own === label ? [[Math.floor(cell / size), cell % size]] : [])),
  );

const IMAGES = {
  rotate180: ([r, c], n) => [n - r, n - c],
  rotate90: ([r, c], n) => [c, n - r],
  mirror: ([r, c], n) => [r, n - c],
  diagonal: ([r, c]) => [c, r],
};

function expectSymmetric(shapes, symmetry, size) {
  const keys = (all) => all.map((shape) => shape.map(String).sort().join(' ')).sort();
  const images = shapes.map((shape) => shape.map((square) => IMAGES[symmetry](square, size - 1)));
  expect(keys(images)).toEqual(keys(shapes));
}

describe('a puzzle is unique, and not without its kind', () => {
  test.each([
    ...KIND_NAMES.map((kind) => ({ kind: [kind], size: 6 })),
    { kind: ['killer', 'thermo'], size: 6 },
    // These are proved by the player's techniques alone.
    { kind: ['killer'], difficulty: 'medium' },
    { kind: ['killer', 'arrow', 'jigsaw'], size: 6, difficulty: 'easy' },
    { kind: ['jigsaw', 'sandwich'], size: 6 },
    { kind: ['kropki'], size: 6, clues: 0 },
    { kind: ['arrow', 'xv'], size: 8, rules: ['diagonal'], difficulty: 'easy' },
  ])('%j', async (options) => {
    const [made] = await generate(options);
    const puzzle = stated(made);
    expect(solveSudoku(puzzle)).toMatchObject({ verdict: 'unique', solution: made.solution });
    expect(made.rules).toEqual(options.rules);
    for (const kind of options.kind) {
      const { types, negatives = [] } = PUZZLE_KINDS[kind];
      const constraints = puzzle.constraints?.filter(({ type }) => ![...types, ...negatives].includes(type));
      const lost = { jigsaw: { regions: undefined, rules: ['no-boxes'] }, killer: { cages: undefined } }[
        kind
      ];
      expect(solveSudoku(stated({ ...puzzle, constraints, ...lost })).verdict).toBe('multiple');
    }
  });
});

test.each([
  [9, 'none'],
  [6, 'rotate180'],
  [6, 'diagonal'],
  [7, 'mirror'],
])('a killer of size %d and symmetry %s is small connected cages alone', async (size, symmetry) => {
  const [made] = await generate({ kind: 'killer', size, symmetry });
  const cages = made.cages.map(pathOf);
  expect(clueCount(made)).toBe(0);
  expect(new Set(cages.flat().map(String)).size).toBe(size * size);
  expect(cages.filter((cage) => cage.length < 2 || cage.length > 5 || !isConnected(cage))).toEqual([]);
  if (symmetry !== 'none') expectSymmetric(cages, symmetry, size);
  expect('regions' in made).toBe(size === 7);
});

test.each(Object.keys(IMAGES))(
  'regions with symmetry %s are connected, equal and no rectangles',
  (symmetry) => {
    const random = new Random(1);
    let found: string | undefined;
    while (!found) found = randomRegions(new Partitioner(9, symmetry), random);
    const regions = regionsOf(found, 9);
    expect(regions.map(({ length }) => length)).toEqual(Array(9).fill(9));
    expect(regions.every(isConnected)).toBe(true);
    const span = (region, axis) => new Set(region.map((square) => square[axis])).size;
    expect(regions.filter((region) => span(region, 0) * span(region, 1) === 9)).toEqual([]);
    expectSymmetric(regions, symmetry, 9);
  },
);

test.each(['rotate90', 'mirror'])('lines with symmetry %s neither meet nor cross', async (symmetry) => {
  const [made] = await generate({ kind: ['thermo', 'whisper'], symmetry, difficulty: 'easy' });
  const lines = made.constraints.map(pathOf);
  const steps = lines.flatMap((line) => line.slice(1).map((to, at) => [line[at], to]));
  for (const [[r1, c1], [r2, c2]] of steps) expect(Math.max(Math.abs(r1 - r2), Math.abs(c1 - c2))).toBe(1);
  const points = [...lines.flat(), ...steps.map(([[r1, c1], [r2, c2]]) => [(r1 + r2) / 2, (c1 + c2) / 2])];
  expect(new Set(points.map(String)).size).toBe(points.length);
  expectSymmetric(lines, symmetry, 9);
  expectSymmetric(regionsOf(made.puzzle.replace(/\d/g, 'x'), 9), symmetry, 9);
});

describe('levels', () => {
  test.each([
    { kind: 'kropki', size: 6, difficulty: ['easy', 'medium', 'hard', 'diabolical'] },
    { kind: 'jigsaw', difficulty: ['hard'] },
    { kind: 'killer', size: 8, difficulty: ['easy', 'medium', 'hard', 'diabolical'] },
    { size: 8, difficulty: ['medium'] },
  ])('the level that print works out is the one asked for: %j', async (options) => {
    for (const request of requestsOf({ ...options, seed: 1 })) {
      const run = await task.prepare(request);
      let made: UniquePuzzle | undefined;
      for (let first = 0; !made; first++) [made] = finish(run({ first, count: 1 }, Deadline.never)).puzzles;
      const puzzle = { layout: made.layout ?? request.layout, clues: made.clues, symbols: '' };
      expect(levelOfPuzzle(puzzle, Deadline.never)).toBe(request.level);
    }
  });

  test('a list makes so many of each, as it would alone, and none needs trial and error', async () => {
    const options = { kind: 'renban', size: 6, count: 2 };
    const made = await generate({ ...options, difficulty: ['hard', 'easy'] });
    expect(made.map(({ index, level }) => `${index} ${level}`)).toEqual([
      '1 hard',
      '2 hard',
      '3 easy',
      '4 easy',
    ]);
    expect(made.slice(2).map(stated)).toEqual(
      (await generate({ ...options, difficulty: 'easy' })).map(stated),
    );
    expect(new Set(made.map(({ solution }) => solution)).size).toBe(4);
    const techniques = made.flatMap((each) =>
      explainSudoku(stated(each)).steps.map(({ technique }) => technique),
    );
    expect(techniques).toContain('constraint');
    expect(techniques.filter((name) => ['trial-and-error', 'forcing-net'].includes(name))).toEqual([]);
  });
});

describe('the number of clues', () => {
  test.each([
    [{ clues: 21 }, 21, 21],
    [{ clues: [34, 38], difficulty: 'easy', symmetry: 'rotate180' }, 34, 38],
    [{ clues: [30, Infinity], difficulty: 'hard' }, 30, 30],
    [{ clues: 4, kind: 'killer', size: 6 }, 4, 4],
    [{ clues: [14, 16], kind: 'jigsaw', size: 6, difficulty: 'easy' }, 14, 16],
  ])('%j', async (options, fewest, most) => {
    const [made] = await generate(options);
    expect(clueCount(made)).toBeGreaterThanOrEqual(fewest);
    expect(clueCount(made)).toBeLessThanOrEqual(most);
    expect(solveSudoku(stated(made)).verdict).toBe('unique');
    expect(made.minimal).toBe(options.clues === 21);
    if (options.difficulty && !options.kind) expect(rateSudoku(made.puzzle).level).toBe(options.difficulty);
  });
});

test.each([
  [{ kind: 'killers' }, 'kind must be jigsaw, thermo'],
  [{ difficulty: [] }, 'difficulty must be'],
  [{ kind: 'killer', size: 12 }, 'only puzzles up to 9x9 take a kind'],
  [{ kind: 'killer', technique: 'x-wing' }, 'only classic 9x9'],
  [{ kind: 'jigsaw', box: '2x3' }, 'takes a size and no box'],
  [{ kind: 'jigsaw', rules: ['no-boxes'] }, 'jigsaw with the rule no-boxes'],
  [{ kind: 'jigsaw', size: 6, symmetry: 'rotate90' }, 'cannot have the symmetry rotate90'],
  [{ kind: 'jigsaw', size: 6, symmetry: 'diagonal' }, 'cannot have the symmetry diagonal'],
  [{ kind: 'killer', size: 5, symmetry: 'mirror' }, 'cannot have the symmetry mirror'],
  [{ size: 4, difficulty: ['easy', 'hard'] }, 'so none is hard'],
  [{ clues: [10, 16] }, 'takes at least 17'],
  [{ clues: 7, kind: 'jigsaw' }, 'takes at least 8'],
  [{ clues: 0, kind: 'whisper' }, 'takes at least 1'],
  [{ clues: 81 }, 'room for at most 80'],
  [{ clues: 79, difficulty: 'hard' }, 'room for at most 77'],
  [{ clues: [30, 31], symmetry: 'rotate90' }, 'no pattern of 30 to 31 clues has the symmetry rotate90'],
  [{ clues: 30.5 }, 'clues must be'],
])('%j is refused before any work', (options, message) => {
  expect(() => generateSudokus(options)).toThrow(InputError);
  expect(() => generateSudokus(options)).toThrow(message);
});

test('a jigsaw is refused if its rules allow no grid with any regions', async () => {
  const options = { kind: 'jigsaw', size: 4, rules: ['anti-king', 'anti-knight'] };
  await expect(generate(options)).rejects.toThrow('no 4x4 grid keeps');
});

test('a large grid pauses many times on the way to one puzzle', async () => {
  const run = await task.prepare(requestsOf({ size: 12, seed: 1 })[0]);
  expect([...run({ first: 0, count: 1 }, Deadline.never)].length).toBeGreaterThan(5);
});
