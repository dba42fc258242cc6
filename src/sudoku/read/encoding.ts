/** From the bytes that people save to the few characters that the layouts are written in. */
import { asciiText } from '#host/bytes';
import { InputError } from '../../runtime/errors.ts';

const SIGNATURES: readonly (readonly [start: string, kind: string])[] = [
  ['\x1f\x8b', 'compressed with gzip'],
  ['PK\x03\x04', 'a zip archive or a spreadsheet'],
  ['%PDF', 'a PDF'],
  ['\x89PNG', 'a picture'],
  ['\xff\xd8\xff', 'a picture'],
];

const HEAD_LENGTH = 4;

const NO_BYTES = new Uint8Array(0);

export function concatBytes(pieces: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

export const utf8Bytes = (text: string): Uint8Array => new TextEncoder().encode(text);

/** Tells UTF-16 by its first bytes and turns it into UTF-8. Anything else passes through, uncopied. */
export class Transcoder {
  /** The first bytes, until there are enough to judge by. */
  private head: Uint8Array | undefined = NO_BYTES;
  private utf16: TextDecoder | undefined;

  push(chunk: Uint8Array): Uint8Array {
    if (!this.head) return this.convert(chunk);
    this.head =
      this.head.length === 0 && chunk.length >= HEAD_LENGTH ? chunk : concatBytes([this.head, chunk]);
    return this.head.length < HEAD_LENGTH ? NO_BYTES : this.end();
  }

  end(): Uint8Array {
    const { head } = this;
    if (!head) return this.utf16 ? utf8Bytes(this.utf16.decode()) : NO_BYTES;
    this.head = undefined;
    const start = String.fromCharCode(...head.subarray(0, HEAD_LENGTH));
    const [, kind] = SIGNATURES.find(([signature]) => start.startsWith(signature)) ?? [];
    if (kind) throw new InputError(`the input is ${kind}, not text`);
    if (/^(?:\xff\xfe|[^\0]\0[^\0]\0)/.test(start)) this.utf16 = new TextDecoder('utf-16le');
    if (/^(?:\xfe\xff|\0[^\0]\0[^\0])/.test(start)) this.utf16 = new TextDecoder('utf-16be');
    return this.convert(head);
  }

  private convert(bytes: Uint8Array): Uint8Array {
    return this.utf16 ? utf8Bytes(this.utf16.decode(bytes, { stream: true })) : bytes;
  }
}

/** The text of a whole file, in any encoding that the reader takes. */
export function decodeFile(bytes: Uint8Array): string {
  const transcoder = new Transcoder();
  return decodeLine(concatBytes([transcoder.push(bytes), transcoder.end()]));
}

let utf8: TextDecoder | undefined;

/** A line that is not UTF-8 is taken for Windows-1252. */
export function decodeLine(bytes: Uint8Array, start = 0, end = bytes.length): string {
  let bits = 0;
  for (let at = start; at < end; at++) bits |= bytes[at];
  if (bits < 0x80) return end - start === 1 ? String.fromCharCode(bits) : asciiText(bytes, start, end);
  const line = bytes.subarray(start, end);
  utf8 ??= new TextDecoder('utf-8', { fatal: true });
  try {
    return utf8.decode(line);
  } catch {
    // Some versions of Node decode it as Latin-1, which has control characters in place of this punctuation.
    const punctuation = (byte: string): string =>
      '…‘’“”•–—'['\x85\x91\x92\x93\x94\x95\x96\x97'.indexOf(byte)];
    return new TextDecoder('windows-1252').decode(line).replace(/[\x85\x91-\x97]/g, punctuation);
  }
}

/** Stands for every heavy or double upright of a frame. */
export const HEAVY_BAR = '‖';

/** Stands for every other piece of a drawn frame. A line with one is a rule, whatever else it holds. */
export const FRAME_PIECE = '─';

const LOOKALIKES: readonly (readonly [RegExp, string])[] = [
  [/[\ufeff\u200b-\u200f\u2060\u00ad]|\ufe0f|\u20e3/g, ''],
  [/[·•∙⋅□▢。⬜⬛◻◼]/g, '.'],
  [/[‐-―−]/g, '-'],
  [/×/g, 'x'],
  [/[┃║┇┋╏]/g, HEAVY_BAR],
  [/[│┆┊╎¦]/g, '|'],
  [/[\u2500-\u257f]/g, FRAME_PIECE],
];

const isPlain = (text: string): boolean => !/[^\t -~]/.test(text);

/** Drops what is never text in any format. */
export function withoutControls(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes, and the end-of-file mark of DOS
  return isPlain(text) ? text : text.replace(/\x1b\[[\d;]*m|\x1a$|^\ufeff/g, '');
}

/**
 * Undoes what editors and terminals do to a puzzle: `…`, full-width digits, hard spaces, colours, drawn frames.
 * It makes commas, quotes and brackets of their lookalikes, so it is for the fields of a document, never the whole.
 */
export function plainText(text: string): string {
  if (isPlain(text)) return text;
  const composed = withoutControls(text).normalize('NFKC');
  return LOOKALIKES.reduce((result, [from, to]) => result.replace(from, to), composed);
}

/** Kept apart from `plainText`, since within a JSON string or a CSV field a curly quote is only text. */
export function straightenQuotes(text: string): string {
  return isPlain(text) ? text : text.replace(/[“”„]/g, '"').replace(/[‘’‚]/g, "'");
}

/** NumPy's `savetxt` writes a 5 as `5.000000000000000000e+00`. */
export function withoutExponents(text: string): string {
  if (!text.includes('+0')) return text;
  return text.replace(/(?<![\w.])\d(?:\.\d+)?e\+0[01]\b/gi, (number) => String(Number(number)));
}
