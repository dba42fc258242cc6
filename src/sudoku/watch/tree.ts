/** The guess tree of the textbook search: a node for each guess, with the board that the strategies make of it. */

import { coordinateLabels } from '../../draw/coordinates.ts';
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
import { drawerOf, type TreeDrawer, type TreeSettings } from '../../draw/tree/picture.ts';
import type { TreePainter } from '../../draw/tree/style.ts';
import type { SearchEvent } from '../../textbook/sudoku/search.ts';
import { strategiesFor } from '../../textbook/sudoku/strategies.ts';
import { boardShapes } from '../draw/board.ts';
import { marginOf } from '../draw/outside.ts';
import type { Grid, Puzzle } from '../model/puzzle.ts';
import { numberedBoard } from '../output/numbered-board.late.ts';
import { type GuessNode, sudokuNarrator, valuesAt } from './narrator.ts';
import type { StrategiesOption } from './strategies-option.ts';
import { blamedCells, TextbookWords } from './words.ts';

const READABLE_NODES = 64;
const PIXELS_PER_CELL = 18;
const LEAST_BOARD_SIDE = 96;

const NEW_DIGIT: TextStyle = { size: 32, colour: '#154a9c', anchor: 'middle' };
const OLD_DIGIT: TextStyle = { ...NEW_DIGIT, colour: '#8a8a8a' };
const GUESS_RING = { fill: '#ffe27a', stroke: { colour: '#000000', width: 2.5 } };

/** Of a board, in its own units: room for its coordinates. */
const BORDER = 30;

export function sudokuTreeDrawer(
  puzzle: Puzzle,
  settings: TreeSettings & StrategiesOption,
): TreeDrawer<SearchEvent> {
  const words = new TextbookWords(puzzle);
  const views = {
    painter: painterFor(words),
    narrator: sudokuNarrator(words, strategiesFor(words.board, settings.strategies)),
    readableNodes: READABLE_NODES,
  };
  return drawerOf<GuessNode, SearchEvent>({ passes: [] }, views, settings, (recorder, event) => {
    const node = recorder.state;
    switch (event.kind) {
      case 'guess': {
        const guess = { cell: event.cell, before: event.candidates, after: event.digit };
        return recorder.enter({ parent: node, guess, passes: [] });
      }
      case 'pass':
        node.passes.push({ strategy: event.strategy, changes: event.changes });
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

function painterFor(words: TextbookWords): TreePainter<GuessNode> {
  const { puzzle, coordinates, cellOf } = words;
  const { layout, clues, symbols } = puzzle;
  const { size } = layout;
  const margin = marginOf(layout);
  const side = size * CELL + 2 * margin + BORDER;
  const boardSide = Math.max(LEAST_BOARD_SIDE, Math.round((side / CELL) * PIXELS_PER_CELL));

  const gridAt = (node: GuessNode | undefined): Grid =>
    node ? words.solvedIn(valuesAt(node, words.start)) : clues;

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
      `<g transform="scale(${(boardSide / side).toFixed(4)}) translate(${margin + BORDER} ${margin + BORDER})"><use href="#board"/>`,
      contradiction ? `<path d="${shades.join('')}" fill="#e02010" fill-opacity=".28"/>` : '',
      `${shapesMarkup([...ring, ...digitShapes(node)])}</g>`,
    ].join('');
  }

  const paper = { path: box([-margin, -margin], side - BORDER, side - BORDER), fill: '#ffffff' };
  return {
    title: 'The guess tree',
    key: 'Each guess is circled. The digits that follow from it are blue, and earlier ones are grey.',
    meanings: {
      pruned: 'the strategies reach a contradiction, in the shaded cells',
      dead: 'no contradiction yet, but every guess below fails',
    },
    boardSide,
    definitions: `<g id="board">${shapesMarkup([paper, coordinateLabels(coordinates, margin, 24), ...boardShapes({ ...puzzle, candidates: undefined }, { cropped: true })])}</g>`,
    isLastChild: ({ guess }) => guess?.before.at(-1) === guess?.after,
    label: ({ guess }) => (guess ? words.guess(guess) : 'start'),
    reason: ({ contradiction }) => contradiction && words.contradiction(contradiction),
    boardMarkup,
    boardLines: (node) => numberedBoard(puzzle, { solution: gridAt(node) }, coordinates).split('\n'),
  };
}
