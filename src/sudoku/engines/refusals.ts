/** Why a command for collections does not take a puzzle, in the form of its answer. */

import type { Item } from '../batch.ts';
import { findClashes, fittingBox } from '../model/clashes.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { refusalUnlessClassic } from './classic-only.ts';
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

export const refusalOfCanonical = (puzzle: Puzzle): Answer | undefined =>
  refusalUnlessClassic(puzzle.layout, 'canonical forms') ?? refusalIfMarked(puzzle, 'canonical forms');

export const refusalOfMinimal = (puzzle: Puzzle): Answer | undefined =>
  refusalIfMarked(puzzle, 'minimal puzzles');
