import { now } from '#host/clock';
import { makeBook, refusalLines } from '../../jobs/book.ts';
import type { Refusal } from '../../jobs/print.task.ts';
import type { BookDesign } from '../../render/sudoku/book/book.ts';
import type { BoardsPerPage } from '../../render/sudoku/book/page.ts';
import { InputError } from '../../runtime/errors.ts';
import { counted, duration } from '../../runtime/text.ts';
import { readAll } from '../input.ts';
import { type Output, withOutput } from '../output.ts';
import { startProgress } from '../progress.ts';
import type { PuzzleFlags } from '../puzzle-options.ts';
import { puzzleSources } from '../puzzle-sources.ts';
import { raiseStatus, Status } from '../status.ts';
import { VERDICT_STATUSES } from '../summary.ts';
import { note } from '../terminal.ts';

export interface PrintFlags extends PuzzleFlags, Omit<BookDesign, 'perPage' | 'font'> {
  readonly perPage?: `${BoardsPerPage}`;
  readonly font?: string;
}

const MOST_FONT_BYTES = 200_000_000;

/** Unwinds `withOutput`, so that the file of -o stays as it was. */
class Refused extends Error {
  constructor(readonly refusals: readonly Refusal[]) {
    super();
  }
}

export async function printAction(inputs: string[], flags: PrintFlags): Promise<void> {
  try {
    await withOutput(flags.output, (output) => writeBook(inputs, flags, output));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    for (const line of refusalLines(error.refusals)) note(line);
    for (const { verdict } of error.refusals)
      raiseStatus(Math.max(Status.unsolved, VERDICT_STATUSES[verdict]));
  }
}

async function writeBook(inputs: string[], flags: PrintFlags, output: Output): Promise<void> {
  if (output.isTerminal) throw new InputError('a PDF cannot be shown on a terminal; give -o a file name');
  const { inputFormat, size, box, rules, symbols, asRead, threads, timeout } = flags;
  const start = now();
  const design: BookDesign = {
    ...flags,
    perPage: flags.perPage && (Number(flags.perPage) as BoardsPerPage),
    font: flags.font === undefined ? undefined : await readAll(flags.font, MOST_FONT_BYTES),
  };
  const sources = puzzleSources(inputs);
  // While input is still coming, a bar would overwrite what the user types, or the bar of `generate`.
  let progress = sources.some(({ bytes }) => Number.isNaN(bytes)) ? undefined : startProgress('pages');
  let pages = 0;
  const outcome = await makeBook(sources, design, {
    reading: { inputFormat, size, box, rules, symbols, asRead },
    threads,
    timeout,
    onPage(done, total) {
      pages = total;
      progress ??= startProgress('pages');
      progress.update(done, done / total);
    },
  }).finally(() => progress?.stop());
  if (Array.isArray(outcome)) throw new Refused(outcome);
  await output.write(outcome);
  if (flags.stats)
    note(`time ${duration(now() - start)}, ${counted(pages, 'page')}, ${counted(outcome.length, 'byte')}`);
}
