/** Placements as text: lists of numbers, or boards. */

import type { ChalkInstance } from 'chalk';
import { InputError } from '../../runtime/errors.ts';
import { range } from '../../runtime/range.ts';
import { ZERO } from '../../text/encoding.ts';
import { withCommas } from '../../text/wording.ts';
import { placementsIn } from '../engines/listing.ts';
import { blockedTest, type QueensBoard } from '../model/board.ts';
import { boardSvg } from './board-svg.ts';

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

const OPEN = 0x5b;
const CLOSE = 0x5d;
const COMMA_SPACE = 0x202c;
/** A column below this, with its comma and space, fits one 32-bit store. */
const SHORT = 100;

/** Writes placements as `[1, 3, 0, 2]` straight into bytes, since there may be billions of them. */
class NumberWriter {
  private view = new DataView(new ArrayBuffer(0));
  private readonly shortTexts: Uint32Array;
  /** The first two bytes of the separator. */
  private readonly separatorBytes: number;

  /** `separator`, of one or two ASCII characters, follows each placement. */
  constructor(
    private readonly n: number,
    private readonly separator: string,
  ) {
    this.separatorBytes = separator.charCodeAt(0) | (separator.charCodeAt(1) << 8);
    this.shortTexts = new Uint32Array(Math.min(n, SHORT)).map((_, column) =>
      [...`${column}, `].reduceRight((bytes, character) => (bytes << 8) | character.charCodeAt(0), 0),
    );
  }

  /** The text of a batch, which the next call overwrites. */
  write(batch: Int32Array): Uint8Array {
    const { n, shortTexts, separatorBytes } = this;
    const view = this.roomFor(batch.length);
    let end = 0;
    for (let start = 0; start < batch.length; start += n) {
      view.setUint8(end++, OPEN);
      for (let at = start; at < start + n; at++) {
        const column = batch[at];
        if (column >= SHORT) {
          end = writeLong(view, end, column);
          continue;
        }
        view.setUint32(end, shortTexts[column], true);
        // 3 bytes below 10 and 4 from there, without a branch that would be mispredicted half the time.
        end += 4 + ((column - 10) >> 31);
      }
      // The bracket and the separator take the place of the last comma and space.
      view.setUint8(end - 2, CLOSE);
      view.setUint16(end - 1, separatorBytes, true);
      end += this.separator.length - 1;
    }
    return new Uint8Array(view.buffer, 0, end);
  }

  private roomFor(numbers: number): DataView {
    const bytes = numbers * (String(this.n).length + 2) + (numbers / this.n) * 2 + 4;
    if (bytes > this.view.byteLength) this.view = new DataView(new ArrayBuffer(bytes));
    return this.view;
  }
}

function writeLong(view: DataView, start: number, column: number): number {
  let end = start + 3;
  for (let power = 1000; power <= column; power *= 10) end++;
  for (let at = end - 1, rest = column; at >= start; at--, rest = (rest / 10) | 0) {
    view.setUint8(at, ZERO + (rest % 10));
  }
  view.setUint16(end, COMMA_SPACE, true);
  return end + 2;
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

type Draw = (placement: ArrayLike<number>) => string;

/** Draws placements on a board, in rows such as `. Q . x`, each with its newline. */
export function boardDrawer(board: QueensBoard, colours?: ChalkInstance): Draw {
  return colours ? colouredDrawer(board, colours) : plainDrawer(board);
}

function plainDrawer(board: QueensBoard): Draw {
  const isBlocked = blockedTest(board);
  const lines = range(board.n);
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
