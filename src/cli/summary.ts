import { now } from '#host/clock';
import { NOTES_PER_VERDICT, type NoteKind, type Report } from '../pipeline/report.ts';
import { addStats, noStats, VERDICTS, type Verdict } from '../runtime/verdict.ts';
import { counted, duration, withCommas } from '../text/wording.ts';
import { Status, VERDICT_STATUSES } from './status.ts';
import { note, tellAndWait } from './terminal.ts';

/** What a run over puzzles says on standard error: its notes as they come, and its totals at the end. */
export class Summary {
  count = 0;
  private readonly start = now();
  private readonly tally = new Map<Verdict, number>();
  private readonly noted = new Map<NoteKind, number>();
  private readonly checks = { right: 0, wrong: 0, missing: 0 };
  private readonly tipsGiven = new Set<string>();
  private readonly stats = noStats();

  constructor(private readonly notesAll: boolean) {}

  async add({ count, tally, checks, stats, notes, tips }: Report): Promise<void> {
    this.count += count;
    addStats(this.stats, stats);
    for (const verdict of VERDICTS) {
      if (tally[verdict]) this.tally.set(verdict, (this.tally.get(verdict) ?? 0) + tally[verdict]);
    }
    this.checks.right += checks.right ?? 0;
    this.checks.wrong += checks.wrong ?? 0;
    this.checks.missing += checks.missing ?? 0;
    const texts: string[] = [];
    for (const { kind, text } of notes) {
      if (kind) {
        const noted = this.noted.get(kind) ?? 0;
        if (noted >= NOTES_PER_VERDICT && !this.notesAll) continue;
        this.noted.set(kind, noted + 1);
      }
      texts.push(text);
    }
    for (const tip of tips) {
      if (!this.tipsGiven.has(tip)) texts.push(`solve: ${tip}`);
      this.tipsGiven.add(tip);
    }
    if (texts.length > 0) await tellAndWait(texts.join('\n'));
  }

  status(statuses: Partial<Record<Verdict, number>> = {}): number {
    const { right, wrong, missing } = this.checks;
    return Math.max(
      wrong > 0 ? Status.unsolved : missing > 0 && right === 0 ? Status.badInput : Status.done,
      ...[...this.tally.keys()].map((verdict) => statuses[verdict] ?? VERDICT_STATUSES[verdict]),
    );
  }

  tellTally(): void {
    if (this.count < 2 || this.tally.size === 0) return;
    const verdicts = VERDICTS.filter((verdict) => this.tally.has(verdict));
    const parts = verdicts.map((verdict) => `${withCommas(this.tally.get(verdict) ?? 0)} ${verdict}`);
    const isCut = verdicts.some(
      (verdict) => (this.noted.get(verdict) ?? Infinity) < (this.tally.get(verdict) ?? 0),
    );
    const advice = isCut
      ? ` (only the first ${NOTES_PER_VERDICT} of a kind are noted; --diagnose notes all)`
      : '';
    note(`${counted(this.count, 'puzzle')}: ${parts.join(', ')}${advice}`);
  }

  tellChecks(): void {
    const { right, wrong, missing } = this.checks;
    if (right + wrong === 0) {
      if (missing > 0) note('--check found no solution to check: none came with a puzzle');
      return;
    }
    const parts = Object.entries(this.checks).flatMap(([outcome, count]) =>
      count > 0 ? `${withCommas(count)} ${outcome}` : [],
    );
    const isCut = (this.noted.get('wrong') ?? 0) < wrong;
    const advice = isCut ? ` (only the first ${NOTES_PER_VERDICT} are noted; csv and json mark all)` : '';
    note(`solutions checked: ${parts.join(', ')}${advice}`);
  }

  tellStats(): void {
    const seconds = now() - this.start;
    const { nodes, guesses, prunings } = this.stats;
    const rate = this.count > 1 ? ` (${withCommas(Math.round(this.count / seconds))} puzzles/s)` : '';
    const work = [counted(nodes, 'node'), counted(guesses, 'guess', 'guesses'), counted(prunings, 'pruning')];
    note(`time ${duration(seconds)}${rate}, ${work.join(', ')}`);
  }
}
