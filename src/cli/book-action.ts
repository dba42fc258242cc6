/** Runs a command that prints a book, whatever its game. */

import { isUtf8 } from 'node:buffer';
import { now } from '#host/clock';
import type { BookDesign } from '../draw/book/design.ts';
import { WordingError } from '../draw/book/wording.ts';
import { parseWording, type WordingFile } from '../draw/book/wording-file.late.ts';
import { type Manuscript, makeBook, type Refusal, refusalLines } from '../pipeline/book.ts';
import { InputError } from '../runtime/errors.ts';
import { counted, duration } from '../text/wording.ts';
import type { BookFlags } from './book-options.ts';
import { inputName, readAll } from './input.ts';
import { type Output, withOutput } from './output.ts';
import { startProgress } from './progress.ts';
import { raiseStatus, Status, VERDICT_STATUSES } from './status.ts';
import { note } from './terminal.ts';

const MOST_FONT_BYTES = 200_000_000;
const MOST_WORDING_BYTES = 1_000_000;

/** Unwinds `withOutput`, so that the file of -o stays as it was. */
class Refused extends Error {
  constructor(readonly refusals: readonly Refusal[]) {
    super();
  }
}

export async function writeBook(manuscript: Manuscript, flags: BookFlags): Promise<void> {
  try {
    await withOutput(flags.output, (output) => writePdf(manuscript, flags, output));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    for (const line of refusalLines(error.refusals)) note(line);
    for (const { verdict } of error.refusals)
      raiseStatus(Math.max(Status.unsolved, VERDICT_STATUSES[verdict]));
  }
}

async function readWording(path: string): Promise<WordingFile> {
  const bytes = await readAll(path, MOST_WORDING_BYTES);
  if (!isUtf8(bytes)) throw new InputError(`${inputName(path)} must be saved as UTF-8`);
  return parseWording(new TextDecoder().decode(bytes), inputName(path));
}

async function writePdf(manuscript: Manuscript, flags: BookFlags, output: Output): Promise<void> {
  if (output.isTerminal && !flags.wordingTemplate)
    throw new InputError('a PDF cannot be shown on a terminal; give -o a file name');
  const start = now();
  const file = flags.wording === undefined ? undefined : await readWording(flags.wording);
  const design: BookDesign = {
    ...flags,
    perPage: flags.perPage ? (Number(flags.perPage) as BookDesign['perPage']) : undefined,
    font: flags.font === undefined ? undefined : await readAll(flags.font, MOST_FONT_BYTES),
    wording: file?.wording,
  };
  // While input is still coming, a bar would overwrite what the user types, or the bar of `generate`.
  let progress = manuscript.sources.some(({ bytes }) => Number.isNaN(bytes))
    ? undefined
    : startProgress('pages');
  let pages = 0;
  const notes: string[] = [];
  const outcome = await makeBook(manuscript, design, {
    onReading: (message) => notes.push(message),
    onWarning: (message) => notes.push(`warning: ${message}`),
    onPage(done, total) {
      pages = total;
      progress ??= startProgress('pages');
      progress.update(done, done / total);
    },
  })
    .catch((error: unknown) => {
      throw file && error instanceof WordingError
        ? new InputError(`${file.placeOf(error.key)}: ${error.message}`)
        : error;
    })
    .finally(() => progress?.stop());
  if (Array.isArray(outcome)) throw new Refused(outcome);
  for (const text of notes) note(text);
  await output.write(outcome);
  if (flags.stats)
    note(`time ${duration(now() - start)}, ${counted(pages, 'page')}, ${counted(outcome.length, 'byte')}`);
}
