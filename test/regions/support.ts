/** Sample and random region boards, and a plain solver for them that shares no code with `src/`. */

import { range } from '../../src/runtime/range.ts';

export const ROWS = ['ABCCC', 'ABBCC', 'BBBCC', 'DDDEC', 'DDDEE'];
export const BOARD = ROWS.join('\n');
export const [SOLUTION] = plainSolutions({ regions: ROWS });
export const EXPERT = 'ABBBBBB/ABBCCBB/ABAACDB/AAACCDE/AFFDDDE/GFFFDEE/GGFFDEE';

export async function all(results) {
  const list = [];
  for await (const result of results) list.push(result);
  return list;
}

/** Every solution of a board, given as rows of letters, in lexicographic order. */
export function plainSolutions({ regions, queens = [], crosses = [] }) {
  const solutions = [];
  function extend(placed) {
    const row = placed.length;
    if (row === regions.length) return void solutions.push(placed);
    for (const column of range(regions.length)) {
      const isFree =
        !crosses.some(([r, c]) => r === row && c === column) &&
        !queens.some(([r, c]) => r === row && c !== column) &&
        placed.every((other, r) => other !== column && regions[r][other] !== regions[row][column]) &&
        (row === 0 || Math.abs(placed[row - 1] - column) > 1);
      if (isFree) extend([...placed, column]);
    }
  }
  extend([]);
  return solutions;
}

/** Regions grow from random squares, and a few squares then change sides, so not all are connected. */
export function randomRegions(size, random) {
  const owners = new Array(size * size).fill('');
  const seeds = random.shuffle(range(size * size)).slice(0, size);
  for (const [region, square] of seeds.entries()) owners[square] = String.fromCharCode(65 + region);
  while (owners.includes('')) {
    const square = random.below(size * size);
    const isStray = random.below(100) === 0;
    owners[square] ||=
      owners[isStray ? seeds[random.below(size)] : square + [1, -1, size, -size][random.below(4)]] ?? '';
  }
  return range(size).map((row) => owners.slice(row * size, (row + 1) * size).join(''));
}

/** What is wrong with the steps of a solve, judged by the solution alone. */
export function unsoundSteps(steps, solution) {
  const isRight = ([row, column]) => solution[row] === column;
  return steps.filter(
    ({ queens, crosses }) =>
      !queens.every(isRight) || crosses.some(isRight) || queens.length + crosses.length === 0,
  );
}

export function isConnected(regions, letter) {
  const squares = regions.flatMap((text, row) =>
    [...text].flatMap((own, column) => (own === letter ? [[row, column]] : [])),
  );
  const reached = new Set([squares[0]]);
  for (const [row, column] of reached)
    for (const other of squares)
      if (Math.abs(other[0] - row) + Math.abs(other[1] - column) === 1) reached.add(other);
  return reached.size === squares.length;
}
