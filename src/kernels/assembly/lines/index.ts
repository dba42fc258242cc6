/**
 * Compares lines of text with a pattern, sixteen bytes at a time. For each byte of a line, the pattern has the
 * lowest value that may stand there, how far above that it may go, and one value within that range that may not.
 */

export const MAX_PATTERN: i32 = 512;
export const WINDOW: i32 = 32 * 1024;

export const LOWEST: usize = memory.data(MAX_PATTERN, 16);
export const SPAN: usize = memory.data(MAX_PATTERN, 16);
export const BARRED: usize = memory.data(MAX_PATTERN, 16);
export const TEXT: usize = memory.data(WINDOW, 16);
/** What `packLines` found before and after the cells, a line for each. */
export const REMARKS: usize = memory.data(WINDOW, 16);

const CELLS: usize = 81;

/** A field as long as this might be a second puzzle. */
const LONG_FIELD: usize = 30;

const TAB: u8 = 0x09;
const LINE_FEED: u8 = 0x0a;
const CARRIAGE_RETURN: u8 = 0x0d;
const SPACE: u8 = 0x20;
const QUOTE: u8 = 0x22;
const COMMA: u8 = 0x2c;
const COLON: u8 = 0x3a;
const SEMICOLON: u8 = 0x3b;
const FIRST_LETTER: u8 = 0x41;
const TILDE: u8 = 0x7e;

/** How many bytes the lines of the last call took up. */
export let consumed: usize = 0;
export let remarksLength: usize = 0;

/** Nonzero in each byte that breaks the pattern. One below the lowest wraps round, and so exceeds the span too. */
// @inline
function misfits(line: usize, at: usize): v128 {
  const bytes = v128.load(line + at);
  const excess = i8x16.sub_sat_u(i8x16.sub(bytes, v128.load(LOWEST + at)), v128.load(SPAN + at));
  return v128.or(excess, i8x16.eq(bytes, v128.load(BARRED + at)));
}

// @inline
function fits(line: usize, length: usize): bool {
  let found = misfits(line, length - 16);
  for (let at: usize = 0; at < length - 16; at += 16) found = v128.or(found, misfits(line, at));
  return !v128.any_true(found);
}

/** Counts the lines at the start of the text that fit a pattern of `length` bytes, line end included. */
export function countLines(textLength: usize, length: usize): usize {
  let end: usize = 0;
  while (end + length <= textLength && fits(TEXT + end, length)) end += length;
  consumed = end;
  return end / length;
}

/** The start of the next line, or 0 unless this one goes on with short, unquoted fields of ASCII, and no `name:`. */
function endOfRemark(start: usize, textLength: usize): usize {
  let fieldStart = start;
  for (let at = start; at < textLength && at - fieldStart < LONG_FIELD; at++) {
    const byte = load<u8>(TEXT + at);
    if (byte === LINE_FEED) return at + 1;
    if (byte === CARRIAGE_RETURN)
      return at + 1 < textLength && load<u8>(TEXT + at + 1) === LINE_FEED ? at + 2 : 0;
    if (byte === SPACE || byte === COMMA || byte === SEMICOLON || byte === TAB) fieldStart = at + 1;
    else if (byte < SPACE || byte > TILDE || byte === QUOTE) break;
    else if (byte === COLON && load<u8>(TEXT + at - 1) >= FIRST_LETTER) break;
  }
  return 0;
}

// @inline
function addRemark(start: usize, end: usize): void {
  for (let at = start; at < end; at++) store<u8>(REMARKS + remarksLength++, load<u8>(TEXT + at));
}

/**
 * The same for at most `most` lines that go on with a remark of any length. Their cells, from `offset`, are packed at
 * `TEXT`. The remark includes the pattern's last byte, which sets it off.
 */
export function packLines(textLength: usize, length: usize, offset: usize, most: usize): usize {
  let count: usize = 0;
  consumed = 0;
  remarksLength = 0;
  while (count < most && consumed + length <= textLength && fits(TEXT + consumed, length)) {
    const isEnded = load<u8>(TEXT + consumed + length - 1) === LINE_FEED;
    const next = isEnded ? consumed + length : endOfRemark(consumed + length, textLength);
    if (next === 0) break;
    addRemark(consumed, consumed + offset);
    addRemark(consumed + length - 1, next);
    memory.copy(TEXT + count * CELLS, TEXT + consumed + offset, CELLS);
    count++;
    consumed = next;
  }
  return count;
}
