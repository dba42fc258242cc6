/** Whatever is changed in another program's JSON, the puzzle is read or is invalid, and nothing throws. */

import { expect, it } from 'vitest';
import { Random } from '../../../src/runtime/random.ts';
import { showSudoku } from '../../../src/sudoku/commands/show/api.ts';
import { unpack } from '../../../src/sudoku/formats/lz.ts';
import { readPuzzles } from '../../../src/sudoku/input/reader.ts';
import { packed, rowsOfCells } from './support.ts';

const ISS =
  '.Shape~4x4.Arrow~R1C1~R1C2.Renban~R2C1~R2C2.Quad~R1C1~1.LittleKiller~5~R1C2.XSum~R1~3~.Cage~3~R4C1~R4C2.~R1C1_1_2';

const SAMPLES = {
  'f-puzzles': JSON.parse(unpack(showSudoku(ISS, { format: 'fpuzzles' }).split('load=')[1])),
  SudokuMaker: {
    puzzle: {
      cells: Array(16).fill({ value: 1 }),
      constraints: [
        { type: 1, regions: [...'0011001122332233'].map(Number) },
        { type: 200, clues: [{ edge: 1, value: 1 }], negative: [1], overrideNegativeRatios: false },
        { type: 303, clues: [{ corner: 7, digits: [3] }] },
        { type: 406, lines: [[0, 1]], groups: [10, 20] },
        { type: 500, clues: [{ outerCell: 18, diagonal: 1, value: 4 }] },
      ],
    },
  },
  SudokuPad: {
    cells: rowsOfCells('1...............', (value) => ({ value })),
    regions: [
      [
        [0, 0],
        [0, 1],
      ],
    ],
    cages: [{ cells: [[0, 0]], value: 1 }, { value: 'solution: 1234' }],
    metadata: { rules: 'Thermometers increase. Arrows sum to their circles. Diagonals sum to the clue.' },
    lines: [
      {
        wayPoints: [
          [0.5, 0.5],
          [2.5, 2.5],
        ],
        color: '#ccc',
        thickness: 9,
      },
    ],
    arrows: [
      {
        wayPoints: [
          [-0.3, 0.7],
          [-0.1, 0.9],
        ],
      },
    ],
    overlays: [
      { center: [0.5, 0.5], width: 0.8, height: 0.8, rounded: true, backgroundColor: '#ccc' },
      { center: [-0.5, 0.5], text: 5 },
    ],
  },
};

const ODD_VALUES = [
  null,
  undefined,
  true,
  -1,
  0,
  0.5,
  1e9,
  '',
  'x',
  'R0C0',
  'constructor',
  [],
  [[]],
  [null],
  {},
  { toString: 1 },
];

function placesIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
}

it.each(Object.keys(SAMPLES))('survives damage to %s JSON', (name) => {
  const random = new Random(1);
  const kinds = new Set();
  for (let round = 0; round < Number(process.env.SOLVE_ROUNDS ?? 1) * 150; round++) {
    const json = JSON.parse(JSON.stringify(SAMPLES[name]));
    const [[holder, key]] = random.shuffle(placesIn(json));
    holder[key] = ODD_VALUES[random.below(ODD_VALUES.length)];
    const entries = readPuzzles(`fpuz${packed(json)}`);
    expect(entries).toHaveLength(1);
    kinds.add(entries[0].kind);
  }
  expect([...kinds].sort()).toEqual(['invalid', 'puzzle']);
});
