/** Why the steps work that use irregular regions and further constraints. */

import { capitalised, listed } from '../../../text/wording.ts';
import { constraintName } from '../../constraints/describe.ts';
import { forPlayers } from '../../constraints/index.ts';
import type { ForcingNet, PlayerStep } from '../../logic/player/step.ts';
import type { CommonPeer, ConstraintUse, Leftovers } from '../../logic/player/variant-step.ts';
import { houseName, housesName } from '../../model/names.ts';
import type { Move } from '../moment.ts';
import { removalWords } from './removals.ts';
import { bothOrAll, type Scene } from './scene.ts';
import { sumName } from './sums.ts';
import { techniqueTitle } from './titles.ts';

export function constraintWords(
  { constraint, cells, reason }: ConstraintUse,
  { eliminations }: Move,
  scene: Scene,
): string {
  if (reason) return reason;
  const { grid, board } = scene.position;
  const { layout } = board.geometry;
  const rule = `${capitalised(constraintName(constraint, layout))} says that ${forPlayers(constraint).sentence(constraint, layout)}.`;
  if (cells.length === 1) return rule;
  const stateOf = (cell: number): string => {
    if (grid[cell] !== 0) return scene.placement({ cell, digit: grid[cell] });
    return scene.options(cell).length === board.size ? scene.cell(cell) : scene.withOptions(cell);
  };
  const state = listed(cells.map(stateOf));
  return cells.includes(eliminations[0].cell)
    ? `${rule} Go through the ways to keep it with ${state}. A candidate that is in none of them can go.`
    : `${rule} Go through the ways to keep it with ${state}. A candidate elsewhere can go if each of them has its digit in a cell that it sees.`;
}

export function commonPeerWords({ house, digit, cells }: CommonPeer, scene: Scene): string {
  const symbol = scene.digit(digit);
  return `In ${houseName(house)}, the ${symbol} can only go in ${scene.cells(cells, 'or')}. A cell that sees ${bothOrAll(cells)} of them cannot be ${symbol}.`;
}

export function leftoversWords(
  { lines, regions, inLines, inRegions, digit }: Leftovers,
  scene: Scene,
): string {
  const law =
    `The digits of ${housesName(lines)} are the same as those of ${housesName(regions)}. Leave out the cells that ` +
    `they share, and the digits in ${scene.cells(inLines)} are the same as those in ${scene.cells(inRegions)}.`;
  if (digit === undefined) return `${law} A digit that one side cannot have goes from the other.`;
  const { position } = scene;
  const target = inLines.some((cell) => position.grid[cell] === digit) ? inRegions : inLines;
  const places = target.filter((cell) => position.has(cell, digit));
  const symbol = scene.digit(digit);
  const seeing =
    places.length > 1 ? ` A cell that sees ${bothOrAll(places)} of them cannot be ${symbol}.` : '';
  return `${law} One side has a ${symbol}, so the other needs it too, in ${scene.cells(places, 'or')}.${seeing}`;
}

export function forcingNetWords({ supposed, steps, end }: ForcingNet, scene: Scene): string[] {
  const effect = ({ placements: [placed], eliminations }: PlayerStep): string =>
    placed
      ? `${scene.cell(placed.cell)} is ${scene.digit(placed.digit)}`
      : `remove ${removalWords(eliminations, scene)}`;
  const nothing =
    'cell' in end
      ? `no digit for ${scene.cell(end.cell)}`
      : `no place for ${scene.digit(end.digit)} in ${houseName(end.house)}`;
  return [
    `Suppose ${scene.cell(supposed.cell)} is ${scene.digit(supposed.digit)}.${steps.length > 0 ? ' Then:' : ''}`,
    ...steps.map((step) => `  ${effect(step)} (${causeWords(step, scene)})`),
    `That leaves ${nothing}, so the supposition is false.`,
  ];
}

function causeWords({ technique, evidence }: PlayerStep, scene: Scene): string {
  const title = techniqueTitle(technique, 'player').toLowerCase();
  switch (evidence.kind) {
    case 'sum':
      return evidence.struck ? `${title} in ${sumName(evidence.sum, scene)}` : sumName(evidence.sum, scene);
    case 'constraint':
      return constraintName(evidence.constraint, scene.position.board.geometry.layout);
    case 'intersection':
      return `${technique} from ${houseName(evidence.base)}`;
    default:
      return 'house' in evidence ? `${title} in ${houseName(evidence.house)}` : title;
  }
}
