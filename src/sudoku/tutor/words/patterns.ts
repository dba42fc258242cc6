/** Why singles, subsets, fish, colouring and the like work, in the position where each was found. */

import { listed } from '../../../text/wording.ts';
import { digitsUpTo } from '../../constraints/digits.ts';
import type { Cluster, Colouring, FinnedFish, SueDeCoq } from '../../logic/player/step.ts';
import type {
  CageCombination,
  Candidate,
  Direct,
  Fish,
  Intersection,
  Single,
  StrongLinks,
  Subset,
} from '../../logic/step.ts';
import type { House } from '../../model/geometry.ts';
import { digitsIn } from '../../model/masks.ts';
import { houseName, housesName } from '../../model/names.ts';
import { PART_COLOURS } from '../pattern.ts';
import { amount, bothOrAll, type Scene } from './scene.ts';

/** A beginner needs singles most, so these name the digits on the board that do the ruling out. */
export function singleWords(single: Single, placed: Candidate, scene: Scene): string {
  if (single.kind === 'naked-single') return nakedSingleWords(placed, scene);
  if (single.kind === 'hidden-single') return hiddenSingleWords(single.house, placed, scene);
  const [cell, digit] = [scene.cell(placed.cell), scene.digit(placed.digit)];
  return `The last empty cell of ${houseName(single.house)} is ${cell}, and the one digit missing there is ${digit}.`;
}

function nakedSingleWords({ cell, digit }: Candidate, scene: Scene): string {
  const { grid, board } = scene.position;
  const others = digitsUpTo(board.size).filter((other) => other !== digit);
  const seen = others.filter((other) => board.geometry.peers[cell].some((peer) => grid[peer] === other));
  const erased = others.filter((other) => !seen.includes(other));
  const reasons = [
    ...(seen.length > 0 ? [`sees the ${seen.length > 1 ? 'digits' : 'digit'} ${scene.digits(seen)}`] : []),
    ...(erased.length > 0 ? [`has already lost ${scene.digits(erased)}`] : []),
  ];
  return `The cell ${scene.cell(cell)} ${reasons.join(', and ')}. That leaves only ${scene.digit(digit)}.`;
}

const hiddenSingleWords = (house: House, placed: Candidate, scene: Scene): string =>
  `In ${houseName(house)}, the only place left for ${scene.digit(placed.digit)} is ${scene.cell(placed.cell)}: ${otherPlacesWords(house, placed, scene)}.`;

/** Why the digit is no candidate in the other empty cells of the house, as far as it is none. */
export function otherPlacesWords(house: House, { digit }: Candidate, scene: Scene): string {
  const { grid, board } = scene.position;
  const copies = [...grid.keys()].filter((other) => grid[other] === digit);
  const blockers: number[] = [];
  const erased: number[] = [];
  const rivals = house.cells.filter((other) => grid[other] === 0 && !scene.position.has(other, digit));
  for (const rival of rivals) {
    const seen = copies.filter((copy) => board.sees(rival, copy));
    if (seen.length === 0) erased.push(rival);
    else if (!seen.some((copy) => blockers.includes(copy))) blockers.push(seen[0]);
  }

  const symbol = scene.digit(digit);
  const others = rivals.length - erased.length === 1 ? 'cell sees' : 'cells see';
  const blocking = scene.cells(
    blockers.sort((a, b) => a - b),
    'or',
  );
  const reasons = [
    ...(erased.length > 0 ? [`${symbol} has already been removed from ${scene.cells(erased)}`] : []),
    ...(blockers.length > 0 ? [`the other empty ${others} the ${symbol} in ${blocking}`] : []),
  ];
  return reasons.join(', and ');
}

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

export function finnedFishWords({ digit, bases, covers, fins }: FinnedFish, scene: Scene): string {
  const [symbol, lines] = [scene.digit(digit), `${covers[0].kind}s`];
  const [noun, isEmpty, seen] =
    fins.length > 1 ? ['fins', 'no fin is', `${bothOrAll(fins)} fins`] : ['fin', 'the fin is not', 'the fin'];
  return (
    `In ${housesName(bases)}, the ${symbol} can only go in ${housesName(covers)}, apart from the ${noun} ` +
    `${scene.cells(fins)}. If ${isEmpty} ${symbol}, the ${amount(bases.length)} ${bases[0].kind}s supply the ${symbol} of ` +
    `${bases.length === 2 ? 'both' : `all ${amount(bases.length)}`} ${lines}. So another cell of those ${lines} that ` +
    `also sees ${seen} cannot be ${symbol} either way.`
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

export function colouringWords({ rule, digit, clusters, contacts }: Colouring, scene: Scene): string[] {
  const symbol = scene.digit(digit);
  const [first, second, third, fourth] = PART_COLOURS;
  const [contact, further] = contacts.map(([one, other]) => `${scene.cell(one)} sees ${scene.cell(other)}`);
  const colourLines = ({ colours }: Cluster, at: number): string[] =>
    colours.map((cells, side) => `  ${PART_COLOURS[2 * at + side]}: ${scene.cells(cells)}`);
  const endings: Record<Colouring['rule'], string> = {
    trap: `One colour holds ${symbol} in all its cells, so a cell that sees both colours cannot be ${symbol}.`,
    wrap: `One colour holds ${symbol} in all its cells. It cannot be ${first}, since ${contact}.`,
    bridge:
      `Either ${first} or ${second} holds ${symbol} in all its cells, and so does either ${third} or ${fourth}. Since ${contact}, ` +
      `${first} and ${third} cannot both. So a cell that sees both ${second} and ${fourth} cannot be ${symbol}.`,
    'double-contact':
      `Each colour holds ${symbol} in all its cells or in none, and either ${third} or ${fourth} does. ` +
      `Then ${first} cannot, since it sees both: ${contact}, and ${further}.`,
  };
  return [
    `Wherever ${symbol} has just two places in a house, give them opposite colours:`,
    ...clusters.flatMap(colourLines),
    endings[rule],
  ];
}

export function sueDeCoqWords({ line, block, core, lineCells, blockCells }: SueDeCoq, scene: Scene): string {
  const digitsOf = (cells: readonly number[]): number[] => digitsIn(scene.position.digitsOpenIn(cells));
  const [inLine, inBlock] = [digitsOf(lineCells), digitsOf(blockCells)];
  const inCore = digitsOf(core).filter((digit) => !inLine.includes(digit) && !inBlock.includes(digit));
  const listedWithOptions = (cells: readonly number[]): string => listed(cells.map(scene.withOptions));
  const shares = [
    `${scene.digits(inLine)} in ${houseName(line)}`,
    `${scene.digits(inBlock)} in ${houseName(block)}`,
    ...(inCore.length > 0 ? [`${scene.digits(inCore)} where the two meet`] : []),
  ];
  const count = amount(core.length + lineCells.length + blockCells.length);
  return (
    `Take ${listedWithOptions(core)}, where ${houseName(line)} meets ${houseName(block)}, with ${listedWithOptions(lineCells)} in the ` +
    `${line.kind} and ${listedWithOptions(blockCells)} in the ${block.kind}. These ${count} cells can use each of these once at most: ` +
    `${shares.join('; ')}. That is just enough to fill them, so all are used, and the other cells of those houses cannot have them.`
  );
}
