/**
 * ISS writes a relation between two digits as a truth table. The pair (a, b) is bit (a - 1) * size + (b - 1), and
 * each character holds six bits, the lowest first.
 */
import { range } from '../../../runtime/range.ts';
import { expected } from '../values.ts';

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
