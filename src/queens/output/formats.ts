import type { ChalkInstance } from 'chalk';
import { InputError } from '../../runtime/errors.ts';
import { withCommas } from '../../text/wording.ts';
import { placementsIn } from '../engines/listing.ts';
import type { QueensBoard } from '../model/board.ts';
import { boardSvg } from './board-svg.ts';
import { boardDrawer } from './board-text.ts';
import { NumberWriter } from './numbers.ts';

export type QueensFormat = 'list' | 'line' | 'board' | 'svg';

/** Turns the batches of a listing into text as they come. */
export interface Formatter {
  /** The batch must not be empty. The next call may overwrite the pieces. */
  add(batch: Int32Array): Iterable<string | Uint8Array>;
  end(): string;
}

const MAX_DRAWN_SIZE: Partial<Record<QueensFormat, number>> = { board: 5000, svg: 1000 };
/** A batch of large boards would not fit in one string. */
const PIECE_LENGTH = 2 ** 16;

export function formatterFor(format: QueensFormat, board: QueensBoard, colours?: ChalkInstance): Formatter {
  const largest = MAX_DRAWN_SIZE[format] ?? board.n;
  if (board.n > largest) {
    throw new InputError(
      `the ${format} format draws boards up to N = ${withCommas(largest)}; list and line take any size`,
    );
  }
  switch (format) {
    case 'list':
      return listFormatter(board.n);
    case 'line': {
      const writer = new NumberWriter(board.n, '\n');
      return { add: (batch) => [writer.write(batch)], end: () => '' };
    }
    case 'board':
      return boardsFormatter(board, colours);
    case 'svg':
      return { add: (batch) => [boardSvg(board, batch.subarray(0, board.n))], end: () => '' };
  }
}

function listFormatter(n: number): Formatter {
  const separator = ', ';
  const writer = new NumberWriter(n, separator);
  let isBegun = false;
  return {
    add(batch) {
      const pieces = [isBegun ? separator : '[', writer.write(batch).subarray(0, -separator.length)];
      isBegun = true;
      return pieces;
    },
    end: () => (isBegun ? ']\n' : '[]\n'),
  };
}

function boardsFormatter(board: QueensBoard, colours: ChalkInstance | undefined): Formatter {
  const draw = boardDrawer(board, colours);
  let gap = '';
  return {
    *add(batch) {
      let text = '';
      for (const placement of placementsIn(batch, board.n)) {
        text += gap + draw(placement);
        gap = '\n';
        if (text.length < PIECE_LENGTH) continue;
        yield text;
        text = '';
      }
      yield text;
    },
    end: () => '',
  };
}
