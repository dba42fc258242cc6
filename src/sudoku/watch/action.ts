/** `--trace`, `--tree`, and `--strategies` with `--stats`: the flags that follow the reference engine's search. */

import type { Reporter } from '../../cli/puzzle-run.ts';
import { tell, tellAndWait } from '../../cli/terminal.ts';
import type { TextbookFlags } from '../../cli/textbook-flags.ts';
import { TraceWriter } from '../../cli/trace-writer.ts';
import { withTreeFile } from '../../cli/tree-file.ts';
import type { TreeDrawer, TreeFormat } from '../../draw/tree/picture.ts';
import type { TreePicture } from '../../draw/tree/tree-picture.ts';
import { placeOf } from '../../pipeline/report.ts';
import { InputError } from '../../runtime/errors.ts';
import { yieldIfDue } from '../../runtime/event-loop.ts';
import { printable } from '../../text/wording.ts';
import type { SearchEvent } from '../../textbook/sudoku/search.ts';
import type { Item } from '../batch.ts';
import { type SearchWatcher, stepwiseReporter } from '../commands/solve/stepwise.ts';
import type { SolveSettings } from '../commands/solve/sudoku-solve.task.ts';
import { strategySavings } from './savings.ts';
import { savingsTable } from './savings-table.ts';
import { sudokuTraceStyle } from './trace.ts';
import { sudokuTreeDrawer } from './tree.ts';

export async function runWatched(
  settings: SolveSettings,
  flags: TextbookFlags & { readonly stats?: boolean; readonly output?: string },
  run: (reporter: Reporter) => Promise<void>,
): Promise<void> {
  let last: Item | undefined;
  let drawer: TreeDrawer<SearchEvent> | undefined;

  async function watch(item: Item): Promise<SearchWatcher> {
    if (flags.tree !== undefined && (!item.alone || item.index > 1)) {
      throw new InputError('--tree draws the search of one puzzle, and the input has several');
    }
    last = item;
    const puzzle = item.entry.kind === 'puzzle' ? item.entry.puzzle : undefined;
    const trace = flags.trace
      ? new TraceWriter(() => sudokuTraceStyle(puzzle?.symbols), flags.depth)
      : undefined;
    if (trace && !item.alone) await tellAndWait(`puzzle ${item.index} (${printable(placeOf(item))})`);
    return {
      onEvent(event) {
        trace?.add(event);
        if (flags.tree === undefined || !puzzle) return;
        drawer ??= sudokuTreeDrawer(puzzle, flags.depth);
        drawer.add(event);
      },
      onPause: async () => trace?.flush(),
      onEnd: async () => trace?.finish(),
    };
  }

  function draw(format: TreeFormat): TreePicture {
    if (!drawer) throw new InputError('no tree is drawn, as the puzzle is invalid');
    return drawer.draw(format);
  }

  const search = (): Promise<void> => run(stepwiseReporter(settings, watch));
  await (flags.tree === undefined ? search() : withTreeFile(flags.tree, flags.output, search, draw));
  if (flags.stats && last?.index === 1) await tellSavings(last, settings);
}

async function tellSavings(
  { entry }: Item,
  { strategies, goal, limit, timeout }: SolveSettings,
): Promise<void> {
  if (!strategies || entry.kind !== 'puzzle') return;
  const work = strategySavings(entry, { goal, limit, timeout }, strategies);
  let step = work.next();
  for (; !step.done; step = work.next()) await yieldIfDue();
  if (step.value.length > 0) tell(savingsTable(step.value));
}
