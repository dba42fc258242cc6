import { expect, it } from 'vitest';
import { solve } from '../support/command.ts';
import { CLASHING, FOUR_SOLUTIONS } from '../support/samples.ts';
import { openTerminal } from '../support/tmux.ts';

it.each([
  ['a diagnosis', ['sudoku', FOUR_SOLUTIONS]],
  ['a clash', ['sudoku', `33${CLASHING.slice(2)}`]],
  ['a bad argument', ['sudoku', '--format', 'pdf']],
  ['a note', ['queens', '8', '--one', '--tree', 'tree.svg']],
])('wraps %s between words on a terminal, and not in a pipe', async (_, args) => {
  const terminal = openTerminal();
  const { stderr } = solve(args, { cwd: terminal.folder });
  expect(stderr).toMatch(/.{81}/);
  terminal.resize(80, 60);
  terminal.press(`clear; solve ${args.join(' ')}; echo "status $?"`, 'Enter');
  await terminal.shows(/status \d/);
  // The screen is read with the lines that the terminal broke joined again.
  expect(terminal.screen()).not.toMatch(/.{80}.*\S/);
  expect(terminal.screen().replace(/\n[# ]*/g, ' ')).toContain(stderr.trim().slice(-50));
});
