/** Some versions of Node decode this encoding as Latin-1, and none encodes it. */

export {
  windows1252fromString as toWindows1252,
  windows1252toString as fromWindows1252,
} from '@exodus/bytes/single-byte.js';
