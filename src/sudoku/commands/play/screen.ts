/** The whole screen as lines, from a state and the size of the terminal: the board, and the text around it. */

import { countBits } from '../../../runtime/bits.ts';
import type { Verdict } from '../../../runtime/verdict.ts';
import { counted, indentOf, wrapLine } from '../../../text/wording.ts';
import { constraintsOf } from '../../constraints/index.ts';
import { sizeWithArticle } from '../../model/layout.ts';
import { digitsOnBoard } from '../../model/progress.ts';
import { cellName, marksText, type Puzzle } from '../../model/puzzle.ts';
import { type BoardShape, boardLines, boardSize, type Palette } from './board.ts';
import { hintWords } from './hints.ts';
import { KEY_HELP, keysNow } from './keys.ts';
import { check, describeConstraint, faultsIn, isSolved, localConstraints, type PlayState } from './state.ts';

export interface ScreenSize {
  readonly columns: number;
  readonly rows: number;
}

interface ScreenLayout {
  readonly shape: BoardShape;
  /** The words stand beside the board, and not under it. */
  readonly hasSidePanel: boolean;
}

const PANEL_GAP = 1;
const NARROWEST_PANEL = 21;
const WIDEST_PANEL = 60;
const FEWEST_LINES_UNDER = 2;

/** No line is wider than the terminal, and there are no more of them than it has rows. */
export function screenLines(state: PlayState, screen: ScreenSize, palette: Palette): string[] {
  const { columns, rows } = screen;
  if (state.showsHelp) return paged(wrapAll(helpText(state), columns), rows, state.page, columns);
  const arrangement = arrangeScreen(state, screen);
  if (!arrangement) return wrapAll(tooSmall(state), columns).slice(0, rows);
  const board = boardLines(state, arrangement.shape, palette);
  if (!arrangement.hasSidePanel)
    return [...board, ...linesUnder(state, columns, rows - board.length, palette)];

  const boardWidth = boardSize(state.puzzle.layout, arrangement.shape).columns;
  const width = Math.min(WIDEST_PANEL, columns - boardWidth - PANEL_GAP);
  const under = rows - board.length - 1;
  const message = messageOf(state);
  // A short text reads best in long lines, and a long one needs the height of the panel.
  const isUnder = wrapAll(message, columns).length <= under;
  const panel = ['', ...panelLines(state, isUnder ? '' : message, width, rows - 1, palette)];
  const lines = Array.from(
    { length: isUnder ? board.length : Math.max(board.length, panel.length) },
    (_, at) => (board[at] ?? ' '.repeat(boardWidth)) + ' '.repeat(PANEL_GAP) + (panel[at] ?? ''),
  );
  return isUnder && message ? [...lines, '', ...wrapAll(message, columns)] : lines;
}

/** The roomiest board that fits. The panel makes way if the pencil marks need wider cells. */
function arrangeScreen(
  { puzzle: { layout }, progress }: PlayState,
  screen: ScreenSize,
): ScreenLayout | undefined {
  const fitting = shapesFor(layout.size, Boolean(layout.box) && layout.cages.length === 0).flatMap(
    (shape) => {
      const { columns, rows } = boardSize(layout, shape);
      if (columns + PANEL_GAP + NARROWEST_PANEL <= screen.columns && rows <= screen.rows)
        return { shape, hasSidePanel: true };
      return columns <= screen.columns && rows + FEWEST_LINES_UNDER <= screen.rows
        ? { shape, hasSidePanel: false }
        : [];
    },
  );
  const mostMarks = Math.max(
    ...progress.marks.map((mask, cell) => (progress.entries[cell] ? 0 : countBits(mask))),
  );
  const isRoomy = ({ shape, hasSidePanel }: ScreenLayout): boolean =>
    hasSidePanel && shape.cellWidth * shape.cellHeight >= Math.max(5, mostMarks);
  const roomy = fitting.find(isRoomy);
  return roomy && roomy.shape.isCompact === fitting[0].shape.isCompact ? roomy : fitting[0];
}

/** From the largest to the smallest. */
function shapesFor(size: number, mayBeCompact: boolean): BoardShape[] {
  const flat = (isCompact: boolean): BoardShape[] =>
    [7, 5, 3].map((cellWidth) => ({ cellWidth, cellHeight: 1, isCompact }));
  const keypad: BoardShape = { cellWidth: 7, cellHeight: 3, isCompact: false };
  return [...(size <= 9 ? [keypad] : []), ...flat(false), ...(mayBeCompact ? flat(true) : [])];
}

function tooSmall({ puzzle: { layout } }: PlayState): string {
  const { columns, rows } = boardSize(layout, {
    cellWidth: 3,
    cellHeight: 1,
    isCompact: layout.cages.length === 0,
  });
  const needs = `needs ${columns} columns and ${rows + FEWEST_LINES_UNDER} rows`;
  return `The terminal is too small: ${sizeWithArticle(layout.size)} board like this ${needs}. Enlarge it, or press q to quit.`;
}

function panelLines(
  state: PlayState,
  message: string,
  width: number,
  rows: number,
  palette: Palette,
): string[] {
  const status = wrapAll(statusParts(state).join(', '), width).map((line) => palette.clue(line));
  const keys = keysNow(state).map(([key, purpose]) => `${palette.clue(key.padEnd(5))} ${purpose}`);
  if (!message) return [...status, '', ...keys].slice(0, rows);
  return [...paged(wrapAll(message, width), rows - 2, state.page, width), '', keys[0]];
}

/** The last line has the keys, unless the message needs that line. Then only the first key is shown, after it. */
function linesUnder(state: PlayState, width: number, rows: number, palette: Palette): string[] {
  const keys = keysNow(state).map((key) => key.join(' '));
  const keyLine = palette.faint(wrapAll(keys.join('  '), width)[0]);
  const status = palette.clue(wrapAll(statusParts(state).join(', '), width)[0]);
  const message = wrapAll(messageOf(state), width);
  if (message.length + 2 <= rows) return [status, ...message, keyLine];
  if (message.length + 1 <= rows) return [...message, keyLine];
  return paged(wrapAll(`${messageOf(state)}  [${keys[0]}]`, width), rows, state.page, width);
}

/** The links of a chain come indented. In a narrow column they start at the edge, and their further lines are set in. */
const wrapAll = (text: string, width: number): string[] =>
  text === ''
    ? []
    : text.split('\n').flatMap((line) => wrapLine(line.trimStart(), width, indentOf(line) && '  '));

/** One page of a text. After the last comes the first again. */
function paged(lines: readonly string[], rows: number, page: number, width: number): string[] {
  if (lines.length <= rows || rows < 2) return lines.slice(0, rows);
  const pages = Math.ceil(lines.length / (rows - 1));
  const at = page % pages;
  return [
    ...lines.slice(at * (rows - 1), (at + 1) * (rows - 1)),
    `(${at + 1} of ${pages}; m for more)`.slice(0, width),
  ];
}

/** `r1c3, pencil, marks 147, 32 to go, diagonal`. */
function statusParts({ puzzle, progress, cursor, solution, isPencilling }: PlayState): string[] {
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
function helpText({ puzzle: { layout } }: PlayState): string {
  const rules = constraintsOf({ ...layout, cages: [] }).map((constraint) =>
    describeConstraint(constraint, layout),
  );
  return rules.length === 0 ? KEY_HELP : ['Rules', '', ...rules, '', KEY_HELP].join('\n');
}

/** This check runs after every key that types a clue, so it must be brief. */
const QUICK_CHECK_SECONDS = 0.1;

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
