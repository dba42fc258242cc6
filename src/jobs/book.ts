/** From sources of puzzles to a PDF: the part that the command and `printSudokus` share. */
import { Book, type BookDesign, type BookPuzzle } from '../render/sudoku/book/book.ts';
import { InputError } from '../runtime/errors.ts';
import { yieldIfDue } from '../runtime/event-loop.ts';
import { counted, withCommas } from '../runtime/text.ts';
import { type Refusal, task } from './print.task.ts';
import { runOnPuzzles, type Source, type StreamOptions } from './puzzle-stream.ts';

/** A book is held in memory until it is whole. */
const MOST_PUZZLES = 20_000;

interface BookRunOptions extends StreamOptions {
  /** Seconds in which to prove each puzzle unique. */
  readonly timeout?: number;
  readonly onPage?: (done: number, total: number) => void;
}

/** The PDF; or, if any puzzle is not unique, the refusal of each that is not. */
export async function makeBook(
  sources: readonly Source[],
  design: BookDesign,
  options: BookRunOptions,
): Promise<Uint8Array | Refusal[]> {
  const book = new Book(design);
  const puzzles: BookPuzzle[] = [];
  const refusals: Refusal[] = [];
  for await (const batch of runOnPuzzles(task, { timeout: options.timeout }, sources, options)) {
    for (const result of batch) {
      if ('verdict' in result) refusals.push(result);
      else puzzles.push(result);
    }
    if (puzzles.length + refusals.length > MOST_PUZZLES) {
      throw new InputError(`a book holds at most ${withCommas(MOST_PUZZLES)} puzzles`);
    }
  }
  if (refusals.length > 0) return refusals;
  if (puzzles.length === 0)
    throw new InputError(`found no puzzle in ${sources.map(({ name }) => name).join(', ')}`);
  return book.print(puzzles, async (done, total) => {
    options.onPage?.(done, total);
    await yieldIfDue();
    options.signal?.throwIfAborted();
  });
}

const REFUSALS_EXPLAINED = 10;
const REFUSALS_NUMBERED = 100;

/** The causes of the first few refusals, and a last line with the numbers of the rest. */
export function refusalLines(refusals: readonly Refusal[]): string[] {
  const numbers = refusals.slice(0, REFUSALS_NUMBERED).map(({ index }) => index);
  const more = refusals.length > numbers.length ? ', …' : '';
  const refused = counted(refusals.length, 'puzzle is', 'puzzles are');
  return [
    ...refusals.slice(0, REFUSALS_EXPLAINED).map(({ message }) => message),
    `nothing was printed, since ${refused} not known to be unique: no. ${numbers.join(', ')}${more}`,
  ];
}
