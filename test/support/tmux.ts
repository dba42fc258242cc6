import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { COMMAND, plainEnvironment, scratchFolder } from './command.ts';

/** A shell in a terminal of 80x24, in an empty folder and with `solve` on its path. It closes when the test ends. */
export function openTerminal() {
  const folder = scratchFolder();
  symlinkSync(COMMAND, join(folder, 'solve'));
  const env = {
    ...plainEnvironment,
    PATH: folder + delimiter + process.env.PATH,
    LANG: 'C.UTF-8',
    HISTFILE: '',
  };
  const tmux = (...args) =>
    execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', join(folder, 'tmux'), ...args], {
      env,
      encoding: 'utf8',
    });
  tmux('new-session', '-d', '-x', '80', '-y', '24', '-c', folder, 'bash --norc --noprofile');
  let isOpen = true;
  const close = () => {
    if (isOpen) tmux('kill-session');
    isOpen = false;
  };
  onTestFinished(close);

  const screen = (...flags) => tmux('capture-pane', '-p', '-J', ...flags);
  return {
    folder,
    screen,
    close,
    /** Keys by their names in tmux, or text to type. */
    press: (...keys) => void tmux('send-keys', ...keys),
    resize: (columns, rows) => void tmux('resize-window', '-x', String(columns), '-y', String(rows)),
    /** The value of a tmux format such as `#{alternate_on}`. */
    ask: (format) => tmux('display-message', '-p', format).trim(),
    shows: (pattern) => expect.poll(screen, { timeout: 60_000 }).toMatch(pattern),
  };
}
