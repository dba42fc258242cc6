/** Comment lines such as `# rules: diagonal`, by which a pipe carries what a grid cannot show. */
import { InputError } from '../../runtime/errors.ts';
import { isConstraintLine, parseConstraintLine } from '../constraints/text.late.ts';
import { parseBox } from '../layout.ts';
import { attempt, Fault, quote } from './fault.ts';
import { namesConstraint, parseRuleList } from './rule-names.ts';
import type { NamedCage, PuzzleSettings } from './settings.ts';
import { parseSymbolSet } from './symbols.ts';

interface HeaderKind {
  /** Whether it speaks of the next puzzle only, and not of all until it is changed. */
  readonly once: boolean;
  /** Tells the header from a comment that happens to start with the same word. */
  isMeant(value: string): boolean;
  parse(value: string): PuzzleSettings;
}

const isOneWord = (value: string): boolean => !value.includes(' ');

const KINDS: Readonly<Record<string, HeaderKind>> = {
  rules: {
    once: false,
    isMeant: (value) =>
      value.split(',').every((name) => name.trim().split(' ').length <= 2) ||
      namesConstraint(value) ||
      /diagonal|windoku|anti-?k/i.test(value),
    parse: (value) => ({ rules: parseRuleList([value]) }),
  },
  box: {
    once: false,
    isMeant: (value) => isOneWord(value) || /^\d+ ?x/.test(value),
    parse: (value) => (value === 'default' ? {} : { box: parseBox(value.slice(0, 40)) }),
  },
  symbols: {
    once: false,
    isMeant: isOneWord,
    parse: (value) => (value === 'default' ? {} : { alphabet: parseSymbolSet(value) }),
  },
  regions: {
    once: true,
    isMeant: (value) => value.replaceAll(' ', '').length >= 16 && !/[.,] /.test(value),
    parse: (value) => ({ regions: value.replaceAll(' ', '') }),
  },
  cages: {
    once: true,
    isMeant: (value) => /=|r\d+c\d/i.test(value),
    parse: (value) => ({ cages: value.split(/\s+/).map(parseCage) }),
  },
  constraint: {
    once: true,
    isMeant: isConstraintLine,
    parse: (value) => ({ constraints: parseConstraintLine(value) }),
  },
};

function parseCage(text: string): NamedCage {
  const [, sum, cells] = /^(\d{1,4})=(.+)$/.exec(text) ?? [];
  if (!cells) throw new InputError(`a cage is written like 3=r1c4+r2c4; got ${quote(text)}`);
  return { sum: Number(sum), cells: cells.split('+') };
}

export interface Header {
  readonly name: string;
  readonly once: boolean;
  readonly settings: PuzzleSettings;
}

/** Returns `undefined` for any other line. A bad value becomes a fault of the puzzles that it speaks of. */
export function readHeader(text: string, line: number): Header | undefined {
  const [, word, rest] = /^\s*#\s*(rules|box|symbols|regions|cages|constraint)\s*:(.*)/i.exec(text) ?? [];
  if (!word) return undefined;
  const name = word.toLowerCase();
  const value = rest.trim();
  const { once, isMeant, parse } = KINDS[name];
  if (!isMeant(value)) return undefined;
  const settings = attempt(() => parse(value));
  if (!(settings instanceof Fault)) return { name, once, settings };
  return {
    name,
    once,
    settings: { fault: new Fault(`${settings.message} (in the header on line ${line})`) },
  };
}
