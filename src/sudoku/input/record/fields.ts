/** What the fields of a record say besides the cells: its box, rules, regions, cages, constraints and symbols. */

import { Fault, InputError, orFault } from '../../../runtime/errors.ts';
import { isEmpty, isObject, type JsonObject, keysOf } from '../../../text/records.ts';
import { quote } from '../../../text/wording.ts';
import { descriptionIn } from '../../model/description.ts';
import { type Box, parseBox } from '../../model/layout.ts';
import { parseSymbolSet } from '../cells.ts';
import { sizeOfSquare } from '../line.ts';
import { doubtIn, parseRuleList } from '../rule-names.ts';
import { combineSettings, type NamedCage, type PuzzleSettings } from '../settings.ts';
import {
  COMMON_FIELDS,
  constraintsListed,
  type FieldOrigin,
  fieldsUnder,
  foreignSettings,
  isBinding,
  rulesListed,
} from './foreign-fields.ts';

/**
 * Each field but the `holders`, which have the cells, is honoured, or known to be harmless, or named in `unread`. One
 * that is surely a constraint and cannot be honoured becomes the fault of the settings.
 */
export function settingsOfFields(
  record: JsonObject,
  holders: readonly string[],
  origin: FieldOrigin,
): PuzzleSettings {
  if (record.verdict === 'invalid')
    return { fault: new Fault('the record says that this puzzle is invalid') };
  const taken = new Set(holders);
  const keys = keysOf(record).filter((key) => !taken.has(key) && !COMMON_FIELDS.has(key));
  const description = descriptionIn(record);
  if (keys.length === 0) return description ? { description } : {};
  const unread: string[] = [];
  let settings: PuzzleSettings = { description };
  for (const outer of keys) {
    for (const [key, value] of fieldsUnder(outer, record[outer])) {
      if (isEmpty(value)) continue;
      const own = key === outer && Object.hasOwn(OWN_FIELDS, key) ? OWN_FIELDS[key] : undefined;
      const said = orFault(() => (own ? own(value, record) : foreignSettings(record, key, value, origin)));
      if (!(said instanceof Fault)) settings = said ? combineSettings(settings, said) : settings;
      else if (isBinding(key, value, origin)) return { fault: said };
      else unread.push(`the field ${quote(key)}`);
    }
  }
  return unread.length > 0 ? combineSettings(settings, { unread }) : settings;
}

type FieldReader = (value: unknown, record: JsonObject) => PuzzleSettings | undefined;

const boxOfSides: FieldReader = (_, record) => {
  const sides = [record.boxHeight ?? record.box_height, record.boxWidth ?? record.box_width];
  return sides.some(isEmpty) || !isEmpty(record.box) ? undefined : { box: boxOf(sides) };
};

const OWN_FIELDS: Readonly<Record<string, FieldReader>> = {
  box: (value) => ({ box: boxOf(value) }),
  boxHeight: boxOfSides,
  box_height: boxOfSides,
  rules: (value, record) => ({ rules: parseRuleList(rulesListed(record, value)) }),
  regions: (value) => ({ regions: regionsOf(value) }),
  cages: (value) => ({ cages: cagesOf(value) }),
  constraints: (value, record) =>
    Array.isArray(value)
      ? { constraints: constraintsListed(record, value) }
      : OWN_FIELDS.rules(value, record),
  symbols: (value) =>
    typeof value === 'string' && value.includes('-') ? { alphabet: parseSymbolSet(value) } : undefined,
  prose: (value) => ({ doubt: doubtIn(asText(value)) }),
  unread: (value) => (Array.isArray(value) ? { passedOver: value.map(asText) } : undefined),
  // These are read with the cells.
  candidates: () => undefined,
};

function boxOf(box: unknown): Box {
  if (isObject(box)) return parseBox(`${Number(box.rows ?? box.height)}x${Number(box.columns ?? box.width)}`);
  return parseBox([box].flat().map(asText).join('x'));
}

/** A label for each cell: as a string, as rows of them, or as numbers. */
function regionsOf(regions: unknown): string {
  const labels = [regions]
    .flat(2)
    .map((label) => (Number.isInteger(label) ? Number(label).toString(36) : label));
  if (labels.every((label) => typeof label === 'string')) return labels.join('').replace(/\s/g, '');
  throw new InputError(`"regions" is a string with one character for each cell; got ${quote(regions)}`);
}

const CAGE_EXAMPLE = '{"sum": 3, "cells": ["r1c4", "r2c4"]}';

const CAGE_FIELDS = ['sum', 'cells', 'id', 'name', 'label', 'color', 'colour', 'comment'];

function cagesOf(cages: unknown): NamedCage[] {
  if (Array.isArray(cages))
    return withCellNames(cages.map((cage, index) => cageOf(cage, `cage ${index + 1}`)));
  throw new InputError(`"cages" is a list of cages like ${CAGE_EXAMPLE}; got ${quote(cages)}`);
}

const PAIR = /^\[(\d\d?),(\d\d?)\]$/;

/** Cells may be pairs of a row and a column. They count from 0 if there is a 0, and from 1 if they fill a grid so. */
function withCellNames(cages: NamedCage[]): NamedCage[] {
  const names = cages.flatMap(({ cells }) => cells);
  if (!names.every((name) => PAIR.test(name))) return cages;
  const numbers = names.flatMap((name): number[] => JSON.parse(name));
  const highest = numbers.reduce((a, b) => Math.max(a, b), 0);
  const fillGrid = sizeOfSquare(names.length) === highest;
  if (!numbers.includes(0) && !fillGrid && names.length > 0)
    throw new InputError(
      `the cells of the cages may count from 0 or from 1; name them as in ${CAGE_EXAMPLE}`,
    );
  const first = numbers.includes(0) ? 1 : 0;
  const nameOf = (pair: string): string =>
    pair.replace(PAIR, (_, row, column) => `r${Number(row) + first}c${Number(column) + first}`);
  return cages.map(({ sum, cells }) => ({ sum, cells: cells.map(nameOf) }));
}

function cageOf(cage: unknown, name: string): NamedCage {
  if (!isObject(cage) || !Array.isArray(cage.cells)) {
    throw new InputError(`${name} must be like ${CAGE_EXAMPLE}; got ${quote(cage)}`);
  }
  const unknown = keysOf(cage).find((key) => !CAGE_FIELDS.includes(key));
  if (unknown) {
    throw new InputError(
      `${name} has ${quote(unknown)}, which is not supported; a cage is like ${CAGE_EXAMPLE}`,
    );
  }
  if (cage.sum === undefined && /^\d+$/.test(String(cage.label))) {
    throw new InputError(`${name} has a number as its label, but no "sum"; a cage is like ${CAGE_EXAMPLE}`);
  }
  const sum = asText(cage.sum ?? 0);
  if (!/^\d{1,4}$/.test(sum)) {
    throw new InputError(`the sum of ${name} must be a whole number; got ${quote(cage.sum)}`);
  }
  return { sum: Number(sum), cells: cage.cells.map(asText) };
}

const asText = (value: unknown): string => (typeof value === 'string' ? value : quote(value));
