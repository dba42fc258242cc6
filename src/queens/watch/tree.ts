/** The state-space tree of the textbook search: a node for each square tried. */

import { drawerOf, type TreeDrawer } from '../../draw/tree/picture.ts';
import { TreeRecorder } from '../../draw/tree/recorder.ts';
import type { TreePainter } from '../../draw/tree/style.ts';
import { range } from '../../runtime/range.ts';
import { counted } from '../../text/wording.ts';
import type { QueensStep } from '../../textbook/queens.ts';
import { type QueensBoard, type Square, squareName } from '../model/board.ts';
import { BOARD_COLOURS, boardDefinitions, emptyBoardSvg, queenAt } from '../output/board-svg.ts';

/** Enough for the whole tree of 4 queens. */
const READABLE_NODES = 100;
/** Above this size, a board in text gives way to the list of its columns. */
const LARGEST_TEXT_BOARD = 16;

interface TriedSquare {
  /** The queens on the board, of which the last is the one tried. */
  readonly queens: readonly Square[];
  readonly attacker?: Square;
  readonly isExcluded?: boolean;
}

export function queensTreeDrawer(board: QueensBoard, depth?: number): TreeDrawer<QueensStep> {
  const recorder = new TreeRecorder<TriedSquare>({ queens: [] }, READABLE_NODES, depth);
  return drawerOf(recorder, painterFor(board), (step: QueensStep) => {
    if (step.kind === 'solved') return recorder.end('solved');
    if (step.kind === 'popped') return recorder.leave();
    recorder.enter({
      queens: [...recorder.state.queens, step.square],
      attacker: step.kind === 'pruned' ? step.attacker : undefined,
      isExcluded: step.kind === 'excluded',
    });
    if (step.kind === 'placed') return;
    recorder.end('pruned');
    recorder.leave();
  });
}

function painterFor(board: QueensBoard): TreePainter<TriedSquare> {
  const { n } = board;
  const boardSide = Math.max(56, Math.min(11 * n, 220));
  return {
    title: `The state-space tree for ${counted(n, 'queen')}`,
    key: 'Each node tries a queen on one square, named by its row and column from 0.',
    meanings: {
      pruned: 'the new queen is attacked along the line, or not allowed there',
      dead: 'the new queen is safe, but no solution lies below',
    },
    boardSide,
    definitions: `${boardDefinitions().join('')}<g id="board">${emptyBoardSvg(board).join('')}</g>`,
    isLastChild: ({ queens }) => queens.at(-1)?.[1] === n - 1,
    label: ({ queens }) => (queens.length === 0 ? 'start' : squareName(queens[queens.length - 1])),
    reason({ queens, attacker, isExcluded }) {
      if (isExcluded) return 'not allowed';
      return attacker && (attacker[1] === queens.at(-1)?.[1] ? 'column' : 'diagonal');
    },
    boardMarkup: (attempt) =>
      `<g transform="scale(${(boardSide / n).toFixed(4)})">${boardMarkup(attempt)}</g>`,
    boardLines: (attempt) => triedBoardLines(board, attempt),
  };
}

const isPruned = ({ attacker, isExcluded }: TriedSquare): boolean => Boolean(attacker || isExcluded);

/** A queen that cannot stay is white. */
function boardMarkup(attempt: TriedSquare): string {
  const { queens, attacker } = attempt;
  const tried = queens[queens.length - 1];
  const centre = ([row, column]: Square): string => `${column + 0.5} ${row + 0.5}`;
  const attack = attacker
    ? `<path d="M${centre(attacker)}L${centre(tried)}" stroke="${BOARD_COLOURS.blocked}" stroke-width=".2"/>`
    : '';
  const pieces = queens.map((square) => queenAt(square, square === tried && isPruned(attempt)));
  return `<use href="#board"/>${attack}${pieces.join('')}`;
}

/** A queen that cannot stay is a small `q`. */
function triedBoardLines({ n, blocked }: QueensBoard, attempt: TriedSquare): string[] {
  const { queens } = attempt;
  if (n > LARGEST_TEXT_BOARD) return [`[${queens.map(([, column]) => column).join(', ')}]`];
  const rows = range(n).map(() => new Array<string>(n).fill('.'));
  for (const [row, column] of blocked) rows[row][column] = 'x';
  for (const [row, column] of queens) {
    rows[row][column] = row === queens.length - 1 && isPruned(attempt) ? 'q' : 'Q';
  }
  return rows.map((squares) => squares.join(' '));
}
