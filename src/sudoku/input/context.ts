import { CLASSIC_CELLS } from '../../kernels/classic.ts';
import { Fault } from '../../runtime/errors.ts';
import type { Transcript } from '../../text/transcript.ts';
import { shorten } from '../../text/wording.ts';
import type { Annotations } from '../formats/codec.ts';
import { dataAloneNote, PROSE, unreadProse } from '../formats/passed-over.ts';
import { isUnconstrained, type Layout } from '../model/layout.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { type Doubt, Doubts } from './doubts.ts';
import type { Entry, InputRecord, PuzzleEntry, ReadOutcome, RecordDraft } from './entry.ts';
import type { Header } from './headers.ts';
import { entryOfRun, partOfRun } from './plain-run.ts';
import { combineSettings, type PuzzleSettings } from './settings.ts';

const MAX_ECHO = 200;
const MOST_UNREAD_NAMED = 10;
const MOST_WARNINGS_REMEMBERED = 5000;

/** Adds what was passed over `earlier` in a pipe to what a codec has passed over just now. */
function withPassedOver(
  decoded: Annotations | undefined,
  { passedOver, description }: PuzzleSettings,
): Annotations | undefined {
  if (!passedOver?.length) return decoded?.unread ? { ...decoded, passedOver: decoded.unread } : decoded;
  const earlier = passedOver.map((thing) => (thing === PROSE ? unreadProse(description?.prose) : thing));
  const unread = [...(decoded?.unread ?? []), ...earlier];
  return {
    ...decoded,
    unread,
    passedOver: unread,
    notes: [...(decoded?.notes ?? []), dataAloneNote(earlier)],
  };
}

export const hasOnlyDigits = (layout: Layout): boolean => !layout.regions && isUnconstrained(layout);

function annotated(entry: PuzzleEntry, annotations: Annotations | undefined): PuzzleEntry {
  if (!annotations) return entry;
  const { unread } = annotations;
  return { ...entry, annotations, puzzle: unread ? { ...entry.puzzle, unread } : entry.puzzle };
}

/** Where a puzzle has settings of its own, or a record to keep. */
interface EntrySource {
  readonly settings?: PuzzleSettings;
  readonly draft?: RecordDraft;
  /** Of a puzzle that takes several. */
  readonly lastLine?: number;
}

/** What it takes to give each entry its record. */
interface RecordKeeping {
  readonly transcript?: Transcript;
  completeRecord(draft: RecordDraft, puzzle?: Puzzle): InputRecord;
}

/** What the readers of all formats share: the settings in force, and the entries so far. */
export class ReadContext {
  settings: PuzzleSettings;
  /** The size of the last puzzle, if it stood on one line and no `# box:` header has come since. */
  lineSize: number | undefined;
  /** Whether the source has yet to give an entry. */
  isAtStart = true;
  protected headers: Header[] = [];
  protected entries: Entry[] = [];
  protected readonly doubts = new Doubts();
  /** The last line of the latest entry. */
  protected lastLine = 0;
  /** Whether any input has come since that entry, which may yet turn out to speak of it. */
  protected isLatestOpen = false;

  /** What has been named in a warning, which once for each source is enough. */
  private readonly warned = new Set<string>();

  constructor(
    private readonly flags: PuzzleSettings,
    protected readonly keeping?: RecordKeeping,
  ) {
    this.settings = flags;
  }

  /** Has the puzzle beside a line name these words of it, if any. With no puzzle, a `cause` makes the line invalid. */
  doubt(line: number, words: string | undefined, cause?: string): void {
    if (words === undefined) return;
    this.doubts.add(line, `the line ${words}`, cause);
    this.isLatestOpen = true;
  }

  add(line: number, text: string, reading: ReadOutcome, source: EntrySource = {}): void {
    const { settings = this.settings, draft, lastLine = line } = source;
    const isFault = reading instanceof Fault;
    const record = draft && this.recordOf(line, draft, isFault ? undefined : reading);
    if (isFault) {
      const echo = text
        .slice(0, 2 * MAX_ECHO)
        .replace(/\s+/g, ' ')
        .trim();
      const { message } = reading;
      this.addEntry(
        { kind: 'invalid', line, message, text: shorten(echo, MAX_ECHO), ...(record && { record }) },
        lastLine,
      );
      return;
    }
    const { annotations: decoded, progress, ...puzzle } = reading;
    const linked = withPassedOver(decoded, settings);
    const { doubt, unread = [] } = settings;
    const isInDoubt = doubt && !linked?.unread && hasOnlyDigits(puzzle.layout);
    const doubts = isInDoubt ? [...unread, `the description ${doubt}`] : unread;
    const annotations = doubts.length > 0 ? this.withUnread(linked, doubts) : linked;
    const extras = { ...(progress && { progress }), ...(record && { record }) };
    this.addEntry(annotated({ kind: 'puzzle', line, puzzle, ...extras }, annotations), lastLine);
  }

  private recordOf(line: number, draft: RecordDraft, puzzle: Puzzle | undefined): InputRecord | undefined {
    const lines =
      draft.format === 'json'
        ? undefined
        : this.keeping?.transcript?.takeUpTo(line + draft.text.split('\n').length - 1);
    return this.keeping?.completeRecord(lines ? { ...draft, lines } : draft, puzzle);
  }

  /** Adds a puzzle that stood on one line, which tells how the lines after it are meant. */
  addLine(line: number, text: string, reading: ReadOutcome, source = this.sourceOfLine(text)): void {
    this.add(line, text, reading, source);
    if (!(reading instanceof Fault)) this.lineSize = reading.layout.size;
  }

  sourceOfLine(text: string): EntrySource | undefined {
    return this.keeping && { draft: { format: 'line', text, fields: [] } };
  }

  /** The source has fallen silent, so the latest entry waits no longer. */
  idle(): void {
    this.isLatestOpen = false;
  }

  /** Returns the doubts if it is too late for that. */
  protected nameOnLatest(doubts: readonly Doubt[]): readonly Doubt[] {
    const latest = doubts.length > 0 ? this.popPuzzle() : undefined;
    if (!latest) return doubts;
    const entry = latest.kind === 'run' ? entryOfRun(latest, 0) : latest;
    const things = doubts.map(({ thing }) => thing);
    this.entries.push(
      entry.kind === 'puzzle' ? annotated(entry, this.withUnread(entry.annotations, things)) : entry,
    );
    return [];
  }

  /** Takes the last puzzle off the entries. One from a run gets bytes of its own. */
  private popPuzzle(): Entry | undefined {
    const latest = this.entries.pop();
    if (latest?.kind !== 'run') return latest;
    if (latest.count > 1) this.entries.push(partOfRun(latest, 0, latest.count - 1));
    const last = partOfRun(latest, latest.count - 1, 1);
    return { ...last, stride: CLASSIC_CELLS, bytes: new Uint8Array(last.bytes.subarray(0, CLASSIC_CELLS)) };
  }

  private withUnread(annotations: Annotations | undefined, things: readonly string[]): Annotations {
    const named = [...new Set(things)].slice(0, MOST_UNREAD_NAMED);
    const fresh = named.filter((thing) => !this.warned.has(thing));
    for (const thing of fresh) if (this.warned.size < MOST_WARNINGS_REMEMBERED) this.warned.add(thing);
    const notes = [
      ...(annotations?.notes ?? []),
      ...fresh.map((thing) => `${thing} may state a constraint, but was not read`),
    ];
    return {
      ...annotations,
      unread: [...(annotations?.unread ?? []), ...named],
      ...(notes.length > 0 && { notes }),
    };
  }

  addEntry(entry: Entry, lastLine = entry.kind === 'run' ? entry.line + entry.count - 1 : entry.line): void {
    const { doubts } = this;
    const late = doubts.isEmpty ? [] : this.nameOnLatest(doubts.takeBelow(this.lastLine, entry.line));
    this.entries.push(entry);
    if (late.length > 0 || !doubts.isEmpty)
      this.nameOnLatest([...late, ...doubts.take(({ line }) => line <= lastLine)]);
    this.finishEntry(lastLine);
  }

  protected finishEntry(lastLine: number): void {
    if (this.headers.some(({ once }) => once)) this.setHeaders(this.headers.filter(({ once }) => !once));
    this.keeping?.transcript?.takeUpTo(lastLine);
    this.lastLine = lastLine;
    this.isAtStart = false;
    // A table may have a total or a remark below its last row.
    this.isLatestOpen = this.keeping !== undefined;
  }

  /** The latest entry is held back if there is input after it. */
  take(hasMore = false): Entry[] {
    const latest = hasMore || this.isLatestOpen ? this.popPuzzle() : undefined;
    const { entries } = this;
    this.entries = latest ? [latest] : [];
    return entries;
  }

  protected setHeaders(headers: Header[]): void {
    this.headers = headers;
    this.settings = headers.reduce(
      (settings, header) => combineSettings(settings, header.settings),
      this.flags,
    );
  }
}
