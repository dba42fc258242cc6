/**
 * Tells an ISS string that goes on over several lines from a list of strings, one a line. The format has no mark for
 * its end, so a line is joined to the one before it if either of them cannot be a puzzle on its own.
 */

/** The fewest clues of a classic puzzle. */
const CLUES_OF_A_PUZZLE = 17;

/** The end of a string that was wrapped at a fixed width is shorter than the smallest grid, or has a `~`. */
const WRAPPED_PART = /^(?:[\w.%=-]*~[\w.%=~-]*|\.|\w{1,15}\.?|\w{0,15}\.[A-Z][a-z][\w.]*)$/;

const hasShape = (line: string): boolean => line.includes('.Shape~');

const hasManyClues = (line: string): boolean => (line.match(/~r\wc\w_/gi)?.length ?? 0) >= CLUES_OF_A_PUZZLE;

/** A few puzzles are a single constraint, but then a long one. */
const LONGEST_PIECE = 120;

const TERMINAL_WIDTH = 80;

const typesIn = (line: string): string[] => line.match(/\.(?:\w+|(?=~))/g) ?? [];

const isOneConstraint = (line: string): boolean => typesIn(line).length === 1;

/** A jigsaw, or a short line of constraints of one type. */
function isPart(line: string): boolean {
  const types = typesIn(line);
  const isShort = line.length <= (types.length === 1 ? LONGEST_PIECE : TERMINAL_WIDTH);
  return new Set(types).size === 1 && (isShort || types[0] === '.Jigsaw') && !hasManyClues(line);
}

export function continuesIss(next: string, lines: readonly string[]): boolean {
  const text = next.trim();
  const last = lines[lines.length - 1].trim();
  const isAsWide = text.length === last.length && text.length === TERMINAL_WIDTH;
  if (!/^\.(?:[A-Za-z]*~|[A-Z][a-z])/.test(text))
    return WRAPPED_PART.test(text) || (isAsWide && /Jigsaw~\w*$/.test(lines.slice(-4).join('')));
  if ([hasShape, hasManyClues].some((has) => has(text) && lines.some(has))) return false;
  if (hasShape(text) && !isOneConstraint(text)) return false;
  const isWrapped = isAsWide || (!last.startsWith('.') && last.length === lines[0].length);
  const isOneEachLine = lines.length > 1 && [last, text].every(isOneConstraint);
  return /^\s/.test(next) || isWrapped || isOneEachLine || isPart(text) || isPart(last);
}
