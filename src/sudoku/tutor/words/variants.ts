/** Why the steps of variants work: those that use constraints, irregular regions and killer sums. */

import { capitalised, listed } from '../../../text/wording.ts';
import { constraintSays } from '../../constraints/describe.ts';
import { houseTotal } from '../../constraints/digit-sets.ts';
import { maskOf } from '../../constraints/digits.ts';
import { candidatesIn } from '../../logic/deductions.ts';
import { termsOf } from '../../logic/player/open-sums.ts';
import type {
  AreaTotal,
  CommonPeer,
  ConstraintUse,
  Leftovers,
  OpenSum,
  StruckCombination,
  SumUse,
} from '../../logic/player/step.ts';
import type { Cells } from '../../model/cells.ts';
import { houseName, housesName } from '../../model/names.ts';
import type { Move } from '../moment.ts';
import { routineWords } from './routine.ts';
import { alikeGroups, bothOrAll, combinationsText, type Scene } from './scene.ts';

export function constraintWords(evidence: ConstraintUse, { eliminations }: Move, scene: Scene): string {
  if (evidence.reason) return routineWords([{ evidence, eliminations }], scene);
  const { constraint, cells } = evidence;
  const { grid, board } = scene.position;
  const { layout } = board.geometry;
  const rule = `${capitalised(constraintSays(constraint, layout))}.`;
  const stateOf = (cell: number): string =>
    grid[cell] === 0 ? scene.withOptions(cell) : scene.placement({ cell, digit: grid[cell] });
  return `${rule} Suppose any of the candidates below, and try every way to fill ${listed(cells.map(stateOf))}. None keeps the rule. The cases are too many to list.`;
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
  return `${law} One side has the ${symbol}, so the other needs it too, in ${scene.cells(places, 'or')}.${seeing}`;
}

export function sumWords(
  { sum, combinations, struck, reachesOut }: SumUse,
  move: Move,
  scene: Scene,
): string[] {
  const opening = originWords(sum, scene);
  if (termsOf(sum).length === 1) return [opening];
  if (!combinations) {
    const options = `The candidates are ${listed(termsOf(sum).map(scene.withOptions))}.`;
    const ending = reachesOut
      ? 'A candidate elsewhere can go if every way to do that has its digit in a cell that it sees.'
      : 'A candidate can go if the other cells cannot make up the rest.';
    return [`${opening} ${options} ${ending}`];
  }
  const ways = combinationsText(combinations);
  const digits = [...new Set(move.eliminations.map(({ digit }) => digit))];
  const ending = reachesOut
    ? `So these cells must hold ${scene.digits(digits)}. ${digits.length > 1 ? 'Each' : 'It'} goes from any cell that sees all its places among them.`
    : removalReason(sum, combinations, digits, scene);
  if (!struck) return [`${opening} That can only be ${ways}. ${ending}`];
  return [
    `${opening} Some ways to do that fail:`,
    ...struck.map(({ digits, victim }) => `  ${digits.join('+')} ${victimWords(victim, scene)}`),
    `That leaves ${ways}. ${ending}`,
  ];
}

/** A digit of a combination goes from a cell only because the other cells lack the rest of it, so say what they lack. */
function removalReason(
  sum: OpenSum,
  combinations: readonly (readonly number[])[],
  removed: readonly number[],
  scene: Scene,
): string {
  const spoiled = combinations.filter((way) => way.some((digit) => removed.includes(digit)));
  if (spoiled.length === 0) return 'Every other digit can go.';
  const used = maskOf(spoiled.flat());
  const missing = termsOf(sum).flatMap((cell) => candidatesIn(cell, used & ~scene.position.candidates[cell]));
  const lacks = alikeGroups(missing, 'cell').map(
    ({ cells, digits }) => `${scene.cells(cells)} cannot be ${scene.digits(digits, 'or')}`,
  );
  const rule = 'A digit goes from a cell if the others cannot complete such a sum with it.';
  return lacks.length > 0 ? `Also, ${lacks.join('; ')}. ${rule}` : rule;
}

function victimWords(victim: StruckCombination['victim'], scene: Scene): string {
  if ('cell' in victim) return `leaves nothing for ${scene.withOptions(victim.cell)}`;
  if ('house' in victim)
    return `lacks the ${scene.digit(victim.digit)}, which has no other place in ${houseName(victim.house)}`;
  return `leaves no way to make ${victim.total} in ${scene.cells(victim.added)} (${sumName(victim, scene)})`;
}

/** `the 12 cage at r1c3`, or `the rule of 45 on row 1`. */
function sumName({ origin }: OpenSum, scene: Scene): string {
  if ('sum' in origin) return `the ${origin.sum} cage at ${scene.cell(Math.min(...origin.cells))}`;
  return `the rule of ${houseTotal(scene.position.board.size)} on ${housesName(origin.houses)}`;
}

/** Where a sum comes from, and what it asks of the empty cells. */
function originWords(sum: OpenSum, scene: Scene): string {
  const { origin, added, total } = sum;
  if ('sum' in origin) {
    if (origin.cells.length === 1)
      return `The cage of ${scene.cell(added[0])} has just that cell, and the sum ${total}.`;
    return `${capitalised(sumName(sum, scene))} ${total === origin.sum ? 'needs' : 'still needs'} ${total} from ${scene.cells(added)}.`;
  }
  const { houses, counted, innies, outies } = origin;
  const rest =
    termsOf(sum).length < innies.length + outies.length
      ? ` With the digits already there, ${equation(added, sum.subtracted, total, scene)}.`
      : '';
  const whole = houses.length * houseTotal(scene.position.board.size);
  const cages = counted > 0 ? ` ${cagesWords(origin, whole, scene)}` : '';
  return `The digits of ${housesName(houses)} add up to ${whole}.${cages}${rest}`;
}

function cagesWords({ counted, innies, outies }: AreaTotal, whole: number, scene: Scene): string {
  const named = (noun: string, cells: Cells): string =>
    `the ${noun}${cells.length > 1 ? 's' : ''} ${scene.cells(cells)}`;
  const come = (cells: Cells): string => (cells.length > 1 ? 'add up to' : 'is');
  if (outies.length === 0)
    return `The cages wholly inside make ${counted}, so ${named('innie', innies)} ${come(innies)} ${whole - counted}.`;
  if (innies.length === 0)
    return `The cages that cover them make ${counted}, so ${named('outie', outies)} ${come(outies)} ${counted - whole}.`;
  return (
    `The cages that cover all but ${named('innie', innies)} make ${counted}, and stick out into ` +
    `${named('outie', outies)}. So ${equation(innies, outies, whole - counted, scene)}.`
  );
}

/** `r1c1 + r1c2 = r4c1 + 5`. */
function equation(added: Cells, subtracted: Cells, total: number, scene: Scene): string {
  const [left, right] = [added, subtracted].map((cells) => cells.map(scene.cell).join(' + '));
  if (subtracted.length === 0) return `${left} = ${total}`;
  return `${left} = ${right}${total === 0 ? '' : ` ${total > 0 ? '+' : '-'} ${Math.abs(total)}`}`;
}
