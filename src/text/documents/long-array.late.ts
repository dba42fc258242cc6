/** Lets a JSON array that is written on one line be read a part at a time, however long it is. */

import { utf8Bytes } from '../encoding.ts';
import { LONGEST_PART, PART_SIZE } from '../limits.ts';

const [OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT, OPEN_TUPLE] = utf8Bytes('[]{}(');
const [COMMA, QUOTE, APOSTROPHE, BACKSLASH] = utf8Bytes(`,"'\\`);

/** Where the first part of an array ends: at the first comma past `PART_SIZE` that parts two of its elements. */
function endOfPart(bytes: Uint8Array): number | undefined {
  if (bytes[0] !== OPEN_ARRAY) return undefined;
  let depth = 1;
  let isInString = false;
  for (let at = 1; at < LONGEST_PART && depth > 0; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) isInString = !isInString;
    else if (isInString) at += Number(byte === BACKSLASH);
    // The strings and tuples of Python may hide commas.
    else if (byte === APOSTROPHE || byte === OPEN_TUPLE) break;
    else if (byte === OPEN_ARRAY || byte === OPEN_OBJECT) depth++;
    else if (byte === CLOSE_ARRAY || byte === CLOSE_OBJECT) depth--;
    else if (byte === COMMA && depth === 1 && at > PART_SIZE) return at;
  }
  return undefined;
}

/** Hands over the first elements of a long array as arrays of their own, and returns the array of the rest. */
export function splitLongArray(start: Uint8Array, onPart: (part: Uint8Array) => void): Uint8Array {
  let rest = start;
  while (rest.length > LONGEST_PART) {
    const end = endOfPart(rest);
    if (end === undefined) break;
    rest[end] = CLOSE_ARRAY;
    onPart(rest.subarray(0, end + 1));
    rest[end] = OPEN_ARRAY;
    rest = rest.subarray(end);
  }
  return rest;
}
