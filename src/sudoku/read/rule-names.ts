/** The names by which other people's files call rules, both ours and those that we must refuse. */

import { RULE_NAMES, type RuleName } from '../constraints/rules.ts';
import { parseRules } from '../layout.ts';

/** `Hyper Sudoku` is `hyper`, and `isDiagonal` is `diagonal`. A last sign stays: `diagonal+` is only one of the two. */
const squeeze = (name: string): string =>
  name
    .replace(/^(?:is|has)(?=[A-Z_])/, '')
    .toLowerCase()
    .replace(/[^a-z+-]|[+-](?!$)/g, '')
    .replace(/^sudoku(?=..)|(?<=..)sudoku$/, '');

const ALIASES = new Map<string, RuleName>([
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

export const ruleCalled = (name: string): RuleName | undefined =>
  RULE_NAMES.find((rule) => squeeze(rule) === squeeze(name)) ?? ALIASES.get(squeeze(name));

/** Reads names such as `diagonal, antiKnight`. Throws an `InputError` for a rule that is not supported. */
export function parseRuleList(names: readonly string[]): RuleName[] {
  const added = names
    .flatMap((name) => name.split(','))
    .flatMap((name) => (name.trim().split(/\s+/).every(ruleCalled) ? name.trim().split(/\s+/) : name))
    .filter((name) => !/^\s*(?:none|classic|standard|normal|default|)\s*$/i.test(name));
  return parseRules(added.map((name) => ruleCalled(name) ?? name.slice(0, 40)));
}

/** Parts of a name that betray a constraint. */
const TELLING_PARTS = `
  thermo arrow kropki sandwich whisper renban palindrom littlekiller killercage inequalit greaterthan consecutive
  disjoint quadruple skyscraper betweenline regionsum extraregion entropic modular xsum zipper nabner lockout
  fortress magicsquare argyle girandola centerdot centredot toroidal samurai antiqueen knight kingsmove constraint`
  .trim()
  .split(/\s+/);

/** Words that mean one only when they are the whole name. */
const TELLING_NAMES =
  /^(?:xv|odd|even|oddeven|evenodd|parity|(?:black|white)?dot|clone|ratio|difference|quad|cage|killer|jigsaw|irregular|asterisk|king|lines|.*diagonals?[+-]?)(?:s|cells)?$/;

export function namesConstraint(name: string): boolean {
  const letters = squeeze(name);
  return TELLING_NAMES.test(letters) || TELLING_PARTS.some((part) => letters.includes(part));
}
