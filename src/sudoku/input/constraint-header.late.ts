/** Comments other than our own headers that state a constraint: `# thermo: r1c2 r1c1`, `# anti-knight: yes`. */

import { InputError } from '../../runtime/errors.ts';
import { quote } from '../../text/wording.ts';
import { type ConstraintType, constraintTypes, kindOf } from '../constraints/registry.late.ts';
import { parseConstraintLine } from '../constraints/text.late.ts';
import { ruleCalled, squeeze } from './rule-names.ts';
import type { PuzzleSettings } from './settings.ts';

const typeCalled = (name: string): ConstraintType | undefined =>
  constraintTypes().find((type) => [type, kindOf({ type }).name].map(squeeze).includes(squeeze(name)));

/**
 * Returns `undefined` if the value is only prose or a statistic. Throws an `InputError` for a constraint that cannot be
 * told from the line beyond doubt.
 */
export function parseConstraintHeader(name: string, value: string): PuzzleSettings | undefined {
  const rule = ruleCalled(name);
  if (/^(?:false|no(?:ne)?|off|0|-|\[\])$/i.test(value)) return {};
  const isOn = /^(?:true|yes|on|1|both)$/i.test(value);
  if (rule && isOn) return { rules: [rule] };
  const type = typeCalled(name);
  const words = type && wordsOfList(value);
  if (words) return { constraints: parseConstraintLine(`${type} ${words}`) };
  const isData =
    (isOn && value !== '1') ||
    /r\d+c\d|^[[{]|\b[a-z]\d\d?\b|\d[ ,]+\d|\b(?:top|left|row|col\w*)\W*\d/i.test(value);
  if (!isData) return undefined;
  const example = '# constraint: thermo r1c1 r1c2';
  throw new InputError(
    `the constraint ${quote(name)} is not supported in this form; one is written like ${example}`,
  );
}

/**
 * The value as `# constraint:` would have it, if it is cells and named fields. A dash might mean a range, and pluses
 * within a spaced list several lines, so neither is taken.
 */
function wordsOfList(value: string): string | undefined {
  const words = /[ =]/.test(value) ? value.replace(/, */g, ' ') : value.replace(/[,+]/g, ' ');
  return /^(?:(?:r\d+c\d+|[a-z]+=[^\s;]+)(?:[\s;]+|$))+$/i.test(words) ? words : undefined;
}
