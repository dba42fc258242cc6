/** The signals that end a run. */
import { clearStatusLine, isTerminal, STDERR, STDOUT } from './terminal.ts';

/** What a shell reports for a process that died of each signal. */
const STATUS_OF_SIGNAL = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;

let controller: AbortController | undefined;
let ignoresHangUp = false;

/** Aborted just before a signal ends the process. Its listeners get no further turn of the event loop. */
export function interruptSignal(): AbortSignal {
  controller ??= new AbortController();
  return controller.signal;
}

export function exitOnSignals(): void {
  process.on('SIGINT', dieOf);
  process.on('SIGTERM', dieOf);
  // Bash and zsh put the program that they started in `_`.
  if (process.env._?.endsWith('/nohup')) honourNohup();
}

/** For a run that has something to save or to remove when its terminal closes. */
export function cleanUpOnHangUp(): void {
  if (process.listenerCount('SIGHUP') > 0) return;
  process.on('SIGHUP', () => {
    if (!ignoresHangUp) dieOf('SIGHUP');
  });
}

/**
 * Node undoes `nohup` as it starts, by resetting every signal. All that is left to see of it is that no output goes
 * to a terminal, so such a run carries on after a hang-up.
 */
export function honourNohup(): void {
  ignoresHangUp = !isTerminal(STDOUT) && !isTerminal(STDERR);
  cleanUpOnHangUp();
}

/** Cleans up, and then dies of the signal: a shell leaves its loop for that, but not for an exit status. */
function dieOf(signal: keyof typeof STATUS_OF_SIGNAL): void {
  clearStatusLine();
  controller?.abort();
  if (process.platform !== 'win32') {
    // This is the last listener, so all the others have run.
    process.once('exit', () => {
      restoreStandardStreams();
      process.removeAllListeners(signal).kill(process.pid, signal);
    });
  }
  // The status stands on Windows, and for the first process of a container, which its own signals cannot kill.
  process.exit(STATUS_OF_SIGNAL[signal]);
}

/** Node does this on an ordinary exit. A pipe that stayed non-blocking would fail the next command that shares it. */
function restoreStandardStreams(): void {
  if (process.stdin.isRaw) process.stdin.on('error', () => {}).setRawMode(false);
  for (const stream of [process.stdin, process.stdout, process.stderr]) {
    (stream as { _handle?: { setBlocking?(blocks: boolean): void } })._handle?.setBlocking?.(true);
  }
}
