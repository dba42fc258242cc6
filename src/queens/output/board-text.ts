import type { ChalkInstance } from 'chalk';
import { blockedTest, type QueensBoard } from '../model/board.ts';

type Draw = (placement: ArrayLike<number>) => string;

/** Draws placements on a board, in rows such as `. Q . x`, each with its newline. */
export function boardDrawer(board: QueensBoard, colours?: ChalkInstance): Draw {
  return colours ? colouredDrawer(board, colours) : plainDrawer(board);
}

function plainDrawer(board: QueensBoard): Draw {
  const isBlocked = blockedTest(board);
  const lines = Array.from({ length: board.n }, (_, line) => line);
  const emptyRows = lines.map(
    (row) => `${lines.map((column) => (isBlocked(row, column) ? 'x' : '.')).join(' ')}\n`,
  );
  return (placement) => {
    let text = '';
    for (let row = 0; row < board.n; row++) {
      const at = 2 * placement[row];
      text += `${emptyRows[row].slice(0, at)}Q${emptyRows[row].slice(at + 1)}`;
    }
    return text;
  };
}

/** The same characters, so that a board copied from the terminal reads back. */
function colouredDrawer(board: QueensBoard, colours: ChalkInstance): Draw {
  const draw = plainDrawer(board);
  const givenRows = new Set(board.queens.map(([row]) => row));
  const paint = (line: string, row: number): string =>
    line.replace(/Q|[^Q]+/g, (part) => {
      if (part !== 'Q') return colours.dim(part);
      return givenRows.has(row) ? colours.bold(part) : colours.bold.cyan(part);
    });
  return (placement) => draw(placement).split('\n').map(paint).join('\n');
}
