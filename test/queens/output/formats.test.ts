import { Chalk } from 'chalk';
import { expect, it } from 'vitest';
import { constructPlacement } from '../../../src/queens/engines/find-one.ts';
import { makeBoard } from '../../../src/queens/model/board.ts';
import { formatterFor } from '../../../src/queens/output/formats.ts';
import { TerminalView } from '../../../src/queens/output/terminal-view.ts';
import { solveNQueens } from '../../../src/textbook/queens.ts';

it('wraps the list, and draws the first board under it', () => {
  const view = new TerminalView(makeBoard(6), { width: 41 });
  const pieces = solveNQueens(6).flatMap((placement) => view.add(Int32Array.from(placement)));
  expect(pieces.join('') + view.end()).toBe(`[[1, 3, 5, 0, 2, 4], [2, 5, 1, 4, 0, 3],
 [3, 0, 4, 1, 5, 2], [4, 2, 0, 5, 3, 1]]

. Q . . . .
. . . Q . .
. . . . . Q
Q . . . . .
. . Q . . .
. . . . Q .

4 placements listed; the first is drawn.
`);
});

it.each([13, 40, 80, 110, 111, 112])('breaks a wide placement between numbers, at width %i', (width) => {
  const placement = [...constructPlacement(30)];
  const view = new TerminalView(makeBoard(30), { width });
  const [list] = (view.add(Int32Array.of(...placement, ...placement)) + view.end()).split('\n\n');
  expect(JSON.parse(list)).toEqual([placement, placement]);
  expect(list.split('\n').filter((line) => line.length > width)).toEqual([]);
});

it('hands over large boards one at a time, since a batch of them may not fit in a string', () => {
  const placement = constructPlacement(200);
  const pieces = [...formatterFor('board', makeBoard(200)).add(Int32Array.of(...placement, ...placement))];
  expect(pieces.filter(Boolean).map((piece) => piece.length)).toEqual([80_000, 80_001]);
});

it('tells given queens from found ones by colour, and keeps the characters', () => {
  const colours = new Chalk({ level: 1 });
  const [text] = formatterFor('board', makeBoard(4, [[0, 1]]), colours).add(Int32Array.of(1, 3, 0, 2));
  expect(text.split('\n').slice(0, 2)).toEqual([
    colours.dim('. ') + colours.bold('Q') + colours.dim(' . .'),
    colours.dim('. . . ') + colours.bold.cyan('Q'),
  ]);
});

it('shows an empty list on a terminal', () => {
  expect(new TerminalView(makeBoard(3), { width: 80 }).end()).toBe('[]\n');
});
