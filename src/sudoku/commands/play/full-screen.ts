/** The terminal in raw mode on its alternate screen, put back as it was however the process ends or stops. */

import { openSync, writeSync } from 'node:fs';
import { emitKeypressEvents, type Key } from 'node:readline';
import { ReadStream } from 'node:tty';
import { runInNewContext } from 'node:vm';
import { cleanUpOnHangUp, interruptSignal } from '../../../cli/interrupt.ts';
import { canRedraw, isTerminal, STDERR, STDIN, STDOUT, wantsColour } from '../../../cli/terminal.ts';
import { InputError } from '../../../runtime/errors.ts';
import type { ScreenSize } from './screen.ts';

/** The alternate screen, with the cursor hidden and long lines cut instead of wrapped. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';

const NO_TERMINAL = 'play needs a terminal that can redraw; in a script, use "solve sudoku hint"';

interface ScreenListener {
  onKey(key: Key): void;
  /** The screen has changed size, or is back after Ctrl-Z. */
  onDamage(): void;
  /** Called once, on any exit, with the terminal restored. It gets no further turn of the event loop. */
  onClose(): void;
}

/** The board goes to standard error if standard output is taken, as in `play > game.json`. */
export function findScreen(): number {
  const descriptor = [STDOUT, STDERR].find(canRedraw);
  if (descriptor === undefined) throw new InputError(NO_TERMINAL);
  return descriptor;
}

/** Standard input may have brought the puzzle, as in `generate | play`. */
function openKeyboard(): ReadStream {
  if (isTerminal(STDIN) && !process.stdin.readableEnded && !process.stdin.destroyed) return process.stdin;
  try {
    return new ReadStream(openSync(process.platform === 'win32' ? '\\\\.\\CONIN$' : '/dev/tty', 'r+'));
  } catch {
    throw new InputError(NO_TERMINAL);
  }
}

export class FullScreen {
  readonly colour: boolean;
  private readonly keyboard = openKeyboard();
  private readonly output: NodeJS.WriteStream;
  private isClosed = false;

  constructor(
    private readonly descriptor: number,
    private readonly listener: ScreenListener,
  ) {
    this.colour = wantsColour(descriptor);
    this.output = descriptor === STDOUT ? process.stdout : process.stderr;
    // The monitor runs before the error is reported, which would else be lost with the alternate screen.
    process.once('uncaughtExceptionMonitor', this.close).once('exit', this.close);
    interruptSignal().addEventListener('abort', this.close);
    cleanUpOnHangUp();
    if (process.platform !== 'win32') process.once('SIGQUIT', this.endBy).on('SIGTSTP', this.onStopSignal);
    emitKeypressEvents(this.keyboard);
    this.keyboard.on('keypress', (_, key: Key) => this.isClosed || listener.onKey(key));
    // Both mean that the terminal has gone.
    this.keyboard.on('end', this.close).on('error', this.close);
    this.output.on('error', this.close).on('resize', listener.onDamage);
    this.enter();
  }

  get size(): ScreenSize {
    return { columns: this.output.columns || 80, rows: this.output.rows || 24 };
  }

  draw(lines: readonly string[]): void {
    if (this.isClosed) return;
    const rows = Array.from(
      { length: this.size.rows },
      (_, row) => `\x1b[${row + 1}H\x1b[2K${lines[row] ?? ''}`,
    );
    this.output.write(rows.join(''));
  }

  /** Raw mode turns Ctrl-Z into a key, so we stop the whole job as the terminal would have. */
  suspend(): void {
    if (process.platform !== 'win32') this.stop(0);
  }

  /**
   * Runs work that never pauses, and lets Ctrl-C end the process meanwhile. As in Node's own REPL, the terminal leaves
   * raw mode so that the key sends its signal, on which `vm` stops the work.
   */
  interruptibly(work: () => void): void {
    this.keyboard.setRawMode(false);
    try {
      runInNewContext('work()', { work }, { breakOnSigint: true, displayErrors: false });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_INTERRUPTED') throw error;
      process.emit('SIGINT', 'SIGINT');
    }
    this.keyboard.setRawMode(true);
  }

  readonly close = (): void => {
    if (this.isClosed) return;
    this.isClosed = true;
    process.off('SIGTSTP', this.onStopSignal);
    this.leave();
    this.keyboard.destroy();
    this.listener.onClose();
  };

  private readonly endBy = (signal: NodeJS.Signals): void => {
    this.close();
    process.kill(process.pid, signal);
  };

  private readonly onStopSignal = (): void => this.stop(process.pid);

  private stop(target: number): void {
    this.leave();
    process.off('SIGTSTP', this.onStopSignal);
    // This returns when the job is continued.
    process.kill(target, 'SIGTSTP');
    process.on('SIGTSTP', this.onStopSignal);
    this.enter();
    // The size may have changed meanwhile, and Node reads it again only on this signal.
    process.kill(process.pid, 'SIGWINCH');
    this.listener.onDamage();
  }

  private enter(): void {
    this.keyboard.setRawMode(true);
    this.output.write(ENTER);
  }

  private leave(): void {
    try {
      writeSync(this.descriptor, LEAVE);
      this.keyboard.setRawMode(false);
    } catch {
      // After a hang-up there is no terminal to restore, and the position must still be saved.
    }
  }
}
