import { canonicalLines } from '../../../kernels/canonical.ts';
import { defineOperation, type OperationOptions, type Outcome } from '../../../pipeline/operation.ts';
import { csvLine } from '../../../text/records.ts';
import { refusalIfInvalid, refusalOfCanonical } from '../../engines/refusals.ts';
import { gridText } from '../../model/puzzle.ts';
import { unsolvedRecord } from '../../output/unsolved.ts';
import { canonicalForm } from '../../symmetry/canonical.ts';
import type { CanonicalForm, SudokuCanonical } from './record.ts';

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
