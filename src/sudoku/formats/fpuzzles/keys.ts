/** The keys of f-puzzles and its userscripts that differ from our kinds only in name. Read and written alike. */
import type { ConstraintType } from '../../constraints/index.ts';
import type { RuleName } from '../../constraints/rules.ts';

/** `"key": true` */
export const FPUZZLES_RULES: Readonly<Record<string, RuleName>> = {
  'diagonal+': 'rising-diagonal',
  'diagonal-': 'falling-diagonal',
  antiknight: 'anti-knight',
  antiking: 'anti-king',
  disjointgroups: 'disjoint-groups',
};

export interface FpuzzlesKey {
  readonly type: ConstraintType;
  /** Where an entry has its cells. An `outside` clue has one `cell`, in row or column 0 or N + 1. */
  readonly place: 'lines' | 'cells' | 'cell' | 'outside';
  /** Our name for the entry's `value`. */
  readonly field?: string;
  /** Fields of ours that the key implies. */
  readonly fixed?: Readonly<Record<string, unknown>>;
}

/** `"key": [entry, entry]`. Of two keys for one kind, the first is written. */
export const FPUZZLES_KEYS: Readonly<Record<string, FpuzzlesKey>> = {
  thermometer: { type: 'thermo', place: 'lines' },
  slowthermometer: { type: 'slow-thermo', place: 'lines' },
  palindrome: { type: 'palindrome', place: 'lines' },
  betweenline: { type: 'between', place: 'lines' },
  renban: { type: 'renban', place: 'lines' },
  whispers: { type: 'whisper', place: 'lines', field: 'difference' },
  regionsumline: { type: 'region-sum', place: 'lines' },
  entropicline: { type: 'entropic', place: 'lines' },
  modularline: { type: 'modular', place: 'lines' },
  nabner: { type: 'nabner', place: 'lines' },
  doublearrow: { type: 'double-arrow', place: 'lines' },
  zipperline: { type: 'zipper', place: 'lines' },
  lockout: { type: 'lockout', place: 'lines' },
  extraregion: { type: 'extra-region', place: 'cells' },
  difference: { type: 'difference', place: 'cells', field: 'difference' },
  ratio: { type: 'ratio', place: 'cells', field: 'ratio' },
  inequality: { type: 'greater-than', place: 'cells' },
  rowindexer: { type: 'indexing', place: 'cells', fixed: { by: 'row' } },
  columnindexer: { type: 'indexing', place: 'cells', fixed: { by: 'column' } },
  boxindexer: { type: 'indexing', place: 'cells', fixed: { by: 'box' } },
  odd: { type: 'odd', place: 'cell' },
  even: { type: 'even', place: 'cell' },
  minimum: { type: 'minimum', place: 'cell' },
  maximum: { type: 'maximum', place: 'cell' },
  sandwichsum: { type: 'sandwich', place: 'outside', field: 'sum' },
  xsum: { type: 'x-sum', place: 'outside', field: 'sum' },
  skyscraper: { type: 'skyscraper', place: 'outside', field: 'count' },
  numberedroom: { type: 'numbered-room', place: 'outside', field: 'digit' },
  regionsum: { type: 'region-sum', place: 'lines' },
};
