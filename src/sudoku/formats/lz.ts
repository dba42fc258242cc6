/** The lz-string payloads of links. A few thousand characters can unpack to gigabytes, so each is measured first. */

import lzString from 'lz-string';
import { InputError } from '../../runtime/errors.ts';
import { withCommas } from '../../text/wording.ts';

/** In characters. A crowded 9x9 puzzle has about 15,000. */
export const MAX_UNPACKED = 1_000_000;

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** The first three codes: a new character of 8 bits follows, or of 16, or the text ends. The rest are phrases. */
const [BYTE, WIDE_CHARACTER, END] = [0, 1, 2];

/**
 * The length that a payload unpacks to, or any length past the limit; `undefined` if it is damaged or cut short.
 * lz-string has no limit of its own. Its codes are LZW: each adds a phrase one character longer than the last.
 */
function unpackedLength(payload: string): number | undefined {
  let position = 0;
  function readBits(count: number): number {
    let value = 0;
    for (let bit = 0; bit < count; bit++, position++) {
      const sextet = BASE64.indexOf(payload[Math.floor(position / 6)] ?? 'A');
      value |= ((sextet >> (5 - (position % 6))) & 1) << bit;
    }
    return value;
  }

  const phraseLengths = [0, 0, 0];
  let total = 0;
  let previous = 0;
  while (total <= MAX_UNPACKED) {
    // A code is just wide enough to name the phrase that is about to be added.
    let code = readBits(32 - Math.clz32(phraseLengths.length));
    if (code === BYTE || code === WIDE_CHARACTER) {
      readBits(code === BYTE ? 8 : 16);
      code = phraseLengths.push(1) - 1;
    }
    if (position > payload.length * 6) return undefined;
    if (code === END) break;
    if (previous > 0) phraseLengths.push(previous + 1);
    if (code >= phraseLengths.length) return undefined;
    previous = phraseLengths[code];
    total += previous;
  }
  return total;
}

/** Takes either of lz-string's two alphabets, with or without padding. Gives nothing for a damaged payload. */
export function unpack(text: string): string | undefined {
  const payload = text.replaceAll('-', '/').replace(/[=$]{1,3}$/, '');
  const length = /^[A-Za-z\d+/]+$/.test(payload) ? unpackedLength(payload) : undefined;
  if (length && length > MAX_UNPACKED) {
    throw new InputError(`the link unpacks to over ${withCommas(MAX_UNPACKED)} characters`);
  }
  // The padding keeps lz-string from stopping before a last code that ends with the payload.
  return length ? (lzString.decompressFromBase64(`${payload}=`) ?? undefined) : undefined;
}

export const pack = (text: string): string => lzString.compressToBase64(text);
