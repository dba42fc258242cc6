import type { Entry, ReadOutcome } from './entry.ts';
import { Fault, shorten } from './fault.ts';
import type { Header } from './headers.ts';
import { RunBuilder } from './plain-run.ts';
import { areClassic, combineSettings, type PuzzleSettings } from './settings.ts';

const MAX_ECHO = 200;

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

  constructor(private readonly flags: PuzzleSettings) {
    this.settings = flags;
  }

  declare(header: Header): void {
    if (header.name === 'box') this.lineSize = undefined;
    // The cages and constraints of one puzzle may take several lines.
    const addsUp = header.name === 'cages' || header.name === 'constraint';
    const earlier = addsUp && this.headers.find(({ name }) => name === header.name);
    const settings = earlier ? combineSettings(earlier.settings, header.settings) : header.settings;
    this.setHeaders([...this.headers.filter(({ name }) => name !== header.name), { ...header, settings }]);
  }

  get isClassic(): boolean {
    return areClassic(this.settings);
  }

  add(line: number, text: string, reading: ReadOutcome): void {
    if (reading instanceof Fault) {
      const echo = shorten(
        text
          .slice(0, 2 * MAX_ECHO)
          .replace(/\s+/g, ' ')
          .trim(),
        MAX_ECHO,
      );
      this.addEntry({ kind: 'invalid', line, message: reading.message, text: echo });
    } else {
      const { annotations, progress, ...puzzle } = reading;
      this.addEntry({
        kind: 'puzzle',
        line,
        puzzle,
        ...(annotations && { annotations }),
        ...(progress && { progress }),
      });
    }
  }

  /** Adds a puzzle that stood on one line, which tells how the lines after it are meant. */
  addLine(line: number, text: string, reading: ReadOutcome): void {
    this.add(line, text, reading);
    if (!(reading instanceof Fault)) this.lineSize = reading.layout.size;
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
