/** A small game on `solve-puzzles/core`: it makes a puzzle, takes entries, shows clashes and highlights a hint. */
import {
  type GeneratedSudoku,
  generateSudokus,
  hintSudoku,
  inspectSudoku,
  type Level,
  type SudokuKind,
} from 'solve-puzzles/core';
import { Board, type Hint, indexOf } from './board.ts';

interface Game {
  readonly puzzle: GeneratedSudoku;
  /** One character a cell, with a dot where the player has written nothing. */
  readonly progress: string;
}

const MOST_UNDOS = 200;
/** A link that ends in `?seed=7` gives everyone the same puzzle, and has a saved game of its own. */
const SEED = /[?&]seed=(\d{1,15})(&|$)/.exec(location.search)?.[1];
const STORAGE_KEY = `sudoku-page ${SEED ?? ''}`;
const SETTINGS_KEY = `${STORAGE_KEY} settings`;

const element = <Kind extends HTMLElement>(id: string): Kind => document.getElementById(id) as Kind;

function say(message: string): void {
  element('message').replaceChildren(message);
  element('message').scrollTop = 0;
}

const board = new Board(element('board'));
const marksBox = element<HTMLInputElement>('marks');
const menus = [element<HTMLSelectElement>('kind'), element<HTMLSelectElement>('difficulty')];

/** The game after each move, the present one last. A new puzzle is a move too, so Undo brings the old one back. */
let games = savedGames();
let hint: Hint | undefined;

function savedGames(): Game[] {
  try {
    const saved: Game[] = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '[]');
    const { puzzle, progress } = saved[saved.length - 1];
    return inspectSudoku(puzzle, { progress }).message ? [] : saved;
  } catch {
    return [];
  }
}

function restoreSettings(): void {
  try {
    const saved = JSON.parse(localStorage.getItem(SETTINGS_KEY) ?? '{}');
    marksBox.checked = saved.marks === true;
    for (const menu of menus)
      for (const option of menu.options) if (option.value === saved[menu.id]) option.selected = true;
  } catch {
    // The defaults will do.
  }
}

function save(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    element('message').append(' This browser does not let the game be saved.');
  }
}

function moveTo(next: Game[], message?: string): void {
  games = next.slice(-MOST_UNDOS);
  hint = undefined;
  draw(message);
  save(STORAGE_KEY, games);
}

function draw(message = hint?.text): void {
  const { puzzle, progress } = games[games.length - 1];
  const position = inspectSudoku(puzzle, { progress });
  board.draw({ puzzle, progress, position, hint, showsMarks: marksBox.checked });
  element('apply').hidden = !hint?.placements?.length;
  element<HTMLButtonElement>('undo').disabled = games.length < 2;
  const faults = [
    ...position.clashes.map(({ cells }) => `${cells.join(' and ')} clash.`),
    ...position.broken.map(({ cells }) => `A rule is broken at ${cells.join(', ')}.`),
  ];
  say(position.solved ? 'Solved. Well done!' : (message ?? [...new Set(faults)].join(' ')));
}

async function newPuzzle(seed?: number): Promise<void> {
  say('Making a puzzle…');
  element<HTMLButtonElement>('new').disabled = true;
  const difficulty = element<HTMLSelectElement>('difficulty').value as Level;
  const kind = (element<HTMLSelectElement>('kind').value || undefined) as SudokuKind | undefined;
  const symmetry = kind ? undefined : 'rotate180';
  try {
    for await (const puzzle of generateSudokus({ kind, difficulty, symmetry, seed, timeout: 20 })) {
      const undo = games.length > 0 ? ' Undo brings the last puzzle back.' : '';
      moveTo([...games, { puzzle, progress: '.'.repeat(81) }], `Choose a cell, and type a digit.${undo}`);
    }
  } catch (error) {
    say(`No puzzle was made: ${(error as Error).message}.`);
  }
  element<HTMLButtonElement>('new').disabled = false;
}

function enter(cell: number | undefined, symbol: string): void {
  const game = games.at(-1);
  if (!game || cell === undefined) say('Choose a cell first.');
  else if (game.puzzle.puzzle[cell] !== '.') say('That digit is given.');
  else if (game.progress[cell] !== symbol) {
    const progress = game.progress.slice(0, cell) + symbol + game.progress.slice(cell + 1);
    moveTo([...games, { ...game, progress }]);
  }
}

for (const symbol of '123456789.') {
  const button = element('digits').appendChild(document.createElement('button'));
  button.textContent = symbol === '.' ? '×' : symbol;
  button.ariaLabel = symbol === '.' ? 'Erase' : symbol;
  button.onclick = () => enter(board.selected, symbol);
}

document.onkeydown = (event) => {
  const { key, target } = event;
  // The browser keeps its shortcuts, and a menu its arrows.
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  if (/^[1-9]$/.test(key)) enter(board.selected, key);
  else if (['Backspace', 'Delete', '0'].includes(key)) enter(board.selected, '.');
  else if (target instanceof HTMLSelectElement || !board.move(key)) return;
  event.preventDefault();
};

element('hint').onclick = () => {
  const game = games.at(-1);
  if (!game) return;
  hint = hintSudoku(game.puzzle, { progress: game.progress, style: 'player' });
  draw();
};

element('apply').onclick = () => {
  for (const { cell, digit } of hint?.placements ?? []) enter(indexOf(cell), String(digit));
};

element('undo').onclick = () => moveTo(games.slice(0, -1));
element('new').onclick = () => newPuzzle();
marksBox.onchange = () => games.length > 0 && draw();
document.onchange = () =>
  save(SETTINGS_KEY, { kind: menus[0].value, difficulty: menus[1].value, marks: marksBox.checked });

restoreSettings();
if (games.length > 0) draw();
else void newPuzzle(SEED === undefined ? undefined : Number(SEED));
