import { checkOptions, checkValue, isString } from '../../../pipeline/checks.ts';
import { finish } from '../../../runtime/pausable.ts';
import { utf8Bytes } from '../../../text/encoding.ts';
import { LineSplitter } from '../../../text/lines.ts';
import { arrangementOf, type Base, Checker, type QueensCheck } from '../../engines/check.ts';
import { ArrangementReader } from '../../input/arrangements.ts';
import { isColumns } from '../solve/api.ts';

export interface CheckQueensOptions {
  /** The number of the first row and column, in the placement and in its faults. The default is 0. */
  readonly base?: Base;
}

/** Whether a placement is a solution, and if not, why. */
export function checkQueens(placement: readonly number[], options?: CheckQueensOptions): QueensCheck;
export function checkQueens(placement: readonly number[]): QueensCheck;
export function checkQueens(placement: readonly number[], options: CheckQueensOptions = {}): QueensCheck {
  checkValue('the placement', placement, isColumns);
  const base = baseOf(options);
  return new Checker(base).check(arrangementOf(placement, base));
}

/** Checks every placement in a text, which may be in any form that `solve queens check` reads. */
export function checkQueensText(text: string, options?: CheckQueensOptions): QueensCheck[];
export function checkQueensText(text: string): QueensCheck[];
export function checkQueensText(text: string, options: CheckQueensOptions = {}): QueensCheck[] {
  checkValue('the text', text, isString);
  const base = baseOf(options);
  const checker = new Checker(base);
  const checks: QueensCheck[] = [];
  const reader = new ArrangementReader((arrangement) => checks.push(checker.check(arrangement)), base);
  const lines = new LineSplitter(reader);
  finish(lines.push(utf8Bytes(text)));
  finish(lines.end());
  reader.end();
  return checks;
}

function baseOf(options: CheckQueensOptions): Base {
  // `placements.map(checkQueens)` passes an index here, which the overloads without options allow.
  if (typeof options === 'number') return 0;
  checkOptions(options, { base: (value) => (value === 0 || value === 1 ? undefined : '0 or 1') });
  return options.base ?? 0;
}
