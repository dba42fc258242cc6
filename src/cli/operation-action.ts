import type { OperationOptions, OperationTask, Outcome } from '../pipeline/operation.ts';
import type { PuzzleFlags } from '../sudoku/commands/flags.ts';

/** The action of a command that is an operation, which is loaded only when it runs. Its flags are the options. */
export function operationAction<
  Options extends OperationOptions,
  Found extends Outcome,
  Result extends object,
>(
  load: () => Promise<{ task: OperationTask<Options, Found, Result> }>,
): (inputs: string[], flags: Options & PuzzleFlags) => Promise<void> {
  return async (inputs, flags) => {
    const { runOperation } = await import('./puzzle-run.ts');
    await runOperation((await load()).task, inputs, flags);
  };
}
