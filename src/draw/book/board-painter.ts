import type { Canvas } from './canvas.ts';
import type { BookEntry } from './entry.ts';
import { type BoardRole, boardScale, shapesOf, wrapCaptions } from './fit.ts';
import { captionLine, captionSize, type Frame, LABEL, type Slot, SMALLEST_TYPE, typeSize } from './page.ts';
import type { BoardPage } from './plan.ts';
import type { NumberedEntry } from './sections.ts';

/** A little over the least, since a PDF rounds its numbers. */
const SMALL_PRINT = SMALLEST_TYPE + 0.02;

/** Draws boards with their numbers and captions, and links each puzzle with its answer. */
export class BoardPainter {
  /** The number of the page that each board is on, by its anchor. */
  private readonly pageOf = new Map<string, number>();

  constructor(
    private readonly canvas: Canvas,
    private readonly frame: Frame,
    private readonly hasSections: boolean,
  ) {}

  /** Every page must be placed before any is drawn. */
  place({ role, boards }: BoardPage, pageNumber: number): void {
    for (const { puzzle } of boards) this.pageOf.set(`${role}${puzzle.number}`, pageNumber);
  }

  draw({ role, boards }: BoardPage): void {
    for (const { puzzle, slot } of boards) this.drawBoard(puzzle, slot, role);
  }

  private drawBoard({ entry, number, captions }: NumberedEntry, { x, y, side }: Slot, role: BoardRole): void {
    const { canvas, frame } = this;
    const isPuzzle = role === 'puzzle';
    const baseline = y - 6 * frame.scale;
    const name = `${isPuzzle ? 'Puzzle' : 'Answer'} ${number}`;
    const nameWidth = canvas.write(name, x, baseline, { size: typeSize(frame, 11), bold: true, room: side });

    const scale = boardScale(frame, entry, side);
    const inset = (side - entry.extent * scale) / 2 + (entry.margin ?? 0) * scale;
    canvas.paint(shapesOf(entry, role, SMALL_PRINT / scale), { x: x + inset, y: y + inset, scale });

    const counterpart = `${isPuzzle ? 'answer' : 'puzzle'}${number}`;
    const page = this.pageOf.get(counterpart);
    if (page) {
      const top = y - LABEL * frame.scale;
      canvas.anchor(`${role}${number}`, top);
      canvas.link({ x, y: top, width: side, height: y - top }, counterpart);
    }

    const room = side - nameWidth - 6 * frame.scale;
    const label = this.labels(entry, role, page).find(
      (text) => canvas.measure(text, { size: SMALLEST_TYPE }) <= room,
    );
    const size = typeSize(frame, this.hasSections ? 9 : 10);
    if (label) canvas.write(label, x + side, baseline, { size, anchor: 'end', room });
    if (!isPuzzle) return;
    wrapCaptions(frame, captions, side).forEach((caption, line) => {
      canvas.write(caption, x, y + side + 2 + (line + 1) * captionLine(frame), { size: captionSize(frame) });
    });
  }

  /** What may stand opposite a board's number. The first that fits is used. */
  private labels({ label, level }: BookEntry, role: BoardRole, otherPage?: number): string[] {
    if (role === 'answer') return this.hasSections ? [`page ${otherPage}`] : [];
    const shortest = level ? [level.name] : [];
    if (!this.hasSections) return [label, ...shortest];
    return otherPage ? [[...shortest, `answer on page ${otherPage}`].join(' · '), ...shortest] : shortest;
  }
}
