/** Holds each split to its definition in docs/clusters.md. If a test here fails, old records no longer add up. */

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { countCompletions } from '../../../src/queens/completion/enumerate.ts';
import { ColumnsSplit } from '../../../src/queens/count/columns-split.ts';
import { HalvesSplit } from '../../../src/queens/count/halves-split.ts';
import { makeJob, splitOf } from '../../../src/queens/count/job.ts';
import { QuadrantsSplit } from '../../../src/queens/count/quadrants-split.ts';
import { Schedule } from '../../../src/queens/count/queens-count.task.ts';
import { RowsSplit } from '../../../src/queens/count/rows-split.ts';
import { addTallies, NOTHING } from '../../../src/queens/count/tally.ts';
import { makeBoard } from '../../../src/queens/model/board.ts';
import { Deadline } from '../../../src/runtime/deadline.ts';
import { finish } from '../../../src/runtime/pausable.ts';
import { answers, randomBoard, smallBoards, squaresWhere } from '../support.ts';

const range = (length) => Array.from({ length }, (_, at) => at);
const choose = (n, k) => (k === 0 ? 1 : Math.round((choose(n - 1, k - 1) * n) / k));
const asNumber = (columns) => columns.reduce((sum, column) => sum + 2 ** column, 0);
/** The place of a subset among those of its size, in their order as binary numbers. */
const rankOf = (subset, all) =>
  all
    .filter((member) => subset.includes(member))
    .reduce((rank, member, at) => rank + choose(all.indexOf(member), at + 1), 0);

const talliesOf = (split) =>
  range(Number(split.cases)).map((index) => finish(split.count(BigInt(index), Deadline.never)));
const countsOf = (split) => talliesOf(split).map(({ solutions }) => Number(solutions));

/** How much each case should count, given where each solution belongs. */
function countsByDefinition(split, places) {
  const counts = new Array(Number(split.cases)).fill(0);
  for (const { index, weight = 1 } of places.filter(Boolean)) counts[Number(index)] += weight;
  return counts;
}

/** The case of `halves-1` that holds a solution, unless one of its images is counted in its place. */
function halvesCaseOf(placement, maxFreeColumns) {
  const n = placement.length;
  const height = n >> 1;
  const middle = n % 2 === 1 ? placement[height] : undefined;
  const columns = range(n).filter((column) => column !== middle);
  const top = placement.slice(0, height);
  const isOffCentre = middle !== undefined && middle !== height;
  const given = isOffCentre ? height : 0;
  if (!top.includes(given) || (isOffCentre && (middle > height || top.indexOf(height) >= middle))) return;

  const mirrored = top.map((column) => n - 1 - column);
  const image = mirrored.includes(0) ? mirrored : columns.filter((column) => !mirrored.includes(column));
  const order = asNumber(image) - asNumber(top);
  if (!isOffCentre && order < 0) return;

  const choices = choose(2 * height - 1, height - 1);
  const others = columns.filter((column) => column !== given);
  let index = BigInt(((middle ?? 1) - 1) * choices + rankOf(top, others));
  let digit = BigInt(choices * (middle === undefined ? 1 : height));
  const halves = [range(height), range(height).map((row) => n - height + row)];
  const pinned = [];
  for (let pin = 0; pin < 2 * (height - maxFreeColumns); pin++) {
    const rows = halves[pin % 2];
    const leftmost = Math.min(...rows.map((row) => placement[row]));
    const place = rows.indexOf(placement.indexOf(leftmost));
    index += BigInt(place) * digit;
    digit *= BigInt(rows.length);
    pinned.push([...rows.splice(place, 1), leftmost]);
  }
  return { index, weight: isOffCentre ? 8 : order > 0 ? 4 : 2, pinned };
}

describe('halves-1', () => {
  it.each([
    [4, 12],
    [5, 12],
    [10, 12],
    [11, 12],
    [9, 3],
    [8, 2],
  ])('puts each solution for N = %i in its case, with up to %i free columns', (n, free) => {
    const split = new HalvesSplit(n, false, free);
    const places = answers(makeBoard(n)).map((placement) => halvesCaseOf(placement, free));
    expect(countsOf(split)).toEqual(countsByDefinition(split, places));
  });

  it.each([
    [5, 1, { solutions: 10n, halfTurn: 2n, quarterTurn: 2n }],
    [8, 2, { solutions: 92n, halfTurn: 4n, quarterTurn: 0n }],
    [12, 5, { solutions: 14_200n, halfTurn: 80n, quarterTurn: 8n }],
  ])('finds the symmetric solutions for N = %i also around pinned queens', (n, free, tally) => {
    expect(talliesOf(new HalvesSplit(n, true, free)).reduce(addTallies, NOTHING)).toEqual(tally);
  });

  it.each([26, 29, 31, 32])('counts cases of N = %i as a search does', (n) => {
    // As many pins as keep the number of the pinning exact.
    const free = (n >> 1) - 6;
    const split = new HalvesSplit(n, false, free);
    const placements = range(100).map((seed) => answers(makeBoard(n), { seed })[0]);
    const placement = placements.find((candidate) => halvesCaseOf(candidate, free));
    const { index, weight, pinned } = halvesCaseOf(placement, free);
    const middle = (n - 1) / 2;
    const blocked = squaresWhere(
      n,
      (row, column) =>
        Math.sign(row - middle) !== Math.sign(placement.indexOf(column) - middle) ||
        (column === middle && weight === 8 && row >= placement[middle]),
    );
    const count = finish(countCompletions(makeBoard(n, pinned, blocked), Deadline.never));
    expect(count).toBeGreaterThan(0n);
    expect(split.count(index).solutions).toBe(BigInt(weight) * count);
  });

  it.each([
    [1, 1n, 32],
    [18, 24_310n, 32],
    [21, 923_780n, 32],
    [22, 352_716n, 1],
    [25, 16_224_936n, 1],
    [26, 878_850_700n, 1],
    [32, 573_413_380_944_768_000n, 1],
  ])('has a fixed number of cases for N = %i', (n, cases, casesPerUnit) => {
    expect(splitOf(makeJob(makeBoard(n), false, 1, 2))).toMatchObject({
      name: 'halves-1',
      cases,
      casesPerUnit,
    });
  });
});

describe('quadrants-1', () => {
  /** The sorted ranks of both ends of a set of lines, as one number. */
  function keyOf(isInSet) {
    const rankOfEnd = (flags) =>
      asNumber(range(flags.length / 2 - 1).filter((line) => flags[line] !== flags[line + 1]));
    const ranks = [rankOfEnd(isInSet), rankOfEnd(isInSet.toReversed())];
    return Math.max(...ranks) * 2 ** 16 + Math.min(...ranks);
  }

  function quadrantsCaseOf(placement, free) {
    const half = placement.length / 2;
    const columns = keyOf(placement.map((_, column) => placement.indexOf(column) < half));
    const rows = keyOf(placement.map((column) => column < half));
    const place = halvesCaseOf(placement, free);
    return place && { ...place, weight: place.weight * (1 + Math.sign(columns - rows)) };
  }

  it.each([
    [2, 12],
    [4, 12],
    [6, 12],
    [10, 12],
    [12, 12],
    [8, 2],
    [10, 4],
  ])('puts each solution for N = %i in its case, with up to %i free columns', (n, free) => {
    const split = new QuadrantsSplit(n, false, free);
    const placements = answers(makeBoard(n));
    const counts = countsOf(split);
    expect(counts).toEqual(
      countsByDefinition(
        split,
        placements.map((placement) => quadrantsCaseOf(placement, free)),
      ),
    );
    expect(counts.reduce((sum, count) => sum + count)).toBe(placements.length);
  });

  it.each([26, 32])('counts cases of N = %i as a search does', (n) => {
    const free = n / 2 - 6;
    const placements = range(200).map((seed) => answers(makeBoard(n), { seed })[0]);
    const placement = placements.find((candidate) => quadrantsCaseOf(candidate, free)?.weight);
    const { index, pinned } = halvesCaseOf(placement, free);
    const isInOtherHalf = (row, column) => row < n / 2 !== placement.indexOf(column) < n / 2;
    const completions = answers(makeBoard(n, pinned, squaresWhere(n, isInOtherHalf)));
    const expected = completions.reduce((sum, found) => sum + quadrantsCaseOf(found, free).weight, 0);
    expect(new QuadrantsSplit(n, false, free).count(index).solutions).toBe(BigInt(expected));
  });

  it('does not keep the memory of cases whose queens are mostly in one quarter', () => {
    const split = new QuadrantsSplit(24, false);
    // The first cases have nearly all of the top half's queens on the left.
    for (const index of range(12)) split.count(BigInt(index ** 3));
    expect(split.counter.kernel.kernel.memory.buffer.byteLength).toBeLessThan(100 * 2 ** 20);
  });

  it('counts a case of N = 22 as the first release did', () => {
    expect(new HalvesSplit(22, false).count(42_000n).solutions).toBe(15316400n);
  });

  it('is the default for a whole count of an even board, and never for a shard', () => {
    const names = [
      [8, 1],
      [8, 2],
      [9, 1],
    ].map(([n, shards]) => splitOf(makeJob(makeBoard(n), false, 1, shards)).name);
    expect(names).toEqual(['quadrants-1', 'halves-1', 'halves-1']);
  });
});

describe('columns-1', () => {
  it('puts each solution in its case', () => {
    const holds = (board) => {
      const isEmpty = (axis) => (line) => board.queens.every((queen) => queen[axis] !== line);
      const [rows, columns] = [0, 1].map((axis) => range(board.n).filter(isEmpty(axis)));
      const places = answers(board).map((placement) => {
        const top = rows.slice(0, rows.length >> 1).map((row) => placement[row]);
        return { index: rankOf(top, columns) };
      });
      const split = new ColumnsSplit(board);
      expect(countsOf(split)).toEqual(countsByDefinition(split, places));
    };
    fc.assert(fc.property(smallBoards, holds), {
      examples: [[randomBoard(32, 20, 32, 1)], [randomBoard(13, 2, 12, 1)]],
    });
  });
});

describe('rows-1', () => {
  it('puts each solution in its case', () => {
    const board = randomBoard(15, 0, 7, 1);
    const isOpen = (row) => (column) => !board.blocked.some(([r, c]) => r === row && c === column);
    const open = range(15).map((row) => range(15).filter(isOpen(row)));
    const [first, second] = range(15).sort((a, b) => open[a].length - open[b].length);
    const places = answers(board).map((placement) => ({
      index:
        open[first].indexOf(placement[first]) + open[first].length * open[second].indexOf(placement[second]),
    }));
    const split = new RowsSplit(board);
    expect(places.length).toBeGreaterThan(5);
    expect(countsOf(split)).toEqual(countsByDefinition(split, places));
  });
});

describe('the choice of a split', () => {
  const firstRows = (n, width) => squaresWhere(n, (row, column) => (row + column) % n < width);
  it.each([
    ['9 empty rows', makeBoard(10, [[0, 0]]), 'rows-1', 1n],
    ['10 empty rows', makeBoard(11, [[0, 0]]), 'columns-1', 252n],
    ['24 empty rows', makeBoard(25, [[0, 0]]), 'columns-1', 2_704_156n],
    ['25 empty rows', makeBoard(26, [[0, 0]]), 'rows-1', 24n ** 7n],
    ['two thirds open', makeBoard(18, [], firstRows(18, 6)), 'columns-1', 48_620n],
    ['less open', makeBoard(18, [], firstRows(18, 7)), 'rows-1', 11n ** 4n],
    [
      'a closed column',
      makeBoard(
        24,
        [],
        squaresWhere(24, (_, column) => column === 5),
      ),
      'rows-1',
      0n,
    ],
  ])('is fixed for a board with %s', (_, board, name, cases) => {
    expect(splitOf(makeJob(board))).toMatchObject({ name, cases });
  });
});

describe('a schedule', () => {
  const unitsOf = (split, shard, shards) => {
    const schedule = new Schedule(split, { shard, shards });
    return range(Number(schedule.units)).map((step) => Array.from(schedule.casesAt(BigInt(step)), Number));
  };

  it('has a fixed order', () => {
    expect(unitsOf({ cases: 33n, casesPerUnit: 2 }, 2, 3)).toEqual([
      [1, 4],
      [31],
      [25, 28],
      [19, 22],
      [13, 16],
      [7, 10],
    ]);
  });

  it('gives every case to one shard, once', () => {
    const holds = (cases, casesPerUnit, shards) => {
      const split = { cases: BigInt(cases), casesPerUnit };
      const dealt = range(shards).flatMap((shard) => unitsOf(split, shard + 1, shards).flat());
      expect(dealt.sort((a, b) => a - b)).toEqual(range(cases));
    };
    fc.assert(fc.property(fc.nat(500), fc.constantFrom(1, 32), fc.integer({ min: 1, max: 40 }), holds));
  });
});
