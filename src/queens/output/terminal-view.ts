import type { ChalkInstance } from 'chalk';
import { counted } from '../../text/wording.ts';
import { placementsIn } from '../engines/listing.ts';
import type { QueensBoard } from '../model/board.ts';
import { boardDrawer, type Formatter } from './formats.ts';

interface ViewSettings {
  readonly width: number;
  readonly colours?: ChalkInstance;
}

/** The list for a person to read: wrapped between placements, with the first board and the number listed under it. */
export class TerminalView implements Formatter {
  private first?: Int32Array;
  private listed = 0;
  private lineLength = 0;

  constructor(
    private readonly board: QueensBoard,
    private readonly settings: ViewSettings,
  ) {}

  add(batch: Int32Array): string[] {
    this.first ??= batch.slice(0, this.board.n);
    let text = '';
    for (const placement of placementsIn(batch, this.board.n)) {
      const item = `[${placement.join(', ')}]`;
      // The line needs room for ", " before the item, and for a comma or a bracket after it.
      const fits = this.listed > 0 && this.lineLength + item.length + 3 <= this.settings.width;
      text += (this.listed++ === 0 ? '[' : fits ? ', ' : ',\n ') + folded(item, this.settings.width);
      this.lineLength = (fits ? this.lineLength + 2 : 1) + item.length;
    }
    return [text];
  }

  end(): string {
    const { board, first, listed } = this;
    if (!first) return '[]\n';
    const tally = `${counted(listed, 'placement')} listed`;
    if (2 * board.n - 1 > this.settings.width) return `]\n\n${tally}; the board is too wide to draw here.\n`;
    return `]\n\n${boardDrawer(board, this.settings.colours)(first)}\n${tally}${listed > 1 ? '; the first is drawn' : ''}.\n`;
  }
}

/** A placement that is wider than the terminal breaks between numbers, since the terminal would cut through one. */
function folded(item: string, width: number): string {
  if (item.length + 2 <= width) return item;
  // A line also holds an indent of two, and a comma or a bracket after the placement. Any one number must fit.
  const room = Math.max(width - 3, 10);
  return (item.match(new RegExp(`\\S.{0,${room - 2}}[,\\]]`, 'g')) ?? [item]).join('\n  ');
}
