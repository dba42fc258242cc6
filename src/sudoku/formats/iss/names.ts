/**
 * What ISS's reader and writer share: the types that differ from ours only in name and in the order of their
 * arguments, and how little killers and truth tables are encoded.
 */

import { range } from '../../../runtime/range.ts';
import type { ConstraintType } from '../../constraints/index.ts';
import type { RuleName } from '../../constraints/rules.ts';
import { expected } from '../values.ts';

/** `.Type` */
export const ISS_RULES: Readonly<Record<string, RuleName>> = {
  AntiKnight: 'anti-knight',
  AntiKing: 'anti-king',
  AntiConsecutive: 'non-consecutive',
  GlobalEntropy: 'global-entropy',
  GlobalMod: 'global-modularity',
};

/** `.Type~cell~cell` */
export const ISS_CELL_LISTS: Readonly<Record<string, ConstraintType>> = {
  Thermo: 'thermo',
  DoubleArrow: 'double-arrow',
  Palindrome: 'palindrome',
  Between: 'between',
  Zipper: 'zipper',
  Entropic: 'entropic',
  RegionSumLine: 'region-sum',
  AllDifferent: 'extra-region',
  CountingCircles: 'counting-circles',
};

/** Our type, and the field that holds its one number. */
interface TypeWithNumber {
  readonly type: ConstraintType;
  readonly field: string;
}

/** `.Type~R3~left~right` or `.Type~C3~top~bottom` */
export const ISS_OUTSIDE: Readonly<Record<string, TypeWithNumber>> = {
  XSum: { type: 'x-sum', field: 'sum' },
  Skyscraper: { type: 'skyscraper', field: 'count' },
  HiddenSkyscraper: { type: 'hidden-skyscraper', field: 'digit' },
  NumberedRoom: { type: 'numbered-room', field: 'digit' },
};

/** The step down and across of the little killer that starts in a cell on the edge. Rows and columns count from 1. */
export function littleKillerStep(row: number, column: number, size: number): [number, number] | undefined {
  if (row === size) return column > 1 && column < size ? [-1, 1] : undefined;
  if (column === 1) return [1, 1];
  if (row === 1) return [1, -1];
  return column === size ? [-1, -1] : undefined;
}

/**
 * ISS writes a relation between two digits as a truth table, its key. The pair (a, b) is bit
 * (a - 1) * size + (b - 1), and each of these characters holds six bits, the lowest first.
 */
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

const pairOf = (bit: number, size: number): [number, number] => [
  Math.floor(bit / size) + 1,
  (bit % size) + 1,
];

export function pairsOfKey(key: string, size: number): [number, number][] {
  if (!/^[\w-]*$/.test(key) || key.length > Math.ceil((size * size) / 6)) {
    expected(`a table for ${size} digits`, key);
  }
  return range(size * size)
    .filter((bit) => (ALPHABET.indexOf(key[Math.floor(bit / 6)] ?? 'A') >> (bit % 6)) & 1)
    .map((bit) => pairOf(bit, size));
}

export function keyOfRelation(allows: (a: number, b: number) => boolean, size: number): string {
  const sextets = range(Math.ceil((size * size) / 6)).map(() => 0);
  for (const bit of range(size * size)) {
    if (allows(...pairOf(bit, size))) sextets[Math.floor(bit / 6)] |= 1 << (bit % 6);
  }
  return sextets
    .map((sextet) => ALPHABET[sextet])
    .join('')
    .replace(/(?<=.)A+$/, '');
}
