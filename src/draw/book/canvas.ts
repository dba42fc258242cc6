import { decodeHex } from '#host/bytes';
import { pdfLibrary } from '#host/pdf';
import type { Cmyk, Font, PdfDocument } from '../../host/pdf-library.ts';
import { range } from '../../runtime/range.ts';
import { circle, type Path, type Shape, type Text, type TextStyle } from '../shapes.ts';
import type { PaperSize } from './design.ts';
import { type BookFonts, lineWidth, type Title } from './fonts.ts';
import { SMALLEST_TYPE } from './page.ts';

const ANCHOR_SHIFT = { start: 0, middle: 0.5, end: 1 } as const;
/** In points. A press may lose a thinner line. */
const HAIRLINE = 0.3;
const BLACK = '#000000';

/** How a line of the book's own text is set. */
export interface Lettering {
  readonly size: number;
  readonly bold?: boolean;
  readonly anchor?: TextStyle['anchor'];
  /** The width into which it must shrink. */
  readonly room?: number;
}

/** Paints on the pages of a PDF, in black ink alone. */
export class Canvas {
  private readonly document: PdfDocument;
  private origin = { x: 0, y: 0 };

  constructor(
    { width, height }: PaperSize,
    private readonly fonts: BookFonts,
    title: string,
  ) {
    this.document = pdfLibrary().createDocument([width, height], title);
  }

  /** Starts a page, on which all is placed from the point `x`, `y`. */
  newPage(x: number, y: number): void {
    this.document.addPage().translate(x, y);
    this.origin = { x, y };
  }

  /** Lists this page in the viewer's outline, and names it for links. */
  bookmark(title: string, anchor: string): void {
    this.document.outline.addItem(title);
    this.anchor(anchor, -this.origin.y);
  }

  /** Names a height on this page, for links. */
  anchor(name: string, y: number): void {
    this.document.addNamedDestination(name, 'XYZ', null, this.origin.y + y, null);
  }

  link({ x, y, width, height }: Record<'x' | 'y' | 'width' | 'height', number>, anchor: string): void {
    this.document.goTo(x, y, width, height, anchor);
  }

  /** Paints with the shapes' origin at `x`, `y`. */
  paint(shapes: readonly Shape[], { x, y, scale }: Record<'x' | 'y' | 'scale', number>): void {
    this.document.save().translate(x, y).scale(scale);
    for (const shape of shapes) {
      if ('path' in shape) this.trace(shape, HAIRLINE / scale);
      else this.print(shape);
    }
    this.document.restore();
  }

  rule(left: number, right: number, y: number, width: number): void {
    this.trace({ path: `M${left} ${y}H${right}`, stroke: { colour: BLACK, width } }, HAIRLINE);
  }

  /** A row of dots that ends at `right`, so that rows line up. */
  dots(left: number, right: number, y: number, pitch: number): void {
    const count = Math.floor((right - left) / pitch) + 1;
    if (count < 1) return;
    const path = range(count).map((at) => circle([right - at * pitch, y], pitch / 9));
    this.trace({ path: path.join(''), fill: BLACK }, HAIRLINE);
  }

  measure(text: string, { size, bold }: Lettering): number {
    return this.document.font(bold ? this.fonts.bold : this.fonts.regular, size).widthOfString(text, {});
  }

  /** Returns the width that it took. What is too wide even in the smallest type is cut short. */
  write(text: string, x: number, y: number, lettering: Lettering): number {
    const { bold, anchor = 'start', room = Number.POSITIVE_INFINITY } = lettering;
    const natural = this.measure(text, lettering);
    const size = lettering.size * Math.min(1, room / natural);
    if (size < SMALLEST_TYPE && text.length > 2) return this.write(`${text.slice(0, -2)}…`, x, y, lettering);
    this.print({ labels: [{ text, x, y }], style: { size, bold, anchor, colour: BLACK } });
    return Math.min(natural, room);
  }

  /** Centred on `middle`, with its last line at `baseline`. */
  writeTitle({ size, lines }: Title, middle: number, baseline: number): void {
    lines.forEach((line, row) => {
      let x = middle - (lineWidth(line) * size) / 2;
      const y = baseline - (lines.length - 1 - row) * size * 1.25;
      for (const { text, font, width } of line) {
        this.print({ labels: [{ text, x, y }], style: { size, anchor: 'start', colour: BLACK } }, font);
        x += width * size;
      }
    });
  }

  finish(): Promise<Uint8Array> {
    return pdfLibrary().finish(this.document);
  }

  private print({ labels, style }: Text, titleFont?: Font): void {
    const font = titleFont ?? (style.bold ? this.fonts.bold : this.fonts.regular);
    const { document } = this;
    document.font(font, style.size).fillColor(blackInk(style.colour));
    // Naming features has a text shaped whole, which right-to-left titles need. Word by word is much faster.
    const features: [] | undefined = titleFont && [];
    const shift = ANCHOR_SHIFT[style.anchor];
    for (const { text, x, y } of labels) {
      const start = shift === 0 ? x : x - shift * document.widthOfString(text, { features });
      document.text(text, start, y, { baseline: 'alphabetic', lineBreak: false, features });
    }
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
