/** What a verdict means for one puzzle, in words. */

import type { ChalkInstance } from 'chalk';
import { groupBy } from '../../runtime/group-by.ts';
import { counted, listed } from '../../text/wording.ts';
import type { Item } from '../batch.ts';
import { kindOf } from '../constraints/index.ts';
import { diagnosisLines } from '../diagnosis/text.late.ts';
import type { Answer } from '../engines/solve.ts';
import type { Clash } from '../model/clashes.ts';
import { formatBox } from '../model/layout.ts';
import { houseName } from '../model/names.ts';
import { cellNames, type Puzzle } from '../model/puzzle.ts';
import { numberedBoard } from './numbered-board.late.ts';

const CLASHES_NAMED = 3;

/** One line on what is wrong with a puzzle, if anything is. It may quote the input. */
export function verdictMessage(entry: Item['entry'], answer: Answer): string | undefined {
  switch (answer.verdict) {
    case 'invalid':
      return entry.kind === 'puzzle' && answer.clashes ? clashMessage(entry.puzzle, answer) : answer.cause;
    case 'none':
      return 'the puzzle has no solution';
    case 'multiple':
      return 'the puzzle has more than one solution';
    case 'timeout':
      return 'gave up at the timeout';
    default:
      return undefined;
  }
}

/** What follows the message: the diagnosis, or with colours a board on which the clashing clues stand out. */
export function verdictDetails({ entry, alone }: Item, answer: Answer, colours: ChalkInstance): string[] {
  if (entry.kind === 'invalid') return [];
  if (answer.diagnosis) return diagnosisLines(answer.diagnosis, entry.puzzle);
  if (!answer.clashes || !alone || colours.level === 0) return [];
  const marked = answer.clashes.flatMap(({ cells }) => cells);
  return numberedBoard(entry.puzzle, { solution: entry.puzzle.clues, marked, colours }).split('\n');
}

export function clashPlace({ within }: Clash): string {
  if (within.kind === 'rule') return within.name;
  if (within.kind === 'constraint') return `${kindOf(within.constraint).name} ${within.index + 1}`;
  return within.kind === 'cage' ? `cage ${within.index + 1}` : houseName(within);
}

function clashMessage(puzzle: Puzzle, { clashes = [], fittingBox }: Answer): string {
  const advice = fittingBox ? `; nothing clashes with --box ${formatBox(fittingBox)}` : '';
  return `the clues clash: ${clashesText(puzzle, clashes)}${advice}`;
}

export function clashesText(puzzle: Puzzle, clashes: readonly Clash[]): string {
  // Two clues may share a box as well as a line, and are still one mistake.
  const groups = groupBy(clashes, ({ within, cells }) => `${within.kind === 'rule'} ${cells}`);
  const parts = [...groups.values()].slice(0, CLASHES_NAMED).map((group) => clashText(group, puzzle));
  const unnamed = groups.size - parts.length;
  if (unnamed > 0) parts.push(`and ${counted(unnamed, 'more clash', 'more clashes')}`);
  return parts.join('; ');
}

function clashText(group: readonly Clash[], { layout, symbols }: Puzzle): string {
  const [clash] = group;
  const symbol = symbols[clash.digit - 1];
  const cells = listed(cellNames(clash.cells, layout.size));
  if (clash.within.kind === 'rule') return `${symbol} at ${cells} breaks the ${clashPlace(clash)} rule`;
  const times = clash.cells.length === 2 ? 'twice' : `${clash.cells.length} times`;
  return `${symbol} is ${times} in ${group.map(clashPlace).join(' and in ')}, at ${cells}`;
}
