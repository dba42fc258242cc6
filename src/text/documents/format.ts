/** What the standard formats and a game ask of each other. The formats yield records, and know no game. */

import type { Pausable } from '../../runtime/pausable.ts';
import type { JsonObject, SourceRecord } from '../records.ts';

/** An object around a puzzle. Its fields speak of the puzzle, apart from the `holders`, which hold puzzles. */
export interface FieldScope {
  readonly fields: JsonObject;
  readonly holders: readonly string[];
  readonly outer?: FieldScope;
}

/** One puzzle of a document, with all that the document says of it. */
export interface DataRecord {
  readonly format: 'json' | 'csv' | 'xml';
  readonly line: number;
  /** The value that holds the cells. */
  readonly cells: unknown;
  /** The fields right beside the cells. */
  readonly fields?: JsonObject;
  /** Those and the fields of the objects further out. */
  readonly scope?: FieldScope;
  /** Only if records are kept. */
  readonly source?: SourceRecord;
  /** The other half of a pair such as `[puzzle, solution]`. */
  readonly partner?: unknown;
  /** Why it cannot be read. Then `cells` is the input to blame. */
  readonly problem?: string;
  /** The problem is only that no field holds cells, which a game may do without. */
  readonly lacksCells?: boolean;
}

/** How a game tells its puzzles among other data. */
export interface PuzzleLooks {
  /** The names of the field that holds the puzzle in the game's own JSON. */
  readonly ownFields: readonly string[];
  /** Columns that may hold the puzzle, the likeliest first. */
  readonly columnNames: readonly RegExp[];
  /** Whether a field of this name is never the puzzle, as it holds its rules or its solution. */
  isRuleField(name: string): boolean;
  isSolutionField(name: string): boolean;

  /** Whether an array or an object is one puzzle, whole or damaged, rather than a list or a record. */
  isOnePuzzle(value: object): boolean;
  /** Whether a value of unknown purpose is a puzzle, whole or damaged. Less is asked of one whose `name` says so. */
  isPuzzle(value: unknown, name?: string): boolean;
  /** Whether such a value can be read as it stands, so that no more of it is to come. */
  isComplete(value: unknown): boolean;
  /** Whether such a value gives way to any other puzzle beside it, as a full grid does. */
  isSecondary(value: unknown): boolean;

  /** Whether a record without cells is still meant as a puzzle. */
  isBarePuzzle?(fields: JsonObject): boolean;

  /** Whether a line of text holds a puzzle or a row of one. */
  holdsCells(text: string): boolean;
  /** Whether words may change the verdict of a puzzle beside them. */
  mayStateRules(text: string): boolean;
  isComment(text: string): boolean;
  /** Whether a line that starts like JSON is in a notation of the game's own. */
  isOwnNotation(text: string): boolean;
}

/** A game's reader of one source. It gets every line, either as it is or within a record. */
export interface GameReader {
  readonly looks: PuzzleLooks;
  /** Takes a line if it is of so common a kind that no format need be tried on it. */
  readCommonLine?(line: number, text: string): boolean;
  /** A line in no standard format. It may open a block in a format of the game's own. */
  readLine(line: number, text: string): Block | undefined;
  readRecord(record: DataRecord): void;
  /** A comment within the document that starts on this line. */
  readComment?(line: number, text: string): void;
}

/** Lines that belong together and are read by one parser, such as a JSON value or a quoted CSV field. */
export interface Block {
  /** Whether the next line is part of it. If not, it ends before that line. */
  takes(text: string): boolean;
  add(line: number, text: string): void;
  readonly isComplete: boolean;
  /** The source has fallen silent, and its writer may be waiting for an answer. Returns whether the block ends. */
  idle?(): boolean;
  /** Yields the records that it still holds. */
  end(): Pausable<void> | undefined;
}

export interface DocumentOptions {
  /** `auto` tries every format, and `text` only tables. `json` and `xml` try no other. */
  readonly format?: 'auto' | 'text' | 'json' | 'xml';
  /** The path of the field that holds the puzzle, with dots between its names. */
  readonly field?: string;
  readonly keepRecords?: boolean;
}

/** What a block needs of the reader around it. */
export interface BlockHost {
  readonly game: GameReader;
  readonly options: DocumentOptions;
  /** Reads lines that only looked like the block which has just ended. */
  reread(firstLine: number, lines: readonly string[]): void;
}
