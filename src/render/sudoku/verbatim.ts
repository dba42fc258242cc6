/** Puzzles as they came: each in its own line, row of a table or JSON record. */
import type { Item } from '../../sudoku/batch.ts';
import { CLASSIC, isClassic } from '../../sudoku/layout.ts';
import { defaultSymbols, type Puzzle } from '../../sudoku/puzzle.ts';
import type { InputRecord, PlainRun } from '../../sudoku/read/entry.ts';
import { CELLS } from '../../sudoku/read/plain-run.ts';
import { readWhole } from '../../sudoku/read/whole.ts';
import { coloursFor } from '../colours.ts';
import { layoutHeader } from './layout-header.ts';
import { renderUnsolved } from './unsolved.ts';

const PLAIN: Puzzle = { layout: CLASSIC, clues: new Uint8Array(CELLS), symbols: defaultSymbols(9) };
const NEWLINE = 0x0a;

/** It remembers the header lines in force, so that what it writes reads back in with the same rules. */
export class VerbatimWriter {
  private tableHeader?: string;
  /** A puzzle with the rules that the `#` lines so far have set. */
  private standing?: Puzzle;

  /** The header line of the puzzle's table, unless that is in force already. */
  headerFor(record: InputRecord | undefined): string {
    if (record?.header === undefined || record.header === this.tableHeader) return '';
    this.tableHeader = record.header;
    return `${record.header}\n`;
  }

  write(item: Item): string {
    const { entry } = item;
    const { record } = entry;
    const table = this.headerFor(record);
    if (entry.kind === 'invalid') return `${table}${record?.text ?? entry.text}\n`;
    const { puzzle } = entry;
    const unsaid = record && unsaidIn(record, puzzle);
    // Only a line of 81 cells or a link is sure to mean the same whatever line comes before it.
    if (unsaid && (record.format !== 'line' || isClassic(puzzle.layout) || entry.annotations))
      return `${table}${this.declare(unsaid)}${record.text}\n`;
    const previous = this.standing;
    this.standing = puzzle;
    return renderUnsolved({ ...item, previous }, { format: 'line', colours: coloursFor(false) }) as string;
  }

  /** The puzzles of a run that `isKept` chooses, without making objects of them. */
  writeRun({ bytes, count, stride }: PlainRun, isKept: (k: number) => boolean): (string | Uint8Array)[] {
    const lines = new Uint8Array(count * (CELLS + 1));
    let length = 0;
    for (let k = 0; k < count; k++) {
      if (!isKept(k)) continue;
      lines.set(bytes.subarray(k * stride, k * stride + CELLS), length);
      lines[length + CELLS] = NEWLINE;
      length += CELLS + 1;
    }
    return length > 0 ? [this.declare(PLAIN), lines.subarray(0, length)] : [];
  }

  private declare(puzzle: Puzzle): string {
    const header = layoutHeader(puzzle, this.standing);
    this.standing = puzzle;
    return header;
  }
}

/** A puzzle with those of its rules that came from `#` lines or flags, and so are not in its record. */
function unsaidIn({ header, text }: InputRecord, puzzle: Puzzle): Puzzle {
  const { layout, symbols } = puzzle;
  if (isClassic(layout) && symbols === PLAIN.symbols) return PLAIN;
  const alone = readWhole(header === undefined ? text : `${header}\n${text}`, { asRead: true });
  if (alone.kind === 'invalid') return puzzle;
  const own = alone.puzzle.layout;
  const hasSameShape = own.box?.rows === layout.box?.rows && alone.puzzle.symbols === symbols;
  const beyond = <Part>(all: readonly Part[], said: readonly Part[]): Part[] => {
    const keys = new Set(said.map((part) => JSON.stringify(part)));
    return all.filter((part) => !keys.has(JSON.stringify(part)));
  };
  const unsaid = {
    size: layout.size,
    box: hasSameShape ? undefined : layout.box,
    regions: own.regions ? undefined : layout.regions,
    rules: beyond(layout.rules, own.rules),
    cages: beyond(layout.cages, own.cages),
    constraints: beyond(layout.constraints, own.constraints),
  };
  return { ...puzzle, layout: unsaid, symbols: hasSameShape ? defaultSymbols(layout.size) : symbols };
}
