/** Writes the placements of a board, and says what a user should know about the list. */

import { type Output, withOutput } from '../../../cli/output.ts';
import { raiseStatus, Status } from '../../../cli/status.ts';
import { note } from '../../../cli/terminal.ts';
import { OutputAfterTrace } from '../../../cli/trace.ts';
import { coloursFor } from '../../../draw/colours.ts';
import { TimeoutError } from '../../../runtime/errors.ts';
import { withCommas } from '../../../text/wording.ts';
import { estimatePlacements } from '../../count/estimate.ts';
import { noEffort } from '../../engines/listing.ts';
import {
  findPlacements,
  MAX_ORDERED_ROWS,
  type Query,
  refuseSeveralFundamental,
  wantsSeveral,
} from '../../engines/solve.ts';
import { countEmptyRows, isConstrained, type QueensBoard } from '../../model/board.ts';
import { type Formatter, formatterFor, type QueensFormat } from '../../output/formats.ts';
import { TerminalView } from '../../output/terminal-view.ts';
import { type QueensFlags, WatchedSearch } from './search-action.ts';

const TERMINAL_LIMIT = 100;
/** A whole list is large enough to warn of from this size on, unless constraints leave fewer placements than this. */
const LARGE_SIZE = 16;
const MANY_PLACEMENTS = 1_000_000;

export async function runList(board: QueensBoard, flags: QueensFlags): Promise<void> {
  await withOutput(flags.output, async (output) => {
    const { query, actsAsOne, cap } = planList(board, flags, output);
    const formatter = chooseFormatter(board, flags, output);
    const search = new WatchedSearch(board, query, flags);
    if (wantsSeveral(query)) {
      if (flags.fundamental) refuseSeveralFundamental(board);
      noteWhatIsComing(board, flags, output);
    }

    const hasFinished = await writeAll(search, formatter, output, board.n * cap);
    if (!hasFinished && search.found === 0) {
      search.tellStats();
      // Throwing keeps the old file of -o, which there is nothing to replace with.
      throw new TimeoutError('gave up at the timeout, with no placement found');
    }
    if (!hasFinished) noteCutShort();
    else if (search.found === 0) noteNone(board);
    else if (actsAsOne) noteOneOfMany(board);
    else if (flags.format === 'svg' && wantsSeveral(flags)) noteOthersNotDrawn(board, flags);
    else if (search.found > cap)
      note(`stopped after ${cap}; --all lists the rest, and --count gives the total`);
    search.tellStats();
  });
}

const isTerminalView = ({ format }: QueensFlags, output: Output): boolean =>
  output.isTerminal && format === 'list';

/** Without `--all` or `--limit`, a large board gets one placement, and a terminal at most `TERMINAL_LIMIT`. */
function planList(
  board: QueensBoard,
  flags: QueensFlags,
  output: Output,
): { query: Query; actsAsOne: boolean; cap: number } {
  const isPlain = wantsSeveral(flags) && !flags.all && flags.limit === undefined;
  const plan = { query: flags, actsAsOne: false, cap: Number.POSITIVE_INFINITY };
  if (isPlain && board.n > MAX_ORDERED_ROWS)
    return { ...plan, query: { ...flags, one: true }, actsAsOne: true };
  if (flags.format === 'svg') return { ...plan, query: { ...flags, limit: 1 } };
  if (!isPlain || !isTerminalView(flags, output)) return plan;
  // One more than is shown tells whether the list was cut.
  return { ...plan, query: { ...flags, limit: TERMINAL_LIMIT + 1 }, cap: TERMINAL_LIMIT };
}

function chooseFormatter(board: QueensBoard, flags: QueensFlags, output: Output): Formatter {
  const colours = output.colour ? coloursFor(true) : undefined;
  if (!isTerminalView(flags, output)) return formatterFor(flags.format, board, colours);
  return new TerminalView(board, { width: process.stdout.columns || 80, colours });
}

function noteWhatIsComing(board: QueensBoard, flags: QueensFlags, output: Output): void {
  if (countEmptyRows(board) > MAX_ORDERED_ROWS) {
    if (flags.engine === 'reference' || flags.trace) return;
    note(`with over ${MAX_ORDERED_ROWS} empty rows, placements do not come in lexicographic order`);
  } else if (!flags.limit && !output.isTerminal && board.n >= LARGE_SIZE) {
    const placements = estimatePlacements(board, flags.fundamental) ?? 0;
    if (placements < MANY_PLACEMENTS) return;
    const size = describeListSize(board.n, placements, flags.format);
    note(`${size}; --limit K lists fewer, and --count counts them`);
  }
}

/** Writes at most `room` numbers. Resolves to whether the search ended before the timeout. */
async function writeAll(
  search: WatchedSearch,
  formatter: Formatter,
  output: Output,
  room: number,
): Promise<boolean> {
  const held = search.isTraced ? new OutputAfterTrace(output) : undefined;
  const results = held ?? output;
  const hasFinished = await search.run(
    async (batch) => {
      if (room === 0) return;
      const shown = batch.subarray(0, Math.min(room, batch.length));
      room -= shown.length;
      for (const piece of formatter.add(shown)) await results.write(piece);
    },
    { isOnTerminal: output.isTerminal },
  );
  // After a timeout, an empty list would claim that there is no placement.
  if (hasFinished || search.found > 0) await results.write(formatter.end());
  await held?.finish();
  return hasFinished;
}

function noteCutShort(): void {
  raiseStatus(Status.timeout);
  note('gave up at the timeout, so the list is not complete');
}

function noteNone(board: QueensBoard): void {
  raiseStatus(Status.unsolved);
  note(
    isConstrained(board)
      ? 'this board has no completion'
      : `${board.n} queens cannot be placed on a board of ${board.n} by ${board.n}`,
  );
}

function noteOneOfMany(board: QueensBoard): void {
  note(
    isConstrained(board)
      ? 'this is one completion, perhaps of many; --limit K or --all looks for more'
      : 'this is one of many placements; --seed S gives another',
  );
}

function noteOthersNotDrawn(board: QueensBoard, { fundamental }: QueensFlags): void {
  // A large board is not searched again: an empty one has others, and a proof that a puzzle has none may take long.
  const isSmall = board.n <= LARGE_SIZE;
  const batches = isSmall ? findPlacements(board, { fundamental, limit: 2 }, noEffort()) : [];
  const numbers = Array.from(batches, ({ length }) => length).reduce((sum, length) => sum + length, 0);
  if (numbers === board.n) return;
  const shown =
    isSmall || !isConstrained(board) ? 'one of several placements' : 'one completion, perhaps of several';
  note(`the picture shows only ${shown}; --format board draws them all`);
}

const UNITS = ['bytes', 'kB', 'MB', 'GB', 'TB', 'PB', 'EB', 'ZB', 'YB'];

/** A warning of how long a whole list is. */
function describeListSize(n: number, placements: number, format: QueensFormat): string {
  // Each column takes a comma, a space and two digits, but ten of them have one digit.
  const bytes = placements * (format === 'board' ? 2 * n * n + 1 : 4 * n - 8);
  const unit = Math.min(Math.floor(Math.log10(bytes) / 3), UNITS.length - 1);
  return `the whole list has roughly ${roughly(placements)} placements and takes ${roughly(bytes / 1000 ** unit)} ${UNITS[unit]}`;
}

function roughly(amount: number): string {
  return amount < 1e15 ? withCommas(Number(amount.toPrecision(2))) : amount.toExponential(1).replace('+', '');
}
