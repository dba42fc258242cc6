/** A small game on `solve-puzzles`: it makes a puzzle, takes entries, shows clashes and highlights a hint. */
import { generateSudokus, hintSudoku, inspectSudoku, type Level } from 'solve-puzzles';
import { Board, type Hint, indexOf } from './board.ts';

const element = <Kind extends HTMLElement>(id: string): Kind => document.getElementById(id) as Kind;

const board = new Board(element('board'));
const marksBox = element<HTMLInputElement>('marks');

let puzzle = '.'.repeat(81);
let entries = [...puzzle];
let hint: Hint | undefined;

function draw(message = hint?.text ?? ''): void {
  const position = inspectSudoku(puzzle, { progress: entries.join('') });
  board.draw({ puzzle, entries, position, hint, showsMarks: marksBox.checked });
  element('apply').hidden = !hint?.placements?.length;
  element('message').textContent = position.solved ? 'Solved. Well done!' : message;
}

async function newPuzzle(seed?: number): Promise<void> {
  draw('Making a puzzle…');
  const difficulty = element<HTMLSelectElement>('difficulty').value as Level;
  for await (const generated of generateSudokus({ difficulty, seed, symmetry: 'rotate180' })) {
    puzzle = generated.puzzle;
  }
  entries = [...puzzle];
  hint = undefined;
  draw('Choose a cell, and type a digit.');
}

function enter(cell: number, symbol: string): void {
  if (puzzle[cell] === '.') entries[cell] = symbol;
  hint = undefined;
  draw();
}

for (const symbol of '123456789.') {
  const button = element('digits').appendChild(document.createElement('button'));
  button.textContent = symbol === '.' ? '×' : symbol;
  button.ariaLabel = symbol === '.' ? 'Erase' : symbol;
  button.onclick = () => enter(board.selected, symbol);
}

element('board').onkeydown = ({ key }) => {
  if (/^[1-9]$/.test(key)) enter(board.selected, key);
  else if (['Backspace', 'Delete', '0'].includes(key)) enter(board.selected, '.');
};

element('hint').onclick = () => {
  hint = hintSudoku(puzzle, { progress: entries.join(''), style: 'player' });
  draw();
};

element('apply').onclick = () => {
  for (const { cell, digit } of hint?.placements ?? []) enter(indexOf(cell), String(digit));
};

element('new').onclick = () => newPuzzle();
marksBox.onchange = () => draw();

// A link that ends in `?seed=7` gives everyone the same puzzle.
const seed = new URLSearchParams(location.search).get('seed') ?? '';
void newPuzzle(/^\d{1,15}$/.test(seed) ? Number(seed) : undefined);
