/** Why a single is one. A beginner needs these most, so they name the digits on the board that do the ruling out. */

import { range } from '../../../runtime/range.ts';
import type { Candidate, Single } from '../../logic/step.ts';
import type { House } from '../../model/geometry.ts';
import { houseName } from '../../model/names.ts';
import type { Scene } from './scene.ts';

export function singleWords(single: Single, placed: Candidate, scene: Scene): string {
  if (single.kind === 'naked-single') return nakedSingleWords(placed, scene);
  if (single.kind === 'hidden-single') return hiddenSingleWords(single.house, placed, scene);
  const [cell, digit] = [scene.cell(placed.cell), scene.digit(placed.digit)];
  return `The last empty cell of ${houseName(single.house)} is ${cell}, and the one digit missing there is ${digit}.`;
}

function nakedSingleWords({ cell, digit }: Candidate, scene: Scene): string {
  const { grid, board } = scene.position;
  const others = range(board.size)
    .map((index) => index + 1)
    .filter((other) => other !== digit);
  const seen = others.filter((other) => board.geometry.peers[cell].some((peer) => grid[peer] === other));
  const erased = others.filter((other) => !seen.includes(other));
  const reasons = [
    ...(seen.length > 0 ? [`sees the ${seen.length > 1 ? 'digits' : 'digit'} ${scene.digits(seen)}`] : []),
    ...(erased.length > 0 ? [`has already lost ${scene.digits(erased)}`] : []),
  ];
  return `The cell ${scene.cell(cell)} ${reasons.join(', and ')}. That leaves only ${scene.digit(digit)}.`;
}

function hiddenSingleWords(house: House, { cell, digit }: Candidate, scene: Scene): string {
  const { grid, board } = scene.position;
  const copies = [...grid.keys()].filter((other) => grid[other] === digit);
  const blockers: number[] = [];
  const erased: number[] = [];
  const rivals = house.cells.filter((other) => other !== cell && grid[other] === 0);
  for (const rival of rivals) {
    const seen = copies.filter((copy) => board.sees(rival, copy));
    if (seen.length === 0) erased.push(rival);
    else if (!seen.some((copy) => blockers.includes(copy))) blockers.push(seen[0]);
  }

  const symbol = scene.digit(digit);
  const opening = `In ${houseName(house)}, the only place left for ${symbol} is ${scene.cell(cell)}`;
  const others = rivals.length - erased.length === 1 ? 'cell sees' : 'cells see';
  const blocking = scene.cells(
    blockers.sort((a, b) => a - b),
    'or',
  );
  const reasons = [
    ...(erased.length > 0 ? [`${symbol} has already been removed from ${scene.cells(erased)}`] : []),
    ...(blockers.length > 0 ? [`the other empty ${others} the ${symbol} in ${blocking}`] : []),
  ];
  return `${opening}: ${reasons.join(', and ')}.`;
}
