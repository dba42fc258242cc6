/** Small pieces of wording that every layer needs for its messages. */

/** Text that is safe on a terminal: control codes and direction overrides are spelled out, as in `\x1b`. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, (character) => {
    const code = character.charCodeAt(0);
    return code < 256 ? `\\x${code.toString(16).padStart(2, '0')}` : `\\u${code.toString(16)}`;
  });
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with one
export const withoutColours = (text: string): string => text.replace(/\x1b\[[\d;]*m/g, '');

export const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1);

/** `1,234,567`. `toLocaleString` would spend 20 ms on loading locales. */
export const withCommas = (whole: number | bigint): string => String(whole).replace(/\B(?=(\d{3})+$)/g, ',');

/** `1 puzzle`, `2,000 puzzles`. */
export const counted = (count: number | bigint, one: string, many = `${one}s`): string =>
  `${withCommas(count)} ${Number(count) === 1 ? one : many}`;

/** `a`, `a and b`, `a, b and c`. */
export function listed(items: readonly (string | number)[], conjunction = 'and'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** A length of time in its two largest units: `0.25 s`, `42 s`, `3 min 5 s`, `2 h 10 min`, `12 days`. */
export function duration(seconds: number): string {
  if (seconds < 10) return `${Number(seconds.toPrecision(2))} s`;
  const whole = Math.round(seconds);
  const [minutes, hours, days] = [60, 3600, 86_400].map((unit) => Math.floor(whole / unit));
  if (minutes === 0) return `${whole} s`;
  if (hours === 0) return `${minutes} min ${whole % 60} s`;
  if (days < 2) return `${hours} h ${minutes % 60} min`;
  return days < 730 ? `${days} days` : `${withCommas(Math.round(days / 365))} years`;
}

/** The name that `word` is most likely a slip for, if any is close. Case is ignored, and so is the end of a long text. */
export function closest(word: string, names: readonly string[]): string | undefined {
  const startOf = (text: string): string => text.slice(0, 64).toLowerCase();
  const distances = names.map((name) => editDistance(startOf(word), startOf(name)));
  const least = Math.min(...distances);
  return least <= Math.min(2, word.length / 2) ? names[distances.indexOf(least)] : undefined;
}

function editDistance(from: string, to: string): number {
  let above = Array.from({ length: to.length + 1 }, (_, column) => column);
  for (let row = 0; row < from.length; row++) {
    const costs = [row + 1];
    for (let column = 0; column < to.length; column++) {
      const replace = above[column] + (from[row] === to[column] ? 0 : 1);
      costs.push(Math.min(replace, above[column + 1] + 1, costs[column] + 1));
    }
    above = costs;
  }
  return above[to.length];
}

export const shorten = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 3)}...` : text;

/** A piece of the input, fit to stand in a message. */
export const quote = (value: unknown): string =>
  typeof value === 'string' ? `"${shorten(value, 40)}"` : shorten(JSON.stringify(value) ?? 'nothing', 40);

export const indentOf = (text: string): string => text.slice(0, text.search(/[^ ]|$/));

/** East Asian scripts and emoji take two columns. */
const WIDE =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60\u{20000}-\u{3fffd}\p{EPres}]/u;

/** How many of the first characters fit into so many columns. */
function fitting(characters: readonly string[], columns: number): number {
  let used = 0;
  const count = characters.findIndex((character) => {
    used += WIDE.test(character) ? 2 : 1;
    return used > columns;
  });
  return count < 0 ? characters.length : count;
}

/**
 * Breaks a line at spaces to fit `width`. The first part keeps the line's indent, and the others start with `hanging`,
 * which by default is the same. A word that is longer than a line is broken, unless it is to be kept whole for copying.
 */
export function wrapLine(
  text: string,
  width: number,
  hanging = indentOf(text),
  longWords: 'break' | 'keep' = 'break',
): string[] {
  const lines: string[] = [];
  let indent = indentOf(text);
  let rest = [...text.trimStart()];
  for (;;) {
    const room = Math.max(1, fitting(rest, width - indent.length));
    if (rest.length <= room) break;
    const space = rest.lastIndexOf(' ', room);
    const end = space > 0 ? space : longWords === 'break' ? room : rest.indexOf(' ');
    if (end < 0) break;
    lines.push(indent + rest.slice(0, end).join('').trimEnd());
    rest = [...rest.slice(end).join('').trimStart()];
    indent = hanging;
  }
  return [...lines, indent + rest.join('')];
}
