import { stripVTControlCharacters } from 'node:util';
import { coloursFor } from '../../../../src/draw/colours.ts';
import { readItem } from '../../../../src/pipeline/api.ts';
import { finish } from '../../../../src/runtime/pausable.ts';
import { paletteOf } from '../../../../src/sudoku/commands/play/canvas.ts';
import { commandFor } from '../../../../src/sudoku/commands/play/keys.ts';
import { screenLines } from '../../../../src/sudoku/commands/play/screen.ts';
import { openGame } from '../../../../src/sudoku/commands/play/state.ts';
import { update } from '../../../../src/sudoku/commands/play/update.ts';
import { sudoku } from '../../../../src/sudoku/game.ts';

const NAMES = {
  '<': 'left',
  '>': 'right',
  '^': 'up',
  v: 'down',
  '\n': 'return',
  '\b': 'backspace',
  ' ': 'space',
};

export function open(input) {
  const { puzzle, progress } = readItem(sudoku, input, {}).entry;
  return finish(openGame(puzzle, progress));
}

export const press = (start, keys) =>
  [...keys].reduce(
    (state, key) => update(state, commandFor({ name: NAMES[key], sequence: key }, state.puzzle.symbols)),
    start,
  );

export const drawn = (state, columns = 80, rows = 24, colour = true) =>
  screenLines(state, { columns, rows }, paletteOf(coloursFor(true), colour));
export const text = (state, columns?, rows?) =>
  stripVTControlCharacters(drawn(state, columns, rows).join('\n'));
