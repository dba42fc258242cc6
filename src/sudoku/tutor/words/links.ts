/** Why the steps work that use the links of constraints. */

import { capitalised, listed } from '../../../text/wording.ts';
import { constraintName } from '../../constraints/describe.ts';
import { type Constraint, nameForPlayers } from '../../constraints/index.ts';
import type { LinkSource } from '../../logic/variants/links.ts';
import type {
  CommonConflict,
  ConflictCase,
  DigitCount,
  EqualCells,
  RuleUse,
  Share,
  Ways,
} from '../../logic/variants/step.ts';
import type { Cells } from '../../model/cells.ts';
import { houseName } from '../../model/names.ts';
import type { Move } from '../moment.ts';
import { amount, bothOrAll, type Scene } from './scene.ts';

/** `the arrow at r1c1-r1c2 and the white dot at r1c2-r1c3`. More than two of a kind are named together. */
export function sourcesName(sources: readonly LinkSource[], scene: Scene): string {
  const constraints = [...new Set(sources.flatMap((source) => source.constraints))];
  const names = constraints.map((constraint) => {
    const isAlike = (other: Constraint): boolean => nameForPlayers(other) === nameForPlayers(constraint);
    if (constraints.filter(isAlike).length <= 2)
      return constraintName(constraint, scene.position.board.geometry.layout);
    const cells = new Set(
      sources.flatMap((source) => (source.constraints.some(isAlike) ? source.cells : [])),
    );
    return `the ${nameForPlayers(constraint)}s ${cells.size > 0 ? `on ${scene.cells([...cells])}` : 'there'}`;
  });
  return listed([...new Set(names)]);
}

const emptyOf = (cells: Cells, { position }: Scene): number[] =>
  cells.filter((cell) => position.grid[cell] === 0);

/** `r1c1 and r1c2 can only be 1-4 or 2-3, in that order`. */
function waysWords({ cells, ordered, digits }: Ways, scene: Scene): string {
  const fillings = digits.map((way) => way.map(scene.digit).join(ordered ? '-' : '/'));
  const order = cells.length > 1 ? `, in ${ordered ? 'that' : 'some'} order` : '';
  return `${scene.cells(cells)} can only be ${listed(fillings, 'or')}${order}`;
}

export function ruleWords({ rule, via, ways, digit }: RuleUse, { eliminations }: Move, scene: Scene): string {
  const cells = emptyOf(rule.cells, scene);
  const name = sourcesName([rule], scene);
  const listing = ways && `By ${name}, the ${cells.length > 1 ? 'cells' : 'cell'} ${waysWords(ways, scene)}.`;
  const withOptions = (some: Cells): string => listed(some.map(scene.withOptions));
  if (digit !== undefined) {
    const places = cells.filter((cell) => scene.position.has(cell, digit));
    const symbol = scene.digit(digit);
    const opening = listing ?? `By ${name}, ${withOptions(cells)} cannot be filled without the ${symbol}.`;
    return `${opening} So ${scene.cells(places, 'or')} is ${symbol}, and a cell that sees ${bothOrAll(places)} of them cannot be.`;
  }
  const [{ cell }] = eliminations;
  const digits = scene.digits(
    eliminations.map((gone) => gone.digit),
    'or',
  );
  const given = via?.length ? `, given ${sourcesName(via, scene)}` : '';
  if (listing)
    return `${listing} ${cells.includes(cell) ? 'No other candidate is needed there' : `None of these lets ${scene.cell(cell)} be ${digits}${given}`}.`;
  if (eliminations.some((gone) => gone.cell !== cell))
    return `Look at ${withOptions(cells)}. With any of the candidates below, the other cells could not keep ${name}.`;
  return `With ${digits} in ${scene.cell(cell)}${given}, no way would be left for ${withOptions(cells.filter((other) => other !== cell))} to keep ${name}.`;
}

export function commonConflictWords(
  { choice, cases }: CommonConflict,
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
    ? `${capitalised(place)} must hold the ${scene.digit(digit)}, so ${claimOf(candidates)}.`
    : `The cell ${claimOf(candidates)}.`;
  const reasonOf = ({ via }: ConflictCase): string =>
    via.length > 0 ? `by ${sourcesName(via, scene)}` : 'directly';
  const victims =
    eliminations.length > 2 ? 'the candidates below' : listed(eliminations.map(scene.candidate));
  const isShared = new Set(cases.map(reasonOf)).size === 1;
  const claim = `${opening} Each choice rules out ${victims}${isShared ? `, ${reasonOf(cases[0])}` : ''}`;
  if (cases.length === 1) return [`${claim}.`];
  return [
    `${claim}:`,
    ...cases.map((own) => {
      const condition = `${isShared ? '' : `${reasonOf(own)}, `}if ${claimOf(own.candidates)}`;
      const outcome = own.ways.map((ways) => waysWords(ways, scene)).join('; ');
      return `  ${condition}${outcome && `: then ${outcome}`}`;
    }),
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
      return `${scene.cells(cells.toSorted((a, b) => a - b))} hold at ${bound} ${amount(count)}, by ${sourcesName([rule], scene)}`;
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
      `${left} ${amount(rest.count)} for ${listed(rest.cells.map(scene.withOptions))}. With any of the candidates ` +
      `below, ${sourcesName([rest.rule], scene)} would put ${bound === 'least' ? 'more' : 'fewer'} there.`
    );
  };
  const opening = `${capitalised(houseName(house))} needs ${className(digits, house.cells, scene)}${scene.digits(digits)}.`;
  if (digits.length === 1 && shares.length === 1 && !rest.rule && bound === 'least')
    return [
      `${capitalised(houseName(house))} has one ${scene.digits(digits)}, and ${holds(shares[0])}. No other cell there can hold it.`,
    ];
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
