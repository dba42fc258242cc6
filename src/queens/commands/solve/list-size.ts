import { withCommas } from '../../../text/wording.ts';
import type { QueensFormat } from '../../output/formats.ts';

const UNITS = ['bytes', 'kB', 'MB', 'GB', 'TB', 'PB', 'EB', 'ZB', 'YB'];

/** A warning of how long a whole list is. */
export function describeListSize(n: number, placements: number, format: QueensFormat): string {
  // Each column takes a comma, a space and two digits, but ten of them have one digit.
  const bytes = placements * (format === 'board' ? 2 * n * n + 1 : 4 * n - 8);
  const unit = Math.min(Math.floor(Math.log10(bytes) / 3), UNITS.length - 1);
  return `the whole list has roughly ${roughly(placements)} placements and takes ${roughly(bytes / 1000 ** unit)} ${UNITS[unit]}`;
}

function roughly(amount: number): string {
  return amount < 1e15 ? withCommas(Number(amount.toPrecision(2))) : amount.toExponential(1).replace('+', '');
}
