import { range } from '../../runtime/range.ts';
import type { Rule } from './rule.ts';

/** Both long diagonals are houses. */
export const diagonal: Rule = {
  houses: (size) => [
    { kind: 'diagonal', index: 0, cells: range(size).map((row) => row * size + row) },
    { kind: 'diagonal', index: 1, cells: range(size).map((row) => row * size + size - 1 - row) },
  ],
};
