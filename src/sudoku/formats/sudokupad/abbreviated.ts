/** SudokuPad shortens its JSON before it packs it: keys lose their quotes and most letters, and so do some values. */
import { lookUp } from '../values.ts';

const KEYS: Readonly<Record<string, string>> = {
  ce: 'cells',
  re: 'regions',
  ca: 'cages',
  v: 'value',
  l: 'lines',
  a: 'arrows',
  o: 'overlays',
  u: 'underlays',
  wp: 'wayPoints',
  ct: 'center',
  w: 'width',
  h: 'height',
  r: 'rounded',
  te: 'text',
  c: 'color',
  c1: 'borderColor',
  c2: 'backgroundColor',
  th: 'thickness',
  hl: 'headLength',
  fs: 'fontSize',
  cs: 'cellSize',
  t: 'title',
  vd: 'videos',
  d: 'duration',
  d2: 'd',
};

const WORDS: Readonly<Record<string, string>> = {
  t: 'true',
  f: 'false',
  '#0': '"#000000"',
  '#F': '"#FFFFFF"',
};

/** A string in single quotes, a sign, or a bare word. */
const TOKEN = /'(?:\\[\s\S]|[^'\\])*'?|[{}[\],:]|[^{}[\],:'\s]+/g;

/** The JSON that a text stands for, if it is abbreviated JSON at all. */
export function expandAbbreviated(text: string): string {
  const tokens = text.match(TOKEN) ?? [];
  return tokens
    .map((token, at) => {
      const previous = tokens[at - 1];
      // An empty slot of a list is an empty object, also after a last comma.
      const endsEmptySlot =
        (token === ',' && previous === '[') || (previous === ',' && (token === ',' || token === ']'));
      if (endsEmptySlot) return `{}${token}`;
      if (token[0] === "'") return stringOf(token);
      if (tokens[at + 1] === ':') return JSON.stringify(lookUp(KEYS, token) ?? token);
      // Six decimal digits could be a number too, but no puzzle has one so large.
      if (/^[\da-f]{6}$/i.test(token)) return `"#${token}"`;
      // A 4x4 solution has more digits than a number holds.
      if (/^(?:\d{7,}|0\d+)$/.test(token)) return `"${token}"`;
      return lookUp(WORDS, token) ?? token.replace(/^(-?)\./, '$10.');
    })
    .join('');
}

const stringOf = (token: string): string =>
  `"${token.slice(1, -1).replace(/\\[\s\S]|"/g, (part) => (part === '"' ? '\\"' : part === "\\'" ? "'" : part))}"`;
