/** Tells the fields of a record that constrain the puzzle from those that only describe it. */

import { Fault, InputError, orFault } from '../../../runtime/errors.ts';
import { isEmpty, isObject, type JsonObject, keysOf } from '../../../text/records.ts';
import { quote } from '../../../text/wording.ts';
import { isRulesFieldName, isSolutionName, KIND_FIELD } from '../field-names.ts';
import { isRegionMap } from '../line.ts';
import {
  doubtIn,
  namesConstraint,
  namesIn,
  parseRuleList,
  ruleCalled,
  variantsAmong,
} from '../rule-names.ts';
import type { PuzzleSettings } from '../settings.ts';

/** The format of a record, or `link` if its puzzle is in a link or the like, which has its rules with it. */
export type FieldOrigin = 'json' | 'csv' | 'xml' | 'link';

/** Fields that list rules. */
const RULE_LISTS = /^(?:rules?|constraints?|variants)$/i;
/** Fields whose own fields speak of the puzzle, as those of `symmetry` or `author` do not. */
const SETTINGS = /^(?:options|settings|config|meta|metadata)$/i;
/** What other programs call their regions. */
const REGION_MAPS = /region|area|block|boxes|layout|shape|group|zone/i;

/** These only describe, and are worth knowing at a glance in a file of a million records. */
export const COMMON_FIELDS = new Set([
  'id',
  'solution',
  'verdict',
  'title',
  'name',
  'level',
  'difficulty',
  'source',
  'rating',
  'progress',
  'author',
  'technique',
]);

/** What our own results say of a puzzle. Some of them list cells. */
const RESULT_FIELDS = new Set(
  `message diagnosis clashes capped stats possible beyond tooHard steps hint text mistakes cells placements
  eliminations pattern houses links trace read unread notes warning`.split(/\s+/),
);

const onlyDescribes = (record: JsonObject, key: string): boolean =>
  COMMON_FIELDS.has(key) || (RESULT_FIELDS.has(key) && 'index' in record && 'line' in record);

/** A field, or if it only groups settings, each of those. */
export function* fieldsUnder(key: string, value: unknown): Generator<[key: string, value: unknown], void> {
  if (!(SETTINGS.test(key) && isObject(value))) yield [key, value];
  else for (const inner of keysOf(value)) yield* fieldsUnder(inner, value[inner]);
}

/** What a field outside our own form says. Throws an `InputError` for a constraint that we cannot honour. */
export function foreignSettings(
  record: JsonObject,
  key: string,
  value: unknown,
  origin: FieldOrigin,
): PuzzleSettings | undefined {
  if (key === 'type' && Array.isArray(record.cells) && /^r\d+c\d+$/i.test(String(record.cells[0])))
    throw new InputError(
      `this is a constraint (${quote(value)}), not a puzzle; list it as in {"constraints": [{"type": ...}]}`,
    );
  const isCell = /^r\d+c\d+$/i.test(key);
  const isStatistic = typeof value === 'number' && value !== 1 && !ruleCalled(key) && !isCell;
  if (isStatistic || onlyDescribes(record, key) || (isSolutionName(key) && typeof value === 'string'))
    return undefined;

  // In a table, a word or a number under an unknown name counts only if it would beside a puzzle on a line.
  const isLoose = origin === 'csv' && typeof value !== 'object' && !isRulesFieldName(key);
  const rules = isLoose ? [] : rulesInField(record, key, value);
  if (rules.length > 0) return { rules: parseRuleList(rules) };
  const namesNoRule =
    RULE_LISTS.test(key) || ruleCalled(key) || (KIND_FIELD.test(key) && !PROSE_RULES.test(key));
  if (namesNoRule || isDrawnIn(record, key)) return undefined;

  if (isCell || (!isLoose && mayConstrain(key, value))) return { unread: [`the field ${quote(key)}`] };
  const mayHaveAnyWords = origin === 'link' || isSolutionName(key) || /symm|url|link|file|techniq/i.test(key);
  const words = mayHaveAnyWords ? undefined : doubtInValue(value);
  return words === undefined ? undefined : { unread: [`${words} in the field ${quote(key)}`] };
}

function doubtInValue(value: unknown): string | undefined {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return isRegionMap(text) || (text === value && /^[[{].*\d/s.test(text)) ? quote(text) : doubtIn(text);
}

/**
 * Whether a field that cannot be honoured makes its puzzle invalid. If not, it gets a note. Words under a name that
 * tells nothing may be a remark, such as the cells of a backdoor. So may any words in XML, or beside a link.
 */
export function isBinding(key: string, value: unknown, origin: FieldOrigin): boolean {
  const isNamed = isRulesFieldName(key) || RULE_LISTS.test(key);
  if (typeof value !== 'string') return isNamed || origin !== 'csv';
  return origin === 'json' ? isNamed || REGION_MAPS.test(key) : origin === 'csv' && isNamed;
}

/** The names in `"diagonal"`, `["diagonal"]`, `[{"type": "diagonal"}]` or `{"diagonal": true}`. */
function ruleNamesIn(value: unknown): string[] {
  if (isEmpty(value)) return [];
  if (isObject(value)) return keysOf(value).filter((name) => !isEmpty(value[name]));
  return [value].flat().map((rule) => {
    const name = isObject(rule) ? (rule.type ?? rule.name ?? keysOf(rule)[0]) : rule;
    return typeof name === 'string' ? name : quote(rule);
  });
}

/** The rules that a list asks for, less the words that only describe the cages or regions beside it. */
export const rulesListed = (record: JsonObject, value: unknown): string[] =>
  ruleNamesIn(value)
    .flatMap(namesIn)
    .filter((name) => !isDrawnIn(record, name));

/** The items of a `constraints` list. One that only names a rule, in any spelling, gets that rule as its type. */
export function constraintsListed(record: JsonObject, list: unknown): unknown[] | undefined {
  if (!Array.isArray(list)) return undefined;
  const constraints = list.flatMap((item): unknown[] => {
    const hasFields = isObject(item) && keysOf(item).length > 1;
    if (hasFields && 'type' in item) return [item];
    const names = ruleNamesIn([item]).filter((name) => !isDrawnIn(record, name));
    const rules = orFault(() => parseRuleList(names));
    if (!(rules instanceof Fault)) return rules.map((type) => ({ type }));
    return [typeof item === 'string' ? { type: item } : item];
  });
  return constraints.length > 0 ? constraints : undefined;
}

/** The names of the rules that a field asks for. */
function rulesInField(record: JsonObject, key: string, value: unknown): string[] {
  const word = typeof value === 'string' ? value : '';
  if (/^(?:false|no)$/i.test(word)) return [];
  const isOn = value === true || value === 1 || /^(?:true|yes)$/i.test(word);
  if (ruleCalled(key)) {
    if (isOn) return [key];
    throw new InputError(`the field ${quote(key)} must be true or false; got ${quote(value)}`);
  }
  // Any other number is a statistic, whatever it counts, and `"killer": true` only describes the cages beside it.
  if (isOn ? isDrawnIn(record, key) : typeof value === 'number') return [];
  if (RULE_LISTS.test(key)) return rulesListed(record, value);
  if (KIND_FIELD.test(key)) return variantsAmong(rulesListed(record, value));
  const ownName = /^(?:box|regions|cages)$/i.test(key) ? key : holdsRegionMap(key, value) && 'regions';
  if (ownName) {
    const wanted = quote(ownName.toLowerCase());
    throw new InputError(`the field ${quote(key)} must be written ${wanted}, beside the puzzle`);
  }
  if (!(namesConstraint(key) || listsCells(value))) return [];
  throw new InputError(`the constraint ${quote(key)} is not supported as a field; list it in "constraints"`);
}

/** A label for each cell, with as many different ones as a row has cells. */
function holdsRegionMap(key: string, value: unknown): boolean {
  if (!REGION_MAPS.test(key)) return false;
  const labels = [value].flat(2).flatMap((label) => (typeof label === 'string' ? [...label] : label));
  return labels.length >= 16 && new Set(labels).size ** 2 === labels.length;
}

const isDrawnIn = ({ cages, regions }: JsonObject, variant: string): boolean =>
  (/killer/i.test(variant) && !isEmpty(cages)) || (/jigsaw|irregular/i.test(variant) && !isEmpty(regions));

function listsCells(value: unknown): boolean {
  if (typeof value !== 'object') return /^(?:r\d+c\d+\W{0,4}){2,}$/i.test(String(value));
  const hasGroups = Array.isArray(value) && value.some((item) => isObject(item) && Array.isArray(item.cells));
  return hasGroups || /"(?:r\d+c\d+[^\w"]{0,4})+"/i.test(JSON.stringify(value));
}

// Fields of unknown meaning that have the shape of a constraint. The puzzle is solved without them, with a warning.

/** Switches that describe a puzzle or a request. */
const DESCRIPTIVE_FLAG =
  /valid|unique|solv|minimal|symm|publi|complete|finish|done|daily|premium|free|active|success|^ok$|fixed|given|edit|verif|correct|favou?rite|featured|lock|visible|show|fog/i;

const PROSE_RULES = /^(?:rule_?(?:set|s?_?text)|instructions?)$/i;

/** `r1c1`, or several such as `A1 A2` or `0,1,2`. */
const CELL_NAMES = /^\W*(?:(?:r\d+c\d+\W*)+|(?:[a-y]\d\d?(?:\W+|$)){2,}|(?:\d\d?(?:[, ]+|$)){3,})$/i;

/** Only the start of a long list is looked at. */
const SAMPLE = 20;

function mayConstrain(key: string, value: unknown): boolean {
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
