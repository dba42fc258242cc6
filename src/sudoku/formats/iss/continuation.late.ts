/**
 * Tells an ISS string that goes on over several lines from a list of strings, one a line. The format has no mark for
 * its end, so a line is joined to the one before it if either of them cannot be a puzzle on its own.
 */

/** The fewest clues of a classic puzzle. */
const CLUES_OF_A_PUZZLE = 17;

/** The end of a string that was wrapped at a fixed width is shorter than the smallest grid, or has a `~`. */
const WRAPPED_PART = /^(?:[\w.%=-]*~[\w.%=~-]*|\w[\w.]{0,14}|\w{0,15}\.[A-Z][a-z][\w.]*)$/;

const hasShape = (line: string): boolean => line.includes('.Shape~');

const hasManyClues = (line: string): boolean => (line.match(/~r\wc\w_/gi)?.length ?? 0) >= CLUES_OF_A_PUZZLE;

/** One constraint, or a few of one type that fill no more than a line of a terminal. */
function isFragment(line: string): boolean {
  const types = line
    .match(/\.\w*/g)
    ?.filter((type, at, all) => type !== '.' || at < all.length - 1 || line.includes('.~'));
  return types?.length === 1 || (line.length <= 80 && new Set(types).size === 1);
}

export function continuesIss(next: string, lines: readonly string[]): boolean {
  const text = next.trim();
  const last = lines[lines.length - 1].trim();
  if (!/^\.[A-Z~]/.test(text)) return WRAPPED_PART.test(text) && !/^[\d.]{16}/.test(text);
  if (!/^\.(?:[A-Za-z]*~|[A-Z][a-z])/.test(text)) return false;
  if ([hasShape, hasManyClues].some((has) => has(text) && lines.some(has))) return false;
  // A string is written with its shape first.
  if (hasShape(text) && !isFragment(last)) return false;
  const isPart = (line: string): boolean => isFragment(line) && !hasManyClues(line);
  const isWrapped = !last.startsWith('.') && last.length === lines[0].length;
  return /^\s/.test(next) || isWrapped || isPart(text) || isPart(last);
}
