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
  {
    words: /\b(?:not|no|never|cannot)\b|n't/,
    usualIn: [...GRID_BANS, ...NEGATIVES, 'nabner', 'lockout', 'slowThermo', 'skyscraper'],
  },
  { words: /\bnot an? anti|\banti(?![- ]?k)|\bbroken\b/ },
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
  { words: /^(?!.*vertical).*horizontal|^(?!.*horizontal).*vertical/, only: GRID_BANS },
  { words: /\b(?:top|bottom|first|last) (?:\d )?(?:row|column)|\b[1-9]'?s\b|digit \d/, only: GRID_BANS },
  { words: /\bfrom (?:the |its )?tip|\bto (?:the |its )?bulb/, only: ['thermo', 'slowThermo'] },
  { words: /\bcells? apart|\bends\b|chinese/, only: ['whisper'] },
  { words: /\b(?:may|can) repeat/, only: ['renban'] },
  { words: /\b\d+ or \d(?!.*respectively)/, only: ['white', 'black', 'x', 'v'] },
  { words: /ratio (?:of )?(?:1 ?(?::|to) ?)?[3-9]/, only: ['black'] },
  {
    words:
      /between (?:the )?(?:digits? )?(?:[2-9]|1 and (?:the )?[2357])\b|outside (?:of )?(?:the )?1\b|number of (?:cells|digits)/,
    only: ['sandwich'],
  },
  { words: /\bpoint\w* (?:\w+ ){1,2}(?:larger|greater|higher|bigger)/, only: ['inequality'] },
  { words: /\b(?:next to|adjacent|neighbou?r)/, only: ['odd', 'even'] },
  { words: /\b(?:only|exactly) \d/, only: ['diagonal'] },
  { words: /(?:differ\w*|apart) (?:\w+ ){0,4}[0-35-9]/, only: ['lockout'] },
];

/** Parts of a clause that have such words and change nothing. */
const ASIDES = new RegExp(
  [
    /\(?\b(?:eg|for (?:example|instance)|so)\b.*/,
    /(?:\b(?:not|no|never|cannot)|n't) (?:\w+ ){0,4}(?:repe[at]|duplicat|necessar|overlap|cross|branch|bend|includ|more than once)\w*/,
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
