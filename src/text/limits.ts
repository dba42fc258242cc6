/** What the reader refuses, so that no input can exhaust memory or the stack. */

/** In characters, for any line outside a JSON or XML document. */
export const MAX_LINE_LENGTH = 64 * 1024;

/** In bytes, for a JSON document, and for any single line of XML. */
export const MAX_DOCUMENT_SIZE = 64 * 1024 * 1024;

/** For JSON brackets and XML elements. */
export const MAX_NESTING = 64;

export const TOO_LARGE = `is over ${MAX_DOCUMENT_SIZE / 2 ** 20} MiB long`;

export const TOO_DEEP = `is nested more than ${MAX_NESTING} levels deep`;

/** A JSON array is read in parts of about this many bytes, which is far more than any one puzzle takes. */
export const PART_SIZE = 256 * 1024;

/** Within a line, a part must end this soon. Looking no further keeps the parts the same for any chunks. */
export const LONGEST_PART = 2 * PART_SIZE;
