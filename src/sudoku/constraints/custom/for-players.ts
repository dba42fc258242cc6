/** How a setter's own rule is drawn and worded. Between them, its mark and its sentence hold all of it. */

import { customMeaning } from '#expressions';
import { once } from '../../../runtime/once.ts';
import { hueNamedIn } from '../../formats/colours.ts';
import type { KindForPlayers } from '../kind.ts';
import type { LayoutView } from '../layout-view.ts';
import { type Hue, letterNumber, type Mark } from '../marks.ts';
import { pairsAlong } from '../meanings.ts';
import type { Custom } from './custom.ts';

const lettersOf = ({ cells, window = cells.length }: Custom): string[] => [...'abcdef'.slice(0, window)];

const setterWords = ({ name = '', text = '' }: Custom): string => `${name} ${text}`.toLowerCase();

/** Without a window it is a cage, unless its setter calls it a line and each cell touches the next. */
function isLine(constraint: Custom, { size }: LayoutView): boolean {
  const { window, cells } = constraint;
  if (window) return true;
  const touch = ([from, to]: readonly number[]): boolean =>
    Math.abs(Math.floor(from / size) - Math.floor(to / size)) < 2 &&
    Math.abs((from % size) - (to % size)) < 2;
  const noun = /\b(line|cage)s?\b/.exec(setterWords(constraint))?.[1];
  return noun === 'line' && cells.length > 1 && pairsAlong({ cells }).every(touch);
}

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');

const tells = (constraint: Custom, number: number): boolean =>
  (setterWords(constraint).match(/\d+|[a-z]+/g) ?? []).some(
    (word) => word === String(Math.abs(number)) || word === NUMBER_WORDS[number],
  );

/** Words such as "odd", "consecutive" and "double" tell the numbers up to this. */
const LARGEST_IMPLIED = 2;

interface Gist {
  /** The number on its mark: `24×` for a product, and else `=24` or `≤24`. */
  readonly clue: string;
  /** What constraints must have in common, besides their words, to share a sentence. */
  readonly rule: string;
  /** Whether it has a number that neither its words nor its mark would give. */
  readonly hidesNumber: boolean;
}

function gistOf(constraint: Custom, { size }: LayoutView): Gist {
  const { text, window } = constraint;
  const { target, rule, numbers } = customMeaning().outline(constraint, size);
  const citesCorner = /\bcorner/.test(setterWords(constraint));
  const hides = (hidden: readonly number[]): boolean =>
    hidden.some((number) => Math.abs(number) > LARGEST_IMPLIED && !tells(constraint, number));
  if (target && !window && (target.isProduct || citesCorner || (text && !tells(constraint, target.number)))) {
    const stated = target.sign + target.number;
    const clue = target.isProduct ? `${stated.replace('=', '')}×` : stated;
    return { clue, rule, hidesNumber: hides(numbers) };
  }
  return {
    clue: '',
    rule: JSON.stringify([window, rule, target]),
    hidesNumber: citesCorner || hides(target ? [target.number, ...numbers] : numbers),
  };
}

const customsOf = ({ constraints }: LayoutView): Custom[] =>
  (constraints as readonly object[]).filter((constraint): constraint is Custom => 'holds' in constraint);

const wordsKey = ({ name, text }: Custom): string => JSON.stringify([name, text]);

/** The rules that each name and text stand for. One cell with its number fits any rule. */
const rulesByWords = /* @__PURE__ */ once((layout: LayoutView) => {
  const rules = new Map<string, Set<string>>();
  for (const each of customsOf(layout)) {
    const { rule, clue } = gistOf(each, layout);
    if (rule !== '#a' || each.cells.length > 1 || !clue)
      rules.set(wordsKey(each), (rules.get(wordsKey(each)) ?? new Set<string>()).add(rule));
  }
  return rules;
});

const isOrdered = (constraint: Custom, { size }: LayoutView): boolean =>
  customMeaning().isOrdered(constraint, size);

/** The setter's text, without its full stop. The expression is added only where the words do not tell the rule. */
function sentence(constraint: Custom, layout: LayoutView): string {
  const { text, holds, window } = constraint;
  const letters = lettersOf(constraint).join(', ');
  const formula = `${holds}, for ${window ? 'any successive digits' : 'its digits'} ${letters}`;
  const isAmbiguous = (rulesByWords(layout).get(wordsKey(constraint))?.size ?? 0) > 1;
  const order = window ? 'read from its first cell, the diamond' : `its cells are ${letters}, in order`;
  const remarks = [
    ...(text && (isAmbiguous || gistOf(constraint, layout).hidesNumber) ? [formula] : []),
    ...(isOrdered(constraint, layout) && (text || window) ? [order] : []),
  ];
  const words = text?.replace(/(?<=.)[.!。]$/, '') ?? formula;
  return remarks.length > 0 ? `${words} (${remarks.join('; ')})` : words;
}

const ruleKey = (constraint: Custom, layout: LayoutView): string =>
  JSON.stringify([isLine(constraint, layout), constraint.name, sentence(constraint, layout)]);

/** The colour that a setter's own rule is said to have. */
export const namedHue = (constraint: object): Hue | undefined =>
  'holds' in constraint ? hueNamedIn(setterWords(constraint as Custom)) : undefined;

const LINE_HUES: readonly Hue[] = [
  'teal',
  'orange',
  'pink',
  'blue',
  'yellow',
  'brown',
  'red',
  'purple',
  'green',
];

/** Letters that no other kind of line has, and after them `F2` and so on. */
const LINE_KEYS = 'FGHJKQUY';

const lineKey = (number: number): string =>
  LINE_KEYS[number % LINE_KEYS.length] +
  (number < LINE_KEYS.length ? '' : Math.floor(number / LINE_KEYS.length) + 1);

/** What tells each rule from the others. The `×` is enough for a cage, if only one rule has it. */
const stylesByRule = /* @__PURE__ */ once((layout: LayoutView) => {
  const customs = customsOf(layout);
  const rulesOf = (some: readonly Custom[]): string[] => [
    ...new Set(some.map((each) => ruleKey(each, layout))),
  ];
  const cages = customs.filter((each) => !isLine(each, layout));
  const products = rulesOf(cages.filter((each) => gistOf(each, layout).clue.endsWith('×')));
  const lettered = rulesOf(cages).filter((rule) => products.length > 1 || rule !== products[0]);
  const named = new Set(customs.map(namedHue));
  const free = LINE_HUES.filter((hue) => !named.has(hue));
  return new Map<string, { key: string; hue?: Hue }>([
    ...lettered.map((rule, at) => [rule, { key: letterNumber(at).toUpperCase() }] as const),
    ...rulesOf(customs.filter((each) => isLine(each, layout))).map(
      (rule, at) => [rule, { key: lineKey(at), hue: free[at % free.length] }] as const,
    ),
  ]);
});

function marks(constraint: Custom, layout: LayoutView): Mark[] {
  const { cells, window } = constraint;
  const { clue } = gistOf(constraint, layout);
  const { key, hue: usual } = stylesByRule(layout).get(ruleKey(constraint, layout)) ?? {};
  const hue = namedHue(constraint) ?? usual;
  const label = (text: string, at: number): Mark => ({ shape: 'label', cells: [cells[at]], text });
  const start: Mark = { shape: 'diamond', cells: [cells[0]], hue };
  const order = !isOrdered(constraint, layout) ? [] : window ? [start] : lettersOf(constraint).map(label);
  if (isLine(constraint, layout))
    return [{ shape: 'line', cells, hue: hue ?? 'grey', key }, ...(clue ? [label(clue, 0)] : []), ...order];
  const text = [key, clue].filter(Boolean).join(/^\d/.test(clue) ? ' ' : '');
  const shade: Mark[] = hue ? [{ shape: 'shade', cells, hue }] : [];
  return [{ shape: 'cage', cells, text, key }, ...shade, ...order];
}

export const customForPlayers: KindForPlayers<Custom> = {
  marks,
  sentence,
  clue: (constraint, layout) => gistOf(constraint, layout).clue || undefined,
};
