/** The techniques of the player's path, under the names that players know. */

import { type Level, TECHNIQUES, type TechniqueName } from '../catalogue.ts';

interface PlayerTechniqueInfo {
  readonly title: string;
  /** In tenths. For a technique that the rating scale lacks, that of the most similar one that it has. */
  readonly rating: number;
  /** How hard a puzzle is whose hardest step this is. These levels are our own, and not those of `rate`. */
  readonly level: Level;
}

const own = (title: string, rating: number, level: Level): PlayerTechniqueInfo => ({ title, rating, level });

/** A technique that the rating scale has too. */
const shared = (name: TechniqueName, level: Level, title = TECHNIQUES[name].title): PlayerTechniqueInfo =>
  own(title, TECHNIQUES[name].lowest, level);

/** Easiest to see first, which is the order in which they are tried. */
export const PLAYER_TECHNIQUES = {
  'full-house': shared('full-house', 'easy'),
  'cage-single': own('Last cell of a cage', 10, 'easy'),
  'hidden-single': shared('hidden-single', 'easy'),
  'naked-single': shared('naked-single', 'easy'),
  'rule-of-45': own('Rule of 45', 24, 'easy'),
  'cage-combination': shared('cage-combination', 'easy'),
  constraint: own('Constraint', 24, 'easy'),

  pointing: shared('pointing', 'medium', 'Locked candidates (pointing)'),
  claiming: shared('claiming', 'medium', 'Locked candidates (claiming)'),
  'cage-digit': own('Digit that a cage must hold', 28, 'medium'),
  'common-peer': own('Common peer', 28, 'medium'),
  'naked-pair': shared('naked-pair', 'medium'),
  'hidden-pair': shared('hidden-pair', 'medium'),
  'innies-and-outies': own('Innies and outies', 34, 'medium'),
  'law-of-leftovers': own('Law of leftovers', 34, 'medium'),
  'constraint-combination': own('Constraint combination', 34, 'medium'),
  'naked-triple': shared('naked-triple', 'medium'),
  'hidden-triple': shared('hidden-triple', 'medium'),

  'cage-conflict': own('Conflicting combination', 42, 'hard'),
  'innie-outie-difference': own('Innie-outie sum or difference', 44, 'hard'),
  'sum-clash': own('Clash with a sum', 50, 'hard'),
  'constraint-clash': own('Clash with a constraint', 50, 'hard'),
  'common-conflict': own('Common conflict', 50, 'hard'),
  'equal-cells': own('Equal cells', 50, 'hard'),
  'naked-quad': shared('naked-quad', 'hard'),
  'hidden-quad': shared('hidden-quad', 'hard'),
  'x-wing': shared('x-wing', 'hard'),
  'remote-pair': own('Remote pair', 40, 'hard'),
  skyscraper: shared('skyscraper', 'hard'),
  'two-string-kite': shared('two-string-kite', 'hard'),
  'simple-colouring': own('Simple colouring', 54, 'hard'),
  'turbot-fish': shared('turbot-fish', 'hard'),
  'xy-wing': shared('xy-wing', 'hard'),
  swordfish: shared('swordfish', 'hard'),
  'unique-rectangle': shared('unique-rectangle', 'hard'),
  bug: shared('bug', 'hard'),
  'avoidable-rectangle': own('Avoidable rectangle', 45, 'hard'),
  'xyz-wing': shared('xyz-wing', 'hard'),
  'w-wing': own('W-Wing', 44, 'hard'),
  'finned-x-wing': own('Finned X-Wing', 43, 'hard'),
  'sashimi-x-wing': own('Sashimi X-Wing', 43, 'hard'),
  'empty-rectangle': shared('empty-rectangle', 'hard'),
  'hidden-rectangle': own('Hidden rectangle', 48, 'hard'),
  'unique-loop': shared('unique-loop', 'hard'),
  jellyfish: shared('jellyfish', 'hard'),

  'combined-sum': own('Combined sum', 55, 'diabolical'),
  'digit-count': own('Digit count', 55, 'diabolical'),
  'sum-bounds': own('Least and greatest totals', 60, 'diabolical'),
  'set-equivalence': own('Set equivalence', 60, 'diabolical'),
  'constraint-chain': own('Chain through constraints', 70, 'diabolical'),
  'multi-colouring': own('Multi-colouring', 57, 'diabolical'),
  'finned-swordfish': own('Finned swordfish', 57, 'diabolical'),
  'sashimi-swordfish': own('Sashimi swordfish', 57, 'diabolical'),
  'sue-de-coq': own('Sue de Coq', 70, 'diabolical'),
  'wxyz-wing': shared('wxyz-wing', 'diabolical'),
  'finned-jellyfish': own('Finned jellyfish', 66, 'diabolical'),
  'sashimi-jellyfish': own('Sashimi jellyfish', 66, 'diabolical'),
  'x-chain': shared('x-chain', 'diabolical', 'X-Chain'),
  'xy-chain': own('XY-Chain', 66, 'diabolical'),
  'alternating-chain': shared('alternating-chain', 'diabolical', 'Alternating inference chain'),
  'grouped-chain': own('Grouped alternating chain', 75, 'diabolical'),
  'als-xz': own('ALS-XZ', 70, 'diabolical'),
  'als-xy-wing': own('ALS-XY-Wing', 80, 'diabolical'),
  'als-chain': own('Alternating chain with almost locked sets', 82, 'diabolical'),
} as const;

export type PlayerTechnique = keyof typeof PLAYER_TECHNIQUES;

export const PLAYER_TECHNIQUE_NAMES = Object.keys(PLAYER_TECHNIQUES) as PlayerTechnique[];

/** A technique of either style. A forcing net is the player's last resort under cages and constraints. */
export type AnyTechnique = TechniqueName | PlayerTechnique | 'forcing-net';

export const isPlayerTechnique = (name: string): name is PlayerTechnique =>
  Object.hasOwn(PLAYER_TECHNIQUES, name);

const RANKS = new Map<string, number>(PLAYER_TECHNIQUE_NAMES.map((name, rank) => [name, rank]));

/** A technique's place in the player's order. What only the rating scale has comes after all the rest. */
export const rankOf = (technique: string): number => RANKS.get(technique) ?? RANKS.size;

/** Up to here, each step places a digit. */
export const LAST_PLACING: PlayerTechnique = 'rule-of-45';

/** Up to here come singles, intersections, subsets and the plain use of a variant's rules. The rest is advanced. */
export const LAST_BASIC: PlayerTechnique = 'hidden-quad';

/** The advanced techniques that need cages or other constraints. */
export const OF_VARIANTS: readonly PlayerTechnique[] = [
  'combined-sum',
  'digit-count',
  'sum-bounds',
  'set-equivalence',
  'constraint-chain',
];

/** The advanced techniques of classic puzzles that only the player's path has, and so can be asked for by name only in its terms. */
export const PRACTICE_TECHNIQUES = PLAYER_TECHNIQUE_NAMES.slice(rankOf(LAST_BASIC) + 1).filter(
  (name) => !Object.hasOwn(TECHNIQUES, name) && !OF_VARIANTS.includes(name),
);
