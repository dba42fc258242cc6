/** What the wording of every technique shares: names for a position, common phrases, and line wrapping. */

import { indentOf, wrapLine } from '../../../text/wording.ts';
import { constraintsOf, distinctSetsOf, nameForPlayers } from '../../constraints/index.ts';
import { isRuleName } from '../../constraints/rules.ts';
import type { Position } from '../../logic/position.ts';
import type { Candidate } from '../../logic/step.ts';
import type { Layout } from '../../model/layout.ts';
import { Names } from '../../model/names.ts';
import { digitsIn, type Puzzle } from '../../model/puzzle.ts';

/** Names for a position part of the way through a puzzle, which also knows what each cell may still hold. */
export class Scene extends Names {
  constructor(
    puzzle: Puzzle,
    readonly position: Position,
  ) {
    super(puzzle);
  }

  options(cell: number): number[] {
    return digitsIn(this.position.candidates[cell]);
  }

  /** `r1c3 (2/5/7)`. */
  readonly withOptions = (cell: number): string =>
    `${this.cell(cell)} (${this.options(cell).map(this.digit).join('/')})`;
}

/** What keeps two cells that share no house from holding the same digit: `the anti-king rule`, or `its cage`. */
export function separator(layout: Layout, cell: number, other: number): string {
  const reason = constraintsOf(layout).findLast((constraint) =>
    distinctSetsOf(constraint, layout).some((cells) => cells.includes(cell) && cells.includes(other)),
  );
  if (!reason) return 'a house';
  return isRuleName(reason.type) ? `the ${reason.type} rule` : `its ${nameForPlayers(reason)}`;
}

/** `both`, or `all` of more than two. */
export const bothOrAll = (items: readonly unknown[]): string => (items.length === 2 ? 'both' : 'all');

const NUMBER_WORDS = 'no one two three four five six seven eight nine'.split(' ');

/** Amounts are spelled out, so that they are not taken for digits. */
export const amount = (count: number): string => NUMBER_WORDS[count] ?? String(count);

/** Candidates to go, in as few phrases as may be. */
export function removalWords(eliminations: readonly Candidate[], names: Names): string {
  const byDigit = removals(eliminations, names, 'digit');
  const byCell = removals(eliminations, names, 'cell');
  return (byCell.length < byDigit.length ? byCell : byDigit).join('; ');
}

/** `3 and 5 from r1c1 and r1c2`: one phrase for all the digits that lose the same cells, or the other way round. */
function removals(eliminations: readonly Candidate[], names: Names, key: keyof Candidate): string[] {
  const distinct = (candidates: readonly Candidate[], part: keyof Candidate): number[] =>
    [...new Set(candidates.map((candidate) => candidate[part]))].sort((a, b) => a - b);
  const groups = new Map<string, Candidate[]>();
  for (const value of distinct(eliminations, key)) {
    const own = eliminations.filter((candidate) => candidate[key] === value);
    const partners = distinct(own, key === 'cell' ? 'digit' : 'cell').join();
    groups.set(partners, [...(groups.get(partners) ?? []), ...own]);
  }
  return [...groups.values()].map(
    (group) => `${names.digits(distinct(group, 'digit'))} from ${names.cells(distinct(group, 'cell'))}`,
  );
}

const WIDTH = 80;

/** What stands under a step's heading is set in this far. */
export const INDENT = '   ';

/** Lines broken at spaces to fit a terminal. A line that is indented itself, such as a link, hangs further in. */
export function wrapped(lines: readonly string[], indent = ''): string[] {
  return lines.flatMap((line) => wrapLine(indent + line, WIDTH, indent + indentOf(line).repeat(3)));
}
