/** Puzzles and answers as plain objects: what the library returns, and `--format json` prints. */

import { counted } from '../../text/wording.ts';
import type { Item } from '../batch.ts';
import { constraintJson } from '../constraints/json.late.ts';
import { diagnosisJson } from '../diagnosis/text.late.ts';
import type { Answer } from '../engines/solve.ts';
import type { PuzzleEntry } from '../input/entry.ts';
import type { Clash } from '../model/clashes.ts';
import { formatBox } from '../model/layout.ts';
import {
  cellName,
  cellNames,
  defaultSymbols,
  gridText,
  marksTexts,
  type Puzzle,
  symbolRange,
} from '../model/puzzle.ts';
import type { SudokuClash, SudokuPuzzle, SudokuRemarks, SudokuResult } from './types.ts';
import { clashPlace, verdictMessage } from './verdict.ts';

type Mutable<Fields> = { -readonly [Name in keyof Fields]: Fields[Name] };

export function puzzleRecord({ layout, clues, candidates, symbols, description }: Puzzle): SudokuPuzzle {
  const { size, box, rules, regions, cages, constraints } = layout;
  const record: Mutable<SudokuPuzzle> = { puzzle: gridText(clues, symbols), ...description };
  if (box && size !== 9) record.box = formatBox(box);
  if (rules.length > 0) record.rules = [...rules];
  if (regions) record.regions = regions;
  if (cages.length > 0)
    record.cages = cages.map(({ sum, cells }) => ({ sum, cells: cellNames(cells, size) }));
  if (constraints.length > 0) record.constraints = constraints.map((each) => constraintJson(each, size));
  if (candidates) record.candidates = marksTexts(candidates, symbols);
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

export const clashRecord = (clash: Clash, { layout }: Puzzle): SudokuClash => ({
  digit: clash.digit,
  house: clashPlace(clash),
  cells: cellNames(clash.cells, layout.size),
});

/** What a result says about how its puzzle was read, and about a solution that came with it. */
export function remarksOf(entry: Item['entry'], answer?: Answer): SudokuRemarks {
  if (entry.kind === 'invalid' || !entry.annotations) return {};
  const { notes, read, unread } = entry.annotations;
  const warning = answer && disagreement(entry, answer);
  return {
    ...(read && { read }),
    ...(unread && { unread }),
    ...(notes && { notes }),
    ...(warning && { warning }),
  };
}

/** One of several solutions may differ from the puzzle's own, so only `unique` and `none` can disagree with it. */
function disagreement(
  { puzzle, annotations }: PuzzleEntry,
  { verdict, solution }: Answer,
): string | undefined {
  const theirs = annotations?.solution;
  if (!theirs) return undefined;
  const start = 'the solution that came with the puzzle disagrees with ours';
  if (verdict === 'none') return theirs.includes('.') ? undefined : `${start}: we find none`;
  if (verdict !== 'unique' || !solution) return undefined;
  const { size } = puzzle.layout;
  const ours = gridText(solution, defaultSymbols(size));
  const wrong = [...solution.keys()].filter((cell) => theirs[cell] !== '.' && theirs[cell] !== ours[cell]);
  if (wrong.length === 0) return undefined;
  const [first] = wrong;
  const example = `${cellName(first, size)} is ${theirs[first]} there and ${ours[first]} here`;
  return `${start} in ${counted(wrong.length, 'cell')}: ${example}`;
}
