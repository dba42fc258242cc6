import { isClassic, type Layout } from '../model/layout.ts';
import type { Answer } from './solve.ts';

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
