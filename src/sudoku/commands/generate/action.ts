import { writeGenerated } from '../../../cli/generate.ts';
import type { CommonFlags } from '../../../cli/options.ts';
import { note } from '../../../cli/terminal.ts';
import type { Rendered } from '../../../draw/sheet.ts';
import { jsonLine } from '../../../text/record-lines.ts';
import { counted } from '../../../text/wording.ts';
import { entryOf } from '../../input/entry.ts';
import { type Box, formatBox } from '../../model/layout.ts';
import { puzzleOf } from '../../model/puzzle.ts';
import { resultHeader } from '../../output/result.ts';
import type { ResultFormat } from '../../output/types.ts';
import { renderUnsolved, type UnsolvedStyle } from '../../output/unsolved.ts';
import { generateBatches } from './batches.ts';
import type { UniquePuzzle } from './generator.ts';
import { generatedRecord } from './record.ts';
import { type GenerateRequest, type GenerateSudokuOptions, requestsOf } from './request.ts';

export interface GenerateFlags extends CommonFlags, Omit<GenerateSudokuOptions, 'count' | 'box' | 'signal'> {
  readonly n: number;
  readonly box?: Box;
  readonly format?: ResultFormat;
}

export async function generateAction(flags: GenerateFlags): Promise<void> {
  const options = { ...flags, box: flags.box && formatBox(flags.box) };
  const requests = requestsOf(options, flags.format === 'json');
  const [{ seed, target, level, kinds, clues }] = requests;
  const mayFail = Boolean(target ?? level ?? kinds ?? clues);
  let unproved = 0;
  await writeGenerated<UniquePuzzle, ResultFormat>(flags, {
    seed,
    mayFail,
    count: flags.n * requests.length,
    formats: { terminal: 'grid', pipe: 'line' },
    async *batches() {
      for (const request of requests) yield* generateBatches(request, flags.n, flags);
    },
    header: (format) => resultHeader({ format }),
    render(generated, index, style) {
      if (!generated.minimal) unproved++;
      return render(requests[0], generated, index, style);
    },
  });
  if (unproved > 0 && !mayFail) {
    note(
      `${counted(unproved, 'puzzle is', 'puzzles are')} unique but may have clues to spare: on a grid this large, some proofs take too long`,
    );
  }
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
  const entry = entryOf(puzzle, index);
  const item = { source: 'generate', index, alone: false, entry, previous: index > 1 ? puzzle : undefined };
  return renderUnsolved(item, style, { verdict: 'unique', solution: generated.solution });
}
