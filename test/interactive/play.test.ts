import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { solve } from '../support/command.ts';
import { UNIQUE } from '../support/samples.ts';
import { openTerminal } from '../support/tmux.ts';

const SLOW = { puzzle: '.'.repeat(144), rules: ['diagonal', 'anti-knight', 'anti-king'] };
const SAVED_4 = /"entries":"4\.{80}"/;

/** Starts a game through a shell that notes its process id, and writes a 4 in r1c1. */
async function startGame(flags = '') {
  const terminal = openTerminal();
  terminal.press(`sh -c 'echo $$ > pid; exec solve sudoku play ${UNIQUE} ${flags}'`, 'Enter');
  await terminal.shows('49 to go');
  terminal.press('4');
  await terminal.shows('48 to go');
  return { ...terminal, pid: Number(readFileSync(join(terminal.folder, 'pid'), 'utf8')) };
}

async function expectRestored(terminal, status) {
  await expect
    .poll(() => terminal.ask('#{alternate_on} #{cursor_flag} #{wrap_flag}'), { timeout: 60_000 })
    .toBe('0 1 1');
  terminal.press('echo "status $?" $(stty -a | grep -Eow -- "-?(icanon|echo)")', 'Enter');
  await terminal.shows(`status ${status} icanon echo`);
}

it('plays, survives a resize, and leaves a position that play and hint read', async () => {
  const terminal = await startGame();
  terminal.press('Right', '3');
  await terminal.shows('Clash: 3 is twice');
  expect(terminal.screen('-e')).toContain('[31m');
  terminal.press('u', 'p', '7', '8', 'h');
  await terminal.shows('Look at');
  terminal.resize(30, 10);
  await terminal.shows('too small');
  terminal.resize(120, 45);
  await terminal.shows(/│ 7 8 {3}│/);
  terminal.press('q');
  await terminal.shows(SAVED_4);
  await expectRestored(terminal, 0);

  const [saved] = /^\{.*\}/m.exec(terminal.screen());
  expect(JSON.parse(solve(['sudoku', 'hint', saved, '-f', 'json']).stdout).hint).toBe('steps');
  writeFileSync(join(terminal.folder, 'game.json'), saved);
  terminal.press('solve sudoku play game.json', 'Enter');
  await terminal.shows('r1c2, pen, 48 to go, marks 78');
});

it.each([
  ['Ctrl-C', 130],
  ['SIGTERM', 143],
  ['SIGQUIT', 131],
  ['SIGHUP', 129],
])('restores the terminal and prints the position on %s', async (cause, status) => {
  const terminal = await startGame();
  if (cause === 'Ctrl-C') terminal.press('C-c');
  else process.kill(terminal.pid, cause);
  await terminal.shows(SAVED_4);
  await expectRestored(terminal, status);
});

it('does so on an error too, and shows the error', async () => {
  const terminal = openTerminal();
  writeFileSync(
    join(terminal.folder, 'fault.cjs'),
    "process.on('SIGWINCH', () => { throw new Error('a fault'); });",
  );
  terminal.press(`node -r ./fault.cjs solve sudoku play ${UNIQUE}`, 'Enter');
  await terminal.shows('49 to go');
  terminal.resize(100, 30);
  await terminal.shows(/\{"puzzle".*internal error: a fault/s);
  await expectRestored(terminal, 70);
});

it('saves to its file when the terminal closes', async () => {
  const terminal = await startGame('-o game.json');
  const file = join(terminal.folder, 'game.json');
  terminal.close();
  await expect
    .poll(() => existsSync(file) && readFileSync(file, 'utf8'), { timeout: 60_000 })
    .toMatch(SAVED_4);
});

it('gives the terminal back on Ctrl-Z, and goes on after fg', async () => {
  const terminal = await startGame();
  terminal.press('C-z');
  await terminal.shows('Stopped');
  await expectRestored(terminal, 148);
  terminal.press('fg', 'Enter');
  await terminal.shows('48 to go');
  terminal.press('Right', '8');
  await terminal.shows('47 to go');
});

it('takes a puzzle from a pipe, and prints the position into a file, without colour', async () => {
  const terminal = openTerminal();
  terminal.press(`echo ${UNIQUE} | NO_COLOR=1 solve sudoku play > game.json; cat game.json`, 'Enter');
  await terminal.shows('49 to go');
  terminal.press('3');
  await terminal.shows('3!');
  expect(terminal.screen('-e')).not.toMatch(/\[3[1-7]m/);
  terminal.press('4', 'q');
  await terminal.shows(SAVED_4);
});

it('checks a puzzle as it is typed, and makes new ones', async () => {
  const terminal = openTerminal();
  terminal.press('solve sudoku play; solve sudoku play; solve sudoku play --seed 5 --size 6', 'Enter');
  await terminal.shows('Type in the clues');
  terminal.press('-l', UNIQUE);
  await terminal.shows('Exactly one solution');
  terminal.press('Enter');
  await terminal.shows('49 to go');
  terminal.press('q');
  await terminal.shows('Type in the clues');
  terminal.press('n');
  await terminal.shows(/\d\d to go/);
  terminal.press('q');
  await terminal.shows(/^ 6 ┃.*\n +┗/m);
  terminal.press('q');
  await terminal.shows(solve(['sudoku', 'generate', '--seed', '5', '--size', '6']).stdout.trim());
});

it('plays a new puzzle of a kind, and leaves with its link', async () => {
  const terminal = openTerminal();
  terminal.press('solve sudoku play --kind thermo --size 6 --seed 3', 'Enter');
  await terminal.shows(/[►◄▲▼]/);
  terminal.press('l');
  await terminal.shows('https://sudokupad.app/fpuzzles');
  const made = solve(['sudoku', 'generate', '--kind', 'thermo', '--size', '6', '--seed', '3', '-f', 'json']);
  const [saved] = /^\{.*\}/m.exec(terminal.screen());
  expect(JSON.parse(made.stdout)).toMatchObject(JSON.parse(saved));
});

it('opens the position of a lesson', async () => {
  const terminal = openTerminal();
  terminal.press('solve sudoku learn x-wing --play', 'Enter');
  await terminal.shows('Find the next step');
  terminal.press('h', 'h');
  await terminal.shows(/Look at.*X-Wing/s);
});

it.each([
  ['Ctrl-C', 130],
  ['SIGTERM', 143],
])('ends on %s while it proves a slow puzzle', async (cause, status) => {
  const terminal = openTerminal();
  writeFileSync(join(terminal.folder, 'slow.json'), JSON.stringify(SLOW));
  terminal.press(`sh -c 'echo $$ > pid; exec solve sudoku play slow.json'`, 'Enter');
  await terminal.shows('checking that the puzzle has one solution');
  if (cause === 'Ctrl-C') terminal.press('C-c');
  else process.kill(Number(readFileSync(join(terminal.folder, 'pid'), 'utf8')), cause);
  await expectRestored(terminal, status);
  expect(terminal.screen()).not.toContain('"puzzle"');
});

it('ends on Ctrl-C while it looks for a hint, and keeps the position', async () => {
  const terminal = openTerminal();
  // The tutor reads the clock as it works, so this holds it for as long as the test needs.
  writeFileSync(
    join(terminal.folder, 'stall.cjs'),
    `const fs = require('node:fs');
    const { uptime } = process;
    process.uptime = () => {
      if (fs.existsSync('stall')) for (fs.writeSync(1, '\\rstalled'); ; );
      return uptime();
    };`,
  );
  terminal.press(`node -r ./stall.cjs solve sudoku play ${UNIQUE}`, 'Enter');
  await terminal.shows('49 to go');
  terminal.press('4');
  await terminal.shows('48 to go');
  writeFileSync(join(terminal.folder, 'stall'), '');
  terminal.press('h');
  await terminal.shows('stalled');
  terminal.press('C-c');
  await terminal.shows(SAVED_4);
  await expectRestored(terminal, 130);
});
