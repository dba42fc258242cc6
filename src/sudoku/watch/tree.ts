/** The guess tree of the textbook search: a node for each guess, with the board that the strategies make of it. */

import {
  box,
  CELL,
  centredLabel,
  centreOf,
  circle,
  cornerOf,
  type Shape,
  type TextStyle,
} from '../../draw/shapes.ts';
import { shapesMarkup } from '../../draw/svg.ts';
import { drawerOf, type TreeDrawer } from '../../draw/tree/picture.ts';
import { TreeRecorder } from '../../draw/tree/recorder.ts';
import type { TreePainter } from '../../draw/tree/style.ts';
import type { Change, Contradiction, SearchEvent } from '../../textbook/sudoku/search.ts';
import { boardShapes } from '../draw/board.ts';
import { marginOf } from '../draw/outside.ts';
import { type Grid, type Puzzle, textbookCellName } from '../model/puzzle.ts';
import { boardText } from '../output/board-text.ts';
import { describeContradiction, spellerFor } from './trace.ts';

const READABLE_NODES = 64;
const PIXELS_PER_CELL = 18;
const LEAST_BOARD_SIDE = 96;

const NEW_DIGIT: TextStyle = { size: 32, colour: '#154a9c', anchor: 'middle' };
const OLD_DIGIT: TextStyle = { ...NEW_DIGIT, colour: '#8a8a8a' };
const GUESS_RING = { fill: '#ffe27a', stroke: { colour: '#000000', width: 2.5 } };

interface GuessNode {
  readonly parent?: GuessNode;
  readonly guess?: Change;
  /** What the strategies did after the guess, in order. */
  readonly changes: Change[];
  contradiction?: Contradiction;
}

export function sudokuTreeDrawer(puzzle: Puzzle, depth?: number): TreeDrawer<SearchEvent> {
  const recorder = new TreeRecorder<GuessNode>({ changes: [] }, READABLE_NODES, depth);
  return drawerOf(recorder, painterFor(puzzle), (event: SearchEvent) => {
    const node = recorder.state;
    switch (event.kind) {
      case 'guess': {
        const guess = { cell: event.cell, before: event.candidates, after: event.digit };
        return recorder.enter({ parent: node, guess, changes: [] });
      }
      case 'pass':
        node.changes.push(...event.changes);
        return;
      case 'dead-end':
        node.contradiction = event.contradiction;
        return recorder.end('pruned');
      case 'solution':
        return recorder.end('solved');
      case 'backtrack':
        return recorder.leave();
    }
  });
}

function painterFor(puzzle: Puzzle): TreePainter<GuessNode> {
  const { layout, clues, symbols } = puzzle;
  const { size } = layout;
  const margin = marginOf(layout);
  const side = size * CELL + 2 * margin;
  const boardSide = Math.max(LEAST_BOARD_SIDE, Math.round((side / CELL) * PIXELS_PER_CELL));
  const spell = spellerFor(symbols);
  const cellNames = Array.from(clues, (_, cell) => textbookCellName(cell, size));
  const cellOf = (name: string): number => cellNames.indexOf(name);

  /** The cells that are solved at a node. One that lost its last candidate is blank again. */
  function gridAt(node: GuessNode | undefined): Grid {
    if (!node) return clues.slice();
    const grid = gridAt(node.parent);
    for (const { cell, after } of node.guess ? [node.guess, ...node.changes] : node.changes) {
      grid[cellOf(cell)] = after.length === 1 ? symbols.indexOf(spell(after)) + 1 : 0;
    }
    return grid;
  }

  function digitShapes(node: GuessNode): Shape[] {
    const [before, after] = [gridAt(node.parent), gridAt(node)];
    const filled = [...after.keys()].filter((cell) => after[cell] !== 0 && clues[cell] === 0);
    const digits = (cells: number[], style: TextStyle): Shape => ({
      labels: cells.map((cell) => centredLabel(symbols[after[cell] - 1], centreOf(cell, size), style)),
      style,
    });
    return [
      digits(
        filled.filter((cell) => before[cell] !== 0),
        OLD_DIGIT,
      ),
      digits(
        filled.filter((cell) => before[cell] === 0),
        NEW_DIGIT,
      ),
    ];
  }

  function boardMarkup(node: GuessNode): string {
    const { guess, contradiction } = node;
    const shades = blamedCells(contradiction).map((name) => box(cornerOf(cellOf(name), size), CELL, CELL));
    const ring = guess
      ? [{ path: circle(centreOf(cellOf(guess.cell), size), 0.46 * CELL), ...GUESS_RING }]
      : [];
    return [
      `<g transform="scale(${(boardSide / side).toFixed(4)}) translate(${margin} ${margin})"><use href="#board"/>`,
      contradiction ? `<path d="${shades.join('')}" fill="#e02010" fill-opacity=".28"/>` : '',
      `${shapesMarkup([...ring, ...digitShapes(node)])}</g>`,
    ].join('');
  }

  const paper = { path: box([-margin, -margin], side, side), fill: '#ffffff' };
  return {
    title: 'The guess tree',
    key: 'Each guess is circled. The digits that follow from it are blue, and earlier ones are grey.',
    meanings: {
      pruned: 'the strategies reach a contradiction, in the shaded cells',
      dead: 'no contradiction yet, but every guess below fails',
    },
    boardSide,
    definitions: `<g id="board">${shapesMarkup([paper, ...boardShapes({ ...puzzle, candidates: undefined }, { cropped: true })])}</g>`,
    isLastChild: ({ guess }) => guess?.before.at(-1) === guess?.after,
    label: ({ guess }) =>
      guess ? `${guess.cell} = ${spell(guess.after)}, of ${spell(guess.before)}` : 'start',
    reason: ({ contradiction }) => contradiction && describeContradiction(contradiction, spell),
    boardMarkup,
    boardLines: (node) => boardText(puzzle, { solution: gridAt(node) }).split('\n'),
  };
}

/** The cells in which a contradiction shows. */
function blamedCells(contradiction: Contradiction | undefined): readonly string[] {
  if (!contradiction) return [];
  if (contradiction.kind === 'no-candidate') return [contradiction.cell];
  return contradiction.kind === 'no-place' ? contradiction.house.cells : contradiction.cells;
}
