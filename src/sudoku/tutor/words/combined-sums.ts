/** Why the steps work that join several sums, or two sets of houses. */

import { capitalised, listed } from '../../../text/wording.ts';
import type { Equation, Term } from '../../logic/variants/statements.ts';
import type { BoundedGroup, CombinedSum, SetEquivalence } from '../../logic/variants/step.ts';
import type { House } from '../../model/cells.ts';
import { housesName } from '../../model/names.ts';
import { sourcesName } from './links.ts';
import { amount, type Scene } from './scene.ts';

/** `r1c1 + 2×r1c2 = r4c1 + 5`. */
function equationText({ terms, total }: Equation, scene: Scene): string {
  const side = (sign: number): string =>
    terms
      .filter(({ times }) => times * sign > 0)
      .map(({ cell, times }: Term) => (Math.abs(times) > 1 ? `${Math.abs(times)}×` : '') + scene.cell(cell))
      .join(' + ');
  const [left, right] = [side(1), side(-1)];
  if (!left || !right) return `${left || right} = ${left ? total : -total}`;
  return total < 0 ? `${right} = ${left} + ${-total}` : `${left} = ${right}${total > 0 ? ` + ${total}` : ''}`;
}

/** `rows 1 and 2 and boxes 4 and 6`. */
function housesText(houses: readonly House[]): string {
  const kinds = [...new Set(houses.map(({ kind }) => kind))];
  return listed(
    kinds.map((kind) =>
      housesName(houses.filter((house) => house.kind === kind).sort((a, b) => a.index - b.index)),
    ),
  );
}

/** For a line of a what-if: `r1c1 + r1c2 = 7, from box 1 and the arrow at r1c3-r2c3`. */
export function combinedSumName({ houses, equations, result }: CombinedSum, scene: Scene): string {
  const constraints = equations.map(({ equation }) => equation.constraint);
  const sums = constraints.length > 2 ? 'the sums there' : sourcesName([{ constraints }], scene);
  return `${equationText(result, scene)}, from ${housesText(houses.map(({ house }) => house))} and ${sums}`;
}

export function combinedSumWords({ houses, equations, result, groups }: CombinedSum, scene: Scene): string[] {
  const { size } = scene.position.board;
  const houseLines = [1, -1].flatMap((sign) => {
    const own = houses.filter((part) => part.sign === sign).map(({ house }) => house);
    const total = (own.length * size * (size + 1)) / 2;
    return own.length > 0 ? `the digits of ${housesText(own)} add up to ${total}` : [];
  });
  const equationLines = equations.map(({ equation }) => {
    const name = sourcesName([{ constraints: [equation.constraint] }], scene);
    return `${name}: ${equationText(equation, scene)}`;
  });
  const parts = [...houseLines, ...equationLines];
  const cells = result.terms.map(({ cell }) => cell);
  const isFilled = (cell: number): boolean => scene.position.grid[cell] !== 0;
  const usesDigits =
    houses.some(({ house }) => house.cells.some(isFilled)) ||
    equations.some(({ equation }) => equation.terms.some(({ cell }) => isFilled(cell)));
  const rest = `${usesDigits ? 'With the digits already there, that' : 'That'} leaves ${equationText(result, scene)}.`;
  const opening =
    parts.length === 1
      ? [`Take ${parts[0]}.${usesDigits ? ` ${rest}` : ''}`]
      : ['Combine these sums:', ...parts.map((part) => `  ${part}`), rest];
  if (groups) return [...opening, ...boundsWords(result, groups, scene)];
  if (cells.length === 1) return opening;
  return [
    ...opening,
    `The candidates are ${listed(cells.map(scene.withOptions))}. One can go if the other cells cannot make up the rest.`,
  ];
}

/** The lone cells of a side share a line. */
function boundsWords({ total }: Equation, groups: readonly BoundedGroup[], scene: Scene): string[] {
  const lines = [1, -1].flatMap((sign) => {
    const own = groups.filter((group) => group.sign === sign);
    const at = sign > 0 ? 'at least' : 'at most';
    const lone = own
      .filter(({ cells }) => cells.length === 1)
      .map(({ cells, extreme }) => `${scene.cell(cells[0])} is ${at} ${extreme}`);
    const keys = own
      .filter(({ cells }) => cells.length > 1)
      .map(({ cells, extreme }) => `${scene.cells(cells)} differ, so they make ${at} ${extreme}`);
    return [...keys, ...(lone.length > 0 ? [listed(lone)] : [])];
  });
  const slack = groups.reduce((rest, { sign, extreme }) => rest - sign * extreme, total);
  return [
    'Now, from the candidates:',
    ...lines.map((line) => `  ${line}`),
    slack === 0
      ? 'That only just fits, so each of these is exact.'
      : `That fits with only ${slack} to spare, so a candidate that would use up more can go.`,
  ];
}

export function setEquivalenceWords(
  { houses, sides, digits, places }: SetEquivalence,
  scene: Scene,
): string[] {
  const { grid } = scene.position;
  const surplus = houses[1].length - houses[0].length;
  const besides = surplus === 0 ? '' : `, and one ${surplus > 0 ? 'more' : 'fewer'} of each`;
  const held = sides.map((cells) => {
    const own = cells.map((cell) => grid[cell]).filter((digit) => digits.includes(digit));
    return own.length > 0 ? scene.digits(own.sort((a, b) => a - b)) : 'none';
  });
  return [
    `${capitalised(housesText(houses[1]))} hold the same digits as ${housesText(houses[0])}${besides}. That stays true without the cells that they share. ` +
      `Call what is left of ${housesText(houses[0])} set A, and the rest set B.`,
    `Of ${scene.digits(digits)}, set A has ${held[0]}, and set B has ${held[1]}. So set B needs ${amount(places.length)} more, ` +
      `and has room only in ${scene.cells(places)}. Those cells hold nothing else, and set A can take no more of these digits.`,
  ];
}
