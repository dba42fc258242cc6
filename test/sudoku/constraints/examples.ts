/**
 * For each kind, constraints that `GRID` keeps and constraints that it breaks, worked out from the rules as
 * players state them. A cell is written as its row and column: `at('13 24')` is r1c3 and r2c4.
 */
export const GRID = [
  '483921657',
  '967345821',
  '251876493',
  '548132976',
  '729564138',
  '136798245',
  '372689514',
  '814253769',
  '695417382',
].join('');

export const at = (cells) => cells.split(' ').map(([row, column]) => `r${row}c${column}`);

const on = (cells, fields = {}) => ({ cells: at(cells), ...fields });
const groups = (...lists) => ({ groups: lists.map(at) });
const clue = (side, index, fields) => ({ side, index, ...fields });
const loop = true;

export const EXAMPLES = {
  thermo: { kept: [on('33 32 22 23')], broken: [on('22 32'), on('13 24')] },
  'slow-thermo': { kept: [on('13 24 25')], broken: [on('25 24')] },
  arrow: {
    kept: [on('31 41 52', { bulb: at('21') }), on('26 35 25', { bulb: at('16 17') })],
    broken: [on('31 41', { bulb: at('21') }), on('26 35 25', { bulb: at('17 16') })],
  },
  'double-arrow': { kept: [on('11 12 13 23')], broken: [on('11 12 13')] },
  whisper: {
    kept: [on('12 13 14 15'), on('11 12', { difference: 4 })],
    broken: [on('11 12'), on('13 14 15', { loop })],
  },
  renban: { kept: [on('25 24 26'), on('24 25 24')], broken: [on('15 16 26'), on('13 24')] },
  nabner: { kept: [on('31 32 34')], broken: [on('31 32 33')] },
  palindrome: { kept: [on('13 14 24')], broken: [on('13 14 15')] },
  between: { kept: [on('12 11 13'), on('13 11 12')], broken: [on('13 24 14')] },
  lockout: { kept: [on('11 21 12')], broken: [on('11 22 12'), on('11 21 22'), on('11 25 12')] },
  zipper: { kept: [on('31 21 51'), on('24 25 26 36')], broken: [on('24 25 26')] },
  entropic: { kept: [on('11 12 13 22')], broken: [on('12 13 14'), on('11 22')] },
  modular: {
    kept: [on('24 25 26 36'), on('12 13 22', { modulus: 2 })],
    broken: [on('13 14'), on('24 25 26 36', { loop })],
  },
  'region-sum': {
    kept: [on('12 13 14 15'), on('12 14 15 13', { loop })],
    broken: [on('13 14'), on('12 14 15 13')],
  },
  'sum-line': {
    kept: [on('12 13 14 15', { sum: 11 }), on('13 14 15 12', { sum: 11, loop })],
    broken: [on('13 14 15 12', { sum: 11 }), on('13 14 12 15', { sum: 11, loop })],
  },

  difference: { kept: [on('15 16'), on('11 12', { difference: 4 })], broken: [on('14 15')] },
  ratio: { kept: [on('11 12'), on('14 13', { ratio: 3 })], broken: [on('13 14')] },
  xv: { kept: [on('45 46', { sum: 5 })], broken: [on('45 46', { sum: 10 })] },
  'greater-than': { kept: [on('12 11')], broken: [on('11 12'), on('13 24')] },
  'negative-difference': { kept: [{ difference: 0 }], broken: [{}] },
  'negative-ratio': { kept: [{ ratio: 1 }], broken: [{}] },
  'negative-xv': { kept: [{ sum: 18 }], broken: [{}] },
  custom: {
    kept: [on('11 12 13', { holds: 'a * b * c == 96' }), on('12 13 14', { window: 2, holds: 'a != b + 1' })],
    broken: [on('11 12 13', { name: 'prime line', window: 2, holds: 'isPrime(a + b)' })],
  },
  'pair-table': {
    kept: [
      on('11 12 13', {
        allowed: [
          [4, 8],
          [8, 3],
        ],
      }),
    ],
    broken: [
      on('11 12', { allowed: [[8, 4]] }),
      on('11 12 13', {
        allowed: [
          [4, 8],
          [8, 3],
        ],
        allPairs: true,
      }),
    ],
  },

  odd: { kept: [on('13 14')], broken: [on('13 12')] },
  even: { kept: [on('11 12')], broken: [on('13 12')] },
  'one-of': {
    kept: [on('13 15', { digits: [2, 3, 5, 7] })],
    broken: [on('13 14', { digits: [2, 3, 5, 7] })],
  },
  minimum: { kept: [on('33'), on('15 16')], broken: [on('15')] },
  maximum: { kept: [on('21')], broken: [on('22')] },
  quadruple: {
    kept: [on('13 14 23 24', { digits: [3, 3, 9] })],
    broken: [on('11 12 21 22', { digits: [4, 4] })],
  },
  contains: {
    kept: [on('13 14 24', { digits: [3] })],
    broken: [on('13 14 24', { digits: [3], exact: true })],
  },
  cage: {
    kept: [on('11 12', { sum: 12 }), on('11 12')],
    broken: [on('11 12', { sum: 13 }), on('13 24', { sum: 6 })],
  },
  'extra-region': { kept: [on('13 14 15')], broken: [on('13 14 24')] },
  sum: {
    kept: [on('13 24', { sum: 6 }), on('11 12', { sum: 0, weights: [2, -1] })],
    broken: [on('11 12', { sum: 0 })],
  },
  'equal-sums': { kept: [groups('12 13', '14 15')], broken: [groups('12 13', '14 15', '21')] },
  'same-values': { kept: [groups('13 14', '21 24')], broken: [groups('13 14 24', '14 21 24')] },
  clone: { kept: [groups('13 14', '24 21')], broken: [groups('13 14', '21 24')] },
  lunchbox: { kept: [on('21 22 23 24 25', { sum: 13 })], broken: [on('21 22 23 24 25', { sum: 17 })] },
  indexing: {
    kept: [on('21', { by: 'column' }), on('13', { by: 'row' }), on('17', { by: 'box' })],
    broken: [on('21', { by: 'row' }), on('17', { by: 'column' }), on('21', { by: 'box' })],
  },
  'counting-circles': { kept: [on('15 16 31')], broken: [on('15 16')] },

  'little-killer': {
    kept: [{ cell: 'r1c3', direction: 'down-left', sum: 11 }],
    broken: [{ cell: 'r1c3', direction: 'down-right', sum: 11 }],
  },
  sandwich: {
    kept: [clue('left', 1, { sum: 2 }), clue('top', 1, { sum: 14 })],
    broken: [clue('left', 1, { sum: 0 })],
  },
  'x-sum': {
    kept: [clue('left', 1, { sum: 24 }), clue('right', 2, { sum: 1 })],
    broken: [clue('right', 1, { sum: 24 })],
  },
  skyscraper: {
    kept: [clue('left', 1, { count: 3 }), clue('top', 1, { count: 2 })],
    broken: [clue('bottom', 1, { count: 2 })],
  },
  'hidden-skyscraper': { kept: [clue('left', 1, { digit: 3 })], broken: [clue('left', 1, { digit: 2 })] },
  'numbered-room': { kept: [clue('left', 1, { digit: 9 })], broken: [clue('right', 1, { digit: 9 })] },
};
