/** What the fields of a record say besides the cells: its box, rules, regions, cages, constraints and symbols. */

import { Fault, InputError, orFault } from '../../../runtime/errors.ts';
import type { Pausable } from '../../../runtime/pausable.ts';
import { isObject, type JsonObject } from '../../../text/records.ts';
import { quote } from '../../../text/wording.ts';
import { type Box, parseBox } from '../../model/layout.ts';
import { isPauseDue } from '../block.ts';
import { parseSymbolSet } from '../cells.ts';
import { parseRuleList } from '../rule-names.ts';
import { combineSettings, type NamedCage, type PuzzleSettings, SETTING_FIELDS } from '../settings.ts';
import { constraintsListed, fieldsUnder, isDoubtful, rulesInField, rulesListed } from './constraints.ts';
import { isEmpty, keysOf } from './value.ts';

/** `holders` are the fields with the cells. A field that cannot be honoured becomes the fault of the settings. */
export function* settingsOfRecord(record: JsonObject, holders: readonly string[]): Pausable<PuzzleSettings> {
  const taken = new Set(holders);
  const rules = new Set<string>();
  const unread: string[] = [];
  const own = orFault(() => ownSettings(record));
  if (own instanceof Fault) return { fault: own };
  for (const outer of keysOf(record)) {
    if (taken.has(outer) || SETTING_FIELDS.includes(outer)) continue;
    for (const [key, value] of fieldsUnder(outer, record[outer])) {
      const named = orFault(() => rulesInField(record, key, value));
      if (named instanceof Fault) return { fault: named };
      if (named.length > 0) for (const name of named) rules.add(name);
      else if (isDoubtful(record, key, value)) unread.push(`the field ${quote(key)}`);
      if (isPauseDue()) yield 'paused';
    }
  }
  if (rules.size + unread.length === 0) return own;
  const more = orFault(() => parseRuleList([...rules]));
  if (more instanceof Fault) return { fault: more };
  return combineSettings(own, { rules: more, unread: unread.length > 0 ? unread : undefined });
}

function ownSettings(record: JsonObject): PuzzleSettings {
  if (record.verdict === 'invalid') throw new InputError('the record says that this puzzle is invalid');
  const { box = boxSides(record), rules, regions, cages, constraints, symbols } = record;
  return {
    box: isEmpty(box) ? undefined : boxOf(box),
    rules: parseRuleList([
      ...rulesListed(record, rules),
      ...(Array.isArray(constraints) ? [] : rulesInField(record, 'constraints')),
    ]),
    regions: isEmpty(regions) ? undefined : regionsOf(regions),
    constraints: constraintsListed(record, constraints),
    cages: isEmpty(cages) ? undefined : cagesOf(cages),
    passedOver: unreadOfResult(record),
    alphabet: typeof symbols === 'string' && symbols.includes('-') ? parseSymbolSet(symbols) : undefined,
  };
}

/** The `unread` list of one of our own results. */
const unreadOfResult = ({ index, line, unread }: JsonObject): string[] | undefined =>
  index && line && Array.isArray(unread) ? unread.map(asText) : undefined;

function boxSides(record: JsonObject): unknown[] | undefined {
  const sides = [record.boxHeight ?? record.box_height, record.boxWidth ?? record.box_width];
  return sides.some(isEmpty) ? undefined : sides;
}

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
  if (Array.isArray(cages)) return cages.map((cage, index) => cageOf(cage, `cage ${index + 1}`));
  throw new InputError(`"cages" is a list of cages like ${CAGE_EXAMPLE}; got ${quote(cages)}`);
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
