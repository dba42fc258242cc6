/** Why each of the simpler patterns works, in the position where it was found. */

import { listed } from '../../../text/wording.ts';
import type {
  CageCombination,
  Candidate,
  Direct,
  Fish,
  Intersection,
  StrongLinks,
  Subset,
} from '../../logic/step.ts';
import { houseName, housesName } from '../../model/names.ts';
import { amount, bothOrAll, type Scene } from './scene.ts';

export function cageWords({ cage, cells, remainder, combinations }: CageCombination, scene: Scene): string {
  const need =
    remainder === cage.sum ? `needs ${remainder}` : `has the sum ${cage.sum}, and still needs ${remainder}`;
  const opening = `A cage ${need} from ${scene.cells(cells)}`;
  if (cells.length === 1) return `${opening}.`;
  const ways = combinations.map((digits) => digits.join('+'));
  return `${opening}, which can only be ${listed(ways, 'or')}. A candidate that fits no such filling can go.`;
}

export function intersectionWords({ digit, base, cover, cells }: Intersection, scene: Scene): string {
  const [symbol, line] = [scene.digit(digit), houseName(cover)];
  return (
    `In ${houseName(base)}, the ${symbol} can only go in ${scene.cells(cells, 'or')}. ` +
    `Wherever it goes it is in ${line}, so the rest of ${line} cannot have ${symbol}.`
  );
}

export function subsetWords({ kind, house, cells, digits }: Subset, scene: Scene): string {
  const [place, count] = [houseName(house), amount(cells.length)];
  if (kind === 'naked-set') {
    return (
      `In ${place}, ${listed(cells.map(scene.withOptions))} have only ${scene.digits(digits)} between them. ` +
      `These ${count} cells use up those ${count} digits, so the rest of ${place} cannot have them.`
    );
  }
  return (
    `In ${place}, the digits ${scene.digits(digits)} can only go in ${scene.cells(cells)}. ` +
    `Those ${count} digits fill these ${count} cells, leaving no room there for any other.`
  );
}

export function directWords({ house, ruledOut }: Direct, placed: Candidate, scene: Scene): string {
  const cells = scene.cells(ruledOut.map(({ cell }) => cell));
  return (
    `That keeps ${scene.digit(placed.digit)} out of ${cells}, ` +
    `which leaves ${scene.cell(placed.cell)} as its only place in ${houseName(house)}.`
  );
}

export function fishWords({ digit, bases, covers, cells }: Fish, scene: Scene): string {
  const [symbol, count] = [scene.digit(digit), amount(bases.length)];
  return (
    `In ${housesName(bases)}, the ${symbol} can only go in ${scene.cells(cells)}, which all lie in ` +
    `${housesName(covers)}. Each of the ${count} ${bases[0].kind}s needs its ${symbol}, and between them they ` +
    `supply ${bases.length === 2 ? 'both' : `all ${count}`} ${covers[0].kind}s. ` +
    `So no other cell of those ${covers[0].kind}s can be ${symbol}.`
  );
}

export function strongLinksWords({ digit, links, joints }: StrongLinks, scene: Scene): string[] {
  const symbol = scene.digit(digit);
  const end = (cells: readonly number[]): string =>
    cells.length === 1 ? scene.cell(cells[0]) : `the group ${cells.map(scene.cell).join('/')}`;
  const [first, last] = [links[0].from, links[links.length - 1].to];
  const places = links.map(
    ({ house, from, to }) => `in ${houseName(house)} it is in ${end(from)} or ${end(to)}`,
  );
  const consequences = links.flatMap(({ house, from, to }, at) => [
    ...(at > 0
      ? [`  it is not in ${end(from)}, since ${houseName(joints[at - 1])} now has its ${symbol}`]
      : []),
    `  it is in ${end(to)}, the only choice left in ${houseName(house)}`,
  ]);
  return [
    `Follow the digit ${symbol}: ${places.join('; ')}. If it is not in ${end(first)}, then:`,
    ...consequences,
    `So ${symbol} is in ${end(first)} or in ${end(last)}, and a cell that sees ` +
      `${bothOrAll([...first, ...last])} of these cannot be ${symbol}.`,
  ];
}
