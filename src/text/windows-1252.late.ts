/** Some versions of Node decode this encoding as Latin-1, and none encodes it. */

import { windows1252fromString, windows1252toString } from '@exodus/bytes/single-byte.js';

export const fromWindows1252 = (bytes: Uint8Array): string => windows1252toString(bytes);

export const toWindows1252 = (text: string): Uint8Array => windows1252fromString(text);
