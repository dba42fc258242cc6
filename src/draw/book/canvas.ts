import { decodeHex } from '#host/bytes';
import { pdfLibrary } from '#host/pdf';
import type { Cmyk, Font, PdfDocument, PdfMetadata } from '../../host/pdf-library.ts';
import { InputError } from '../../runtime/errors.ts';
import { range } from '../../runtime/range.ts';
import { printable, quote } from '../../text/wording.ts';
import { circle, INK, type Path, type Shape, type Text, type TextStyle } from '../shapes.ts';
import {
  type BookFonts,
  checkDirection,
  graphemesOf,
  isLatin,
  lackingCharacters,
  lineRuns,
  lineWidth,
  needingFont,
  RIGHT_TO_LEFT,
  type Run,
  TITLE_LEADING,
  type Title,
} from './fonts.ts';
import type { Frame } from './page.ts';

const ANCHOR_SHIFT = { start: 0, middle: 0.5, end: 1 } as const;
/** The thinnest line in points, and the palest tint in percent, that a press will not lose. */
const FAINTEST = { line: 0.3, tint: 0 };
/** What print-on-demand services ask for. The line is a little over 0.75, since a PDF rounds its numbers. */
const FAINTEST_FOR_PRINT = { line: 0.751, tint: 10 };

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
  private readonly faintest: typeof FAINTEST;

  constructor(
    private readonly frame: Frame,
    private readonly fonts: BookFonts,
    metadata: PdfMetadata,
  ) {
    const { paper, isForPrint } = frame;
    this.document = pdfLibrary().createDocument(
      [paper.width, paper.height],
      isForPrint ? undefined : metadata,
    );
    this.faintest = isForPrint ? FAINTEST_FOR_PRINT : FAINTEST;
  }

  /** Starts a page, on which all is placed from the point `x`, `y`. */
  newPage(x: number, y: number): void {
    this.document.addPage().translate(x, y);
    this.origin = { x, y };
  }

  /** Lists this page in the viewer's outline, and names it for links. */
  bookmark(title: string, anchor: string): void {
    if (this.frame.isForPrint) return;
    this.document.outline.addItem(title);
    this.anchor(anchor, -this.origin.y);
  }

  /** Names a height on this page, for links. */
  anchor(name: string, y: number): void {
    if (!this.frame.isForPrint) this.document.addNamedDestination(name, 'XYZ', null, this.origin.y + y, null);
  }

  link({ x, y, width, height }: Record<'x' | 'y' | 'width' | 'height', number>, anchor: string): void {
    if (!this.frame.isForPrint) this.document.goTo(x, y, width, height, anchor);
  }

  /** Paints with the shapes' origin at `x`, `y`. */
  paint(shapes: readonly Shape[], { x, y, scale }: Record<'x' | 'y' | 'scale', number>): void {
    this.document.save().translate(x, y).scale(scale);
    for (const shape of shapes) {
      if ('path' in shape) this.trace(shape, scale);
      else this.print(shape);
    }
    this.document.restore();
  }

  rule(left: number, right: number, y: number, width: number): void {
    this.trace({ path: `M${left} ${y}H${right}`, stroke: { colour: INK, width } });
  }

  /** A row of dots that ends at `right`, so that rows line up. */
  dots(left: number, right: number, y: number, pitch: number): void {
    const count = Math.floor((right - left) / pitch) + 1;
    if (count < 1) return;
    const path = range(count).map((at) => circle([right - at * pitch, y], pitch / 9));
    this.trace({ path: path.join(''), fill: INK });
  }

  measure(text: string, { size, bold }: Lettering): number {
    if (!isLatin(text)) return lineWidth(this.runs(text, bold)) * size;
    return this.document.font(this.fontFor(bold), size).widthOfString(text, {});
  }

  /** Breaks a text at spaces to fit `width`, and a word that is wider where it must. Later lines start with `hanging`. */
  wrap(text: string, lettering: Lettering, width: number, hanging = ''): string[] {
    const lines = [''];
    let used = 0;
    const indent = this.measure(hanging, lettering);
    for (const word of text.split(' ')) {
      const isTooWide = this.measure(word, lettering) > width - indent;
      for (const [at, part] of (isTooWide ? graphemesOf(word) : [word]).entries()) {
        const addition = at === 0 && used > 0 ? ` ${part}` : part;
        used += this.measure(addition, lettering);
        if (used <= width || lines[0] === '') {
          lines[lines.length - 1] += addition;
        } else {
          lines.push(hanging + part);
          used = indent + this.measure(part, lettering);
        }
      }
    }
    return lines;
  }

  /** For what a puzzle brought with it, which the publisher did not write. `lose` is told what is replaced, and why. */
  withoutUnprintable(text: string, lose: (reason: string) => void): string {
    const lacking = lackingCharacters(text, this.fonts);
    const isTwoWay = RIGHT_TO_LEFT.test(text) && /[\p{N}\p{Bidi_M}\p{Script=Latin}]/u.test(text);
    if (lacking.length === 0 && !isTwoWay) return text;
    lose(lacking.length > 0 ? `the ${needingFont(lacking[0])}` : 'it mixes right-to-left and other writing');
    const isLost = (character: string): boolean =>
      lacking.includes(character) || (isTwoWay && RIGHT_TO_LEFT.test(character));
    return graphemesOf(text)
      .map((character) => (isLost(character) ? '?' : character))
      .join('');
  }

  /** Returns the width that it took. Throws if it is too wide even in the smallest type. */
  write(text: string, x: number, y: number, lettering: Lettering): number {
    const { bold, anchor = 'start', room = Number.POSITIVE_INFINITY } = lettering;
    const natural = this.measure(text, lettering);
    const fitted = lettering.size * Math.min(1, room / natural);
    // Lines are wrapped by the widths of their words, which kerning changes a little.
    if (fitted < 0.99 * this.frame.smallestType) throw this.noRoomFor(printable(quote(text)));
    const size = Math.max(fitted, this.frame.smallestType);
    this.print({ labels: [{ text, x, y }], style: { size, bold, anchor, colour: INK } });
    return Math.min(natural, room);
  }

  noRoomFor(what: string): InputError {
    const { smallestType, askedType } = this.frame;
    const remedies = `shorter words${askedType ? ', smaller type' : ''} or more room on the page`;
    return new InputError(
      `${what} does not fit in type of ${Number(smallestType.toFixed(2))} pt; it needs ${remedies}`,
    );
  }

  /** Centred on `middle`, with its last line at `baseline`. */
  writeTitle({ size, lines }: Title, middle: number, baseline: number): void {
    lines.forEach((line, row) => {
      const y = baseline - (lines.length - 1 - row) * size * TITLE_LEADING;
      this.printRuns(line, middle, y, { size, anchor: 'middle', colour: INK });
    });
  }

  finish(): Promise<Uint8Array> {
    return pdfLibrary().finish(this.document);
  }

  private fontFor(bold = false): Font {
    return bold ? this.fonts.bold : this.fonts.regular;
  }

  private runs(text: string, bold?: boolean): Run[] {
    return lineRuns(graphemesOf(text), [this.fontFor(bold), ...this.fonts.own]);
  }

  private print({ labels, style }: Text): void {
    const { document } = this;
    const shift = ANCHOR_SHIFT[style.anchor];
    const takePen = (): unknown =>
      document.font(this.fontFor(style.bold), style.size).fillColor(this.ink(style.colour));
    takePen();
    for (const { text, x, y } of labels) {
      if (isLatin(text)) {
        const start = shift === 0 ? x : x - shift * document.widthOfString(text, {});
        document.text(text, start, y, { baseline: 'alphabetic', lineBreak: false });
      } else {
        const runs = this.runs(text, style.bold);
        checkDirection(runs);
        this.printRuns(runs, x, y, style);
        takePen();
      }
    }
  }

  private printRuns(runs: readonly Run[], x: number, y: number, { size, anchor, colour }: TextStyle): void {
    let start = x - ANCHOR_SHIFT[anchor] * lineWidth(runs) * size;
    for (const { text, font, width } of runs) {
      // Naming features has a text shaped whole, which right-to-left lines need. Word by word is much faster.
      const options = { baseline: 'alphabetic', lineBreak: false, features: [] as [] } as const;
      this.document.font(font, size).fillColor(this.ink(colour)).text(text, start, y, options);
      start += width * size;
    }
  }

  private trace({ path, fill, stroke }: Path, scale = 1): void {
    const { document } = this;
    if (fill) document.fillColor(this.ink(fill)).path(path).fill();
    if (!stroke) return;
    if (stroke.dash) document.dash(stroke.dash, {});
    else document.undash();
    document
      .lineCap(stroke.round ? 'round' : 'butt')
      .lineJoin(stroke.round ? 'round' : 'miter')
      .strokeColor(this.ink(stroke.colour))
      .lineWidth(Math.max(stroke.width, this.faintest.line / scale))
      .path(path)
      .stroke();
  }

  /** A colour as a tint of the black plate. A press would build RGB black from four inks, and blur thin lines. */
  private ink(colour: string): Cmyk {
    const [red, green, blue] = decodeHex(colour.slice(1));
    const tint = Math.round(100 - (30 * red + 59 * green + 11 * blue) / 255);
    return [0, 0, 0, tint && Math.max(tint, this.faintest.tint)];
  }
}
