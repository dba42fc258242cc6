/** Constraints from JSON and back, by the fields that their kinds describe. */

import { InputError, TooLargeError } from '../../runtime/errors.ts';
import { isObject } from '../../text/records.ts';
import { closest, counted, listed, printable, quote } from '../../text/wording.ts';
import { type Layout, MAX_CONSTRAINTS } from '../model/layout.ts';
import { cellName } from '../model/puzzle.ts';
import type { Field } from './fields.ts';
import {
  type Constraint,
  type ConstraintType,
  constraintTypes,
  kindOf,
  type SudokuConstraint,
} from './registry.late.ts';
import { isRuleName } from './rules.ts';

/** For any list inside a constraint. */
const MAX_ITEMS = 625;

/** For the weights of all the constraints together. It bounds the work of every engine, writer and drawing. */
const MAX_WEIGHT = 400_000;

const EXAMPLE = '{"type": "thermo", "cells": ["r1c1", "r1c2"]}';

/**
 * The layout with these constraints, less the rules among them, which it must have already. Throws an `InputError`
 * that names the first bad one by its number.
 */
export function withConstraints(plain: Layout, list: readonly unknown[]): Layout {
  if (list.length > MAX_CONSTRAINTS) {
    throw new InputError(`a puzzle may have ${counted(MAX_CONSTRAINTS, 'constraint')}; this one has more`);
  }
  const constraints = list.map((json, index) => readConstraint(json, `constraint ${index + 1}`, plain));
  if (constraints.reduce((sum, each) => sum + weightOf(each, plain.size), 0) > MAX_WEIGHT)
    throw new TooLargeError();
  return { ...plain, constraints: constraints.filter(({ type }) => !isRuleName(type)) };
}

/** A constraint may relate each of its cells to every other; or if it lists none, all neighbours on the board. */
function weightOf(constraint: Constraint, size: number): number {
  if ('groups' in constraint) return constraint.groups.flat().length ** 2;
  return 'cells' in constraint ? constraint.cells.length ** 2 : 2 * size * size;
}

function readConstraint(json: unknown, place: string, layout: Layout): Constraint {
  if (!isObject(json) || typeof json.type !== 'string') {
    throw new InputError(`${place} must have a "type", as in ${EXAMPLE}; got ${quote(json)}`);
  }
  const { type, ...given } = json;
  if (!constraintTypes().includes(type as ConstraintType)) {
    const guess = closest(type, constraintTypes());
    const hint = guess ? `; did you mean "${guess}"?` : '';
    throw new InputError(`${place} has the type ${quote(type)}, which is not supported${hint}`);
  }
  try {
    const constraint = { type, ...readFields(given, type as ConstraintType, layout.size) } as Constraint;
    const objection = kindOf(constraint).objection?.(constraint, layout);
    if (objection) throw new InputError(objection);
    return constraint;
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place} (${type}): ${error.message}`) : error;
  }
}

export const fieldsOf = (type: ConstraintType): [string, Field & { optional?: boolean }][] =>
  Object.entries(kindOf({ type }).fields);

function readFields(given: Record<string, unknown>, type: ConstraintType, size: number): object {
  const fields = fieldsOf(type);
  const names = fields.map(([name]) => name);
  const unknown = Object.keys(given).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const known = names.length > 0 ? listed(names.map(quote)) : 'no fields';
    throw new InputError(`the field ${quote(unknown)} is not supported; it takes ${known}`);
  }
  const data: Record<string, unknown> = {};
  for (const [name, field] of fields) {
    if (given[name] !== undefined) data[name] = readConstraintField(given[name], field, `"${name}"`, size);
    else if (!field.optional) throw new InputError(`"${name}" is missing`);
  }
  return data;
}

function readConstraintField(value: unknown, field: Field, name: string, size: number): unknown {
  const readDigit = (digit: unknown): number => readNumber(digit, `a digit in ${name}`, 1, size);
  switch (field.form) {
    case 'cell':
      return readCell(value, name, size);
    case 'cells':
      return readCellList(value, name, size, field);
    case 'groups':
      return readItems(value, name, 'group', 2).map((group, at) =>
        readCellList(group, `group ${at + 1}`, size, { least: 1 }),
      );
    case 'digit':
      return readNumber(value, name, 1, size);
    case 'digits':
      return readItems(value, name, 'digit', 1).map(readDigit);
    case 'digit-pairs':
      return readItems(value, name, 'pair', 0).map((pair) =>
        readItems(pair, `a pair in ${name}`, 'digit', 2, 2).map(readDigit),
      );
    case 'number':
      return readNumber(value, name, field.least, field.most);
    case 'numbers':
      return readItems(value, name, 'number', 1).map((item) =>
        readNumber(item, `each of ${name}`, field.least, field.most),
      );
    case 'text':
      return readText(value, name, field.most);
    case 'choice':
      if (field.choices.some((choice) => choice === value)) return value;
      throw new InputError(`${name} must be ${listed(field.choices.map(quote), 'or')}; got ${quote(value)}`);
  }
}

function readItems(value: unknown, name: string, item: string, least: number, most = MAX_ITEMS): unknown[] {
  if (!Array.isArray(value)) throw new InputError(`${name} must be a list of ${item}s; got ${quote(value)}`);
  if (value.length >= least && value.length <= most) return Array.from(value);
  const limit =
    least === most
      ? `needs ${least}`
      : value.length < least
        ? `needs at least ${least}`
        : `takes at most ${most}`;
  throw new InputError(`${name} has ${counted(value.length, item)}, but ${limit}`);
}

function readNumber(value: unknown, name: string, least: number, most: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most) return value;
  throw new InputError(`${name} must be a whole number from ${least} to ${most}; got ${quote(value)}`);
}

function readText(value: unknown, name: string, most: number): string {
  const text = typeof value === 'string' ? value.trim().replace(/\s+/g, ' ') : '';
  if (text && text.length <= most && printable(text) === text && !/\p{Cs}/u.test(text)) return text;
  throw new InputError(`${name} must be plain text of 1 to ${most} characters; got ${quote(value)}`);
}

function readCellList(
  value: unknown,
  name: string,
  size: number,
  limits: Omit<Field & { form: 'cells' }, 'form'>,
): number[] {
  const cells = readItems(value, name, 'cell', limits.least, limits.most).map((cell) =>
    readCell(cell, name, size),
  );
  const repeated = limits.mayRepeat ? undefined : cells.find((cell, at) => cells.indexOf(cell) < at);
  if (repeated !== undefined) throw new InputError(`${name} lists ${cellName(repeated, size)} twice`);
  return cells;
}

/** `holder` is what lists the cell, for the message. */
export function readCell(value: unknown, holder: string, size: number): number {
  const match = typeof value === 'string' ? /^r(\d{1,9})c(\d{1,9})$/i.exec(value.trim()) : null;
  if (!match) throw new InputError(`${holder} lists ${quote(value)}, which is not a cell like r1c4`);
  const [, row, column] = match.map(Number);
  if (row < 1 || row > size || column < 1 || column > size) {
    throw new InputError(`${holder} lists r${row}c${column}, which is off the ${size}x${size} board`);
  }
  return (row - 1) * size + column - 1;
}

export const holdsCells = ({ form }: Field): boolean => ['cell', 'cells', 'groups'].includes(form);

/** A constraint in the form that reads back in. It shares no list with the layout. */
export function constraintJson(constraint: Constraint, size: number): SudokuConstraint {
  const json: Record<string, unknown> = { type: constraint.type };
  for (const [name, field] of fieldsOf(constraint.type)) {
    const write = (value: unknown): unknown => {
      if (Array.isArray(value)) return value.map(write);
      return holdsCells(field) ? cellName(Number(value), size) : value;
    };
    const value: unknown = Reflect.get(constraint, name);
    if (value !== undefined) json[name] = write(value);
  }
  return json as SudokuConstraint;
}
