import { isEncoded } from './decode.ts';

/** Whether a command-line argument is an attempt at a puzzle, however damaged, rather than at a file name. */
export function looksLikePuzzle(argument: string): boolean {
  const text = argument.normalize('NFKC').trim();
  if (/^(?:[[{<]|\dx\d:)|\n|[\d.]{30}/.test(text) || isEncoded(text)) return true;
  if (/\.[a-z]{2,}\d?$/.test(text.replace(/x+$/, 'x'))) return false;
  const cells = text.match(/[\d._*?x-]/gi)?.length ?? 0;
  const letters = text.match(/(?!x)\p{L}/giu)?.length ?? 0;
  // Slashes part the rows of a puzzle as well as the folders of a path.
  if (/[/\\]/.test(text)) return cells >= 16 && letters === 0;
  const isLettered = text.length >= 16 && /^[\da-p._*?x-]+$/i.test(text);
  return isLettered || (cells >= 4 && cells > 2 * letters);
}
