/** Finds the rules that a puzzle's prose states, clause by clause. */
import type { ConstraintType } from '../../constraints/index.ts';
import type { RuleName } from '../../constraints/rules.ts';
import { colourWordsIn } from './colours.ts';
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
import { isTwisted, type StatedRule } from './twists.ts';

/** Nobody states a rule in a longer clause, and the patterns need not be quick on one. */
const LONGEST_CLAUSE = 400;
const MOST_CLAUSES = 200;

const NUMBER_WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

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
