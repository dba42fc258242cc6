import type { TraceStyle } from '../../draw/tree/folded-trace.ts';
import type { Change, Contradiction, SearchEvent } from '../../textbook/sudoku/search.ts';
import { houseName } from '../model/names.ts';
import { defaultSymbols } from '../model/puzzle.ts';

const CHANGES_PER_LINE = 4;

/** Writes the engine's digits in the symbols of the puzzle. */
type Spell = (digits: string) => string;

export const spellerFor =
  (symbols?: string): Spell =>
  (digits) =>
    symbols
      ? [...digits].map((digit) => symbols[defaultSymbols(symbols.length).indexOf(digit)]).join('')
      : digits;

const indent = (depth: number): string => '| '.repeat(depth);

export const sudokuTraceStyle = (symbols?: string): TraceStyle<SearchEvent> => ({
  // A guess is written at the depth of the node that makes it, but belongs to the new node below.
  depthOf: ({ kind, depth }) => (kind === 'guess' || kind === 'backtrack' ? depth + 1 : depth),
  countsAs: ({ kind }) => (kind === 'guess' ? 'node' : kind === 'solution' ? 'solution' : undefined),
  lines: (event) => traceLines(event, symbols),
  indent,
});

/** What the reference engine did, as lines indented by the number of guesses standing. */
export function traceLines(event: SearchEvent, symbols?: string): string[] {
  return describe(event, spellerFor(symbols)).map((line) => indent(event.depth) + line);
}

function describe(event: SearchEvent, spell: Spell): string[] {
  switch (event.kind) {
    case 'pass':
      return describePass(event.strategy, event.changes, spell);
    case 'dead-end':
      return [`dead end: ${describeContradiction(event.contradiction, spell)}`];
    case 'guess':
      return [`guess ${event.cell} = ${spell(event.digit)}, out of ${spell(event.candidates)}`];
    case 'backtrack':
      return [`backtrack: take back ${event.cell} = ${spell(event.digit)}`];
    case 'solution':
      return [`solved: ${spell(Object.values(event.values).join(''))}`];
  }
}

function describePass(strategy: string, changes: readonly Change[], spell: Spell): string[] {
  if (changes.length === 0) return [`${strategy}: no change`];
  const texts = changes.map(
    ({ cell, before, after }) => `${cell} ${spell(before)} -> ${spell(after) || 'nothing'}`,
  );
  const lines: string[] = [];
  for (let at = 0; at < texts.length; at += CHANGES_PER_LINE) {
    const label = at === 0 ? `${strategy}:` : ' '.repeat(strategy.length + 1);
    lines.push(`${label} ${texts.slice(at, at + CHANGES_PER_LINE).join(', ')}`);
  }
  return lines;
}

export function describeContradiction(contradiction: Contradiction, spell: Spell): string {
  if (contradiction.kind === 'no-candidate') return `${contradiction.cell} has no candidate left`;
  if (contradiction.kind === 'repeat') {
    return `${contradiction.cells.join(' and ')} both hold ${spell(contradiction.digit)}`;
  }
  const { digit, house } = contradiction;
  const place = house.kind === 'row' ? `row ${house.cells[0][0]}` : houseName(house);
  return `${spell(digit)} has no place left in ${place}`;
}
