/** The course of a command that generates puzzles, whatever its game. */

import type { ChalkInstance } from 'chalk';
import { now } from '#host/clock';
import { coloursFor } from '../draw/colours.ts';
import type { Figure, Rendered } from '../draw/sheet.ts';
import type { AttemptResults } from '../pipeline/generation.ts';
import { TimeoutError } from '../runtime/errors.ts';
import { counted, duration, withCommas } from '../text/wording.ts';
import { checkFigureCount, writeFigures } from './figures.ts';
import type { CommonFlags } from './options.ts';
import { withOutput } from './output.ts';
import { startProgress } from './progress.ts';
import { raiseStatus, Status } from './status.ts';
import { note } from './terminal.ts';

interface GeneratorRun<Made, Format> {
  readonly seed: number;
  readonly count: number;
  /** Many attempts come to nothing, so progress is shown in attempts. */
  readonly mayFail: boolean;
  /** Those that are used without `--format`. */
  readonly formats: { readonly terminal: Format; readonly pipe: Format };
  batches(): AsyncIterable<AttemptResults<Made>>;
  header?(format: Format): string;
  render(puzzle: Made, index: number, style: { format: Format; colours: ChalkInstance }): Rendered;
}

/** How long any one puzzle may take before a run with no --timeout says, once, that it is still at work. */
const SILENCE_MS = 5000;

export async function writeGenerated<Made, Format>(
  flags: CommonFlags & { readonly format?: Format },
  run: GeneratorRun<Made, Format>,
): Promise<void> {
  if (flags.format === 'svg') checkFigureCount(run.count);
  await withOutput(flags.output, async (output) => {
    const format = flags.format ?? (output.isTerminal ? run.formats.terminal : run.formats.pipe);
    const style = { format, colours: coloursFor(output.colour) };
    const figures: Figure[] = [];
    let index = 0;
    for await (const puzzles of withProgress(run, flags)) {
      let text = (index === 0 && run.header?.(format)) || '';
      for (const puzzle of puzzles) {
        const rendered = run.render(puzzle, ++index, style);
        if (typeof rendered === 'string') text += rendered;
        else figures.push(rendered);
      }
      await output.write(text);
    }
    await writeFigures(figures, output);
  });
}

/** The puzzles as they come, with progress on the terminal meanwhile and any notes afterwards. */
async function* withProgress<Made, Format>(
  { seed, count, mayFail, batches }: GeneratorRun<Made, Format>,
  flags: CommonFlags,
): AsyncGenerator<Made[], void> {
  // Told first, since a closed pipe or Ctrl-C leaves no time for it at the end.
  if (flags.stats) note(`seed ${seed}`);
  const start = now();
  const progress = startProgress(mayFail ? 'tried' : 'puzzles');
  let [made, tried, searches] = [0, 0, 0];
  let mayRemind = !flags.timeout;
  const remind = (): void => {
    if (mayRemind)
      note(`no ${made > 0 ? 'further ' : ''}puzzle yet, and still looking; --timeout would set a limit`);
    mayRemind = false;
  };
  let reminder = setTimeout(remind, SILENCE_MS).unref();
  try {
    for await (const batch of batches()) {
      made += batch.puzzles.length;
      tried += batch.tried;
      searches += batch.searches;
      progress.update(mayFail ? tried : made, made / count);
      if (batch.puzzles.length === 0) continue;
      clearTimeout(reminder);
      yield batch.puzzles;
      reminder = setTimeout(remind, SILENCE_MS).unref();
    }
  } catch (error) {
    if (!(error instanceof TimeoutError)) throw error;
    const message = `gave up at the timeout, with ${withCommas(made)} of ${counted(count, 'puzzle')} made`;
    // The puzzles that were made are worth keeping; but no puzzle at all must not replace the file of -o.
    if (made === 0) throw new TimeoutError(message);
    note(message);
    raiseStatus(Status.timeout);
  } finally {
    clearTimeout(reminder);
    progress.stop();
    const work = `${withCommas(tried)} tried${searches > 0 ? `, ${counted(searches, 'search', 'searches')}` : ''}`;
    if (flags.stats) note(`time ${duration(now() - start)}, ${counted(made, 'puzzle')}, ${work}`);
  }
}
