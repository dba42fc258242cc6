/**
 * The reader of `solve-puzzles/core`: cells on one line, arrays and our own puzzle objects. It refuses all else
 * unread, and leaves what it takes to the same functions as the full reader does.
 */

import { Fault } from '../../runtime/errors.ts';
import { MAX_LINE_LENGTH } from '../../text/limits.ts';
import { isObject, type JsonObject, jsonIfAny } from '../../text/records.ts';
import type { EntryParser } from '../../text/source-reader.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { type CellTexts, wrongCellCount } from './cells.ts';
import { ReadContext } from './context.ts';
import type { Entry, InvalidEntry, PuzzleEntry, ReadOptions, ReadOutcome, RecordDraft } from './entry.ts';
import { isBareSudoku, isSolutionColumn } from './field-names.ts';
import {
  doubtBeside,
  findLinePuzzle,
  findSmallPuzzle,
  LONGER_THAN_A_ROW,
  readLinePuzzle,
  sizeOfSquare,
} from './line.ts';
import { type ProgressReader, readPlayerGrid } from './player-grid.ts';
import { settingsOfOptions } from './reader.ts';
import { settingsOfFields } from './record/fields.ts';
import { isCellArray, readCellArray } from './record/grids.ts';
import { completeRecordWith } from './record/kept.late.ts';
import { withPlayerFields } from './record/read.late.ts';
import { combineSettings, declaredSize, emptyCells, type PuzzleSettings } from './settings.ts';

const OTHER_FORM = /* @__PURE__ */ new Fault(
  "solve-puzzles/core reads only one-line puzzles, arrays and its own puzzle objects; for other input, import 'solve-puzzles'",
);

/** The cells of a line that holds nothing else. Words and other signs may be rules, or another program's format. */
function cellsOfLine(line: string, settings: PuzzleSettings): CellTexts | Fault {
  if (line.length > MAX_LINE_LENGTH) return OTHER_FORM;
  const isRun = sizeOfSquare(line.length) ? /^[\w.*?-]+$/ : /^[\d._*?x-]+$/i;
  const size = declaredSize(settings);
  const isTooShort = size && line.length < Math.min(size * size, LONGER_THAN_A_ROW);
  if (isRun.test(line)) return isTooShort ? wrongCellCount(line.length, size) : line;
  const isSpaced = /^(?:[\d._*?!, |-]|[a-y](?![a-z]))+$/i.test(line);
  return (isSpaced && (findLinePuzzle(line, settings) ?? findSmallPuzzle(line, settings))) || OTHER_FORM;
}

function readCellsValue(value: unknown, settings: PuzzleSettings, previousSize?: number): Puzzle | Fault {
  if (typeof value === 'string') {
    const hasSpacesAsBlanks = /^[1-9 ]{81}$/.test(value) && value.includes(' ');
    const cells = hasSpacesAsBlanks ? OTHER_FORM : cellsOfLine(value.trim(), settings);
    return cells instanceof Fault ? cells : readLinePuzzle(cells, settings, previousSize);
  }
  if (!Array.isArray(value)) return OTHER_FORM;
  const isRow = (row: unknown): row is string =>
    typeof row === 'string' && row.length === value.length && /^[\w.*?-]+$/.test(row);
  const items = value.every(isRow) ? value.map((row) => [...row]) : value;
  return isCellArray(items) ? readCellArray(items, settings) : OTHER_FORM;
}

function draftOfObject(text: string, record: JsonObject | undefined): RecordDraft {
  const fields = Object.entries(record ?? {}).filter(([name]) => name !== 'puzzle');
  const [, solution] =
    fields.find(([name, value]) => isSolutionColumn(name) && typeof value !== 'number') ?? [];
  return { format: 'json', text, fields, solution };
}

/** Reads one puzzle a line. It stops at a line in another form, which may state rules for those below it. */
export class CoreParser implements EntryParser<Entry> {
  private readonly context: ReadContext;
  private hasStopped = false;

  /** Throws an `InputError` for a bad option. */
  constructor(
    private readonly options: ReadOptions,
    regions?: string,
  ) {
    this.context = new ReadContext(
      { ...settingsOfOptions(options), regions },
      options.keepRecords
        ? { completeRecord: (draft, puzzle) => completeRecordWith(readCellsValue, draft, puzzle) }
        : undefined,
    );
  }

  readLine(line: number, text: string): undefined {
    const bare = text.trim();
    if (this.hasStopped || bare === '') return;
    // Among other lines, an array or a few cells may be one row of a grid.
    const mayBeRow =
      bare[0] === '[' || (bare[0] !== '{' && bare.replace(/[ ,|]/g, '').length < LONGER_THAN_A_ROW);
    if (mayBeRow) this.context.add(line, text, OTHER_FORM);
    this.hasStopped = mayBeRow || this.readPuzzle(line, bare) === OTHER_FORM;
  }

  /** Adds one entry for a text without white space around it. */
  readPuzzle(line: number, text: string): ReadOutcome {
    const { context } = this;
    const json = /^[[{]/.test(text) ? jsonIfAny(text) : undefined;
    const fields = isObject(json) ? json : undefined;
    const settings = fields
      ? combineSettings(context.settings, settingsOfFields(fields, ['puzzle'], 'json'))
      : context.settings;
    const cells = !fields
      ? (json ?? text)
      : isBareSudoku(fields)
        ? emptyCells(settings, fields.size)
        : fields.puzzle;
    const needsFullReader =
      this.options.field !== undefined || !['auto', 'candidates'].includes(settings.format ?? 'auto');
    const grid = needsFullReader
      ? OTHER_FORM
      : readCellsValue(cells, settings, json ? undefined : context.lineSize);
    const reading =
      grid === OTHER_FORM
        ? grid
        : (settings.fault ?? withPlayerFields(grid, { format: 'json', line, cells, fields }));
    if (typeof cells === 'string' && !(reading instanceof Fault)) context.doubt(line, doubtBeside(cells));
    const echo = typeof cells === 'string' ? cells : (JSON.stringify(cells) ?? text);
    context.addLine(
      line,
      echo,
      reading,
      json ? { settings, draft: draftOfObject(text, fields) } : context.sourceOfLine(text),
    );
    if (json) context.lineSize = undefined;
    return reading;
  }

  idle(): void {}

  end(): undefined {}

  take(): Entry[] {
    this.context.idle();
    return this.context.take();
  }

  refusal(line: number, message: string): InvalidEntry {
    return { kind: 'invalid', line, message, text: '' };
  }
}

/** The puzzle of a text. A grid that does not state its `regions` may be given them. */
export function readOwnForm(
  text: string,
  options: ReadOptions,
  regions?: string,
): PuzzleEntry | InvalidEntry {
  const parser = new CoreParser(options, regions);
  const line = text.slice(0, text.search(/\S|$/)).split('\n').length;
  parser.readPuzzle(line, text.trim());
  return parser.take()[0] as PuzzleEntry | InvalidEntry;
}

export const readCoreProgress: ProgressReader = (text, puzzle) =>
  readPlayerGrid(text, puzzle, (grid, options, regions) => [readOwnForm(grid, options, regions)]);
