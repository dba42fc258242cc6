/** From the bytes that people save to text. */

import { asciiText } from '#host/bytes';
import { InputError } from '../runtime/errors.ts';
import { fromWindows1252 } from './windows-1252.late.ts';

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

export type TextEncoding = 'utf-8' | 'utf-16le' | 'utf-16be';

/** UTF-16 is told by its byte order mark, or else by the zeros in its first two characters. */
export function encodingOf(head: Uint8Array): TextEncoding {
  const start = String.fromCharCode(...head.subarray(0, HEAD_LENGTH));
  if (/^(?:\xff\xfe|[^\0]\0[^\0]\0)/.test(start)) return 'utf-16le';
  return /^(?:\xfe\xff|\0[^\0]\0[^\0])/.test(start) ? 'utf-16be' : 'utf-8';
}

/** Turns UTF-16 into UTF-8. Anything else passes through, uncopied. */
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
    const encoding = encodingOf(head);
    if (encoding !== 'utf-8') this.utf16 = new TextDecoder(encoding);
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

export function isAscii(bytes: Uint8Array, start = 0, end = bytes.length): boolean {
  let bits = 0;
  for (let at = start; at < end; at++) bits |= bytes[at];
  return bits < 0x80;
}

/** A line that is not UTF-8 is taken for Windows-1252. */
export function decodeLine(line: Uint8Array): string {
  if (isAscii(line)) return asciiText(line);
  utf8 ??= new TextDecoder('utf-8', { fatal: true });
  try {
    return utf8.decode(line);
  } catch {
    return fromWindows1252(line);
  }
}

/** The character `0`. */
export const ZERO = 0x30;
