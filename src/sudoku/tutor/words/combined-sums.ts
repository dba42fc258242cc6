/** Why the steps work that join several sums, or two sets of houses. */

import { capitalised, listed } from '../../../text/wording.ts';
import { houseTotal } from '../../constraints/digit-sets.ts';
import { kindOf } from '../../constraints/index.ts';
import type { CellEquation } from '../../logic/variants/statements.ts';
import type { BoundedGroup, SetEquivalence, SumCombination } from '../../logic/variants/step.ts';
import type { House } from '../../model/cells.ts';
import { housesName } from '../../model/names.ts';
import { sourcesName } from './links.ts';
import { amount, type Scene } from './scene.ts';

/** The sign of the terms that stand on the left, so that the number on the right is not negative. */
function leftSign({ terms, total }: CellEquation): number {
  if (terms.every(({ times }) => times * terms[0].times > 0)) return Math.sign(terms[0].times);
  return total < 0 ? -1 : 1;
}

/** `r1c1 + 2×r1c2 = r4c1 + 5`. */
function equationText(equation: CellEquation, scene: Scene): string {
  const sign = leftSign(equation);
  const [left, right] = [sign, -sign].map((side) =>
    equation.terms
      .filter(({ times }) => times * side > 0)
      .map(({ cell, times }) => (Math.abs(times) > 1 ? `${Math.abs(times)}×` : '') + scene.cell(cell)),
  );
  if (equation.total !== 0 || right.length === 0) right.push(String(sign * equation.total));
  return `${left.join(' + ')} = ${right.join(' + ')}`;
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
export function combinedSumName({ houses, equations, result }: SumCombination, scene: Scene): string {
  const constraints = equations.map(({ equation }) => equation.constraint);
  const sums = constraints.length > 2 ? 'the sums there' : sourcesName([{ constraints, cells: [] }], scene);
  return `${equationText(result, scene)}, from ${housesText(houses.map(({ house }) => house))} and ${sums}`;
}

export function combinedSumWords(
  { houses, equations, result, groups }: SumCombination,
  scene: Scene,
): string[] {
  const { board, grid } = scene.position;
  const houseParts = [1, -1].flatMap((sign) => {
    const own = houses.filter((part) => part.sign === sign).map(({ house }) => house);
    const total = own.length * houseTotal(board.size);
    return own.length > 0 ? { sign, text: `${housesText(own)}, with the total ${total}` } : [];
  });
  const equationParts = equations.map(({ equation, sign }) => ({
    sign: sign * leftSign(equation),
    text: `the ${kindOf(equation.constraint).name} ${equationText(equation, scene)}`,
  }));
  const [first, ...others] = [...houseParts, ...equationParts];
  const usesDigits =
    houses.some(({ house }) => house.cells.some((cell) => grid[cell] !== 0)) ||
    equations.some(({ equation }) => equation.terms.some(({ cell }) => grid[cell] !== 0));
  const rest = `${usesDigits ? 'With the digits already there, that' : 'That'} leaves ${equationText(result, scene)}.`;
  const opening =
    others.length === 0
      ? [`Take ${first.text}.${usesDigits ? ` ${rest}` : ''}`]
      : [
          `Take ${first.text}, and:`,
          ...others.map(({ sign, text }) => `  ${sign === first.sign ? 'add' : 'subtract'} ${text}`),
          rest,
        ];
  if (groups) return [...opening, ...boundsWords(result, groups, scene)];
  const cells = result.terms.map(({ cell }) => cell);
  if (cells.length === 1) return opening;
  return [
    ...opening,
    `The candidates are ${listed(cells.map(scene.withOptions))}. One can go if the other cells cannot make up the rest.`,
  ];
}

function boundsWords(result: CellEquation, groups: readonly BoundedGroup[], scene: Scene): string[] {
  const texts = groups.map(({ cells, sign, extreme }) => {
    const bound = `at ${sign > 0 ? 'least' : 'most'} ${extreme}`;
    return cells.length > 1
      ? `${scene.cells(cells)} differ, and make ${bound}`
      : `${scene.cell(cells[0])} is ${bound}`;
  });
  const lines = [...new Set(texts)].map((text) => {
    const times = texts.filter((other) => other === text).length;
    return times > 1 ? `  ${text}, counted ${times === 2 ? 'twice' : `${amount(times)} times`}` : `  ${text}`;
  });
  const left = leftSign(result);
  const reach = (sign: number): string => {
    const own = groups.filter((group) => group.sign === sign);
    const sum = own.reduce((all, { extreme }) => all + extreme, sign === left ? 0 : left * result.total);
    return own.length === 0 ? String(sum) : `at ${sign > 0 ? 'least' : 'most'} ${sum}`;
  };
  const slack = groups.reduce((spare, { sign, extreme }) => spare - sign * extreme, result.total);
  const ending =
    slack === 0
      ? 'Nothing is to spare, so each bound is exact.'
      : `A candidate can go if it takes more than the ${slack} to spare.`;
  return [
    'By their candidates:',
    ...lines,
    `So the left side is ${reach(left)}, and the right side is ${reach(-left)}. ${ending}`,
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
    const own = cells.filter((cell) => digits.includes(grid[cell]));
    return own.length > 0 ? listed(own.map((cell) => scene.placement({ cell, digit: grid[cell] }))) : 'none';
  });
  return [
    `${capitalised(housesText(houses[1]))} hold the same digits as ${housesText(houses[0])}${besides}. That stays true without the cells that they share. ` +
      `Call what is left of ${housesText(houses[0])} set A, and what is left of the others set B.`,
    `Of ${scene.digits(digits)}, set A has ${held[0]}, and set B has ${held[1]}. So set B needs ${amount(places.length)} more, ` +
      `and has room only in ${scene.cells(places)}. Those cells hold nothing else, and set A can take no more of these digits.`,
  ];
}
