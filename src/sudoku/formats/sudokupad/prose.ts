/** Finds the rules that a puzzle's prose states, clause by clause, and the clauses that may change their meaning. */

import type { ConstraintType } from '../../constraints/index.ts';
import type { RuleName } from '../../constraints/rules.ts';
import { colourWordsIn } from '../colours.ts';
import {
  GRID_PHRASES,
  HARMLESS,
  LINE_PHRASES,
  type LinePhrase,
  MARK_PHRASES,
  type MarkRule,
  OVERRIDING,
  type Phrase,
} from './phrases.ts';

/** Nobody states a rule in a longer clause, and the patterns need not be quick on one. */
const LONGEST_CLAUSE = 400;
const MOST_CLAUSES = 200;

const NUMBER_WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

type StatedRule = MarkRule | ConstraintType;

/** A meaning that the prose gives to lines: to those of some colours, or of none in particular. */
export interface LineRule {
  readonly type: ConstraintType;
  readonly fields: Readonly<Record<string, number>>;
  readonly colours: readonly string[];
  readonly usual: readonly string[];
}

const matches = (clause: string, { when, unless }: Phrase): boolean =>
  when.some((patterns) => patterns.every((pattern) => pattern.test(clause))) && !unless?.test(clause);

const isHarmless = (clause: string): boolean => HARMLESS.some((pattern) => pattern.test(clause));

function plain(clause: string): string {
  return clause
    .toLowerCase()
    .replace(/[‘’`´]/g, "'")
    .replace(/[–—]/g, '-')
    .replace(/[a-z]+/g, (word) => String(NUMBER_WORDS.indexOf(word) + 1 || word));
}

function clausesOf(prose: string): string[] {
  return prose
    .replace(/\\n/g, '\n')
    .replace(/\b(i\.e|e\.g)\.?/gi, (word) => word.replaceAll('.', ''))
    .split(/[.!;](?!\d)|[\n•]/)
    .map((clause) => clause.replace(/\s+/g, ' ').trim())
    .filter(Boolean);
}

const lineRuleOf = ({ type, usual, fields }: LinePhrase, clause: string): LineRule => ({
  type,
  fields: fields?.(clause) ?? {},
  colours: colourWordsIn(clause.replace(/\w+ (?:kropki )?(?:dots?|circles?|squares?|cells?)\b/g, '')),
  usual: usual.split(' '),
});

/** A clause with several rules and several colours is cut again, to see which goes with which. */
function lineRulesIn(clause: string): LineRule[] {
  const rulesIn = (text: string): LineRule[] =>
    LINE_PHRASES.filter((phrase) => matches(text, phrase)).map((phrase) => lineRuleOf(phrase, text));
  const rules = rulesIn(clause);
  const areMixed = new Set(rules[0]?.colours).size > 1 && (rules.length > 1 || /\d.*\d/.test(clause));
  const apart = areMixed ? clause.split(/,|\b(?:and|while|whereas)\b/).flatMap(rulesIn) : [];
  return apart.length > 1 ? apart : rules;
}

export class Prose {
  readonly gridRules = new Set<RuleName>();
  readonly lineRules: LineRule[] = [];
  /** The clauses that state no known rule. */
  readonly unread: readonly string[];
  /** A clause that may change the meaning of the rest. */
  readonly overriding: string | undefined;
  private readonly markRules = new Set<MarkRule>();
  private readonly clauses: string[];

  constructor(text: string) {
    const written = clausesOf(text);
    const isTooLong = (clause: string, at: number): boolean =>
      clause.length > LONGEST_CLAUSE || at >= MOST_CLAUSES;
    this.clauses = written.slice(0, MOST_CLAUSES).map((clause) => plain(clause.slice(0, LONGEST_CLAUSE)));
    const stated = this.clauses.map((clause) => this.readClause(clause));
    for (const [at, clause] of this.clauses.entries()) {
      if (stated[at].length > 0 || isHarmless(clause) || at === 0) continue;
      // A rule may take two clauses: "Box borders divide a blue line into parts. These have the same sum."
      const joined = `${this.clauses[at - 1]} ${clause}`;
      if (stated[at - 1].length === 0) stated.fill(this.readClause(joined), at - 1, at + 1);
    }
    this.overriding = written.find(
      (clause, at) =>
        isTooLong(clause, at) || OVERRIDING.test(this.clauses[at]) || isTwisted(this.clauses[at], stated[at]),
    );
    this.unread = written.filter((_, at) => stated[at]?.length === 0 && !isHarmless(this.clauses[at]));
  }

  get isEmpty(): boolean {
    return this.clauses.length === 0;
  }

  states(rule: MarkRule): boolean {
    return this.markRules.has(rule);
  }

  mentions(words: RegExp): boolean {
    return this.clauses.some((clause) => words.test(clause));
  }

  /** Whether a clause that is not understood speaks of something. */
  leavesUnread(words: RegExp): boolean {
    return this.unread.some((clause) => words.test(plain(clause)));
  }

  /** A mark has its usual meaning if the prose states that, or does not speak of the mark at all. */
  allows(rule: MarkRule, mark: RegExp): boolean {
    return this.states(rule) || !this.mentions(mark);
  }

  /** Returns the rules that it states. */
  private readClause(clause: string): StatedRule[] {
    const stated = <Name extends string>(table: Partial<Record<Name, Phrase>>): Name[] =>
      (Object.entries(table) as [Name, Phrase][])
        .filter(([, phrase]) => matches(clause, phrase))
        .map(([name]) => name);
    const [gridRules, markRules, lineRules] = [
      stated(GRID_PHRASES),
      stated(MARK_PHRASES),
      lineRulesIn(clause),
    ];
    for (const rule of gridRules) this.gridRules.add(rule);
    for (const rule of markRules) this.markRules.add(rule);
    this.lineRules.push(...lineRules);
    return [...gridRules, ...markRules, ...lineRules.map(({ type }) => type)];
  }
}

/**
 * Words that turn a known rule into another: "cages do NOT sum to their clue", "sandwiches between 2 and 8". The
 * phrases look only for a rule's key words, so a clause that they match is checked against these too.
 */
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
function isTwisted(clause: string, rules: readonly StatedRule[]): boolean {
  const text = clause.replace(ASIDES, '');
  const statesAny = (some: readonly StatedRule[]): boolean => rules.some((rule) => some.includes(rule));
  return TWISTS.some(
    ({ words, usualIn = [], only = rules }) => statesAny(only) && !statesAny(usualIn) && words.test(text),
  );
}
