/** The names by which other people's files call rules and constraints. */

import { RULE_NAMES, type RuleName } from '../constraints/rules.ts';
import { parseRules } from '../model/layout.ts';

/** `Hyper Sudoku` is `hyper`, and `isDiagonal` is `diagonal`. A last sign stays: `diagonal+` is only one of the two. */
export const squeeze = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/^(?:is|has)(?=[A-Z_])/, '')
    .toLowerCase()
    .replace(/[^a-z+-]|[+-](?!$)/g, '')
    .replace(/^sudoku(?=..)|(?<=..)sudoku$/, '');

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

/** Parts of a name that betray a constraint. */
const TELLING_PARTS =
  /thermo(?!ve|de)|arrow|kropki|sandwich|whisper|renban|palindrom|littlekiller|killercage|inequalit|greaterthan|consecutive|disjoint|quadruple|skyscraper|betweenline|regionsum|extraregion|entropic|modular|xsum|zipper|nabner|lockout|lunchbox|sumline|equalsum|samevalue|countingcircle|numberedroom|fortress|magicsquare|argyle|girandola|centerdot|centredot|toroidal|samurai|antiqueen|knight|kingsmove|constraint/;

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
