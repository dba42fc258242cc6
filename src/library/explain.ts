import type { TimeoutOption } from '../jobs/options.ts';
import { coloursFor } from '../render/colours.ts';
import { explanationRecord, explanationText } from '../render/sudoku/tutor/explanation.ts';
import { Deadline } from '../runtime/deadline.ts';
import type { ExplanationRecord } from '../sudoku/records/tutor.ts';
import { explainEntry } from '../sudoku/tutor/tutor.ts';
import { checkOptions, isBoolean, TIMEOUT_CHECK } from './options.ts';
import { READING_CHECKS, type ReadingOptions, readOne, type SudokuInput } from './reading.ts';

export interface ExplainSudokuOptions extends ReadingOptions, TimeoutOption {
  /** In `text`, explains every single instead of folding runs of them into a list. */
  readonly verbose?: boolean;
  /** In `text`, draws the candidates at each step that is harder than a single. */
  readonly boards?: boolean;
}

export interface SudokuExplanation extends ExplanationRecord {
  /** The whole explanation as the command prints it. */
  readonly text: string;
}

const CHECKS = { ...READING_CHECKS, ...TIMEOUT_CHECK, verbose: isBoolean, boards: isBoolean };

/** Solves one puzzle step by step, as a person would. Without exactly one solution it gets its diagnosis instead. */
export function explainSudoku(puzzle: SudokuInput, options: ExplainSudokuOptions = {}): SudokuExplanation {
  checkOptions(options, CHECKS);
  const { timeout, verbose, boards } = options;
  const item = readOne(puzzle, options);
  const proven = explainEntry(item.entry, { timeout, diagnose: true }, Deadline.never);
  const text = explanationText(item, proven, { verbose, boards, colours: coloursFor(false) });
  return { ...explanationRecord(item, proven), text };
}
