/** What the wording of every technique shares: names for a position, common phrases, and line wrapping. */

import { indentOf, listed, wrapLine } from '../../../text/wording.ts';
import { constraintsOf, distinctSetsOf, nameForPlayers } from '../../constraints/index.ts';
import { optionsText } from '../../constraints/reasoning/reasoning.ts';
import { isRuleName } from '../../constraints/rules.ts';
import type { Position } from '../../logic/position.ts';
import type { Candidate } from '../../logic/step.ts';
import type { Layout } from '../../model/layout.ts';
import { Names } from '../../model/names.ts';
import { allDigits, digitsIn, type Puzzle } from '../../model/puzzle.ts';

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

  /** `r1c3 (2/5/7)`. A cell that has all its candidates is only named. */
  readonly withOptions = (cell: number): string => {
    const { board, candidates } = this.position;
    if (candidates[cell] === allDigits(board.size)) return this.cell(cell);
    return `${this.cell(cell)} (${optionsText(candidates[cell], board.size, this.digit)})`;
  };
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

/** Orders lists of digits as a dictionary does. */
export const compareDigits = (one: readonly number[], other: readonly number[]): number =>
  one.reduce((order, digit, at) => order || digit - other[at], 0);

/** `1+6, 2+5 or 3+4`. */
export const combinationsText = (combinations: readonly (readonly number[])[]): string =>
  listed(
    combinations.toSorted(compareDigits).map((digits) => digits.join('+')),
    'or',
  );

/** Candidates to go, in as few phrases as may be: `3 and 5 from r1c1 and r1c2; 7 from r1c2`. */
export function removalWords(eliminations: readonly Candidate[], names: Names): string {
  return fewestGroups(eliminations)
    .map(({ cells, digits }) => `${names.digits(digits)} from ${names.cells(cells)}`)
    .join('; ');
}

/** Each of the digits in each of the cells. */
interface DigitsInCells {
  readonly cells: number[];
  readonly digits: number[];
}

export function fewestGroups(candidates: readonly Candidate[]): DigitsInCells[] {
  const [byDigit, byCell] = [alikeGroups(candidates, 'digit'), alikeGroups(candidates, 'cell')];
  return byCell.length < byDigit.length ? byCell : byDigit;
}

/** One group for all the cells that have the same digits, or the other way round. */
export function alikeGroups(candidates: readonly Candidate[], key: keyof Candidate): DigitsInCells[] {
  const distinct = (some: readonly Candidate[], part: keyof Candidate): number[] =>
    [...new Set(some.map((candidate) => candidate[part]))].sort((a, b) => a - b);
  const groups = new Map<string, Candidate[]>();
  for (const value of distinct(candidates, key)) {
    const own = candidates.filter((candidate) => candidate[key] === value);
    const partners = distinct(own, key === 'cell' ? 'digit' : 'cell').join();
    groups.set(partners, [...(groups.get(partners) ?? []), ...own]);
  }
  return [...groups.values()].map((own) => ({
    cells: distinct(own, 'cell'),
    digits: distinct(own, 'digit'),
  }));
}

const WIDTH = 80;

/** What stands under a step's heading is set in this far. */
export const INDENT = '   ';

/** Lines broken at spaces to fit a terminal. A line that is indented itself, such as a link, hangs further in. */
export function wrapped(lines: readonly string[], indent = ''): string[] {
  return lines.flatMap((line) => wrapLine(indent + line, WIDTH, indent + indentOf(line).repeat(3)));
}
