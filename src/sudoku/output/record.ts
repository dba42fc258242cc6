/** Puzzles and answers as plain objects: what the library returns, and `--format json` prints. */

import type { Item } from '../batch.ts';
import { constraintJson } from '../constraints/json.late.ts';
import { diagnosisJson } from '../diagnosis/text.late.ts';
import type { Answer } from '../engines/solve.ts';
import type { Clash } from '../model/clashes.ts';
import { formatBox } from '../model/layout.ts';
import { marksText } from '../model/marks.ts';
import { cellName, defaultSymbols, gridText, type Puzzle, symbolRange } from '../model/puzzle.ts';
import type { SudokuClash, SudokuPuzzle, SudokuResult } from './records.ts';
import { remarksOf } from './remarks.ts';
import { clashPlace, verdictMessage } from './verdict.ts';

type Mutable<Fields> = { -readonly [Name in keyof Fields]: Fields[Name] };

export function puzzleRecord({ layout, clues, candidates, symbols }: Puzzle): SudokuPuzzle {
  const { size, box, rules, regions, cages, constraints } = layout;
  const record: Mutable<SudokuPuzzle> = { puzzle: gridText(clues, symbols) };
  if (box && size !== 9) record.box = formatBox(box);
  if (rules.length > 0) record.rules = [...rules];
  if (regions) record.regions = regions;
  if (cages.length > 0) record.cages = cages.map(({ sum, cells }) => ({ sum, cells: names(cells, size) }));
  if (constraints.length > 0) record.constraints = constraints.map((each) => constraintJson(each, size));
  if (candidates) record.candidates = Array.from(candidates, (mask) => marksText(mask, symbols));
  if (symbols !== defaultSymbols(size)) record.symbols = symbolRange(symbols);
  return record;
}

export function resultRecord({ index, entry }: Pick<Item, 'index' | 'entry'>, answer: Answer): SudokuResult {
  const { verdict, solution, count, capped, clashes, diagnosis } = answer;
  const message = verdictMessage(entry, answer);
  if (entry.kind === 'invalid') return { index, line: entry.line, puzzle: entry.text, verdict, message };
  const { line, puzzle } = entry;
  const record: Mutable<SudokuResult> = { index, line, ...puzzleRecord(puzzle), verdict };
  if (solution) record.solution = gridText(solution, puzzle.symbols);
  if (count !== undefined) record.count = count;
  if (capped) record.capped = true;
  if (message) record.message = message;
  if (clashes) record.diagnosis = { clashes: clashes.map((clash) => clashRecord(clash, puzzle)) };
  if (diagnosis) record.diagnosis = diagnosisJson(diagnosis, puzzle);
  return entry.annotations ? { ...record, ...remarksOf(entry, answer) } : record;
}

const names = (cells: readonly number[], size: number): string[] => cells.map((cell) => cellName(cell, size));

export const clashRecord = (clash: Clash, { layout }: Puzzle): SudokuClash => ({
  digit: clash.digit,
  house: clashPlace(clash),
  cells: names(clash.cells, layout.size),
});
