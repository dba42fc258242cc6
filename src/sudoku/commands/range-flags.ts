/** Flags that take a number or a range: `7.2`, `3.0-4.5` or `8.5+`. */

import { InvalidArgumentError, Option } from 'commander';
import { BEYOND } from '../logic/catalogue.ts';

type Bounds = [lowest: number, highest: number];

export const ratingOption = (): Option =>
  new Option('--rating <low-high>', 'such as 3.0-4.5, 7.2 or 8.5+').argParser(ratingRange);

export const cluesOption = (): Option =>
  new Option('--clues <low-high>', 'the number of given digits, such as 17, 22-26 or 30+').argParser(
    cluesRange,
  );

function ratingRange(text: string): Bounds {
  const [, low, high, open] = /^(\d+(?:\.\d+)?)(?:[-–](\d+(?:\.\d+)?))?(\+)?$/.exec(text) ?? [];
  // A plus would cancel the upper end of a range, unless that is the top of the scale, which is written 9.5+.
  const isCancelled = open && Number(high) < BEYOND / 10;
  if (Number(low) <= Number(high ?? low) && !isCancelled)
    return [Number(low), open ? Number.POSITIVE_INFINITY : Number(high ?? low)];
  throw new InvalidArgumentError('It must be a rating or a rising range, such as 7.2, 3.0-4.5 or 8.5+.');
}

function cluesRange(text: string): Bounds {
  const [, low, high = low, open] = /^(\d+)(?:[-–](\d+)|(\+))?$/.exec(text) ?? [];
  if (Number(low) <= Number(high)) return [Number(low), open ? Number.POSITIVE_INFINITY : Number(high)];
  throw new InvalidArgumentError('It must be a whole number or a rising range, such as 17, 22-26 or 30+.');
}
