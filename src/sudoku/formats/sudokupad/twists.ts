/**
 * Words that turn a known rule into another: "cages do NOT sum to their clue", "sandwiches between 2 and 8". The
 * phrases look only for a rule's key words, so a clause that they match is checked against these too.
 */
import type { ConstraintType } from '../../constraints/index.ts';
import type { MarkRule } from './phrases.ts';

export type StatedRule = MarkRule | ConstraintType;

interface Twist {
  readonly words: RegExp;
  /** The rules whose usual statement has such words. */
  readonly usualIn?: readonly StatedRule[];
  /** The only rules that the words change, if not all. */
  readonly only?: readonly StatedRule[];
}

const GRID_BANS: StatedRule[] = ['anti-knight', 'anti-king', 'disjoint-groups', 'non-consecutive'];
const NEGATIVES: StatedRule[] = ['allWhite', 'allBlack', 'allX', 'allV'];
const COMPARISONS: StatedRule[] = ['thermo', 'slowThermo', 'between', 'lockout', 'inequality', 'skyscraper'];

const TWISTS: readonly Twist[] = [
  // Negations, arithmetic, alternatives, comparisons and choices of digits, which change any rule.
  {
    words: /\b(?:not|no|never|cannot)\b|n't/,
    usualIn: [...GRID_BANS, ...NEGATIVES, 'nabner', 'lockout', 'slowThermo', 'skyscraper'],
  },
  { words: /\bnot an? anti|\banti(?![- ]?k)|\b(?:broken|reversed|ignor\w+|knapp)\b/ },
  {
    words: /\b(?:plus|minus|base \d|within \d of|squares of|too (?:high|low)|\d times)/,
    usualIn: ['black', 'quadruple'],
  },
  {
    words: /\beither\b(?! (?:end|side|direction|order|way))/,
    usualIn: [...GRID_BANS, 'slowThermo', 'lockout', 'diagonal', 'arrow'],
  },
  {
    words: /\b(?:more|less|fewer|greater|higher|larger|lower|smaller) than\b|\bat most\b/,
    usualIn: [...COMPARISONS, 'nabner'],
  },
  {
    words: /\bat least\b/,
    usualIn: ['whisper', 'lockout', 'nabner', 'entropic', 'modular', 'global-entropy', 'global-modularity'],
  },
  {
    words: /\b(?:twice|double(?! arrow)|half|multiple of|divisible)\b/,
    usualIn: [...GRID_BANS, 'black', 'quadruple', 'modular', 'diagonal'],
  },
  {
    words: /\b(?:odd|even(?! (?:if|when|though))|parity|prime)\b/,
    usualIn: ['odd', 'even', 'modular', 'zipper'],
  },
  {
    words: /\b(?:largest|smallest|highest|lowest|(?:last|final|units?|ones) (?:\w )?digit)/,
    usualIn: [...COMPARISONS, 'sandwich'],
  },

  // The known relatives of single rules.
  { words: /\b\d (?:knight|king)'?s? moves/, only: GRID_BANS },
  { words: /^(?!.*vertical).*horizontal|^(?!.*horizontal).*vertical/, only: GRID_BANS },
  { words: /\b(?:top|bottom|first|last) (?:\d )?(?:row|column)|\b[1-9]'?s\b|digit \d/, only: GRID_BANS },
  { words: /\b(?:adjacent to|modulo|differ from)\b/, only: ['cage'] },
  {
    words:
      /\bfrom (?:the |its )?tip|\bto (?:the |its )?bulb|not be the bulb|bulb (?:\w+ ){1,2}(?:largest|highest)/,
    only: ['thermo', 'slowThermo'],
  },
  { words: /\bcells? apart|\bends\b|chinese|\bor (?:are |be )?equal/, only: ['whisper'] },
  { words: /\b(?:may|can) repeat/, only: ['renban'] },
  { words: /(?:differ\w*|apart) (?:\w+ ){0,4}[0-35-9]/, only: ['lockout'] },
  { words: /\b[3-9] times|\bsum is/, only: ['white', 'black'] },
  { words: /\b\d+ or \d(?!.*respectively)/, only: ['white', 'black', 'x', 'v'] },
  { words: /ratio (?:of )?(?:1 ?(?::|to) ?)?[3-9]/, only: ['black'] },
  { words: /\b(?!10\b)\d\d\b/, only: ['x', 'v'] },
  { words: /\bpoint\w* (?:\w+ ){1,2}(?:larger|greater|higher|bigger)/, only: ['inequality'] },
  { words: /\bcircles? (?:\w+ ){0,2}even|\bsquares? (?:\w+ ){0,2}odd/, only: ['odd', 'even'] },
  { words: /\b(?:next to|adjacent|neighbou?r)/, only: ['odd', 'even'] },
  { words: /\b(?:only|exactly) \d/, only: ['diagonal'] },
  {
    words:
      /between (?:the )?(?:digits? )?(?:[2-9]|1 and (?:the )?[2357])\b|outside (?:of )?(?:the )?1\b|number of (?:cells|digits)|\binclu/,
    only: ['sandwich'],
  },
];

/** Parts of a clause that have such words and change nothing. */
const ASIDES = new RegExp(
  [
    /\(?\b(?:eg|for (?:example|instance)|so)\b.*/,
    /(?:\b(?:not|no|never|cannot)|n't) (?:\w+ ){0,4}(?:repe[at]|duplicat|necessar|overlap|cross|branch|bend|includ|twice|more than once)\w*/,
    /(?:\bnot|n't) (?:have|need) to\b.*|\b(?:if|where|when|provided|as long as) (?:\w+ ){0,3}(?:no|not)\b.*/,
    /\bno (?:particular|specific|less than|clue|given|total|number)|\bat least twice/,
    /\b(?:not (?:\w+ )?all|no negative|(?:not|n't) (?:be )?(?:given|shown|marked))\b/,
    /\b(?:at least (?:once|1 copy|1 of the (?:4|surround|cells|adjacent))|more than (?:once|1 (?:arrow|line)))/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/** Whether a clause, which has the key words of `rules`, says something other than they do. */
export function isTwisted(clause: string, rules: readonly StatedRule[]): boolean {
  const text = clause.replace(ASIDES, '');
  const statesAny = (some: readonly StatedRule[]): boolean => rules.some((rule) => some.includes(rule));
  return TWISTS.some(
    ({ words, usualIn = [], only = rules }) => statesAny(only) && !statesAny(usualIn) && words.test(text),
  );
}
