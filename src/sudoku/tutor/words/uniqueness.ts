/** Why the patterns work that rely on the puzzle having one solution. */

import { listed } from '../../../text/wording.ts';
import type { Rectangle } from '../../logic/player/step.ts';
import type { Candidate, Escape, Grave, UniqueLoop } from '../../logic/step.ts';
import { houseName, housesName } from '../../model/names.ts';
import { amount, type Scene } from './scene.ts';
import { oneOfThese } from './wings.ts';

export function uniqueLoopWords({ cells, digits, extras, escape: way }: UniqueLoop, scene: Scene): string {
  return (
    `If ${scene.cells(cells)} held only ${scene.digits(digits)}, the two digits could swap places and give a ` +
    `second solution. The puzzle has only one, so ${escapeWords(extras, way, scene)}`
  );
}

export function rectangleWords({ cells, digits, escape: way }: Rectangle, scene: Scene): string {
  const opening =
    `If ${scene.cells(cells)} held only ${scene.digits(digits)}, the two digits could swap places and give a ` +
    'second solution.';
  if (way.type === 'avoidable') {
    const entered = cells.filter((cell) => scene.position.grid[cell] !== 0);
    const need = escapeWords(way.extras, { type: entered.length === 3 ? 1 : 2 }, scene);
    return `${opening} That holds although ${scene.cells(entered)} are filled, since they are not clues. The puzzle has only one, so ${need}`;
  }
  const [digit, other] = (way.digit === digits[0] ? digits : digits.toReversed()).map(scene.digit);
  const confined = `In ${housesName(way.houses)}, the ${digit} can only go in these cells.`;
  const floor = listed(way.floor.map(scene.withOptions));
  if (way.type === 6) {
    const roof = cells.filter((cell) => !way.floor.includes(cell));
    return `${opening} ${confined} So if ${scene.cells(roof, 'or')} were ${digit}, both would be, and ${floor} would be ${other}: just that pattern.`;
  }
  const at = cells.indexOf(way.floor[0]);
  const sides = scene.cells([cells[at ^ 1], cells[at ^ 3]]);
  return `${opening} ${confined} So if ${scene.cell(cells[at ^ 2])} were ${other}, then ${sides} would be ${digit}, and ${floor} would be ${other}: just that pattern.`;
}

export function graveWords({ extras, escape: way }: Grave, scene: Scene): string {
  return (
    `Without the ${extras.length > 1 ? 'candidates' : 'candidate'} ${listed(extras.map(scene.candidate))}, every empty cell would have two candidates, and every ` +
    'missing digit two places in each house. Such a grid never has exactly one solution. ' +
    `This puzzle does, so ${escapeWords(extras, way, scene)}`
  );
}

function escapeWords(extras: readonly Candidate[], way: Escape, scene: Scene): string {
  const cells = [...new Set(extras.map(({ cell }) => cell))];
  const digits = [...new Set(extras.map(({ digit }) => digit))].sort((a, b) => a - b);
  const extrasOf = (cell: number): number[] =>
    extras.filter((extra) => extra.cell === cell).map(({ digit }) => digit);
  const choices = cells.map((cell) => `${scene.cell(cell)} must be ${scene.digits(extrasOf(cell), 'or')}`);
  const need = `${choices.join(', or ')}.`;

  switch (way.type) {
    case 1:
      return need;
    case 2:
      return oneOfThese(cells, digits[0], scene);
    case 3: {
      const { kind, house, cells: others, digits: set } = way.subset;
      const [place, count] = [houseName(house), amount(set.length)];
      return kind === 'naked-set'
        ? `${need} Whichever cell that is, it joins ${listed(others.map(scene.withOptions))} to use up ` +
            `${scene.digits(set)}, so the rest of ${place} cannot have them.`
        : `${need} In ${place}, the digits ${scene.digits(set)} can only go in those two cells and ${scene.cells(others)}. ` +
            `One of the two takes another digit, so these ${count} digits fill the ${count} cells that are left, ` +
            'leaving no room there for any other.';
    }
    case 4: {
      const digit = scene.digit(way.digit);
      return (
        `${need} Also, one of the two is ${digit}, which has no other place in ${houseName(way.house)}. ` +
        'That accounts for both cells, so neither can be anything else.'
      );
    }
  }
}
