import { now } from '#host/clock';
import { generateBatches } from '../../jobs/generation.ts';
import { type GenerateSudokuOptions, generatedRecord, requestsOf } from '../../library/generate.ts';
import { coloursFor } from '../../render/colours.ts';
import { jsonLine } from '../../render/data-lines.ts';
import type { Panel } from '../../render/sudoku/board-svg.ts';
import type { ResultFormat } from '../../render/sudoku/formats.ts';
import { type Rendered, resultHeader } from '../../render/sudoku/result.ts';
import { renderUnsolved, type UnsolvedStyle } from '../../render/sudoku/unsolved.ts';
import { TimeoutError } from '../../runtime/errors.ts';
import { counted, duration, withCommas } from '../../runtime/text.ts';
import type { GeneratedBatch } from '../../sudoku/generate/generate.task.ts';
import { puzzleOf, type UniquePuzzle } from '../../sudoku/generate/generator.ts';
import type { GenerateRequest } from '../../sudoku/generate/request.ts';
import { type Box, formatBox } from '../../sudoku/layout.ts';
import type { CommonFlags } from '../options.ts';
import { withOutput } from '../output.ts';
import { checkPanelCount, writePicture } from '../picture.ts';
import { startProgress } from '../progress.ts';
import { raiseStatus, Status } from '../status.ts';
import { note } from '../terminal.ts';

export interface GenerateFlags extends CommonFlags, Omit<GenerateSudokuOptions, 'count' | 'box' | 'signal'> {
  readonly n: number;
  readonly box?: Box;
  readonly format?: ResultFormat;
}

/** How long the first puzzle may take before a run with no --timeout says that it is still at work. */
const SILENCE_MS = 15_000;

export async function generateAction(flags: GenerateFlags): Promise<void> {
  const options = { ...flags, box: flags.box && formatBox(flags.box) };
  const requests = requestsOf(options, flags.format === 'json');
  if (flags.format === 'svg') checkPanelCount(flags.n * requests.length);
  await withOutput(flags.output, async (output) => {
    const format = flags.format ?? (output.isTerminal ? 'grid' : 'line');
    const style = { format, colours: coloursFor(output.colour) };
    const panels: Panel[] = [];
    let index = 0;
    for await (const puzzles of withProgress(requests, flags)) {
      let text = index === 0 ? resultHeader({ format, goal: 'prove' }) : '';
      for (const generated of puzzles) {
        const rendered = render(requests[0], generated, ++index, style);
        if (typeof rendered === 'string') text += rendered;
        else panels.push(rendered);
      }
      await output.write(text);
    }
    await writePicture(panels, output);
  });
}

/** As `show` writes a puzzle, except that JSON has the library's record. */
function render(
  request: GenerateRequest,
  generated: UniquePuzzle,
  index: number,
  style: UnsolvedStyle,
): Rendered {
  if (style.format === 'json') return jsonLine(generatedRecord(request, generated, index));
  const puzzle = puzzleOf(generated.layout ?? request.layout, generated.clues);
  const entry = { kind: 'puzzle', line: index, puzzle } as const;
  const item = { source: 'generate', index, alone: false, entry, previous: index > 1 ? puzzle : undefined };
  return renderUnsolved(item, style, { verdict: 'unique', solution: generated.solution });
}

/** The puzzles as they come, with progress on the terminal meanwhile and any notes afterwards. */
async function* withProgress(
  requests: readonly GenerateRequest[],
  flags: GenerateFlags,
): AsyncGenerator<UniquePuzzle[], void> {
  const [{ seed, target, level, kinds, clues }] = requests;
  const mayFail = Boolean(target ?? level ?? kinds ?? clues);
  const count = flags.n * requests.length;
  // Told first, since a closed pipe or Ctrl-C leaves no time for it at the end.
  if (flags.stats) note(`seed ${seed}`);
  const start = now();
  const progress = startProgress(mayFail ? 'tried' : 'puzzles');
  const reminder = setTimeout(() => {
    if (!flags.timeout) note('no puzzle yet, and still looking; --timeout would set a limit');
  }, SILENCE_MS).unref();
  async function* batches(): AsyncGenerator<GeneratedBatch, void> {
    for (const request of requests) yield* generateBatches(request, flags.n, flags);
  }
  let [made, unproved, tried, searches] = [0, 0, 0, 0];
  try {
    for await (const batch of batches()) {
      made += batch.puzzles.length;
      unproved += batch.puzzles.filter(({ minimal }) => !minimal).length;
      tried += batch.tried;
      searches += batch.searches;
      progress.update(mayFail ? tried : made, made / count);
      if (batch.puzzles.length === 0) continue;
      clearTimeout(reminder);
      yield batch.puzzles;
    }
  } catch (error) {
    if (!(error instanceof TimeoutError)) throw error;
    const message = `gave up at the timeout, with ${withCommas(made)} of ${counted(count, 'puzzle')} made`;
    // The puzzles that were made are worth keeping; but no puzzle at all must not replace the file of -o.
    if (made === 0) throw new TimeoutError(message);
    note(message);
    raiseStatus(Status.timeout);
  } finally {
    progress.stop();
    const work = `${withCommas(tried)} tried, ${counted(searches, 'search', 'searches')}`;
    if (flags.stats) note(`time ${duration(now() - start)}, ${counted(made, 'puzzle')}, ${work}`);
  }
  if (unproved > 0 && !mayFail) {
    note(
      `${counted(unproved, 'puzzle is', 'puzzles are')} unique but may have clues to spare: on a grid this large, some proofs take too long`,
    );
  }
}
