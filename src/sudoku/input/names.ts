/** The values of `--input-format` and `--symbols`. This file loads on every start, so it imports nothing. */

export const INPUT_FORMATS = ['auto', 'line', 'grid', 'candidates', 'csv', 'json', 'xml'] as const;

export type InputFormat = (typeof INPUT_FORMATS)[number];

/** Each is named for its largest grid; a smaller one uses the first of its symbols. */
export const SYMBOL_SETS = ['1-9A-P', '0-F', 'A-P'] as const;
