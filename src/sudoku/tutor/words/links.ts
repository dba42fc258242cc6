/** Why the steps work that use the links of constraints. */

import { groupBy } from '../../../runtime/group-by.ts';
import { capitalised, listed } from '../../../text/wording.ts';
import { constraintName } from '../../constraints/describe.ts';
import { type Constraint, nameForPlayers } from '../../constraints/index.ts';
import { isRuleName } from '../../constraints/rules.ts';
import type { Candidate } from '../../logic/step.ts';
import type { LinkSource } from '../../logic/variants/links.ts';
import type {
  CommonConflict,
  DigitCount,
  EqualCells,
  RuleUse,
  Share,
  Ways,
} from '../../logic/variants/step.ts';
import type { Cells } from '../../model/cells.ts';
import { digitsIn } from '../../model/masks.ts';
import { houseName } from '../../model/names.ts';
import type { Move } from '../moment.ts';
import { alikeGroups, amount, bothOrAll, compareDigits, type Scene } from './scene.ts';

/** `the arrow at r1c1-r1c2 and the white dot at r1c2-r1c3`. More than two of a kind are named together. */
export function sourcesName(sources: readonly LinkSource[], scene: Scene): string {
  const clusters = sources.filter(({ isCluster }) => isCluster);
  const others = sources.filter(({ isCluster }) => !isCluster);
  const isNamed = (constraint: Constraint): boolean =>
    clusters.some((cluster) => cluster.constraints.includes(constraint));
  const constraints = [...new Set(others.flatMap((source) => source.constraints))].filter(
    (own) => !isNamed(own),
  );
  const names = constraints.map((constraint) => {
    const isAlike = (other: Constraint): boolean => nameForPlayers(other) === nameForPlayers(constraint);
    if (constraints.filter(isAlike).length <= 2)
      return constraintName(constraint, scene.position.board.geometry.layout);
    const cells = new Set(others.flatMap((source) => (source.constraints.some(isAlike) ? source.cells : [])));
    return `the ${nameForPlayers(constraint)}s ${cells.size > 0 ? `on ${scene.cells([...cells])}` : 'there'}`;
  });
  const all = [...new Set([...clusters.map((cluster) => clusterName(cluster, scene)), ...names])];
  return all.some((name) => name.includes(' and ')) ? all.join(', with ') : listed(all);
}

/** `the whisper line and the white dots on r1c1, r1c2 and r1c3`. */
function clusterName({ constraints, cells }: LinkSource, scene: Scene): string {
  const kinds = [...groupBy(constraints, nameForPlayers)].map(([name, [{ type }, ...others]]) =>
    isRuleName(type) ? `the ${type} rule` : `the ${name}${others.length > 0 ? 's' : ''}`,
  );
  return `${listed(kinds)} on ${scene.cells(rising(scene.position.emptyIn(cells)))}`;
}

/** How a candidate excludes another: `by the arrow at r1c1-r1c2`, or `directly`. */
export const meansWords = (via: readonly LinkSource[], scene: Scene): string =>
  via.length > 0 ? `by ${sourcesName(via, scene)}` : 'directly';

/** `1 in r1c4 and r1c5`, where that is short. */
export function victimsName(eliminations: readonly Candidate[], scene: Scene): string {
  const [{ cells, digits }, ...others] = alikeGroups(eliminations, 'cell');
  const isShort = others.length === 0 && eliminations.length <= 3;
  return isShort ? `${scene.digits(digits)} in ${scene.cells(cells)}` : 'the candidates below';
}

/** For candidates of one cell, or of one digit: `r1c1 is 2 or 3`, `r1c1 or r1c2 is 2`. */
export function oneOfWords(candidates: readonly Candidate[], scene: Scene): string {
  const [{ cells, digits }] = alikeGroups(candidates, 'cell');
  return `${scene.cells(cells, 'or')} is ${scene.digits(digits, 'or')}`;
}

/** `r1c1 and r1c2 can only be 1-4 or 2-3, in that order`. */
function waysWords({ cells, ordered, digits }: Ways, scene: Scene): string {
  const fillings = digits
    .toSorted(compareDigits)
    .map((way) => way.map(scene.digit).join(ordered ? '-' : '/'));
  const order = cells.length > 1 ? `, in ${ordered ? 'that' : 'some'} order` : '';
  return `${scene.cells(cells)} can only be ${listed(fillings, 'or')}${order}`;
}

export function ruleWords(
  { rule, via = [], ways, digit }: RuleUse,
  { eliminations }: Move,
  scene: Scene,
): string {
  const cells = scene.position.emptyIn(rule.cells);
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
  const further = via.filter(
    ({ constraints }) => !constraints.every((own) => rule.constraints.includes(own)),
  );
  const given = further.length > 0 ? `, given ${sourcesName(further, scene)}` : '';
  if (listing)
    return `${listing} ${cells.includes(cell) ? 'No other candidate is needed there' : `None of these lets ${scene.cell(cell)} be ${digits}${given}`}.`;
  if (eliminations.some((gone) => gone.cell !== cell))
    return `Look at ${withOptions(cells)}. With any of the candidates below, the other cells could not keep ${name}.`;
  return `With ${digits} in ${scene.cell(cell)}${given}, no way would be left for ${withOptions(cells.filter((other) => other !== cell))} to keep ${name}.`;
}

export function commonConflictWords(
  { choice: { candidates, within }, cases }: CommonConflict,
  { eliminations }: Move,
  scene: Scene,
): string[] {
  const place =
    'house' in within ? houseName(within.house) : 'rule' in within && sourcesName([within.rule], scene);
  const opening = place
    ? `${capitalised(place)} must hold the ${scene.digit(candidates[0].digit)}, so ${oneOfWords(candidates, scene)}.`
    : `The cell ${oneOfWords(candidates, scene)}.`;
  const means = cases.map(({ via }) => meansWords(via, scene));
  const isShared =
    new Set(means).size === 1 && (cases.length === 1 || cases.every(({ ways }) => ways.length > 0));
  const claim = `${opening} Each choice rules out ${victimsName(eliminations, scene)}${isShared ? `, ${means[0]}` : ''}`;
  if (cases.length === 1) return [`${claim}.`];
  const casesByReason = groupBy(cases.entries(), ([at, own]) => {
    const outcome = own.ways.map((ways) => waysWords(ways, scene)).join('; ');
    return isShared ? outcome : [outcome, means[at]].filter(Boolean).join(', ');
  });
  const lines = Array.from(casesByReason, ([reason, alike]) => {
    const some = alike.flatMap(([, own]) => own.candidates);
    return `  if ${oneOfWords(some, scene)}: ${reason}`;
  });
  return [`${claim}:`, ...lines];
}

export function equalCellsWords({ cell, twin, house, via }: EqualCells, scene: Scene): string {
  const given = via.length > 0 ? `, given ${sourcesName(via, scene)}` : '';
  return (
    `Whatever digit ${scene.withOptions(cell)} holds, ${houseName(house)} needs it too, and has no place for it but ` +
    `${scene.withOptions(twin)}${given}. So the two cells are equal, and keep only the candidates that they share.`
  );
}

export function digitCountWords(count: DigitCount, scene: Scene): string[] {
  const { house, digitSets, bound, shares, rest } = count;
  const [digits, ...others] = digitSets;
  const name = capitalised(houseName(house));
  const holds = ({ cells, count, rule }: Share): string => {
    if (rule)
      return `${scene.cells(rising(cells))} hold ${boundWords(bound, count)}, by ${sourcesName([rule], scene)}`;
    const verb = bound === 'least' ? `hold${cells.length > 1 ? '' : 's'}` : 'can hold';
    return `${listed(cells.map(scene.withOptions))} ${verb} ${amount(count)}`;
  };
  const alike = others.map((own) => `for ${scene.digits(own)}`);
  const likewise = alike.length > 0 ? ` The same goes ${listed(alike)}.` : '';
  if (digits.length === 1 && shares.length === 1 && !rest.rule && bound === 'least')
    return [
      `${name} has one ${scene.digits(digits)}, and ${holds(shares[0])}. No other cell there can hold it.${likewise}`,
    ];
  const opening = `${name} needs ${className(digits, house.cells, scene)}${scene.digits(digits)}.`;
  const ending = restWords(count, scene) + likewise + restRuleWords(count, scene);
  if (shares.length === 0) return [`${opening} ${ending}`];
  return [
    digits.length > 1 ? `${opening} Of these:` : `${name} needs one ${scene.digits(digits)}:`,
    ...shares.map((own) => `  ${holds(own)}`),
    ending,
  ];
}

function restWords({ bound, rest }: DigitCount, scene: Scene): string {
  if (!rest.rule)
    return bound === 'least'
      ? 'That is all of them, so no other cell there can hold one.'
      : `No other cell there can hold one but ${scene.cells(rest.cells)}, which must make up the rest.`;
  const claim = `So ${listed(rising(rest.cells).map(scene.withOptions))} hold ${boundWords(bound === 'most' ? 'least' : 'most', rest.count)}`;
  return bound === 'most' ? `${claim}, as no other cell there can hold one.` : `${claim}.`;
}

function restRuleWords({ bound, rest: { rule, cells }, ways }: DigitCount, scene: Scene): string {
  if (!rule) return '';
  const name = sourcesName([rule], scene);
  if (ways) return ` Then ${waysWords({ ...ways, cells: rising(cells) }, scene)}, by ${name}.`;
  return ` With any of the candidates below, ${name} would put ${bound === 'least' ? 'more' : 'fewer'} there.`;
}

const boundWords = (bound: DigitCount['bound'], count: number): string =>
  count === 0 ? 'none' : `at ${bound} ${amount(count)}`;

const rising = (cells: Cells): number[] => cells.toSorted((a, b) => a - b);

/** `the odd digits `, if these are just the ones that the house lacks. */
function className(digits: readonly number[], cells: Cells, scene: Scene): string {
  const middle = (scene.position.board.size + 1) / 2;
  const classes: Record<string, (digit: number) => boolean> = {
    odd: (digit) => digit % 2 === 1,
    even: (digit) => digit % 2 === 0,
    low: (digit) => digit < middle,
    high: (digit) => digit > middle,
  };
  const lacking = digitsIn(scene.position.digitsOpenIn(cells));
  const name = Object.keys(classes).find((own) =>
    lacking.every((digit) => classes[own](digit) === digits.includes(digit)),
  );
  return name && digits.length > 2 ? `the ${name} digits ` : '';
}
