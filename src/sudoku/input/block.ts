import type { Pausable } from '../../runtime/pausable.ts';
import type { ReadContext } from './context.ts';

/** Lines that belong together and are read by one parser, such as a JSON value or a quoted CSV field. */
export interface Block {
  /** Whether the next line is part of it. If not, it ends before that line. */
  takes(text: string): boolean;
  add(line: number, text: string): void;
  readonly isComplete: boolean;
  /** Whether it ends if the source falls silent now, as its writer may be waiting for the answer. */
  endsOnSilence?(): boolean;
  /** Adds the entries that it still holds. */
  end(): Pausable<void> | undefined;
}

/** What a block needs of the reader around it. */
export interface BlockHost {
  readonly context: ReadContext;
  /** Ends any grid above the block, so that the entries stay in order. */
  endGrid(): void;
  /** Reads lines one by one, which only looked like a block. */
  reread(firstLine: number, lines: readonly string[]): void;
}

/** For a loop over tokens or puzzles: true once in so many calls, which take a few milliseconds. */
export const isPauseDue = (): boolean => ++steps % 1024 === 0;

let steps = 0;
