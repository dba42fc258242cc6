/** The entry of the command, and its one error boundary. */
import { CommanderError } from 'commander';
import { errorCode, systemError } from '../host/node/system-error.ts';
import { InputError, TimeoutError } from '../runtime/errors.ts';
import { exitOnSignals } from './interrupt.ts';
import { defineProgram } from './program.ts';
import { raiseStatus, Status } from './status.ts';
import { note, standardError, tell } from './terminal.ts';

/** Says what went wrong, and returns the status for it. */
function report(error: unknown): number {
  // Commander has already printed its help or its complaint.
  if (error instanceof CommanderError) return error.exitCode === 0 ? Status.done : Status.badInput;
  if (errorCode(error) === 'EPIPE') return Status.done;
  // Commander writes its help without asking whether that worked.
  if ((error as NodeJS.ErrnoException)?.syscall === 'write')
    return report(systemError('write the output', error));
  if (error instanceof InputError || error instanceof TimeoutError) {
    note(error.message);
    return error instanceof InputError ? Status.badInput : Status.timeout;
  }
  const { message, stack } = error instanceof Error ? error : new Error(String(error));
  note(`internal error: ${message}. Please report it; SOLVE_DEBUG=1 shows where it arose.`);
  if (process.env.SOLVE_DEBUG) tell(String(stack));
  return Status.bug;
}

function fail(error: unknown): void {
  raiseStatus(report(error));
  // A failure to write the help is still to be heard of.
  if (error instanceof CommanderError) return;
  // An open standard input would keep the process waiting.
  standardError().write('', () => process.exit());
}

exitOnSignals();
process.on('uncaughtException', fail);
// Left to itself, Node would spend a millisecond or two on freeing its memory.
process.once('beforeExit', () => process.exit());
defineProgram(process.argv.slice(2))
  .then((program) => program.parseAsync())
  .catch(fail);
