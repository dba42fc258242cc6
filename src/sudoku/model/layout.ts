import { InputError } from '../../runtime/errors.ts';
import { type Constraint, kindOf } from '../constraints/registry.late.ts';
import { isRuleName, RULE_NAMES, type RuleName } from '../constraints/rules.ts';
import type { Box, GridShape } from './cells.ts';

export type { Box };

export const MIN_SIZE = 4;
export const MAX_SIZE = 25;
export const MAX_CONSTRAINTS = 5000;

/** Cells that hold different digits. A `sum` of 0 sets no total. */
export interface Cage {
  readonly sum: number;
  readonly cells: readonly number[];
}

/** All that a puzzle says besides its clues. Plain data, so that it can cross to a worker thread. */
export interface Layout extends GridShape {
  readonly rules: readonly RuleName[];
  /** Those that do not overlap. Others are among the `constraints`. */
  readonly cages: readonly Cage[];
  readonly constraints: readonly Constraint[];
}

export const CLASSIC: Layout = {
  size: 9,
  box: { rows: 3, columns: 3 },
  rules: [],
  cages: [],
  constraints: [],
};

/**
 * Whether rows, columns, and boxes or regions are all that it asks. Only then does swapping digits within those
 * houses always give another solution, as the uniqueness techniques assume.
 */
export const isUnconstrained = ({ rules, cages, constraints }: Layout): boolean =>
  rules.length === 0 && cages.length === 0 && constraints.length === 0;

export const isClassic = (layout: Layout): boolean =>
  layout.size === 9 && layout.box?.rows === 3 && isUnconstrained(layout);

/** The squarest box that is no taller than wide. A prime size has none. */
export function defaultBox(size: number): Box | undefined {
  for (let rows = Math.floor(Math.sqrt(size)); rows > 1; rows--) {
    if (size % rows === 0) return { rows, columns: size / rows };
  }
  return undefined;
}

export const formatBox = ({ rows, columns }: Box): string => `${rows}x${columns}`;

/** `a 9x9`, `an 8x8`. */
export const sizeWithArticle = (size: number): string =>
  `${[8, 11, 18].includes(size) ? 'an' : 'a'} ${size}x${size}`;

export function parseBox(text: string): Box {
  const [, rows, columns] = (/^(\d+) ?[x×] ?(\d+)$/i.exec(String(text).trim()) ?? []).map(Number);
  if (!(rows > 1 && columns > 1 && rows * columns <= MAX_SIZE)) {
    const limits = `with at least 2 of each and at most ${MAX_SIZE} cells`;
    throw new InputError(`a box is rows x columns, such as 2x3, ${limits}; got "${text}"`);
  }
  return { rows, columns };
}

/** Checks the names, and returns them without repeats and in a fixed order. */
export function parseRules(names: readonly string[]): RuleName[] {
  const wanted = names.map((name) => String(name).trim().toLowerCase());
  const unknown = wanted.find((name) => !isRuleName(name));
  if (unknown !== undefined) {
    throw new InputError(`the rule "${unknown}" is not supported; the rules are ${RULE_NAMES.join(', ')}`);
  }
  return RULE_NAMES.filter((name) => wanted.includes(name));
}

/**
 * The layout of a grid with boxes, unless its rules include `no-boxes`. Throws an `InputError` if the box or a rule
 * does not fit the size.
 */
export function boxedLayout(size: number, box = defaultBox(size), rules: readonly RuleName[] = []): Layout {
  if (rules.includes('no-boxes')) return layoutWithRules({ size }, rules);
  if (!box)
    throw new InputError(
      `${sizeWithArticle(size)} grid has no boxes, so it needs regions, or the rule no-boxes`,
    );
  if (box.rows * box.columns !== size) {
    throw new InputError(`${formatBox(box)} boxes do not fit ${sizeWithArticle(size)} grid`);
  }
  return size === 9 && rules.length === 0 ? CLASSIC : layoutWithRules({ size, box }, rules);
}

/** Throws an `InputError` if a rule does not fit the grid. */
export function layoutWithRules(shape: GridShape, rules: readonly RuleName[]): Layout {
  const layout = { ...shape, rules, cages: [], constraints: [] };
  for (const type of rules) {
    const objection = kindOf({ type }).objection?.({ type }, layout);
    if (objection)
      throw new InputError(`${type} cannot apply to ${sizeWithArticle(shape.size)} grid: ${objection}`);
  }
  return layout;
}
