/** The moves of a logical solve, as words, records and views. */

import type { ChalkInstance } from 'chalk';
import { range } from '../../runtime/range.ts';
import { capitalised, counted, wrapLine } from '../../text/wording.ts';
import { regionBoardText } from '../draw/board-text.ts';
import type { BoardView } from '../draw/view.ts';
import { groupSize } from '../logic/groups.ts';
import { hardestMoveAt, levelOfMoves, type RegionMove } from '../logic/move.ts';
import { applyMove } from '../logic/techniques.ts';
import type { RegionBoard } from '../model/board.ts';
import { RegionPosition } from '../model/position.ts';
import { squarePairs } from './result.ts';
import type { RegionsStep } from './types.ts';
import { KIND_NOUNS, regionSquareName, shortageText, squareNames, unitNames } from './words.ts';

const LINE_WIDTH = 80;

/** A move, and the board on which it is made. That has a cross on every square that is ruled out. */
interface PlayedMove {
  readonly move: RegionMove;
  readonly board: RegionBoard;
  /** The open squares that the argument starts from. */
  readonly squares: readonly number[];
}

export function playMoves(start: RegionBoard, moves: readonly RegionMove[]): PlayedMove[] {
  const position = RegionPosition.of(start);
  let { queens } = start;
  return moves.map((move) => {
    const crosses = range(start.size ** 2).filter(
      (square) => !position.isOpen(square) && !queens.includes(square),
    );
    const squares = move.consequences ? move.crosses : position.openIn(move.group.kind, move.group.units);
    const played = { move, board: { ...start, queens, crosses }, squares };
    applyMove(position, move);
    if (move.queen !== undefined) queens = [...queens, move.queen];
    return played;
  });
}

export function moveTitle({ technique, group }: RegionMove): string {
  const [noun, coverNoun] = [KIND_NOUNS[group.kind], KIND_NOUNS[group.coverKind]];
  return {
    'last-square': 'Last square',
    confined: `${capitalised(noun)} confined to a ${coverNoun}`,
    group: `${counted(groupSize(group), noun)} in ${counted(groupSize(group), coverNoun)}`,
    'would-empty': `Would empty a ${noun}`,
    'what-if': 'What if',
    trial: 'Trial and error',
  }[technique];
}

/** What a technique is, without giving its squares away. */
export function moveIdea({ technique, group }: RegionMove): string {
  const [noun, coverNoun] = [KIND_NOUNS[group.kind], KIND_NOUNS[group.coverKind]];
  return {
    'last-square': `the ${noun} has just one square left for its queen`,
    confined: `it has room only in one ${coverNoun}, and takes its queen`,
    group: `between them they take all the queens of those ${coverNoun}s`,
    'would-empty': `a queen on some other square would leave the ${noun} with none`,
    'what-if': 'suppose a queen there, and follow it until something has no room',
    trial: 'no short argument is left, so try its squares in turn',
  }[technique];
}

/** The argument of a move that supposes nothing, as a clause. */
function reason(board: RegionBoard, { technique, group, queen, crosses }: RegionMove): string {
  const units = unitNames(board, group.kind, group.units);
  if (queen !== undefined) return `${units} has only ${regionSquareName(board, queen)} left`;
  if (technique === 'would-empty')
    return `a queen on ${squareNames(board, crosses, 'or')} would rule out every square left in ${units}`;
  const covers = unitNames(board, group.coverKind, group.covers);
  const coverNoun = KIND_NOUNS[group.coverKind];
  return technique === 'confined'
    ? `${units} has room only in ${covers}, so it takes the queen of that ${coverNoun}`
    : `${units} have room only in ${covers}, so they take the queens of those ${coverNoun}s`;
}

function consequenceLine(board: RegionBoard, move: RegionMove): string {
  if (move.queen !== undefined) return `Then ${reason(board, move)}, which gets a queen.`;
  if (move.technique === 'would-empty') return `Then ${reason(board, move)}, so none stands there.`;
  return `Then ${reason(board, move)}. That rules out ${squareNames(board, move.crosses)}.`;
}

/** Why the move works, and what to mark. A what-if has a line for each link. */
export function moveLines({ move, board, squares }: PlayedMove): string[] {
  const { technique, group, queen, crosses, consequences } = move;
  const crossOut = `Cross out ${squareNames(board, crosses)}.`;
  if (consequences) {
    return [
      `Suppose a queen on ${squareNames(board, crosses)}.`,
      ...consequences.map((next) => consequenceLine(board, next)),
      `But then ${shortageText(board, group)}. ${crossOut}`,
    ];
  }
  if (queen === undefined) return [`${capitalised(reason(board, move))}. ${crossOut}`];
  if (technique !== 'trial') return [`${capitalised(reason(board, move))}. Place a queen there.`];
  const left = `${counted(squares.length, 'square')} left in ${unitNames(board, group.kind, group.units)}`;
  return [`Of the ${left}, only ${regionSquareName(board, queen)} leads to a solution. Place a queen there.`];
}

export function moveRecord(played: PlayedMove): RegionsStep {
  const { move, board, squares } = played;
  return {
    technique: move.technique,
    title: moveTitle(move),
    text: moveLines(played).join('\n'),
    squares: squarePairs(board, squares),
    queens: squarePairs(board, move.queen === undefined ? [] : [move.queen]),
    crosses: squarePairs(board, move.crosses),
  };
}

export function moveView({ move: { queen, crosses }, board, squares }: PlayedMove): BoardView {
  const queens = queen === undefined ? [] : [queen];
  return {
    board: { ...board, queens: [...board.queens, ...queens], crosses: [...board.crosses, ...crosses] },
    pointed: squares,
    stressed: [...queens, ...crosses],
    isNumbered: true,
  };
}

/** `mention` writes the words that point at a step, given its number. */
export function levelLine(
  moves: readonly RegionMove[],
  mention: (words: string, step: number) => string = (words) => words,
): string {
  const step = hardestMoveAt(moves) + 1;
  const hardest =
    step > 0 ? ` Hardest step: ${mention(`${moveTitle(moves[step - 1])} (step ${step})`, step)}.` : '';
  return `Level: ${levelOfMoves(moves)}.${hardest}`;
}

export interface StepLook {
  /** Draws the board at each move. */
  readonly boards?: boolean;
  readonly colours: ChalkInstance;
}

export const MOVE_LEGEND = '? marks the squares that a step is about, and ! its new queen or crosses.';

export const wrappedLines = (lines: readonly string[], indent = ''): string[] =>
  lines.flatMap((line) => wrapLine(indent + line, LINE_WIDTH));

/** Each move under its title, numbered if there are several. */
export function movesText(played: readonly PlayedMove[], { boards, colours }: StepLook): string[] {
  const width = played.length > 1 ? `${played.length}. `.length : 0;
  const indent = ' '.repeat(width);
  return played.flatMap((step, at) => [
    colours.bold((width > 0 ? `${at + 1}. `.padStart(width) : '') + moveTitle(step.move)),
    ...wrappedLines(moveLines(step), indent),
    ...(boards ? ['', regionBoardText(moveView(step), colours), ''] : []),
  ]);
}
