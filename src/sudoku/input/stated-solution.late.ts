/** Judges the solution that came with a puzzle, by the rules and not by the solution that we found. */

import { Deadline } from '../../runtime/deadline.ts';
import type { SolutionCheck } from '../../runtime/verdict.ts';
import { counted } from '../../text/wording.ts';
import { type Answer, solveEntry } from '../engines/solve.ts';
import { cellName, defaultSymbols, digitBit, type Grid, type Puzzle } from '../model/puzzle.ts';
import { entryOf, type PuzzleEntry, type StatedSolution } from './entry.ts';

/** From the puzzle's record, if records are kept, or from its link. */
export function statedSolutionOf(entry: PuzzleEntry): StatedSolution | undefined {
  return entry.record?.solution ?? solutionOfLink(entry);
}

export function checkStatedSolution(entry: PuzzleEntry, answer: Answer | undefined): SolutionCheck {
  const stated = statedSolutionOf(entry);
  if (!stated) return { outcome: 'missing' };
  const fault =
    'problem' in stated ? `cannot be read: ${stated.problem}` : faultIn(stated.digits, entry.puzzle, answer);
  return fault ? { outcome: 'wrong', fault } : { outcome: 'right' };
}

/** A setter may give only some cells of the solution, which is too little to check. */
function solutionOfLink({ annotations, puzzle }: PuzzleEntry): { readonly digits: Grid } | undefined {
  const text = annotations?.solution;
  if (!text || text.includes('.')) return undefined;
  const symbols = defaultSymbols(puzzle.layout.size);
  return { digits: Uint8Array.from(text, (symbol) => symbols.indexOf(symbol) + 1) };
}

function faultIn(digits: Grid, puzzle: Puzzle, answer: Answer | undefined): string | undefined {
  const ours = answer?.solution;
  if (ours?.every((digit, cell) => digit === digits[cell])) return undefined;
  const { layout, clues, candidates, symbols } = puzzle;
  const cells = [...digits.keys()];
  const name = (cell: number): string => cellName(cell, layout.size);
  const has = (cell: number): string => `has ${symbols[digits[cell] - 1]} in ${name(cell)}`;

  if (digits.includes(0)) return `leaves ${name(digits.indexOf(0))} blank`;
  const changed = cells.find((cell) => clues[cell] !== 0 && clues[cell] !== digits[cell]);
  if (changed !== undefined) return `${has(changed)}, where the clue is ${symbols[clues[changed] - 1]}`;
  if (ours && answer.verdict === 'unique') {
    const wrong = cells.filter((cell) => digits[cell] !== ours[cell]);
    const [first] = wrong;
    return `is wrong in ${counted(wrong.length, 'cell')}: it ${has(first)}, which must be ${symbols[ours[first] - 1]}`;
  }
  const unmarked = candidates && cells.find((cell) => (candidates[cell] & digitBit(digits[cell])) === 0);
  if (unmarked !== undefined) return `${has(unmarked)}, which is not among its pencil marks`;
  const filled = entryOf({ layout, clues: digits, symbols });
  const { verdict, clashes } = solveEntry(filled, { goal: 'one' }, Deadline.never);
  if (clashes) return `${has(clashes[0].cells[0])} and in ${name(clashes[0].cells[1])}`;
  return verdict === 'solved' ? undefined : 'breaks a constraint';
}
