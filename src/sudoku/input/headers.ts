/** Comment lines such as `# rules: diagonal`, by which a pipe carries what a grid cannot show. */

import { Fault, InputError, orFault } from '../../runtime/errors.ts';
import { quote } from '../../text/wording.ts';
import { isConstraintLine, parseConstraintLine } from '../constraints/text.late.ts';
import { parseBox } from '../model/layout.ts';
import type { Description } from '../model/puzzle.ts';
import { parseSymbolSet } from './cells.ts';
import { parseConstraintHeader } from './constraint-header.late.ts';
import { doubtIn, namesConstraint, namesIn, parseRuleList, ruleCalled, variantsAmong } from './rule-names.ts';
import type { NamedCage, PuzzleSettings } from './settings.ts';

interface HeaderKind {
  /** Whether it speaks of the next puzzle only, and not of all until it is changed. */
  readonly once: boolean;
  /** Tells the header from a comment that happens to start with the same word. */
  isMeant(value: string): boolean;
  parse(value: string): PuzzleSettings;
}

const isOneWord = (value: string): boolean => !value.includes(' ');

const describing = (field: keyof Description): HeaderKind => ({
  once: true,
  isMeant: () => true,
  parse: (value) => ({ description: { [field]: value }, doubt: doubtIn(value) }),
});

const KINDS: Readonly<Record<string, HeaderKind>> = {
  rules: {
    once: false,
    isMeant: (value) =>
      value.split(',').every((name) => name.trim().split(' ').length <= 2) ||
      namesConstraint(value) ||
      /diagonal|windoku|anti-?k/i.test(value),
    parse: (value) => ({ rules: parseRuleList(namesIn(value)) }),
  },
  variant: { once: false, isMeant: () => true, parse: parseVariant },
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
    isMeant: (value) => isConstraintLine(value) && namesIn(value).length > 0,
    parse: (value) => ({ constraints: parseConstraintLine(value) }),
  },
  title: describing('title'),
  author: describing('author'),
  prose: describing('prose'),
  'not read': { once: true, isMeant: (value) => value !== '', parse: (value) => ({ passedOver: [value] }) },
};

/** Other spellings of the names above. */
const SYNONYMS: Readonly<Record<string, string>> = {
  rule: 'rules',
  ruleset: 'rules',
  variants: 'variant',
  type: 'variant',
  constraints: 'constraint',
  region: 'regions',
  jigsaw: 'regions',
  boxes: 'box',
};

function parseVariant(value: string): PuzzleSettings {
  const names = variantsAmong(namesIn(value));
  return { rules: parseRuleList(names.filter(ruleCalled)), variant: names.find((name) => !ruleCalled(name)) };
}

function parseCage(text: string): NamedCage {
  const [, sum, cells] = /^(\d{1,4})=(.+)$/.exec(text) ?? [];
  if (!cells) throw new InputError(`a cage is written like 3=r1c4+r2c4; got ${quote(text)}`);
  return { sum: Number(sum), cells: cells.split('+') };
}

export interface Header {
  /** A later header of the same name replaces it, or adds to it if it is for one puzzle. */
  readonly name: string;
  readonly line: number;
  readonly text: string;
  readonly once: boolean;
  readonly settings: PuzzleSettings;
}

/** A name of up to three words, then `:`, `=` or nothing but cells, and the value. */
const NAME_AND_VALUE =
  /^([a-z][\w+-]{0,30}(?: [\w+-]{1,20}){0,2}?)(?:["']?\s*[:=]|\s(?=r\d+c\d+\b[^a-bd-qs-z]*$))(.*)/i;

/** An `.sdk` file names its author as in `#ARuud`. */
const SDK_AUTHOR = /^#A(?=\p{Lu}\p{Ll})/u;

/** Techniques that share a word with a constraint, and whose cells a solver's log lists. */
const TECHNIQUE = /^skyscraper$|naked|hidden/i;

/** Returns `undefined` for any other comment. A bad value becomes a fault of the puzzles that it speaks of. */
export function readHeader(comment: string, line: number): Header | undefined {
  const text = comment
    .replace(SDK_AUTHOR, 'author: ')
    .replace(/^[\s#/%;,!*"'-]+/, '')
    .trimEnd();
  const [, word, rest = ''] = NAME_AND_VALUE.exec(text) ?? [];
  if (!word) return undefined;
  const value = rest.trim();
  function header(name: string, once: boolean, parse: () => PuzzleSettings | undefined): Header | undefined {
    const settings = orFault(parse);
    if (!(settings instanceof Fault)) return settings && { name, line, text, once, settings };
    const fault = new Fault(`${settings.message} (in the header on line ${line})`);
    return { name, line, text, once, settings: { fault } };
  }
  const lower = word.toLowerCase();
  const name = Object.hasOwn(SYNONYMS, lower) ? SYNONYMS[lower] : lower;
  const kind = Object.hasOwn(KINDS, name) ? KINDS[name] : undefined;
  // `# constraints: diagonal` heads a file, as `# rules:` does.
  if (kind?.isMeant(value) && !(lower === 'constraints' && /^\D+$/.test(value) && ruleCalled(value)))
    return header(name, kind.once, () => kind.parse(value));
  if (name === 'constraint' && KINDS.rules.isMeant(value))
    return header('variant', false, () => parseVariant(value));
  const rule = ruleCalled(word);
  if (!(rule ?? namesConstraint(word)) || (TECHNIQUE.test(word) && !value.includes('='))) return undefined;
  const stated = header(rule ?? 'constraint', !rule, () =>
    parseConstraintHeader(word.replace(/ \d+$/, ''), value),
  );
  // Without a colon, `Arrow r1c1 -> r2c2` may as well be a sentence.
  return stated?.settings.fault && !/^[^:=]{1,80}[:=]/.test(text) ? undefined : stated;
}

/** A header beside a puzzle on its line holds for that puzzle alone. One that is unclear is no header. */
export function readRemark(text: string, line: number): Header | undefined {
  if (!/[a-z]{3}/i.test(text)) return undefined;
  const header = readHeader(text.replace(/^.*?(?=#|\/\/)/, ''), line);
  const isClear = header && !header.settings.fault && !header.settings.variant;
  return isClear ? { ...header, name: 'remark', once: true } : undefined;
}
