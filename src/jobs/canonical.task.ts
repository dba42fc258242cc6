import { canonicalLines } from '../kernels/canonical.ts';
import { csvLine } from '../render/data-lines.ts';
import { unsolvedRecord } from '../render/sudoku/unsolved.ts';
import { type CanonicalForm, canonicalForm } from '../sudoku/collections/canonical.ts';
import { refusalIfInvalid, refusalOfCanonical } from '../sudoku/collections/refusals.ts';
import { gridText } from '../sudoku/puzzle.ts';
import type { SudokuCanonical } from '../sudoku/records/collections.ts';
import { defineOperation, type OperationOptions, type Outcome } from './operation.ts';

interface CanonicalOptions extends OperationOptions {
  readonly format?: 'line' | 'json' | 'csv';
}

interface FoundForm extends Outcome {
  readonly form?: CanonicalForm;
}

export const task = defineOperation<CanonicalOptions, FoundForm, SudokuCanonical>({
  name: 'canonical',
  skipsSearch: true,
  reserved: ['canonical', 'automorphisms'],

  run({ entry }) {
    if (entry.kind === 'invalid') return { answer: refusalIfInvalid(entry) };
    const refusal = refusalOfCanonical(entry.puzzle);
    if (refusal) return { answer: refusal };
    const form = canonicalForm(entry.puzzle.clues);
    return form ? { form } : { answer: refusalIfInvalid(entry) };
  },

  record: (item, { answer, form }) => ({
    ...(unsolvedRecord(item, answer) as SudokuCanonical),
    ...(form && { canonical: form.text, automorphisms: form.automorphisms }),
  }),

  render({ entry }, { answer, form }, { format }) {
    if (format !== 'csv') return `${form?.text ?? 'invalid'}\n`;
    const puzzle = entry.kind === 'puzzle' ? gridText(entry.puzzle.clues, entry.puzzle.symbols) : entry.text;
    return csvLine([puzzle, answer?.verdict, form?.text, form?.automorphisms]);
  },

  renderRun(run, { format }) {
    if (format !== 'line') return undefined;
    const { forms, automorphisms } = canonicalLines(run);
    return automorphisms.includes(0) ? undefined : forms;
  },

  header: ({ format }) =>
    format === 'csv' ? csvLine(['puzzle', 'verdict', 'canonical', 'automorphisms']) : '',
});
