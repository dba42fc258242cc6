/** The words beside the board. */

import type { Verdict } from '../../../runtime/verdict.ts';
import { counted } from '../../../text/wording.ts';
import { constraintsOf } from '../../constraints/index.ts';
import { marksText } from '../../model/marks.ts';
import { digitsOnBoard } from '../../model/progress.ts';
import { cellName, type Puzzle } from '../../model/puzzle.ts';
import { hintWords } from './hints.ts';
import { KEY_HELP } from './keys.ts';
import { describeConstraint, faultsIn, localConstraints } from './rules.ts';
import { check, isSolved, type PlayState } from './state.ts';

/** Every key that types a clue waits for this check. */
const QUICK_CHECK_SECONDS = 0.1;

/** `r1c3, pencil, marks 147, 32 to go, diagonal`. */
export function statusParts({ puzzle, progress, cursor, solution, isPencilling }: PlayState): string[] {
  const { layout, symbols } = puzzle;
  const digits = digitsOnBoard(puzzle, progress);
  const blanks = digits.filter((digit) => digit === 0).length;
  const place = cellName(cursor, layout.size);
  if (!solution) return [place, counted(digits.length - blanks, 'clue'), ...layout.rules];
  const marks = digits[cursor] === 0 ? marksText(progress.marks[cursor], symbols) : '';
  return [
    place,
    isPencilling ? 'PENCIL' : 'pen',
    `${blanks} to go`,
    ...(marks ? [`marks ${marks}`] : []),
    ...layout.rules,
    ...(layout.constraints.length > 0 ? ['? for the rules'] : []),
  ];
}

/** What the player most needs to read now. It may be empty. */
export function messageOf(state: PlayState): string {
  const { puzzle, progress, notice, hint, solution } = state;
  if (notice) return notice;
  if (hint) return hintWords(hint);
  if (isSolved(state)) return 'Solved! Every digit is right. Press n for a new puzzle.';
  const digits = digitsOnBoard(puzzle, progress);
  const { message } = faultsIn(puzzle, digits);
  if (message) return message;
  if (!solution) return checkMessage(puzzle);
  if (!digits.includes(0)) return 'The grid is full, but not right. Press h to see where.';
  const here = localConstraints(puzzle.layout).filter(({ cells }) => cells.includes(state.cursor));
  return here.map(({ constraint }) => describeConstraint(constraint, puzzle.layout)).join('\n');
}

/** The keys, after the rules of a variant. */
export function helpText({ puzzle: { layout } }: PlayState): string {
  const rules = constraintsOf({ ...layout, cages: [] }).map((constraint) =>
    describeConstraint(constraint, layout),
  );
  return rules.length === 0 ? KEY_HELP : ['Rules', '', ...rules, '', KEY_HELP].join('\n');
}

const verdicts = new WeakMap<Puzzle, Verdict>();

function checkMessage(puzzle: Puzzle): string {
  const verdict = verdicts.get(puzzle) ?? check(puzzle, QUICK_CHECK_SECONDS).verdict;
  verdicts.set(puzzle, verdict);
  if (verdict === 'unique')
    return 'Exactly one solution. Type any clues that are left, and press Enter to play.';
  if (verdict === 'none') return 'No solution: a clue is wrong. Press Enter to see which it may be.';
  if (verdict !== 'multiple') return 'Press Enter to check these clues.';
  if (puzzle.clues.some((clue) => clue !== 0)) return 'More than one solution so far. Type the other clues.';
  return 'Type in the clues of your puzzle, row by row, with Space for a blank. Or press n for a new puzzle.';
}
