/**
 * The formats of other programs that `show` writes, and what their writers share. Each writer throws an
 * `InputError` for a puzzle that its format cannot hold.
 */

import { InputError } from '../../runtime/errors.ts';
import { constraintName } from '../constraints/describe.ts';
import type { Constraint } from '../constraints/index.ts';
import type { Cells } from '../model/cells.ts';
import { type Layout, sizeWithArticle } from '../model/layout.ts';

export const EXPORT_FORMATS = ['fpuzzles', 'sudokupad', 'iss', 'hodoku'] as const;

export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const isExportFormat = (format: string): format is ExportFormat =>
  EXPORT_FORMATS.some((name) => name === format);

/** In f-puzzles and in ISS. */
const LARGEST_SIZE = 16;

export function checkSize(format: string, size: number): void {
  if (size <= LARGEST_SIZE) return;
  const limit = `the largest is ${LARGEST_SIZE}x${LARGEST_SIZE}`;
  throw new InputError(`${format} cannot hold ${sizeWithArticle(size)} grid; ${limit}`);
}

export function refuse(format: string, constraint: Constraint, layout: Layout): never {
  const name = constraintName(constraint, layout);
  const type = name.includes(constraint.type) ? '' : ` ("${constraint.type}")`;
  throw new InputError(`${format} cannot hold ${name}${type}`);
}

/** Whether a pill reads as players read one: from left to right, or from the top down. */
export const isReadablePill = (bulb: Cells, size: number): boolean =>
  [1, size].some((step) =>
    bulb.every((cell, at) => at === 0 || (cell === bulb[at - 1] + step && (step > 1 || cell % size > 0))),
  );
