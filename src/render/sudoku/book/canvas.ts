import { decodeHex } from '#host/bytes';
import { pdfLibrary } from '#host/pdf';
import type { Cmyk, Font, PdfDocument } from '../../../host/pdf-library.ts';
import type { Path, Shape, Text } from '../drawing/shapes.ts';
import type { BookFonts } from './fonts.ts';
import { PAPERS, type Paper } from './page.ts';

const ANCHOR_SHIFT = { start: 0, middle: 0.5, end: 1 } as const;
/** In points. A press may lose a thinner line. */
const HAIRLINE = 0.3;

/** Paints shapes on the pages of a PDF, in black ink alone. */
export class Canvas {
  private readonly document: PdfDocument;

  constructor(
    paper: Paper,
    private readonly fonts: BookFonts,
    title: string,
  ) {
    this.document = pdfLibrary().createDocument([PAPERS[paper].width, PAPERS[paper].height], title);
  }

  newPage(bookmark?: string): void {
    this.document.addPage();
    if (bookmark) this.document.outline.addItem(bookmark);
  }

  /** Paints with the shapes' origin at `x`, `y`. */
  paint(shapes: readonly Shape[], { x, y, scale }: { x: number; y: number; scale: number }): void {
    this.document.save().translate(x, y).scale(scale);
    for (const shape of shapes) {
      if ('path' in shape) this.trace(shape, HAIRLINE / scale);
      else this.write(shape);
    }
    this.document.restore();
  }

  write({ labels, style }: Text, titleFont?: Font): void {
    const font = titleFont ?? (style.bold ? this.fonts.bold : this.fonts.regular);
    const { document } = this;
    document.font(font, style.size).fillColor(blackInk(style.colour));
    // Naming features has a text shaped whole, which right-to-left titles need. Word by word is much faster.
    const features: [] | undefined = titleFont && [];
    for (const { text, x, y } of labels) {
      const start = x - ANCHOR_SHIFT[style.anchor] * document.widthOfString(text, { features });
      document.text(text, start, y, { baseline: 'alphabetic', lineBreak: false, features });
    }
  }

  finish(): Promise<Uint8Array> {
    return pdfLibrary().finish(this.document);
  }

  private trace({ path, fill, stroke }: Path, thinnest: number): void {
    const { document } = this;
    if (fill) document.fillColor(blackInk(fill)).path(path).fill();
    if (!stroke) return;
    if (stroke.dash) document.dash(stroke.dash, {});
    else document.undash();
    document
      .lineCap(stroke.round ? 'round' : 'butt')
      .lineJoin(stroke.round ? 'round' : 'miter')
      .strokeColor(blackInk(stroke.colour))
      .lineWidth(Math.max(stroke.width, thinnest))
      .path(path)
      .stroke();
  }
}

/** A colour as a tint of the black plate. A press would build RGB black from four inks, and blur thin lines. */
function blackInk(colour: string): Cmyk {
  const [red, green, blue] = decodeHex(colour.slice(1));
  return [0, 0, 0, Math.round(100 - (30 * red + 59 * green + 11 * blue) / 255)];
}
