/** The other programs' formats that `show` writes. This file loads on every start, so it imports nothing. */
export const EXPORT_FORMATS = ['fpuzzles', 'sudokupad', 'iss', 'hodoku'] as const;

export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const isExportFormat = (format: string): format is ExportFormat =>
  EXPORT_FORMATS.some((name) => name === format);
