/** Why a command does not take a puzzle, as an `Answer` with the verdict `invalid`. */

import type { Item } from '../batch.ts';
import { findClashes, fittingBox } from '../model/clashes.ts';
import { isClassic, type Layout } from '../model/layout.ts';
import type { Puzzle } from '../model/puzzle.ts';
import type { Answer } from './solve.ts';

export function refusalIfInvalid(entry: Item['entry']): Answer | undefined {
  if (entry.kind === 'invalid') return { verdict: 'invalid', cause: entry.message };
  const { puzzle } = entry;
  const clashes = findClashes(puzzle.layout, puzzle.clues);
  return clashes.length > 0 ? { verdict: 'invalid', clashes, fittingBox: fittingBox(puzzle) } : undefined;
}

function refusalIfMarked({ candidates }: Puzzle, subject: string): Answer | undefined {
  const cause = `${subject} are defined by clues alone, and this puzzle has pencil marks`;
  return candidates && { verdict: 'invalid', cause };
}

/** The answer for a puzzle that `subject`, such as `ratings`, does not cover. A classic 9x9 one gets none. */
export function refusalUnlessClassic(layout: Layout, subject: string): Answer | undefined {
  if (isClassic(layout)) return undefined;
  const cause = `${subject} are for classic 9x9 Sudoku only, and this puzzle ${oddityOf(layout)}`;
  return { verdict: 'invalid', cause };
}

function oddityOf({ size, rules, cages, constraints }: Layout): string {
  if (size !== 9) return `is ${size}x${size}`;
  if (rules.length > 0) return `has the ${rules[0]} rule`;
  if (constraints.length > 0) return `has a constraint of the type ${constraints[0].type}`;
  return cages.length > 0 ? 'has cages' : 'has regions';
}

export const refusalOfCanonical = (puzzle: Puzzle): Answer | undefined =>
  refusalUnlessClassic(puzzle.layout, 'canonical forms') ?? refusalIfMarked(puzzle, 'canonical forms');

export const refusalOfMinimal = (puzzle: Puzzle): Answer | undefined =>
  refusalIfMarked(puzzle, 'minimal puzzles');
