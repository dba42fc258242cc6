import type { Canvas } from './canvas.ts';
import type { BookEntry } from './entries.ts';
import { type BoardRole, boardInRole, boardName, paintBoard } from './fit.ts';
import { captionLine, captionSize, type Frame, labelHeight, typeSize } from './page.ts';
import type { BoardPage, PlacedBoard } from './plan.ts';
import type { Phrasebook } from './wording.ts';

/** Draws boards with their numbers and captions, and links each puzzle with its answer. */
export class BoardPainter {
  /** The number of the page that each board is on, by its anchor. */
  private readonly pageOf = new Map<string, number>();

  constructor(
    private readonly canvas: Canvas,
    private readonly frame: Frame,
    private readonly words: Phrasebook,
    private readonly hasSections: boolean,
  ) {}

  /** Every page must be placed before any is drawn. */
  place({ role, boards }: BoardPage, pageNumber: number): void {
    for (const { puzzle } of boards) this.pageOf.set(`${role}${puzzle.number}`, pageNumber);
  }

  draw({ role, boards }: BoardPage): void {
    for (const board of boards) this.drawBoard(board, role);
  }

  private drawBoard({ puzzle: { entry, number }, slot, caption }: PlacedBoard, role: BoardRole): void {
    const { canvas, frame } = this;
    const { x, y, side } = slot;
    const isPuzzle = role === 'puzzle';
    const baseline = y - 0.375 * labelHeight(frame);
    const name = boardName(this.words, role, number);
    const nameWidth = canvas.write(name, x, baseline, { size: typeSize(frame, 11), bold: true, room: side });
    paintBoard(canvas, frame, boardInRole(entry, role), slot);

    const counterpart = `${isPuzzle ? 'answer' : 'puzzle'}${number}`;
    const page = this.pageOf.get(counterpart);
    if (page) {
      const top = y - labelHeight(frame);
      canvas.anchor(`${role}${number}`, top);
      canvas.link({ x, y: top, width: side, height: y - top }, counterpart);
    }

    const room = side - nameWidth - 0.375 * labelHeight(frame);
    const label = this.labels(entry, role, page).find(
      (text) => canvas.measure(text, { size: frame.smallestType }) <= room,
    );
    const size = typeSize(frame, this.hasSections ? 9 : 10);
    if (label) canvas.write(label, x + side, baseline, { size, anchor: 'end', room });
    caption.lines.forEach((line, at) => {
      canvas.write(line, caption.x, y + side + 2 + (at + 1) * captionLine(frame), {
        size: captionSize(frame),
      });
    });
  }

  /** What may stand opposite a board's number. The first that fits is used. */
  private labels({ label, level }: BookEntry, role: BoardRole, page?: number): string[] {
    if (role === 'answer') return this.hasSections && page ? [this.words.say('page {page}', { page })] : [];
    const shortest = level ? [level.name] : [];
    if (!this.hasSections) return [label, ...shortest];
    if (!page) return shortest;
    // The head of the page has the level too, so in large type it is the first to go.
    const reference = this.words.say('answer on page {page}', { page });
    return [[...shortest, reference].join(' · '), ...(this.frame.askedType ? [reference] : []), ...shortest];
  }
}
