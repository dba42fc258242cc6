/** Why the steps work that use the links of constraints. */

import { capitalised, listed } from '../../../text/wording.ts';
import { constraintName } from '../../constraints/describe.ts';
import type { Source } from '../../logic/variants/links.ts';
import type { CommonConflict, DigitCount, EqualCells, RuleUse, Share } from '../../logic/variants/step.ts';
import type { Cells } from '../../model/cells.ts';
import { houseName } from '../../model/names.ts';
import type { Move } from '../moment.ts';
import { amount, type Scene } from './scene.ts';

/** `the arrow at r1c1-r1c2 and the white dot at r1c2-r1c3`. */
export function sourcesName(sources: readonly Pick<Source, 'constraints'>[], { position }: Scene): string {
  const constraints = new Set(sources.flatMap((source) => source.constraints));
  return listed(
    [...constraints].map((constraint) => constraintName(constraint, position.board.geometry.layout)),
  );
}

const emptyOf = (cells: Cells, { position }: Scene): number[] =>
  cells.filter((cell) => position.grid[cell] === 0);

export function ruleWords({ rule, via, ways, digit }: RuleUse, { eliminations }: Move, scene: Scene): string {
  const cells = emptyOf(rule.cells, scene);
  const by = `By ${sourcesName([rule], scene)}`;
  const fillings = ways?.digits.map((way) => way.map(scene.digit).join(ways.ordered ? '-' : '/')) ?? [];
  const opening = ways
    ? `${by}, ${scene.cells(cells)} can only be ${listed(fillings, 'or')}, in ${ways.ordered ? 'that' : 'some'} order.`
    : `${by}, only some ways to fill ${listed(cells.map(scene.withOptions))} are left.`;
  if (digit !== undefined) {
    const places = cells.filter((cell) => scene.position.has(cell, digit));
    const symbol = scene.digit(digit);
    return `${opening} Every way has a ${symbol}, in ${scene.cells(places, 'or')}. A cell that sees each of those cannot be ${symbol}.`;
  }
  const [{ cell }] = eliminations;
  if (cells.includes(cell)) {
    const options =
      ways && !ways.ordered ? ` The candidates are ${listed(cells.map(scene.withOptions))}.` : '';
    return `${opening}${options} A candidate that is in none of these ways can go.`;
  }
  const digits = scene.digits(
    eliminations.map((gone) => gone.digit),
    'or',
  );
  return `${opening} None of these ways lets ${scene.cell(cell)} be ${digits}${via?.length ? `, given ${sourcesName(via, scene)}` : ''}.`;
}

export function commonConflictWords(
  { choice, via }: CommonConflict,
  { eliminations }: Move,
  scene: Scene,
): string[] {
  const { candidates, within } = choice;
  const [{ cell, digit }] = candidates;
  const claimOf = (some: typeof candidates): string =>
    'cells' in within
      ? `${scene.cell(cell)} is ${scene.digits(
          some.map((own) => own.digit),
          'or',
        )}`
      : `${scene.cells(
          some.map((own) => own.cell),
          'or',
        )} is ${scene.digit(digit)}`;
  const place =
    'house' in within ? houseName(within.house) : 'rule' in within && sourcesName([within.rule], scene);
  const opening = place
    ? `${capitalised(place)} must hold a ${scene.digit(digit)}, so ${claimOf(candidates)}.`
    : `The cell ${claimOf(candidates)}.`;
  const reasons = via.map((sources) =>
    sources.length > 0 ? `by ${sourcesName(sources, scene)}` : 'directly',
  );
  const cases = [...new Set(reasons)];
  const victims =
    eliminations.length > 2 ? 'the candidates below' : listed(eliminations.map(scene.candidate));
  if (cases.length === 1) return [`${opening} Each choice rules out ${victims}, ${cases[0]}.`];
  return [
    `${opening} Each choice rules out ${victims}:`,
    ...cases.map(
      (reason) => `  ${reason}, if ${claimOf(candidates.filter((_, at) => reasons[at] === reason))}`,
    ),
  ];
}

export function equalCellsWords({ cell, twin, house, via }: EqualCells, scene: Scene): string {
  const given = via.length > 0 ? `, given ${sourcesName(via, scene)}` : '';
  return (
    `Whatever digit ${scene.withOptions(cell)} holds, ${houseName(house)} needs it too, and has no place for it but ` +
    `${scene.withOptions(twin)}${given}. So the two cells are equal, and keep only the candidates that they share.`
  );
}

export function digitCountWords({ house, digits, bound, shares, rest }: DigitCount, scene: Scene): string[] {
  const holds = ({ cells, count, rule }: Share): string => {
    if (rule)
      return `${scene.cells(cells)} hold at ${bound} ${amount(count)}, by ${sourcesName([rule], scene)}`;
    const verb = bound === 'least' ? `hold${cells.length > 1 ? '' : 's'}` : 'can hold';
    return `${listed(cells.map(scene.withOptions))} ${verb} ${amount(count)}`;
  };
  const share = (): string => {
    if (bound === 'least' && !rest.rule) return 'That is all of them, so no other cell there can hold one.';
    if (!rest.rule)
      return `No other cell there can hold one but ${scene.cells(rest.cells)}, which must make up the rest.`;
    const left =
      bound === 'least' ? 'That leaves at most' : 'The other cells have none of them. That leaves at least';
    return (
      `${left} ${amount(rest.count)} for ${listed(rest.cells.map(scene.withOptions))}. By ${sourcesName([rest.rule], scene)}, ` +
      `some of those candidates come only with ${bound === 'least' ? 'more' : 'fewer'}.`
    );
  };
  const opening = `${capitalised(houseName(house))} needs ${className(digits, house.cells, scene)}${scene.digits(digits)}.`;
  if (shares.length === 0) return [`${opening} ${share()}`];
  return [`${opening} Of these:`, ...shares.map((own) => `  ${holds(own)}`), share()];
}

/** `the odd digits `, if these are just the ones that the house lacks. */
function className(digits: readonly number[], cells: Cells, scene: Scene): string {
  const middle = (scene.position.board.size + 1) / 2;
  const classes: Record<string, (digit: number) => boolean> = {
    odd: (digit) => digit % 2 === 1,
    even: (digit) => digit % 2 === 0,
    low: (digit) => digit < middle,
    high: (digit) => digit > middle,
  };
  const lacking = [...new Set(cells.flatMap((cell) => scene.options(cell)))];
  const name = Object.keys(classes).find((own) =>
    lacking.every((digit) => classes[own](digit) === digits.includes(digit)),
  );
  return name && digits.length > 2 ? `the ${name} digits ` : '';
}
