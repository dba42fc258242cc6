/** The context of a source that may have header lines, and runs of plain ones. The reader of `solve-puzzles/core` does without it. */

import { Fault } from '../../runtime/errors.ts';
import { quote } from '../../text/wording.ts';
import { descriptionIn } from '../model/description.ts';
import { MAX_CONSTRAINTS } from '../model/layout.ts';
import { ReadContext } from './context.ts';
import type { Header } from './headers.ts';
import { RunBuilder } from './plain-run.ts';
import { areClassic, combineSettings, keptDescription, type PuzzleSettings } from './settings.ts';

const NO_PUZZLE_BELOW = 'no puzzle follows this constraint; write it as a # header, above its puzzle';

/** The puzzle will be refused, so further header lines need not be kept. */
const isOverfull = ({ cages = [], constraints = [], passedOver = [] }: PuzzleSettings): boolean =>
  Math.max(cages.length, constraints.length, passedOver.length) > MAX_CONSTRAINTS;

export class HeadedContext extends ReadContext {
  private readonly runs = new RunBuilder();

  beginLine(line: number, text: string): void {
    this.isLatestOpen = true;
    if (text.length < 9 && text.trim() === '') this.doubts.addEmptyLine(line);
  }

  /** For a line that has turned out to be read after all. */
  withdrawDoubt(line: number | undefined): void {
    if (!this.doubts.isEmpty) this.doubts.take((doubt) => doubt.line === line);
  }

  /** Adds a classic puzzle of 81 digits and dots, without making an object of it. */
  addPlain(line: number, cells: string, settings = this.settings): void {
    const last = this.doubts.isEmpty ? this.entries.at(-1) : undefined;
    const run = this.runs.add(line, cells, last, descriptionIn(keptDescription(settings)));
    if (run) this.addEntry(run);
    else this.finishEntry(line);
    this.lineSize = 9;
  }

  declare(header: Header): void {
    const { name, once, settings } = header;
    this.isLatestOpen = true;
    if (name === 'box') this.lineSize = undefined;
    const earlier = this.headers.find((other) => other.name === name);
    // The cages, constraints and prose of one puzzle may take several lines.
    const addsUp = earlier !== undefined && once && !['regions', 'title', 'author'].includes(name);
    if (addsUp && (earlier.settings.fault || isOverfull(earlier.settings))) return;
    const resetsRules = name === 'rules' && !settings.rules?.length;
    const others = this.headers.filter(
      (other) => other !== earlier && !(resetsRules && other.settings.rules),
    );
    this.setHeaders([
      ...others,
      addsUp ? { ...earlier, settings: combineSettings(earlier.settings, settings) } : header,
    ]);
  }

  get lastHeaderLine(): number | undefined {
    return this.headers.at(-1)?.line;
  }

  /** Ends the source. What is said below the last puzzle may have been meant for it. */
  end(): void {
    for (const { line, text, name, settings } of this.headers) {
      const statesRules =
        line > this.lastLine &&
        name !== 'not read' &&
        !areClassic({
          ...settings,
          box: undefined,
          alphabet: undefined,
          doubt: undefined,
        });
      if (statesRules) this.doubt(line, quote(text), NO_PUZZLE_BELOW);
    }
    const doubts = this.doubts.take(() => true);
    const linesBelow = this.keeping?.transcript?.takeUpTo(Number.POSITIVE_INFINITY);
    const latest = this.entries.at(-1);
    if (latest?.kind !== 'run' && latest?.record?.lines)
      this.entries[this.entries.length - 1] = { ...latest, record: { ...latest.record, linesBelow } };
    const [left] = this.nameOnLatest(doubts).filter(({ cause }) => cause !== undefined || !this.isAtStart);
    if (left) this.add(left.line, left.thing, new Fault(left.cause ?? NO_PUZZLE_BELOW));
    this.idle();
  }
}
