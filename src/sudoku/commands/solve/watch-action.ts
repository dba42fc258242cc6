/** `--trace`, `--tree`, and `--strategies` with `--stats`: the flags that follow the reference engine's search. */

import type { CommonFlags } from '../../../cli/options.ts';
import type { Reporter } from '../../../cli/run.ts';
import { tell, tellAndWait } from '../../../cli/terminal.ts';
import type { TextbookFlags } from '../../../cli/textbook-flags.ts';
import { TraceWriter } from '../../../cli/trace.ts';
import { treeFormatOf, withTreeFile } from '../../../cli/tree-file.ts';
import type { TreeDrawer, TreePicture } from '../../../draw/tree/picture.ts';
import { placeOf } from '../../../pipeline/batch.ts';
import { goalOf, limitOf } from '../../../pipeline/options.ts';
import { reportsOf } from '../../../pipeline/printer.ts';
import { InputError } from '../../../runtime/errors.ts';
import { finishInTurns } from '../../../runtime/pausable.ts';
import { printable } from '../../../text/wording.ts';
import type { SearchEvent } from '../../../textbook/sudoku/search.ts';
import { type Batch, type Item, itemsOf } from '../../batch.ts';
import type { SudokuTypes } from '../../game.ts';
import { savingsTable, strategySavings } from '../../watch/savings.ts';
import { sudokuTraceStyle } from '../../watch/trace.ts';
import { sudokuTreeDrawer } from '../../watch/tree.ts';
import { type SolveOptions, task } from './operation.ts';

export async function runWatched(
  flags: CommonFlags & TextbookFlags & SolveOptions,
  run: (reporter: Reporter<SudokuTypes>) => Promise<void>,
): Promise<void> {
  const format = flags.tree === undefined ? undefined : treeFormatOf(flags.tree);
  let current: Item | undefined;
  let trace: TraceWriter<SearchEvent> | undefined;
  let drawer: TreeDrawer<SearchEvent> | undefined;

  async function beginPuzzle(batch: Batch): Promise<Batch> {
    const [item] = itemsOf(batch);
    if (flags.tree !== undefined && (!item.alone || item.index > 1)) {
      throw new InputError('--tree draws the search of one puzzle, and the input has several');
    }
    current = item;
    const { entry } = item;
    const isTraced = flags.trace && entry.kind === 'puzzle';
    trace = isTraced ? new TraceWriter(() => sudokuTraceStyle(entry.puzzle), flags.depth) : undefined;
    if (flags.trace && !item.alone) await tellAndWait(`puzzle ${item.index} (${printable(placeOf(item))})`);
    return batch;
  }

  function onEvent(event: SearchEvent): void {
    trace?.add(event);
    if (flags.tree === undefined || current?.entry.kind !== 'puzzle') return;
    drawer ??= sudokuTreeDrawer(current.entry.puzzle, { ...flags, format });
    drawer.add(event);
  }

  const reporter: Reporter<SudokuTypes> = async function* (sources, stream, settings) {
    for await (const report of reportsOf(
      task,
      { ...flags, onEvent },
      sources,
      { ...stream, ahead: beginPuzzle },
      settings,
    )) {
      await (report.count > 0 ? trace?.finish() : trace?.flush());
      yield report;
    }
  };

  function draw(): TreePicture {
    if (!drawer) throw new InputError('no tree is drawn, as the puzzle is invalid');
    return drawer.draw();
  }

  const search = (): Promise<void> => run(reporter);
  await (flags.tree === undefined ? search() : withTreeFile(flags.tree, flags.output, search, draw));
  if (flags.stats && current?.index === 1) await tellSavings(current, flags);
}

async function tellSavings({ entry }: Item, options: SolveOptions): Promise<void> {
  const { strategies, timeout } = options;
  if (!strategies || entry.kind !== 'puzzle') return;
  const question = { goal: goalOf(options), limit: limitOf(options), timeout };
  const savings = await finishInTurns(strategySavings(entry, question, strategies));
  if (savings.length > 0) tell(savingsTable(savings));
}
