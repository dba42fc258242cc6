/** The entry of `dist/pdf/pdfkit.cjs`, a bundle of its own that is loaded only to print. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { create } from 'fontkit';
import Document from 'pdfkit';
import type { Font, PdfDocument, PdfLibrary } from '../pdf-library.ts';

/** PDFKit makes an array of bytes for each operator, and a page of puzzles has thousands. This makes one for the page. */
class PageAtOnce extends Document {
  private operators: string[] = [];

  override addContent(operator: string): this {
    this.operators.push(operator);
    return this;
  }

  override addPage(): this {
    this.writePage();
    super.addPage();
    return this;
  }

  override end(): void {
    this.writePage();
    super.end();
  }

  private writePage(): void {
    if (this.operators.length > 0) super.addContent(this.operators.join('\n'));
    this.operators = [];
  }
}

export const library: PdfLibrary = {
  createDocument(size, metadata) {
    const info = {
      Title: metadata?.title ?? '',
      ...(metadata?.author && { Author: metadata.author }),
      Creator: 'solve-puzzles',
      CreationDate: new Date(0),
    };
    const document = new PageAtOnce({ size, info, autoFirstPage: false, font: '' });
    // PDFKit insists on a date but writes only enumerable fields. Without one, equal books are equal files.
    for (const field of metadata ? ['CreationDate'] : Object.keys(document.info))
      Object.defineProperty(document.info, field, { enumerable: false });
    // It takes an opened font as well as the bytes that its declarations name.
    return document as unknown as PdfDocument;
  },

  finish(document) {
    const stream = document as unknown as typeof Document;
    stream.end();
    return buffer(stream);
  },

  openFont(bytes) {
    const opened = create(bytes);
    return ('fonts' in opened ? opened.fonts[0] : opened) as Font;
  },

  packagedFont: (name) => readFileSync(join(import.meta.dirname, `${name}.ttf`)),
};
