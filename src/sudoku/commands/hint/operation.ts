import type { OperationOptions } from '../../../pipeline/operation.ts';
import type { Printer } from '../../../pipeline/printer.ts';
import type { Proven } from '../../engines/solve.ts';
import { type SudokuOperation, type SudokuTypes, sudokuTask } from '../../game.ts';
import { type PlayerGrid, type ProgressReader, readProgress } from '../../input/player-grid.ts';
import type { Puzzle } from '../../model/puzzle.ts';
import type { Advice } from '../../tutor/hint.ts';
import { defaultStyle, type TutorStyle } from '../../tutor/moment.ts';
import { hintEntry } from '../../tutor/tutor.ts';
import type { HintRecord, Reveal } from './record.ts';
import { hintFigures, hintRecord, hintText } from './text.ts';

interface HintOptions extends OperationOptions {
  readonly format?: 'text' | 'json' | 'svg';
  readonly style?: TutorStyle;
  readonly full?: boolean;
  readonly reveal: Reveal;
  readonly boards?: boolean;
  /** The text of the player's grid. */
  readonly progress?: string;
}

export const hintOperation = (
  readGrid: ProgressReader,
): SudokuOperation<HintOptions, Proven<Advice>, HintRecord> => ({
  name: 'sudoku-hint',
  reserved: ['hint', 'text', 'mistakes', 'cells', 'technique', 'steps', 'placements', 'eliminations', 'svg'],

  run(
    { entry, index },
    { format, style = defaultStyle(format), full, progress, timeout, diagnose },
    deadline,
  ) {
    if (progress !== undefined && index > 1) {
      const cause = '--progress goes with one puzzle, and this is a further one';
      return { answer: { verdict: 'invalid', cause } };
    }
    const gridOf =
      progress === undefined ? undefined : (puzzle: Puzzle): PlayerGrid => readGrid(progress, puzzle);
    return hintEntry(entry, gridOf, { style, full, timeout, diagnose }, deadline);
  },

  record: (item, proven, { reveal, boards }) => hintRecord(item, proven, reveal, boards),
});

export const hintPrinter: Printer<SudokuTypes, HintOptions, Proven<Advice>> = {
  render(item, proven, { format, reveal, boards }, colours) {
    if (format === 'svg') return hintFigures(item, proven, reveal);
    return `${item.index > 1 ? '\n' : ''}${hintText(item, proven, { reveal, boards, colours })}\n`;
  },
  // A diagnosis names digits, so it is left out when the player asked to reveal less.
  diagnosesUnasked: ({ reveal }) => reveal === 3,
};

export const task = /* @__PURE__ */ sudokuTask(/* @__PURE__ */ hintOperation(readProgress), hintPrinter);
