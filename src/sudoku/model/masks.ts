/** Sets of digits as bit masks: digit `d` is bit `d - 1`. */

import { lowestBitIndex } from '../../runtime/bits.ts';

export const digitBit = (digit: number): number => 1 << (digit - 1);

export const allDigits = (size: number): number => (1 << size) - 1;

export const lowestDigit = (mask: number): number => lowestBitIndex(mask) + 1;

export const highestDigit = (mask: number): number => 32 - Math.clz32(mask);

export function digitsIn(mask: number): number[] {
  const digits: number[] = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) digits.push(lowestDigit(rest));
  return digits;
}
