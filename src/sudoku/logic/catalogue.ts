/**
 * The names of the techniques and their place on the scale. Ratings are whole tenths: 72 is shown as 7.2.
 *
 * The scale, and the order in which this folder searches for steps, are those of Nicolas Juillerat's Sudoku Explainer,
 * in the form that Sukaku Explainer gives them. The techniques in `player/` have their own order.
 */

interface TechniqueInfo {
  readonly title: string;
  /** The ratings that its steps get. Those of chains have no upper bound but the grid, so `highest` is nominal. */
  readonly lowest: number;
  readonly highest: number;
}

const rated = (title: string, lowest: number, highest = lowest): TechniqueInfo => ({
  title,
  lowest,
  highest,
});

/** In the order in which they are tried, under the names that flags and JSON use. */
export const TECHNIQUES = {
  'full-house': rated('Full house', 10),
  'hidden-single': rated('Hidden single', 12, 15),
  'direct-pointing': rated('Direct pointing', 17),
  'direct-claiming': rated('Direct claiming', 19),
  'direct-hidden-pair': rated('Direct hidden pair', 20),
  'naked-single': rated('Naked single', 23),
  'cage-combination': rated('Cage combination', 24),
  'direct-hidden-triple': rated('Direct hidden triple', 25),
  pointing: rated('Pointing', 26),
  claiming: rated('Claiming', 28),
  'naked-pair': rated('Naked pair', 30),
  'x-wing': rated('X-Wing', 32),
  'hidden-pair': rated('Hidden pair', 34),
  'naked-triple': rated('Naked triple', 36),
  swordfish: rated('Swordfish', 38),
  'hidden-triple': rated('Hidden triple', 40),
  skyscraper: rated('Skyscraper', 40),
  'two-string-kite': rated('Two-string kite', 41),
  'turbot-fish': rated('Turbot fish', 42),
  'empty-rectangle': rated('Empty rectangle', 43),
  'grouped-turbot-fish': rated('Grouped turbot fish', 43),
  'xy-wing': rated('XY-Wing', 42),
  'xyz-wing': rated('XYZ-Wing', 44),
  'unique-rectangle': rated('Unique rectangle', 45, 48),
  'unique-loop': rated('Unique loop', 46, 53),
  'naked-quad': rated('Naked quad', 50),
  jellyfish: rated('Jellyfish', 52),
  'hidden-quad': rated('Hidden quad', 54),
  'three-strong-links': rated('Three strong links', 54, 57),
  'wxyz-wing': rated('WXYZ-Wing', 55, 56),
  bug: rated('Bivalue universal grave', 56, 62),
  'vwxyz-wing': rated('VWXYZ-Wing', 62, 64),
  'aligned-pair-exclusion': rated('Aligned pair exclusion', 62),
  'x-cycle': rated('X-cycle', 65, 70),
  'xy-cycle': rated('XY-cycle', 65, 70),
  'x-chain': rated('X-chain', 66, 71),
  'alternating-cycle': rated('Alternating cycle', 70, 77),
  'alternating-chain': rated('Alternating chain', 70, 77),
  'aligned-triple-exclusion': rated('Aligned triple exclusion', 75),
  nishio: rated('Nishio', 75, 82),
  'cell-forcing-chain': rated('Cell forcing chain', 80, 89),
  'house-forcing-chain': rated('House forcing chain', 80, 89),
  'dynamic-forcing-chain': rated('Dynamic forcing chain', 85, 97),
  'dynamic-pattern-chain': rated('Dynamic forcing chain with patterns', 90, 103),
  'nested-chain': rated('Nested chain', 95, 110),
  'nested-forcing-chain': rated('Nested forcing chain', 100, 116),
  'nested-dynamic-chain': rated('Nested dynamic chain', 105, 125),
} as const;

export type TechniqueName = keyof typeof TECHNIQUES;

/** Where nested chains begin. They are sought only when asked for; otherwise a puzzle that needs them is `9.5+`. */
export const BEYOND = 95;

/** All but the nested chains. */
export const TECHNIQUE_NAMES = (Object.keys(TECHNIQUES) as TechniqueName[]).filter(
  (name) => TECHNIQUES[name].lowest < BEYOND,
);

export const LEVELS = {
  easy: { lowest: 0, highest: 14 },
  medium: { lowest: 15, highest: 24 },
  hard: { lowest: 25, highest: 49 },
  diabolical: { lowest: 50, highest: Number.POSITIVE_INFINITY },
} as const;

export type Level = keyof typeof LEVELS;

export const LEVEL_NAMES = Object.keys(LEVELS) as Level[];

export const levelOf = (rating: number): Level =>
  LEVEL_NAMES.find((name) => rating <= LEVELS[name].highest) ?? 'diabolical';
