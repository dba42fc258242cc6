/** The parts of PDFKit and of fontkit, its font engine, that we use. Their own declarations need Node's types. */

export interface PdfLibrary {
  createDocument(size: [width: number, height: number], metadata?: PdfMetadata): PdfDocument;
  /** Ends the document, and gives its bytes. */
  finish(document: PdfDocument): Promise<Uint8Array>;
  /** A font, or the first of a collection. */
  openFont(bytes: Uint8Array): Font;
  /** The bytes of a font that comes with the package. */
  packagedFont(name: 'DejaVuSans' | 'DejaVuSans-Bold'): Uint8Array;
}

export interface PdfMetadata {
  readonly title: string;
  /** Empty for none. */
  readonly author: string;
}

export type Cmyk = [cyan: number, magenta: number, yellow: number, black: number];

export interface PdfDocument {
  readonly outline: { addItem(title: string): unknown };
  addPage(): this;
  addNamedDestination(name: string, fit: 'XYZ', left: null, top: number, zoom: null): void;
  goTo(x: number, y: number, width: number, height: number, destination: string): this;
  save(): this;
  restore(): this;
  translate(x: number, y: number): this;
  scale(factor: number): this;
  font(font: Font, size: number): this;
  widthOfString(text: string, options: { features?: [] }): number;
  text(text: string, x: number, y: number, options: TextOptions): this;
  fillColor(colour: Cmyk): this;
  strokeColor(colour: Cmyk): this;
  lineWidth(width: number): this;
  dash(length: number, options: object): this;
  undash(): this;
  lineCap(cap: 'butt' | 'round'): this;
  lineJoin(join: 'miter' | 'round'): this;
  path(svgPath: string): this;
  fill(): this;
  stroke(): this;
}

interface TextOptions {
  readonly baseline: 'alphabetic';
  readonly lineBreak: false;
  readonly features?: [];
}

export interface Font {
  readonly type: string;
  readonly unitsPerEm: number;
  hasGlyphForCodePoint(codePoint: number): boolean;
  layout(text: string): {
    readonly advanceWidth: number;
    readonly glyphs: Glyph[];
    readonly script: string | readonly string[];
  };
  createSubset(): { includeGlyph(glyph: number): void; encode(): Uint8Array };
}

interface Glyph {
  readonly id: number;
  readonly path: { readonly commands: readonly unknown[] };
}
