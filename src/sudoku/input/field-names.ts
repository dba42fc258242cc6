/** What the name of a column or a field tells. */

import { namesConstraint, ruleCalled } from './rule-names.ts';
import { SETTING_FIELDS } from './settings.ts';

/** Fields with these names are never the puzzle. */
export const isSolutionName = (name: string): boolean =>
  /sol(?!v(?:er|able))(?:ut|v|n|$)|answer|^result/i.test(name) && !/unsolved/i.test(name);

/** Of those, the ones that surely hold a solution, and not its count or the time that it took. */
export const isSolutionColumn = (name: string): boolean =>
  /^(?:solutions?|answers?|solved_?(?:grid|board|puzzle))$/i.test(name);

/** Columns that may hold the puzzle, the likeliest first. */
export const PUZZLE_COLUMNS = [
  /^puzzles?$/,
  /puzzle|quiz|question|problem|given|initial|start|unsolved/,
  /grid|board|sudoku|clues|input/,
];

/** Fields that may name a rule, but as well say `classic` or `daily`. */
export const KIND_FIELD = /^(?:type|variant|kind|mode|ruleset)$/i;

/** Whether the name of a field says that it states rules. One such as `thermoPuzzles` rather holds puzzles. */
export const isRulesFieldName = (name: string): boolean =>
  SETTING_FIELDS.includes(name) ||
  KIND_FIELD.test(name) ||
  ((ruleCalled(name) !== undefined || namesConstraint(name)) && !/puzzle|sudoku.|grid|board/i.test(name));
