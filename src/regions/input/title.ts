/** The lines around a board that are no part of it. */

const COMMENT = /^\s*(#|\/\/|```)/;

const TITLES = [
  // In capitals alone, or in small letters, a word could be a row. So could `Ax`, `Qxxx` and `Aabb`.
  /^(Queens|Level|Puzzle|Board)\b/,
  /^(?!Aa|Ee|Ii|Oo|Uu|Yy)[A-Z][a-z]*[aeiouy][a-z]*($|[\s.,:!])/,
  // A word and a number, as in `LEVEL 3`.
  /^\p{L}{3,} #?\d{1,4}($|\s*[:|(-])/u,
  // A number or a size: `7`, `7.`, `9x9`.
  /^(\d\d?[.:)]?|(\d\d?) ?x ?\2|(\d) ?× ?\3)$/,
  // A date, and the link in a shared result.
  /^\d{4}-\d\d-\d\d\b/,
  /^(https?:\/\/|lnkd\.in\/)/,
];

export const isComment = (line: string): boolean => COMMENT.test(line);

export const isTitle = (line: string): boolean => TITLES.some((title) => title.test(line.trim()));

export const withoutEndComment = (line: string): string => line.replace(/\s#\s+\p{L}{2}.*/u, '');
