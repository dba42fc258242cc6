import { Fault } from '../../runtime/errors.ts';
import { shorten } from '../../text/wording.ts';
import type { Annotations } from '../formats/codec.ts';
import { dataAloneNote } from '../formats/passed-over.ts';
import type { Puzzle } from '../model/puzzle.ts';
import type { Entry, InputRecord, ReadOutcome, RecordDraft } from './entry.ts';
import type { Header } from './headers.ts';
import { RunBuilder } from './plain-run.ts';
import { areClassic, combineSettings, type PuzzleSettings } from './settings.ts';

const MAX_ECHO = 200;
const MOST_UNREAD_NAMED = 10;

/** No puzzle may have more constraints than this, or as many cages, so further ones need not be kept to refuse it. */
const MOST_ITEMS = 5000;

const isOverfull = ({
  cages = [],
  constraints = [],
  unread = [],
  passedOver = [],
}: PuzzleSettings): boolean =>
  Math.max(cages.length, constraints.length, passedOver.length) > MOST_ITEMS ||
  unread.length >= MOST_UNREAD_NAMED;

/** Adds what was passed over `earlier` in a pipe to what a codec has passed over just now. */
function withPassedOver(
  decoded: Annotations | undefined,
  earlier?: readonly string[],
): Annotations | undefined {
  if (!earlier?.length) return decoded?.unread ? { ...decoded, passedOver: decoded.unread } : decoded;
  const unread = [...(decoded?.unread ?? []), ...earlier];
  return {
    ...decoded,
    unread,
    passedOver: unread,
    notes: [...(decoded?.notes ?? []), dataAloneNote(earlier)],
  };
}

/** Where a puzzle has settings of its own, or a record to keep. */
interface EntrySource {
  readonly settings?: PuzzleSettings;
  readonly draft?: RecordDraft;
}

/** What the readers of all formats share: the settings in force, and the entries so far. */
export class ReadContext {
  settings: PuzzleSettings;
  /** The size of the last puzzle, if it stood on one line and no `# box:` header has come since. */
  lineSize: number | undefined;
  /** Whether the source has yet to give an entry. */
  isAtStart = true;
  private headers: Header[] = [];
  private entries: Entry[] = [];
  private readonly runs = new RunBuilder();

  /** What has been named in a warning, which once for each source is enough. */
  private readonly warned = new Set<string>();

  constructor(
    private readonly flags: PuzzleSettings,
    private readonly completeRecord?: (draft: RecordDraft, puzzle?: Puzzle) => InputRecord,
  ) {
    this.settings = flags;
  }

  declare(header: Header): void {
    const { name, once, settings } = header;
    if (name === 'box') this.lineSize = undefined;
    const earlier = this.headers.find((other) => other.name === name);
    // The cages and constraints of one puzzle may take several lines.
    const addsUp = earlier !== undefined && once && name !== 'regions';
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

  get isClassicButForRecords(): boolean {
    return areClassic({ ...this.settings, keepRecords: undefined });
  }

  get isClassic(): boolean {
    return areClassic(this.settings);
  }

  add(
    line: number,
    text: string,
    reading: ReadOutcome,
    { settings = this.settings, draft }: EntrySource = {},
  ): void {
    const isFault = reading instanceof Fault;
    const record = draft && this.completeRecord?.(draft, isFault ? undefined : reading);
    if (isFault) {
      const echo = shorten(
        text
          .slice(0, 2 * MAX_ECHO)
          .replace(/\s+/g, ' ')
          .trim(),
        MAX_ECHO,
      );
      this.addEntry({
        kind: 'invalid',
        line,
        message: reading.message,
        text: echo,
        ...(record && { record }),
      });
      return;
    }
    const { annotations: decoded, progress, ...puzzle } = reading;
    const linked = withPassedOver(decoded, settings.passedOver);
    const annotations = settings.unread ? this.withUnread(linked, settings.unread) : linked;
    this.addEntry({
      kind: 'puzzle',
      line,
      puzzle,
      ...(annotations && { annotations }),
      ...(progress && { progress }),
      ...(record && { record }),
    });
  }

  /** Adds a puzzle that stood on one line, which tells how the lines after it are meant. */
  addLine(line: number, text: string, reading: ReadOutcome, source = this.sourceOfLine(text)): void {
    this.add(line, text, reading, source);
    if (!(reading instanceof Fault)) this.lineSize = reading.layout.size;
  }

  sourceOfLine(text: string): EntrySource | undefined {
    return this.completeRecord && { draft: { format: 'line', text, fields: [] } };
  }

  /** Ends the source. A constraint below the last puzzle was meant for one that has been solved without it. */
  end(): void {
    const left = this.headers.find(({ once, name }) => once && name !== 'unread' && name !== 'not read');
    const message = 'no puzzle follows this constraint; write it as a # header, above its puzzle';
    if (left) this.add(left.line, `# ${left.name}`, new Fault(message));
  }

  private withUnread(annotations: Annotations | undefined, things: readonly string[]): Annotations {
    const named = [...new Set(things)].slice(0, MOST_UNREAD_NAMED);
    const fresh = named.filter((thing) => !this.warned.has(thing));
    for (const thing of fresh) if (this.warned.size < MOST_ITEMS) this.warned.add(thing);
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

  /** Adds a classic puzzle of 81 digits and dots, without making an object of it. */
  addPlain(line: number, cells: string): void {
    const run = this.runs.add(line, cells, this.entries.at(-1));
    if (run) this.addEntry(run);
    this.lineSize = 9;
  }

  addEntry(entry: Entry): void {
    this.entries.push(entry);
    this.isAtStart = false;
    if (this.headers.some(({ once }) => once)) this.setHeaders(this.headers.filter(({ once }) => !once));
  }

  take(): Entry[] {
    const { entries } = this;
    this.entries = [];
    return entries;
  }

  private setHeaders(headers: Header[]): void {
    this.headers = headers;
    this.settings = headers.reduce(
      (settings, header) => combineSettings(settings, header.settings),
      this.flags,
    );
  }
}
