/** A setter's own rule, as an expression. */

import { customMeaning } from '#expressions';
import { once } from '../../../runtime/once.ts';
import { type OnCells, optional } from '../fields.ts';
import type { ConstraintKind, KindForPlayers } from '../kind.ts';
import type { LayoutView } from '../layout-view.ts';
import { type Hue, letterNumber, type Mark } from '../marks.ts';

export interface Custom extends OnCells {
  /** What players call it: `prime line`. */
  readonly name?: string;
  /** The rule, as a sentence. */
  readonly text?: string;
  /** `holds` is true of every so many successive cells, and without this of all the cells. */
  readonly window?: number;
  /** An expression in the digits `a` to `f`: `isPrime(a + b)`. */
  readonly holds: string;
}

export const custom: ConstraintKind<Custom> = {
  name: 'custom rule',
  fields: {
    name: optional({ form: 'text', most: 60 }),
    text: optional({ form: 'text', most: 500 }),
    cells: { form: 'cells', least: 1, mayRepeat: true },
    window: optional({ form: 'number', least: 2, most: 4 }),
    holds: { form: 'text', most: 1000 },
  },
  objection: (constraint, layout) => customMeaning().objection(constraint, layout),
  conditions: (constraint, layout) => customMeaning().conditions(constraint, layout),
  treatsDigitsAlike: () => false,
  encode: (constraint, model, layout) => customMeaning().encode(constraint, model, layout),
};

/** What a player is shown of one constraint. */
interface Presentation {
  readonly sentence: string;
  /** The number in a cage's corner: `24×` for a product, and else `=24`. */
  readonly clue: string;
  readonly isOrdered: boolean;
}

const lettersOf = ({ cells, window = cells.length }: Custom): string[] => [...'abcdef'.slice(0, window)];

/** An expression such as `a * b == 24`, in which no operator binds more loosely than the `==`. */
const EQUATION = /^([^=<>&|?]+)===?(\d+)$/;

/** Cages may share a text that speaks of the number in the corner. `rule` is what else they must then have in common. */
function clueOf(constraint: Custom): { clue: string; rule: string } {
  const holds = constraint.holds.replaceAll(' ', '');
  const [, left, number] = (!constraint.window && EQUATION.exec(holds)) || [];
  const letters = lettersOf(constraint);
  if (letters.length > 1 && left?.split('*').sort().join() === letters.join())
    return { clue: `${number}×`, rule: 'product' };
  const isToldElsewhere = !constraint.text || constraint.text.match(/\d+/g)?.includes(number);
  return left && !left.includes('%') && !isToldElsewhere
    ? { clue: `=${number}`, rule: left }
    : { clue: '', rule: `${constraint.window} ${holds}` };
}

const isCustom = (constraint: object): constraint is Custom => 'holds' in constraint;

const customsOf = ({ constraints }: LayoutView): Custom[] =>
  (constraints as readonly object[]).filter(isCustom);

/** Cages of different sizes share a rule, but those of one size with the same words may yet have different ones. */
const wordsKey = (constraint: Custom): string =>
  JSON.stringify([constraint.name, constraint.text, constraint.window ?? -constraint.cells.length]);

const rulesByWords = /* @__PURE__ */ once((layout: LayoutView) => {
  const rules = new Map<string, Set<string>>();
  for (const each of customsOf(layout))
    rules.set(wordsKey(each), (rules.get(wordsKey(each)) ?? new Set<string>()).add(clueOf(each).rule));
  return rules;
});

/** The setter's text, without its full stop. The expression is added only where the words do not tell the rule. */
function presentationOf(constraint: Custom, layout: LayoutView): Presentation {
  const { text, holds, window } = constraint;
  const { clue } = clueOf(constraint);
  const isOrdered = customMeaning().isOrdered(constraint, layout.size);
  const letters = lettersOf(constraint).join(', ');
  const formula = `${holds}, for ${window ? 'any successive digits' : 'its digits'} ${letters}`;
  const isAmbiguous = (rulesByWords(layout).get(wordsKey(constraint))?.size ?? 0) > 1;
  const order = window ? 'read from its first cell, the diamond' : `its cells are ${letters}, in order`;
  const remarks = [
    ...(text && isAmbiguous ? [formula] : []),
    ...(isOrdered && (text || window) ? [order] : []),
  ];
  const words = text?.replace(/(?<=.)[.!。]$/, '') ?? formula;
  return { sentence: remarks.length > 0 ? `${words} (${remarks.join('; ')})` : words, clue, isOrdered };
}

const ruleKey = ({ name }: Custom, { sentence }: Presentation): string => `${name}\n${sentence}`;

/** Each rule has a number, among those of lines or those of cages. A product needs none. */
const numberedRules = /* @__PURE__ */ once((layout: LayoutView) => {
  const [lines, cages] = [new Map<string, number>(), new Map<string, number>()];
  for (const each of customsOf(layout)) {
    const shown = presentationOf(each, layout);
    const [numbers, key] = [each.window ? lines : cages, ruleKey(each, shown)];
    if (!numbers.has(key) && !shown.clue.endsWith('×')) numbers.set(key, numbers.size);
  }
  return { lines, cages };
});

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

export const customForPlayers: KindForPlayers<Custom> = {
  marks(constraint, layout): Mark[] {
    const { cells, window } = constraint;
    const shown = presentationOf(constraint, layout);
    const number = numberedRules(layout)[window ? 'lines' : 'cages'].get(ruleKey(constraint, shown));
    if (window) {
      const hue = LINE_HUES[(number ?? 0) % LINE_HUES.length];
      const start: Mark[] = shown.isOrdered ? [{ shape: 'diamond', cells: [cells[0]], hue }] : [];
      return [{ shape: 'line', cells, hue, key: lineKey(number ?? 0) }, ...start];
    }
    const key = number === undefined ? undefined : letterNumber(number).toUpperCase();
    const letters = shown.isOrdered ? lettersOf(constraint) : [];
    return [
      { shape: 'cage', cells, text: (key ?? '') + shown.clue, key },
      ...letters.map((text, at): Mark => ({ shape: 'label', cells: [cells[at]], text })),
    ];
  },
  sentence: (constraint, layout) => presentationOf(constraint, layout).sentence,
  clue: (constraint) => clueOf(constraint).clue || undefined,
};
