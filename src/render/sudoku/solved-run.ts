/**
 * The results of plain puzzles with one solution each, made straight from the kernel's bytes. `result.ts` and
 * `record.ts` would say the same of each puzzle, in several times as long as it takes to solve an easy one.
 */
import { CLASSIC } from '../../sudoku/layout.ts';
import type { Puzzle } from '../../sudoku/puzzle.ts';
import { CELLS, textsOfRun } from '../../sudoku/read/plain-run.ts';
import type { SudokuResult } from '../../sudoku/records/result.ts';
import type { Verdict } from '../../sudoku/solve.ts';
import type { SolvedRun } from '../../sudoku/solve-batch.ts';
import { boardText } from './board-text.ts';
import { dictText } from './dict.ts';
import type { ResultFormat } from './formats.ts';
import { BLANK, Stencil } from './stencil.ts';

const EMPTY: Puzzle = { layout: CLASSIC, clues: new Uint8Array(CELLS), symbols: '' };

let boards: Stencil | undefined;
let dicts: Stencil | undefined;

/** Text without colours. */
export function renderSolvedRun(
  run: SolvedRun,
  verdict: Verdict,
  format: Exclude<ResultFormat, 'svg'>,
): string | Uint8Array {
  switch (format) {
    case 'line':
      return run.solutions;
    case 'grid':
      boards ??= new Stencil(`\n${boardText(EMPTY)}\n`);
      return boards.fillEach(run.solutions).subarray(run.index === 1 ? 1 : 0);
    case 'dict':
      dicts ??= new Stencil(`${dictText(BLANK.repeat(CELLS))}\n`);
      return dicts.fillEach(run.solutions);
    case 'csv':
      return solvedRecords(run, verdict).map(plainCsvLine).join('');
    case 'json':
      return solvedRecords(run, verdict).map(plainJsonLine).join('');
  }
}

export function solvedRecords({ index, puzzles, solutions }: SolvedRun, verdict: Verdict): SudokuResult[] {
  const solved = new TextDecoder().decode(solutions).split('\n');
  return textsOfRun(puzzles).map((puzzle, k) => ({
    index: index + k,
    line: puzzles.line + k,
    puzzle,
    verdict,
    solution: solved[k],
  }));
}

// Digits and dots need no escaping.
const plainCsvLine = ({ puzzle, verdict, solution }: SudokuResult): string =>
  `${puzzle},${verdict},${solution}\n`;

const plainJsonLine = ({ index, line, puzzle, verdict, solution }: SudokuResult): string =>
  `{"index":${index},"line":${line},"puzzle":"${puzzle}","verdict":"${verdict}","solution":"${solution}"}\n`;
