/** The whole screen as lines, from a state and the size of the terminal: the board, and the text around it. */

import type { Verdict } from '../../../runtime/verdict.ts';
import { counted, indentOf, wrapLine } from '../../../text/wording.ts';
import { constraintName, describeConstraint } from '../../constraints/describe.ts';
import { colourWarning } from '../../draw/legend.ts';
import { sizeWithArticle } from '../../model/layout.ts';
import { digitsOnBoard, type MarkKind } from '../../model/progress.ts';
import { cellName, marksText, type Puzzle } from '../../model/puzzle.ts';
import { byline, setterLines } from '../../output/description.ts';
import { BoardPlan, boardLines } from './board.ts';
import type { Palette } from './canvas.ts';
import { CUT_SHORT } from './cells.ts';
import { hintWords } from './hints.ts';
import { KEY_HELP, keysNow } from './keys.ts';
import { type BoardShape, rulesOfSketch } from './sketch.ts';
import { check, faultsIn, isSolved, localConstraints, type PlayState } from './state.ts';

export interface ScreenSize {
  readonly columns: number;
  readonly rows: number;
}

interface ScreenLayout {
  readonly plan: BoardPlan;
  /** The words stand beside the board, and not under it. */
  readonly hasSidePanel: boolean;
}

const PANEL_GAP = 1;
const NARROWEST_PANEL = 21;
const WIDEST_PANEL = 60;
const FEWEST_LINES_UNDER = 2;
const ENOUGH_LINES_UNDER = 4;
const MOST_TITLE_LINES = 2;
const LARGEST_ON_KEYPAD = 9;

/** No line is wider than the terminal, and there are no more of them than it has rows. */
export function screenLines(state: PlayState, screen: ScreenSize, palette: Palette): string[] {
  const { columns, rows } = screen;
  const arrangement = arrangeScreen(state.puzzle, screen);
  if (state.showsHelp)
    return paged(wrapAll(helpText(state.puzzle, arrangement?.plan), columns), rows, state.page, columns);
  if (!arrangement) return wrapAll(tooSmall(state), columns).slice(0, rows);
  const { plan, hasSidePanel } = arrangement;
  const board = boardLines(state, plan, palette);
  const message = messageOf(state, boardWarning(state, plan, board));
  if (!hasSidePanel) return [...board, ...linesUnder(state, message, columns, rows - board.length, palette)];

  const boardWidth = plan.columns;
  const width = Math.min(WIDEST_PANEL, columns - boardWidth - PANEL_GAP);
  const under = rows - board.length - 1;
  // A short text reads best in long lines, and a long one needs the height of the panel.
  const isUnder = wrapAll(message, columns).length <= under;
  const panel = ['', ...panelLines(state, isUnder ? '' : message, width, rows - 1, palette)];
  const lines = Array.from(
    { length: isUnder ? board.length : Math.max(board.length, panel.length) },
    (_, at) => (board[at] ?? ' '.repeat(boardWidth)) + ' '.repeat(PANEL_GAP) + (panel[at] ?? ''),
  );
  return isUnder && message ? [...lines, '', ...wrapAll(message, columns)] : lines;
}

/** The largest board that leaves room for a hint. What the player writes has no say, so the board holds still. */
function arrangeScreen(puzzle: Puzzle, screen: ScreenSize): ScreenLayout | undefined {
  const { layout } = puzzle;
  const fitting = shapesFor(layout.size, Boolean(layout.box) && layout.cages.length === 0).flatMap(
    (shape) => {
      const plan = new BoardPlan(puzzle, shape);
      const { columns, rows } = plan;
      if (columns + PANEL_GAP + NARROWEST_PANEL <= screen.columns && rows <= screen.rows)
        return { plan, hasSidePanel: true };
      return columns <= screen.columns && rows + FEWEST_LINES_UNDER <= screen.rows
        ? { plan, hasSidePanel: false }
        : [];
    },
  );
  const isRoomy = ({ plan, hasSidePanel }: ScreenLayout): boolean =>
    hasSidePanel || plan.rows + ENOUGH_LINES_UNDER <= screen.rows;
  const roomy = fitting.find(isRoomy);
  return roomy && roomy.plan.shape.isCompact === fitting[0].plan.shape.isCompact ? roomy : fitting[0];
}

/** From the largest to the smallest. */
function shapesFor(size: number, mayBeCompact: boolean): BoardShape[] {
  const flat = (isCompact: boolean): BoardShape[] =>
    [7, 5, 3].map((cellWidth) => ({ cellWidth, cellHeight: 1, isCompact }));
  const keypad: BoardShape = { cellWidth: 7, cellHeight: 3, isCompact: false };
  return [
    ...(size <= LARGEST_ON_KEYPAD ? [keypad] : []),
    ...flat(false),
    ...(mayBeCompact ? flat(true) : []),
  ];
}

function tooSmall({ puzzle }: PlayState): string {
  const { layout } = puzzle;
  const { columns, rows } = new BoardPlan(puzzle, {
    cellWidth: 3,
    cellHeight: 1,
    isCompact: layout.cages.length === 0,
  });
  const needs = `needs ${columns} columns and ${rows + FEWEST_LINES_UNDER} rows`;
  return `The terminal is too small: ${sizeWithArticle(layout.size)} board like this ${needs}. Enlarge it, or press q to quit, or l to quit with a SudokuPad link.`;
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
  const name = wrapAll(byline(state.puzzle) ?? '', width).slice(0, MOST_TITLE_LINES);
  if (!message) return [...name, ...status, '', ...keys].slice(0, rows);
  return [...paged(wrapAll(message, width), rows - 2, state.page, width), '', keys[0]];
}

/** The last line has the keys, unless the message needs that line. Then only the first key is shown, on every page. */
function linesUnder(state: PlayState, text: string, width: number, rows: number, palette: Palette): string[] {
  const keys = keysNow(state).map((key) => key.join(' '));
  const keyLine = palette.faint(wrapAll(keys.join('  '), width)[0]);
  const status = palette.clue(wrapAll(statusParts(state).join(', '), width)[0]);
  const message = wrapAll(text, width);
  if (message.length + 2 <= rows) return [status, ...message, keyLine];
  if (message.length + 1 <= rows) return [...message, keyLine];
  const key = `  [${keys[0]}]`;
  const withKey = wrapAll(text + key, width);
  if (withKey.length <= rows) return withKey;
  // A message that fits only without the key still takes two pages.
  return paged(message.length > rows ? message : [...message, ''], rows, state.page, width, key);
}

/** The links of a chain come indented. In a narrow column they start at the edge, and their further lines are set in. */
const wrapAll = (text: string, width: number): string[] =>
  text === ''
    ? []
    : text.split('\n').flatMap((line) => wrapLine(line.trimStart(), width, indentOf(line) && '  '));

/** One page of a text. After the last comes the first again. */
function paged(lines: readonly string[], rows: number, page: number, width: number, key = ''): string[] {
  if (lines.length <= rows || rows < 2) return lines.slice(0, rows);
  const pages = Math.ceil(lines.length / (rows - 1));
  const at = page % pages;
  return [
    ...lines.slice(at * (rows - 1), (at + 1) * (rows - 1)),
    `(${at + 1} of ${pages}; m for more)${key}`.slice(0, width),
  ];
}

const MODE_NAMES = { entries: 'pen', marks: 'PENCIL', corners: 'CORNER' } as const;

/** `r1c3, pencil, marks 147, 32 to go, diagonal`. */
function statusParts({ puzzle, progress, cursor, solution, mode }: PlayState): string[] {
  const { layout, symbols } = puzzle;
  const digits = digitsOnBoard(puzzle, progress);
  const blanks = digits.filter((digit) => digit === 0).length;
  const place = cellName(cursor, layout.size);
  if (!solution) return [place, counted(digits.length - blanks, 'clue'), ...layout.rules];
  const written = (kind: MarkKind): string[] =>
    digits[cursor] === 0 && progress[kind][cursor] !== 0
      ? [`${kind} ${marksText(progress[kind][cursor], symbols)}`]
      : [];
  return [
    place,
    MODE_NAMES[mode],
    `${blanks} to go`,
    ...written('marks'),
    ...written('corners'),
    ...layout.rules,
    ...(layout.constraints.length > 0 || puzzle.description?.prose || puzzle.unread
      ? ['? for the rules']
      : []),
  ];
}

/** What the player most needs to read now. It may be empty. */
export function messageOf(state: PlayState, warning?: string): string {
  const { puzzle, progress, notice, hint, solution } = state;
  if (notice) return notice;
  if (hint) return hintWords(hint);
  if (isSolved(state)) return 'Solved! Every digit is right. Press n for a new puzzle.';
  const digits = digitsOnBoard(puzzle, progress);
  const { message } = faultsIn(puzzle, digits);
  if (message) return message;
  if (!solution) return checkMessage(puzzle);
  if (!digits.includes(0)) return 'The grid is full, but not right. Press h to see where.';
  // Clues beside the grid cover nearly every cell, and their rule would keep the keys off the screen.
  const here = localConstraints(puzzle.layout).filter(
    ({ constraint, cells }) => cells.includes(state.cursor) && !('side' in constraint),
  );
  const rules = here.map(({ constraint }) => describeConstraint(constraint, puzzle.layout));
  return [...(warning && (rules.length === 0 || isWarningNew(state)) ? [warning] : []), ...rules].join('\n');
}

/** Until the player has written something, and then until they move on from what they wrote. */
const isWarningNew = ({ history, cursor }: PlayState): boolean =>
  (history.at(-1)?.cursor ?? cursor) === cursor;

/** Says so if the board shows a variant badly. */
function boardWarning(
  { puzzle }: PlayState,
  { sketch }: BoardPlan,
  board: readonly string[],
): string | undefined {
  const [first, ...others] = sketch.undrawn;
  if (first) {
    const rest = others.length > 0 ? ` and ${counted(others.length, 'more constraint')}` : '';
    return `This board cannot show ${constraintName(first, puzzle.layout)}${rest}. Press ? for the rules, or l to quit with a SudokuPad link.`;
  }
  if (sketch.drawn.length === 0 || !board.some((line) => line.includes(CUT_SHORT))) return undefined;
  const remedy = puzzle.layout.size <= LARGEST_ON_KEYPAD ? 'Enlarge the window, or press' : 'Press';
  return `Not all marks fit. ${remedy} l to quit with a SudokuPad link.`;
}

/** The keys, after the title and the rules. */
function helpText(puzzle: Puzzle, plan?: BoardPlan): string {
  const ours = plan ? rulesOfSketch(plan.sketch, puzzle.layout) : [];
  const theirs = [...setterLines(puzzle), ...colourWarning({ ...puzzle, colours: undefined })];
  const heading = byline(puzzle) ?? (ours.length + theirs.length > 0 ? 'Rules' : '');
  return [heading, theirs.join('\n'), ours.join('\n'), KEY_HELP].filter(Boolean).join('\n\n');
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
