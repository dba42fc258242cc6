/** The tests of `filter` that need no search. They are made in input order, since `distinct` keeps the first. */
import { canonicalLines, FORM_BYTES } from '../../kernels/canonical.ts';
import type { Batch, Item } from '../batch.ts';
import { refusalUnlessClassic } from '../classic-only.ts';
import type { PlainRun } from '../read/entry.ts';
import { CELLS, ZERO } from '../read/plain-run.ts';
import type { Answer } from '../solve.ts';
import type { Criteria, DropReason, Drops } from './criteria.ts';
import { FormSet } from './form-set.ts';
import { refusalOfCanonical, refusalOfMinimal } from './refusals.ts';

/** The answer for a puzzle that one of the tests does not cover. */
export function refusalOfTests(
  entry: Item['entry'],
  { distinct, minimal, rating }: Criteria,
): Answer | undefined {
  if (entry.kind === 'invalid') return undefined;
  const { puzzle } = entry;
  return (
    (distinct ? refusalOfCanonical(puzzle) : undefined) ??
    (minimal ? refusalOfMinimal(puzzle) : undefined) ??
    (rating && refusalUnlessClassic(puzzle.layout, 'ratings'))
  );
}

export class QuickTests {
  private readonly seen = new FormSet();

  constructor(private readonly criteria: Criteria) {}

  test({ entries }: Batch): Drops {
    const drops: Drops = [];
    for (const entry of entries) {
      if (entry.kind === 'run') this.testRun(entry, drops);
      else drops.push(this.testOne(entry));
    }
    return drops;
  }

  /** A test of the verdict has the say on an invalid puzzle. */
  private get ifInvalid(): DropReason | undefined {
    return this.criteria.verdicts ? undefined : 'invalid';
  }

  private testOne(entry: Item['entry']): DropReason | undefined {
    if (entry.kind === 'invalid')
      return this.criteria.verdicts && this.criteria.clues ? 'clues' : this.ifInvalid;
    const { clues } = entry.puzzle;
    if (!this.hasClues(clues, 0, clues.length, 0)) return 'clues';
    if (refusalOfTests(entry, this.criteria)) return 'invalid';
    if (!this.criteria.distinct) return undefined;
    const { forms, automorphisms } = canonicalLines({ bytes: clues, count: 1, stride: CELLS });
    return this.testForm(forms, automorphisms, 0);
  }

  private testRun(run: PlainRun, drops: Drops): void {
    const first = drops.length;
    const { bytes, count, stride } = run;
    for (let k = 0; k < count; k++)
      drops.push(this.hasClues(bytes, k * stride, CELLS, ZERO) ? undefined : 'clues');
    if (!this.criteria.distinct || !drops.includes(undefined, first)) return;
    // In bulk, a form costs less than picking out the puzzles that need one.
    const { forms, automorphisms } = canonicalLines(run);
    for (let k = 0; k < count; k++) drops[first + k] ??= this.testForm(forms, automorphisms, k);
  }

  /** A cell holds a clue if it is above `blank`. */
  private hasClues(cells: Uint8Array, start: number, length: number, blank: number): boolean {
    const { clues } = this.criteria;
    if (!clues) return true;
    let count = 0;
    for (let at = start; at < start + length; at++) count += Number(cells[at] > blank);
    return count >= clues[0] && count <= clues[1];
  }

  private testForm(forms: Uint8Array, automorphisms: Int32Array, k: number): DropReason | undefined {
    if (automorphisms[k] === 0) return this.ifInvalid;
    return this.seen.add(forms, k * FORM_BYTES) ? undefined : 'distinct';
  }
}
