/** What a book says of a Sudoku: its kind, its rules, and the words on its board. */

import { onOneLine, type Phrasebook } from '../../../draw/book/wording.ts';
import { capitalised } from '../../../text/wording.ts';
import { ruleSentence } from '../../constraints/describe.ts';
import { type Constraint, type ConstraintType, constraintsOf } from '../../constraints/index.ts';
import type { Mark } from '../../constraints/marks.ts';
import { constraintTypes } from '../../constraints/registry.late.ts';
import { marksOf, reliesOnColour, ruleCaptions } from '../../draw/legend.ts';
import { PIECE_CAPTIONS } from '../../draw/tags.ts';
import { LEVEL_NAMES } from '../../logic/catalogue.ts';
import { CLASSIC, isClassic, type Layout } from '../../model/layout.ts';
import type { Puzzle } from '../../model/puzzle.ts';
import { lackLines } from '../../output/description.ts';

/** What puzzles with a constraint are called, where that is not its type. */
const VARIANT_NAMES: Partial<Record<ConstraintType, string>> = {
  cage: 'killer',
  difference: 'kropki',
  ratio: 'kropki',
  xv: 'XV',
  'negative-xv': 'negative XV',
  odd: 'odd-even',
  even: 'odd-even',
};

const PHRASES = {
  classic: 'Classic Sudoku',
  variant: '{variants} Sudoku',
  sized: '{size} {kind}',
  jigsaw: 'Jigsaw',
  mixed: 'Mixed',
  mixedLabel: 'Mixed rules',
  symbols: 'Use {symbols}.',
  someDots: 'Not every possible dot is shown.',
  someLetters: 'Not every possible X or V is shown.',
  titleAndAuthor: '“{title}” by {author}',
  title: '“{title}”',
  author: 'By {author}',
  inGrey: '(The colours that the setter names are printed in grey here.)',
  houses: 'A solved example, with one row, one column and one box shaded',
  reach: 'A solved example: the rule compares the bold digit with those in the shaded cells',
} as const;

const HOUSES = {
  box: 'row, column and outlined box',
  region: 'row, column and outlined region',
  none: 'row and column',
} as const;

const basicRuleWith = (houses: string, noun: string): string =>
  `Fill the grid so that every ${houses} holds each of the ${noun} {symbols} exactly once.`;

const inFull = (rule: string): string => rule.replace(/^Cage:/, 'Cage (cells inside a dashed outline):');

const variantName = (type: ConstraintType): string => capitalised(VARIANT_NAMES[type] ?? type);

/** In an order that does not depend on that of the constraints. */
export const variantNames = (layout: Layout): string[] =>
  [
    ...new Set([
      ...constraintsOf(layout).map((constraint) =>
        constraint.type === 'custom' && constraint.name
          ? capitalised(onOneLine(constraint.name))
          : variantName(constraint.type),
      ),
      ...(layout.regions ? [PHRASES.jigsaw] : []),
    ]),
  ].sort();

/** Several custom rules are told apart by letters, which the next puzzle may give out in another order. */
export function isMixed(layout: Layout): boolean {
  const customs = layout.constraints.filter(({ type }) => type === 'custom');
  return (
    variantNames(layout).length > 3 || new Set(customs.map((each) => ruleSentence(each, layout))).size > 1
  );
}

/** The words that marks have in cells. Other texts there are numbers and letters. */
const MARK_WORDS = ['sum', 'set', 'has', 'just', 'row', 'col', 'box'];
const MARK_WORD = new RegExp(`^(${MARK_WORDS.join('|')})(?= |$)`);

/** The key in `Renban line (R): …`, which depends on the other marks of the board and is no part of the phrase. */
const KEYED_RULE = /^([^:]+) (\([A-Z]\w*\))(:.*)$/;

export class SudokuWords {
  constructor(private readonly words: Phrasebook) {}

  /** `6×6 Killer Sudoku`. */
  kind(layout: Layout): string {
    const { words } = this;
    if (isClassic(layout)) return words.say(PHRASES.classic);
    const variants = (isMixed(layout) ? [PHRASES.mixed] : variantNames(layout)).map((name) =>
      words.say(name),
    );
    const kind =
      variants.length > 0
        ? words.say(PHRASES.variant, { variants: variants.join(' ') })
        : words.say('Sudoku');
    return layout.size === 9 ? kind : words.say(PHRASES.sized, { size: dimensionsOf(layout), kind });
  }

  /** `Killer`, `6×6`; and none for a classic puzzle. */
  shortKind(layout: Layout): string | undefined {
    if (isClassic(layout)) return undefined;
    const variants = variantNames(layout);
    const names = variants.length > 2 ? [PHRASES.mixedLabel] : variants;
    return names.map((name) => this.words.say(name)).join(' ') || dimensionsOf(layout);
  }

  basicRule({ layout: { box, regions }, symbols }: Puzzle): string {
    const houses = HOUSES[box ? 'box' : regions ? 'region' : 'none'];
    const noun = /^\d+$/.test(symbols) ? 'digits' : 'symbols';
    return this.words.say(basicRuleWith(houses, noun), { symbols: this.symbolRanges(symbols) });
  }

  /**
   * The rules in full, but for the basic one. Those that name cells are the puzzle's `own`; and so are all in a mixed
   * section, where lines that look alike may mean something else in each puzzle.
   */
  variantRules(layout: Layout): Record<'general' | 'own', string[]> {
    const rules = [...ruleCaptions(layout, true).map(inFull), ...missingMarkNotes(layout)];
    const said = (areOwn: boolean): string[] =>
      rules
        .filter((rule) => (isMixed(layout) || /\br\d+c\d+/.test(rule)) === areOwn)
        .map((rule) => this.rule(rule));
    return { general: said(false), own: said(true) };
  }

  /** What a solver may not know. */
  captions({ layout, symbols }: Puzzle): string[] {
    return [
      ...(/^[1-9]+$/.test(symbols)
        ? []
        : [this.words.say(PHRASES.symbols, { symbols: this.symbolRanges(symbols) })]),
      ...[...ruleCaptions(layout), ...missingMarkNotes(layout)].map((rule) => this.rule(rule)),
    ];
  }

  /** The setter's title and name, the paragraphs of the setter's prose, and what the page lacks of them. */
  description(puzzle: Puzzle): string[] {
    const { words } = this;
    const { description = {} } = puzzle;
    const remarks = [...(reliesOnColour(puzzle) ? [PHRASES.inGrey] : []), ...lackLines(puzzle)];
    const [title, author] = [description.title, description.author].map((text = '') => onOneLine(text));
    const credit =
      title && author ? PHRASES.titleAndAuthor : title ? PHRASES.title : author && PHRASES.author;
    const paragraphs = (description.prose ?? '').split('\n').map(onOneLine).filter(Boolean);
    return [
      ...(credit ? [words.say(credit, { title: title && words.say(title), author })] : []),
      ...[...paragraphs, ...remarks].map((paragraph) => words.say(paragraph)),
    ];
  }

  /** What the shading of an example shows. */
  exampleCaption(shading: 'houses' | 'reach'): string {
    return this.words.say(PHRASES[shading]);
  }

  marks(layout: Layout, colours?: Puzzle['colours']): Mark[] {
    return marksOf(layout, colours).map((mark) =>
      mark.shape === 'cage' || mark.shape === 'label'
        ? { ...mark, text: mark.text.replace(MARK_WORD, (word) => this.words.say(word)) }
        : mark,
    );
  }

  private rule(english: string): string {
    const [, name, key, rest] = KEYED_RULE.exec(english) ?? [];
    if (!key) return this.words.say(english);
    const rule = this.words.say(name + rest);
    return /[:：]/.test(rule) ? rule.replace(/ ?[:：]/, (colon) => ` ${key}${colon}`) : `${key} ${rule}`;
  }

  /** `1–9 and A–G`. */
  private symbolRanges(symbols: string): string {
    return this.words.list(
      (symbols.match(/\d+|\D+/g) ?? []).map((run) => run.replace(/(?<=^.).*(?=.$)/, '–')),
    );
  }
}

const dimensionsOf = ({ size }: Layout): string => `${size}×${size}`;

/** Many books show every dot, X and V. A reader who assumes that of these puzzles would find no solution. */
function missingMarkNotes(layout: Layout): string[] {
  const types = new Set(constraintsOf(layout).map(({ type }) => type));
  const hasNegativeDots = types.has('negative-difference') || types.has('negative-ratio');
  return [
    ...((types.has('difference') || types.has('ratio')) && !hasNegativeDots ? [PHRASES.someDots] : []),
    ...(types.has('xv') && !types.has('negative-xv') ? [PHRASES.someLetters] : []),
  ];
}

/** Fields that between them bring out every form of every kind's sentence. */
const SAMPLE_FIELDS = [
  { cells: [0, 1, 9, 10], bulb: [0], by: 'row', sum: 5 },
  { cells: [0], bulb: [0, 1], by: 'column', sum: 7, ratio: 3, difference: 2, modulus: 2, exact: true },
  { cells: [0], bulb: [0], by: 'box' },
];
/** Their sentences are the setter's own. */
const UNSAMPLED: readonly string[] = ['pair-table', 'custom'];

/** All that a book of Sudokus may say, but for numbers and for what setters wrote. */
export function sudokuPhrases(): string[] {
  const types = constraintTypes();
  const jigsaw: Layout = { ...CLASSIC, box: undefined, regions: 'A' };
  const rules = types
    .filter((type) => !UNSAMPLED.includes(type))
    .flatMap((type) => SAMPLE_FIELDS.map((fields) => ({ type, ...fields }) as Constraint))
    .flatMap((constraint) => [CLASSIC, jigsaw].map((layout) => ruleSentence(constraint, layout)));
  return [
    ...Object.values(PHRASES),
    ...Object.values(PIECE_CAPTIONS),
    ...Object.values(HOUSES).flatMap((houses) =>
      ['digits', 'symbols'].map((noun) => basicRuleWith(houses, noun)),
    ),
    ...LEVEL_NAMES.map(capitalised),
    ...types.map(variantName),
    ...MARK_WORDS,
    ...rules,
    ...rules.map(inFull),
  ];
}
