/** The names by which other people's files call rules and constraints. */

import { quote } from '../../text/wording.ts';
import { RULE_NAMES, type RuleName } from '../constraints/rules.ts';
import { parseRules } from '../model/layout.ts';

/** A table asks about the same few names for each of its records. */
const squeezed = new Map<string, string>();
const MOST_REMEMBERED = 1000;

/** `Hyper Sudoku` is `hyper`, and `isDiagonal` is `diagonal`. A last sign stays: `diagonal+` is only one of the two. */
export function squeeze(name: string): string {
  const letters =
    squeezed.get(name) ??
    name
      .normalize('NFKC')
      .replace(/^(?:is|has)(?=[A-Z_])/, '')
      .toLowerCase()
      .replace(/[^a-z+-]|[+-](?!$)/g, '')
      .replace(/^sudoku(?=..)|(?<=..)sudoku$/, '');
  if (squeezed.size < MOST_REMEMBERED && name.length < 40) squeezed.set(name, letters);
  return letters;
}

const RULES_BY_NAME = new Map<string, RuleName>([
  ...RULE_NAMES.map((rule): [string, RuleName] => [rule.replaceAll('-', ''), rule]),
  ['diagonals', 'diagonal'],
  ['sudokux', 'diagonal'],
  ['xsudoku', 'diagonal'],
  ['hyper', 'windoku'],
  ['diagonal+', 'rising-diagonal'],
  ['diagonal-', 'falling-diagonal'],
  ['disjoint', 'disjoint-groups'],
  ['disjointsets', 'disjoint-groups'],
  ['anticonsecutive', 'non-consecutive'],
  ['globalmod', 'global-modularity'],
]);

export const ruleCalled = (name: string): RuleName | undefined => RULES_BY_NAME.get(squeeze(name));

/** Words that add nothing to the name of a rule. */
const FILLER =
  /\b(?:none|classic(?:al)?|standard|normal|regular|usual|ordinary|basic|traditional|vanilla|default|sudoku|rules?|constraints?|appl(?:y|ies)|also|only|all|the|\d+x\d+)\b/gi;

/** The other words in which the rules of a classic puzzle are told. No variant can be told in these alone. */
const CLASSIC_WORDS =
  /\b(?:(?:do(?:es)? |may |can ?|must )?not repeat|(?:no|without) repe\w+|(?:1 ?(?:-|–|to|through) ?\d+)|place|fill|put|enter|complete|in(?:to)?|grid|empty|cells?|digits?|numbers?|from|of|so|such|that|with|each|every|any|a|or|and|rows?|columns?|box(?:es)?|blocks?|regions?|subgrids?|must|contains?|appears?|exactly|once)\b/gi;

function tellsClassicRules(sentence: string): boolean {
  const rest = sentence.replace(CLASSIC_WORDS, '').replace(FILLER, '');
  // Rows and columns without boxes would be a Latin square.
  return !/[\p{L}\d]/u.test(rest) && (!/row/i.test(sentence) || /box|block|region|subgrid/i.test(sentence));
}

/** The names in a list such as `diagonal, antiKnight`, or in `Normal sudoku rules apply. Anti-king.` */
export function namesIn(text: string): string[] {
  const sentences = text.split(/[.;!\n]/).filter((sentence) => !tellsClassicRules(sentence));
  return sentences
    .flatMap((sentence) => sentence.split(/,| (?:and|with|plus|[+&]) /i))
    .flatMap((part) => {
      const name = part.trim();
      const words = name.replace(FILLER, '').match(/\S+/g) ?? [];
      if (ruleCalled(name)) return name;
      if (words.every(ruleCalled)) return words;
      return ruleCalled(words.join('')) ?? name;
    });
}

/** Throws an `InputError` for a rule that is not supported. */
export const parseRuleList = (names: readonly string[]): RuleName[] =>
  parseRules(names.map((name) => ruleCalled(name) ?? name.slice(0, 40)));

/** Parts of a name that betray a constraint. A space stands for any gap, or for none. */
const TELLING_WORDS =
  'thermo(?!ve|de)|(?<![bhmnp])arrow|kropki|sandwich|whisper|renban|palindrom|little killer|killer cage|inequalit|' +
  'greater than|consecutive|disjoint|quadruple|skyscraper|between line|region sum|extra region|entropic|modular|' +
  'x sum|zipper|nabner|lockout|lunchbox|sum line|equal sum|same value|counting circle|numbered room|fortress|' +
  "magic square|argyle|girandola|cent(?:er|re) dot|toroidal|samurai|anti queen|knight|king'?s move";

const withGaps = (words: string): string => words.replaceAll(' ', '[ _-]?');

const TELLING_PARTS = /* @__PURE__ */ new RegExp(`${withGaps(TELLING_WORDS)}|constraint`);

/** All that may change a verdict if it stands beside a puzzle: the name of a rule or a variant, and names of cells. */
export const DOUBTFUL = /* @__PURE__ */ new RegExp(
  withGaps(
    `${TELLING_WORDS}|diagonals?(?![a-z]*\\W+symm)(?<!symm\\w*\\W+\\w+)|windoku|anti king|no boxes|global (?:ent|mod)|` +
      String.raw`killer|jigsaw|irregular|\b(?:cages?|clones?|hyper|xv|odd even|even odd)\b|sudoku x\b|\bx sudoku|` +
      String.raw`hyper sudoku|\b(?:odd|even|parity|king|asterisk) sudoku|r\d\d?c\d`,
  ) +
    String.raw`|\b(?!c\d\W+c\d)[a-i][1-9][ ,+<>=-]+[a-i][1-9]\b|\brow \d\d?\W+col(?:umn)? \d|^\W*(?:rules|constraints|regions)\W*[:=]\s*(?:$|[[{])`,
  'im',
);

/** The words of a text that are `DOUBTFUL`, as a note quotes them. */
export function doubtIn(text: string, pattern = DOUBTFUL): string | undefined {
  const bare = text.replace(/^[\s#/%;,!*"'|:-]+/, '').trimEnd();
  // Rules in words count whatever they say, unless they are the usual ones.
  const [, prose] = /^rules?(?:et)?\W*[:=](.*)/i.exec(bare) ?? [];
  const at = prose && namesIn(prose).length > 0 ? Math.max(0, bare.search(pattern)) : bare.search(pattern);
  return at < 0 ? undefined : quote(at > 20 ? `...${bare.slice(at - 5)}` : bare);
}

/** Words that mean one only when they are the whole name. */
const TELLING_NAMES =
  /^(?:xv|odd|even|oddeven|evenodd|parity|(?:black|white)?dot|clone|ratio|difference|quad|cage|killer|jigsaw|irregular|asterisk|king|lines|.*diagonals?[+-]?)(?:s|cells)?$/;

/** Whether a word is the name of a constraint or a variant, ours or not. */
export function namesConstraint(name: string): boolean {
  const letters = squeeze(name);
  return TELLING_NAMES.test(letters) || TELLING_PARTS.test(letters);
}

/** The rules and variants among the names of a puzzle's type, which may as well be `daily` or `hard`. */
export const variantsAmong = (names: readonly string[]): string[] =>
  names
    .map((name) => (/^x$/i.test(name) ? 'diagonal' : name))
    .filter((name) => ruleCalled(name) || namesConstraint(name));
