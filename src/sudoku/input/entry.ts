import type { PictureReading } from '../../picture/reading.ts';
import type { Fault } from '../../runtime/errors.ts';
import type { SourceRecord } from '../../text/records.ts';
import type { RuleName } from '../constraints/rules.ts';
import type { Annotations } from '../formats/codec.ts';
import type { Box } from '../model/layout.ts';
import type { GameProgress } from '../model/progress.ts';
import type { Description, Grid, Puzzle } from '../model/puzzle.ts';

/** What the reader makes of its input, in input order. A `line` counts from 1 within its source. */
export type Entry = PuzzleEntry | InvalidEntry | PlainRun;

export interface PuzzleEntry {
  readonly kind: 'puzzle';
  readonly line: number;
  readonly puzzle: Puzzle;
  readonly annotations?: Annotations;
  /** What the player had written, if it is a saved game. */
  readonly progress?: GameProgress;
  readonly picture?: PictureReading;
  readonly record?: InputRecord;
}

/** For a puzzle that a command has made, and no source gave. */
export const entryOf = (puzzle: Puzzle, line = 1): PuzzleEntry => ({ kind: 'puzzle', line, puzzle });

/** What one piece of input turned out to be, before it has its place in a source. */
export type ReadOutcome = (Puzzle & Pick<PuzzleEntry, 'annotations' | 'progress'>) | Fault;

/** Something that was meant as a puzzle and cannot be read as one. */
export interface InvalidEntry {
  readonly kind: 'invalid';
  readonly line: number;
  /** The cause, without the file and line. */
  readonly message: string;
  /** The offending input on one line, cut short if long. It may hold any character. */
  readonly text: string;
  readonly record?: InputRecord;
}

export interface InputRecord extends SourceRecord {
  readonly solution?: StatedSolution;
}

/** The digits of a solution that came with a puzzle, with 0 for any blank, or why it cannot be read. */
export type StatedSolution = { readonly digits: Grid } | { readonly problem: string };

/** A record whose solution is still the value of its field. */
export type RecordDraft = Omit<InputRecord, 'solution'> & { readonly solution?: unknown };

/**
 * Classic puzzles on consecutive lines of one length, left as bytes for the kernel to read. Puzzle `k` is on
 * `line + k`, and is the 81 bytes from `k * stride`: each `1` to `9`, or `.` or `0` for a blank.
 */
export interface PlainRun {
  readonly kind: 'run';
  readonly line: number;
  readonly count: number;
  readonly stride: number;
  readonly bytes: Uint8Array;
  /** By the puzzles' places in the run, if any has one. */
  readonly descriptions?: readonly (Description | undefined)[];
}

/** What the user says about the input from outside it. */
export interface ReadOptions {
  readonly inputFormat?: string;
  /** The path of the column or field that holds the puzzle. */
  readonly field?: string;
  readonly size?: number;
  readonly box?: Box;
  /** Added to the rules that each puzzle carries. */
  readonly rules?: readonly RuleName[];
  readonly symbols?: string;
  /** Accepts the rules that are read from a drawing, whatever the verdict. */
  readonly asRead?: boolean;
  /** The output has no place for a classic puzzle's description, so a table's titles need not be read. */
  readonly omitsDescription?: boolean;
  /** Gives each entry its `record`. Only lines that hold nothing but their cells then stay in runs. */
  readonly keepRecords?: boolean;
}
