/** The state-space tree of the textbook search: a node for each square tried. */

import { numberedCoordinates, withCoordinates } from '../../draw/coordinates.ts';
import { drawerOf, type TreeDrawer, type TreeSettings } from '../../draw/tree/picture.ts';
import type { TreePainter } from '../../draw/tree/style.ts';
import { range } from '../../runtime/range.ts';
import { counted } from '../../text/wording.ts';
import type { QueensStep } from '../../textbook/queens.ts';
import { type QueensBoard, squareName } from '../model/board.ts';
import { attackLine, attemptDefinitions, attemptMarkup, isPruned, type TriedSquare } from './attempt.ts';
import { queensNarrator } from './narrator.ts';

/** Enough for the whole tree of 4 queens. */
const READABLE_NODES = 100;
/** Above this size, a board in text gives way to the list of its columns. */
const LARGEST_TEXT_BOARD = 16;

/** Of a board in the picture, in pixels: room for its coordinates. */
const BORDER = 11;

export function queensTreeDrawer(board: QueensBoard, settings: TreeSettings): TreeDrawer<QueensStep> {
  const views = {
    painter: painterFor(board),
    narrator: queensNarrator(board),
    readableNodes: READABLE_NODES,
  };
  return drawerOf<TriedSquare, QueensStep>({ queens: [] }, views, settings, (recorder, step) => {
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
  const square = Math.max(52, Math.min(11 * n, 220)) / n;
  return {
    title: `The state-space tree for ${counted(n, 'queen')}`,
    key: 'Each node tries a queen on one square, named by its row and column from 0.',
    meanings: {
      pruned: 'the new queen is attacked along the line, or not allowed there',
      dead: 'the new queen is safe, but no solution lies below',
    },
    boardSide: Math.round(n * square) + BORDER,
    definitions: attemptDefinitions(board, BORDER / square, '#444444'),
    isLastChild: ({ queens }) => queens.at(-1)?.[1] === n - 1,
    label: ({ queens }) => (queens.length === 0 ? 'start' : squareName(queens[queens.length - 1])),
    reason({ queens, attacker, isExcluded }) {
      if (isExcluded) return 'not allowed';
      return attacker && attackLine(attacker, queens[queens.length - 1]);
    },
    boardMarkup: (attempt) =>
      `<g transform="translate(${BORDER} ${BORDER}) scale(${square.toFixed(4)})">${attemptMarkup(attempt)}</g>`,
    boardLines: (attempt) => triedBoardLines(board, attempt),
  };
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
  const width = String(n - 1).length;
  const lines = rows.map((squares) => squares.map((text) => text.padStart(width)).join(' '));
  const columnMiddles = range(n).map((column) => column * (width + 1) + width - 1);
  return withCoordinates({ lines, rowLines: range(n), columnMiddles }, numberedCoordinates(n, 0)).split('\n');
}
