/** Constraints in words. */

import { capitalised } from '../../text/wording.ts';
import type { Layout } from '../model/layout.ts';
import { cellName } from '../model/puzzle.ts';
import { type Constraint, forPlayers, kindOf, nameForPlayers } from './index.ts';
import { constraintJson } from './json.late.ts';
import { isRuleName } from './rules.ts';

/** One constraint's rule for a player. `key` is what its marks are labelled with, if they are. */
export function ruleSentence(constraint: Constraint, layout: Layout, key?: string): string {
  const kind = kindOf(constraint);
  const sentence = forPlayers(constraint).sentence(constraint, layout);
  // What is said of the whole grid needs no name, since there is no mark to look for.
  const isOfWholeGrid = isRuleName(constraint.type) || kind.exemptedBy;
  return capitalised(
    isOfWholeGrid ? `${sentence}.` : `${nameForPlayers(constraint)}${key ? ` (${key})` : ''}: ${sentence}.`,
  );
}

const CELLS_NAMED = 6;

/** Tells a constraint from all others: `the thermometer at r1c1-r1c2`, `the sandwich clue (12) left of row 3`. */
export function constraintName(constraint: Constraint, layout: Layout, mostCells = CELLS_NAMED): string {
  const { size } = layout;
  const name = nameForPlayers(constraint);
  if (isRuleName(constraint.type)) return `the ${constraint.type} rule`;
  const json: Record<string, unknown> = { ...constraintJson(constraint, size) };
  const value =
    forPlayers(constraint).clue?.(constraint, layout) ??
    json.sum ??
    json.count ??
    json.digit ??
    json.difference ??
    json.ratio ??
    json.digits;
  const title =
    value === undefined || (constraint.type === 'cage' && value === 0)
      ? `the ${name}`
      : `the ${name} (${value})`;
  if ('side' in constraint) return `${title} ${SIDES[constraint.side]} ${constraint.index}`;
  if ('direction' in constraint)
    return `${title} ${constraint.direction} from ${cellName(constraint.cell, size)}`;
  const lists = [json.bulb, json.cells, ...(Array.isArray(json.groups) ? json.groups : [])].filter(
    Array.isArray,
  );
  return lists.length === 0
    ? title
    : `${title} at ${lists.map((names) => abridged(names, mostCells)).join(' and ')}`;
}

/** `The thermometer at r1c1-r1c2: digits rise from the bulb.` */
export const describeConstraint = (
  constraint: Constraint,
  layout: Layout,
  mostCells?: number,
  key?: string,
): string =>
  `${capitalised(constraintName(constraint, layout, mostCells))}${key ? ` (${key})` : ''}: ${forPlayers(constraint).sentence(constraint, layout)}.`;

/** `the thermometer at r1c1-r1c2 says that digits rise from the bulb`. A setter's own sentence is quoted. */
export function constraintSays(constraint: Constraint, layout: Layout): string {
  const sentence = forPlayers(constraint).sentence(constraint, layout);
  return `${constraintName(constraint, layout)} says ${'text' in constraint ? `"${sentence}"` : `that ${sentence}`}`;
}

const SIDES = {
  top: 'above column',
  bottom: 'below column',
  left: 'left of row',
  right: 'right of row',
} as const;

const abridged = (names: readonly string[], most: number): string =>
  (names.length > most ? [...names.slice(0, most - 2), '...', names.at(-1)] : names).join('-');
