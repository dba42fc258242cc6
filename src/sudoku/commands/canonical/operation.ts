/** Finds the canonical form of a classic 9x9 puzzle. */

import { canonicalLines } from '../../../kernels/canonical.ts';
import type { OperationOptions } from '../../../pipeline/operation.ts';
import { Deadline } from '../../../runtime/deadline.ts';
import { csvLine } from '../../../text/record-lines.ts';
import { itemsAfterBulk, itemsOf } from '../../batch.ts';
import { refusalIfInvalid, refusalOfCanonical } from '../../engines/refusals.ts';
import { type SudokuOperation, type SudokuOutcome, sudokuTask } from '../../game.ts';
import type { PlainRun } from '../../input/entry.ts';
import { gridText } from '../../model/puzzle.ts';
import { unsolvedRecord } from '../../output/unsolved.ts';
import { type CanonicalForm, canonicalForm } from '../../symmetry/canonical.ts';
import type { SudokuCanonical } from './record.ts';

interface CanonicalOptions extends OperationOptions {
  readonly format?: 'line' | 'json' | 'csv';
}

interface FoundForm extends SudokuOutcome {
  readonly form?: CanonicalForm;
}

export const operation: SudokuOperation<CanonicalOptions, FoundForm, SudokuCanonical, PlainRun> = {
  name: 'sudoku-canonical',
  skipsSearch: true,
  reserved: ['canonical', 'automorphisms'],

  run({ entry }, { timeout }) {
    if (entry.kind === 'invalid') return { answer: refusalIfInvalid(entry) };
    const refusal = refusalOfCanonical(entry.puzzle);
    if (refusal) return { answer: refusal };
    // No form takes long enough to be worth interrupting, so the clock is read after it.
    const timeLimit = Deadline.after(timeout);
    const form = canonicalForm(entry.puzzle.clues);
    if (form && timeLimit.passed()) return { answer: { verdict: 'timeout' } };
    return form ? { form } : { answer: refusalIfInvalid(entry) };
  },

  record: (item, { answer, form }) => ({
    ...(unsolvedRecord(item, answer) as SudokuCanonical),
    ...(form && { canonical: form.text, automorphisms: form.automorphisms }),
  }),

  runInBulk: (batch, _options, _deadline, sink) =>
    itemsAfterBulk(batch, (run, part) => (sink.take(run) ? [] : itemsOf(part))),
};

export const task = /* @__PURE__ */ sudokuTask(operation, {
  render({ entry }, { answer, form }, { format }) {
    if (format !== 'csv') return `${form?.text ?? answer?.verdict}\n`;
    const puzzle = entry.kind === 'puzzle' ? gridText(entry.puzzle.clues, entry.puzzle.symbols) : entry.text;
    return csvLine([puzzle, answer?.verdict, form?.text, form?.automorphisms]);
  },

  writeBulk(writer, run, { format, timeout }) {
    if (format !== 'line') return false;
    const timeLimit = Deadline.after(timeout);
    const { forms, automorphisms } = canonicalLines(run);
    if (automorphisms.includes(0) || timeLimit.passed()) return false;
    writer.write(forms);
    return true;
  },
  header: ({ format }) =>
    format === 'csv' ? csvLine(['puzzle', 'verdict', 'canonical', 'automorphisms']) : '',
});
