/**
 * The text of plain puzzles with one solution each, made straight from the kernel's bytes. `result.ts` would say the
 * same of each puzzle, in many times as long as it takes to solve an easy one.
 */

import { CLASSIC_CELLS } from '../../../kernels/classic.ts';
import { RecordsKernel, SLOTS } from '../../../kernels/records.ts';
import type { Verdict } from '../../../runtime/verdict.ts';
import type { SolvedRun } from '../../bulk.ts';
import { CLASSIC } from '../../model/layout.ts';
import { puzzleOf } from '../../model/puzzle.ts';
import { BLANK, boardText, dictText } from '../../output/board-text.ts';
import type { ResultFormat } from '../../output/types.ts';

type TemplateFormat = Exclude<ResultFormat, 'line' | 'svg'>;

const kernels = new Map<string, RecordsKernel>();

/** Without colours. */
export function runText(
  { index, puzzles, solutions }: SolvedRun,
  verdict: Verdict,
  format: TemplateFormat,
): Uint8Array {
  const key = `${format} ${verdict}`;
  const kernel = kernels.get(key) ?? new RecordsKernel(templateOf(format, verdict));
  kernels.set(key, kernel);
  const { count, line, stride, bytes } = puzzles;
  const text = kernel.fill({ count, index, line, puzzles: bytes, stride, solutions });
  // A blank line comes before every board but the first.
  return format === 'grid' && index === 1 ? text.subarray(1) : text;
}

/** Digits and dots need no escaping. */
function templateOf(format: TemplateFormat, verdict: Verdict): string {
  const puzzle = SLOTS.puzzle.repeat(CLASSIC_CELLS);
  const solution = SLOTS.solution.repeat(CLASSIC_CELLS);
  switch (format) {
    case 'grid': {
      const empty = boardText(puzzleOf(CLASSIC, new Uint8Array(CLASSIC_CELLS)));
      return `\n${empty.replaceAll(BLANK, SLOTS.solution)}\n`;
    }
    case 'dict':
      return `${dictText(solution)}\n`;
    case 'csv':
      return `${puzzle},${verdict},${solution}\n`;
    case 'json':
      return `{"index":${SLOTS.index},"line":${SLOTS.line},"puzzle":"${puzzle}","verdict":"${verdict}","solution":"${solution}"}\n`;
  }
}
