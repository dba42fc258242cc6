/** The values of `--format` for puzzles and solutions. This file loads on every start, so it imports nothing. */
export const RESULT_FORMATS = ['grid', 'line', 'json', 'csv', 'dict', 'svg'] as const;

export type ResultFormat = (typeof RESULT_FORMATS)[number];
