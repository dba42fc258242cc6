/** The tests of `filter` that need no search. */

import { canonicalLines, FORM_BYTES, type PackedPuzzles } from '../../../kernels/canonical.ts';
import { CLASSIC_CELLS } from '../../../kernels/classic.ts';
import { ZERO } from '../../../text/encoding.ts';
import type { Batch, Item } from '../../batch.ts';
import {
  refusalIfInvalid,
  refusalOfCanonical,
  refusalOfMinimal,
  refusalUnlessClassic,
} from '../../engines/refusals.ts';
import type { Answer } from '../../engines/solve.ts';
import type { Criteria, Drops } from './criteria.ts';
import { digestOf } from './digest.late.ts';
import type { FormSet } from './form-set.ts';

/** The answer for a puzzle that one of the tests does not cover. */
export function refusalOfTests(entry: Item['entry'], { minimal, rating }: Criteria): Answer | undefined {
  if (entry.kind === 'invalid') return undefined;
  const { puzzle } = entry;
  return (
    (minimal ? refusalOfMinimal(puzzle) : undefined) ??
    (rating && refusalUnlessClassic(puzzle.layout, 'ratings'))
  );
}

export interface QuickFindings {
  readonly drops: Drops;
  /** For `distinct`: the line of each puzzle's canonical form, or zeros if it has none. */
  readonly forms?: Uint8Array;
  /** And by their places, what stands for the puzzles of other sizes and rules. */
  readonly digests?: ReadonlyMap<number, string>;
}

/** All but the last step of `distinct`, which is `dropRepeats`. Any thread can make them. */
export function quickTests({ entries, count }: Batch, criteria: Criteria): QuickFindings {
  const { clues, distinct, verdicts } = criteria;
  // A test of the verdict has the say on an invalid puzzle.
  const ifInvalid = verdicts ? undefined : 'invalid';
  const drops: Drops = [];
  const forms = distinct ? new Uint8Array(count * FORM_BYTES) : undefined;
  const digests = new Map<number, string>();

  /** For the puzzles whose drops were the last to be added. */
  function findForms(puzzles: PackedPuzzles): void {
    const first = drops.length - puzzles.count;
    if (!forms || !drops.includes(undefined, first)) return;
    // In bulk, a form costs less than picking out the puzzles that need one.
    const found = canonicalLines(puzzles);
    forms.set(found.forms, first * FORM_BYTES);
    for (let k = 0; k < puzzles.count; k++) {
      if (found.automorphisms[k] > 0) continue;
      drops[first + k] ??= ifInvalid;
      forms.fill(0, (first + k) * FORM_BYTES, (first + k + 1) * FORM_BYTES);
    }
  }

  /** A cell holds a clue if it is above `blank`. */
  function testClues(cells: Uint8Array, start: number, length: number, blank: number): 'clues' | undefined {
    if (!clues) return undefined;
    let given = 0;
    for (let at = start; at < start + length; at++) given += Number(cells[at] > blank);
    return given >= clues[0] && given <= clues[1] ? undefined : 'clues';
  }

  for (const entry of entries) {
    if (entry.kind === 'invalid') {
      drops.push(verdicts && clues ? 'clues' : ifInvalid);
    } else if (entry.kind === 'run') {
      for (let k = 0; k < entry.count; k++)
        drops.push(testClues(entry.bytes, k * entry.stride, CLASSIC_CELLS, ZERO));
      findForms(entry);
    } else {
      const cells = entry.puzzle.clues;
      drops.push(testClues(cells, 0, cells.length, 0) ?? (refusalOfTests(entry, criteria) && 'invalid'));
      const last = drops.length - 1;
      if (!distinct || drops[last]) continue;
      if (!refusalOfCanonical(entry.puzzle)) findForms({ bytes: cells, count: 1, stride: CLASSIC_CELLS });
      else if (refusalIfInvalid(entry)) drops[last] = ifInvalid;
      else digests.set(last, digestOf(entry.puzzle));
    }
  }
  return { drops, forms, digests };
}

/** What `distinct` has met so far. */
interface SeenPuzzles {
  readonly forms: FormSet;
  readonly digests: Set<string>;
}

/** Must see the batches in input order, since `distinct` keeps the first. It overrules the tests that come after it. */
export function dropRepeats({ drops, forms, digests }: QuickFindings, seen: SeenPuzzles): Drops {
  if (!forms) return drops;
  return drops.map((reason, k) => {
    const digest = digests?.get(k);
    if (digest) return seen.digests.size < seen.digests.add(digest).size ? reason : 'distinct';
    const isCompared = reason !== 'clues' && forms[k * FORM_BYTES] !== 0;
    return isCompared && !seen.forms.add(forms, k * FORM_BYTES) ? 'distinct' : reason;
  });
}
