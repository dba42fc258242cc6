/** What the name of a column or a field tells. */

import { type JsonObject, keysOf } from '../../text/records.ts';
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

/** Whether a record lists rules, cages or constraints, and has no field that may be its cells, however misnamed. */
export const isBareSudoku = (fields: JsonObject): boolean =>
  [fields.constraints, fields.cages, fields.rules].some(Array.isArray) &&
  keysOf(fields).every((name) => SETTING_FIELDS.includes(name) || DESCRIBES.test(name));

const DESCRIBES =
  /^(?:size|id|title|name|author|prose|solution|level|difficulty|source|date|comment|description)$/;

/** Fields that may name a rule, but as well say `classic` or `daily`. */
export const KIND_FIELD = /^(?:type|variant|kind|mode|ruleset)$/i;

/** Whether the name of a field says that it states rules. One such as `thermoPuzzles` rather holds puzzles. */
export const isRulesFieldName = (name: string): boolean =>
  SETTING_FIELDS.includes(name) ||
  KIND_FIELD.test(name) ||
  ((ruleCalled(name) !== undefined || namesConstraint(name)) && !/puzzle|sudoku.|grid|board/i.test(name));
