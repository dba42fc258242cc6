/** Small facts about digits, which the definitions share. */

import { range } from '../../runtime/range.ts';

export const total = (digits: readonly number[]): number => digits.reduce((sum, digit) => sum + digit, 0);

export const occurrences = (digit: number, digits: readonly number[]): number =>
  digits.filter((other) => other === digit).length;

export const digitsUpTo = (size: number): number[] => range(size).map((at) => at + 1);

export const maskOf = (digits: readonly number[]): number =>
  digits.reduce((mask, digit) => mask | (1 << (digit - 1)), 0);

/** The digits that pass a test, as a bit mask. */
export const maskWhere = (size: number, test: (digit: number) => boolean): number =>
  maskOf(digitsUpTo(size).filter(test));

/** 0 for a low digit, 1 for a middle one and 2 for a high one. There are as many low as high. */
export function thirdOf(digit: number, size: number): number {
  const lowCount = Math.round(size / 3);
  return digit <= lowCount ? 0 : digit <= size - lowCount ? 1 : 2;
}

/** `a low (1-3), a middle (4-6) and a high (7-9) digit`. */
export function thirdsText(size: number): string {
  const [low, middle, high] = range(3).map((third) => {
    const digits = digitsUpTo(size).filter((digit) => thirdOf(digit, size) === third);
    return digits.length === 1 ? digits[0] : `${digits[0]}-${digits.at(-1)}`;
  });
  return `a low (${low}), a middle (${middle}) and a high (${high}) digit`;
}
