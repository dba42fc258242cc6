/** Fields of unknown meaning that have the shape of a constraint. The puzzle is solved without them, with a warning. */

import { isSolutionName } from '../field-names.ts';
import { namesConstraint, namesIn, ruleCalled } from '../rule-names.ts';
import { isObject, keysOf } from './value.ts';

/** Switches that describe a puzzle or a request. */
const DESCRIPTIVE_FLAG =
  /valid|unique|solv|minimal|symm|publi|complete|finish|done|daily|premium|free|active|success|^ok$|fixed|given|edit|verif|correct|favou?rite|featured|lock|visible|show|fog/i;

const PROSE_RULES = /^(?:rule_?(?:set|s?_?text)|instructions?)$/i;

/** `r1c1`, or several such as `A1 A2` or `0,1,2`. */
const CELL_NAMES = /^\W*(?:(?:r\d+c\d+\W*)+|(?:[a-y]\d\d?(?:\W+|$)){2,}|(?:\d\d?(?:[, ]+|$)){3,})$/i;

/** Only the start of a long list is looked at. */
const SAMPLE = 20;

export function mayConstrain(key: string, value: unknown): boolean {
  if (isSolutionName(key)) return false;
  if (value === true) return !DESCRIPTIVE_FLAG.test(key);
  if (typeof value === 'string')
    return PROSE_RULES.test(key) ? namesIn(value).length > 0 : CELL_NAMES.test(value.slice(0, 200));
  return holdsPlaces(value);
}

/** Whether there is, at any depth, a list of numbers or cells, a row and a column, or a constraint by name. */
function holdsPlaces(value: unknown): boolean {
  if (Array.isArray(value)) {
    const isPlace = (item: unknown): boolean =>
      Number.isInteger(item) ||
      (typeof item === 'string' && /^(?:\d+|r\d+c\d+|[a-y]\d\d?)(?:\W+\w+)*$/i.test(item.slice(0, 40)));
    const items = value.slice(0, SAMPLE);
    return (
      (items.length > 0 && items.every((item) => item === null || isPlace(item))) || items.some(holdsPlaces)
    );
  }
  if (!isObject(value)) return false;
  return keysOf(value)
    .slice(0, SAMPLE)
    .map((key) => [key, value[key]] as const)
    .some(
      ([key, inner]) =>
        /^(?:row|col|column|cell|x|from|r\d+c\d+)$/i.test(key) ||
        (inner === true && (ruleCalled(key) || namesConstraint(key))) ||
        (!isSolutionName(key) && holdsPlaces(inner)),
    );
}
