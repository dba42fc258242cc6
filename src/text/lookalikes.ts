/** Reduces the characters that editors and terminals put into a puzzle to the few that the layouts are written in. */

/** Stands for every heavy or double upright of a frame. */
export const HEAVY_BAR = '‖';

/** Stands for every other piece of a drawn frame. A line with one is a rule, whatever else it holds. */
export const FRAME_PIECE = '─';

/** What a spreadsheet shows in a cell whose formula has failed. */
export const SPREADSHEET_ERROR =
  /#(?:N\/A|(?:REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC|ERROR)!|NAME\?)(?![^\s,;"|])/;

const LOOKALIKES: readonly (readonly [RegExp, string])[] = [
  [/[\ufeff\u200b-\u200f\u2060\u00ad]|\ufe0f|\u20e3/g, ''],
  [/[·•∙⋅□▢。⬜⬛◻◼]/g, '.'],
  [/[‐-―−]/g, '-'],
  [/×/g, 'x'],
  [/[┃║┇┋╏]/g, HEAVY_BAR],
  [/[│┆┊╎¦]/g, '|'],
  [/[\u2500-\u257f]/g, FRAME_PIECE],
];

const isPlain = (text: string): boolean => !/[^\t -~]/.test(text);

/** Drops what is never text in any format. */
export function withoutControls(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes, and the end-of-file mark of DOS
  return isPlain(text) ? text : text.replace(/\x1b\[[\d;]*m|\x1a$|^\ufeff/g, '');
}

/**
 * Undoes what editors and terminals do to a puzzle: `…`, full-width digits, hard spaces, colours, drawn frames.
 * It makes commas, quotes and brackets of their lookalikes, so it is for the fields of a document, never the whole.
 */
export function plainText(text: string): string {
  if (isPlain(text)) return text;
  const composed = withoutControls(text).normalize('NFKC');
  return LOOKALIKES.reduce((result, [from, to]) => result.replace(from, to), composed);
}

/** Kept apart from `plainText`, since within a JSON string or a CSV field a curly quote is only text. */
export function straightenQuotes(text: string): string {
  return isPlain(text) ? text : text.replace(/[“”„]/g, '"').replace(/[‘’‚]/g, "'");
}

/** NumPy's `savetxt` writes a 5 as `5.000000000000000000e+00`. */
export function withoutExponents(text: string): string {
  if (!text.includes('+0')) return text;
  return text.replace(/(?<![\w.])\d(?:\.\d+)?e\+0[01]\b/gi, (number) => String(Number(number)));
}
