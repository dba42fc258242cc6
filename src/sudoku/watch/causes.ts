/**
 * Why a pass removed each candidate. The strategies only narrow the values, which keeps them short and quick, so the
 * causes are looked up afterwards, in the values that the pass began with.
 */

import { listed } from '../../text/wording.ts';
import { placesFor, type Values } from '../../textbook/sudoku/board.ts';
import { candidatesFrom } from '../../textbook/sudoku/convert.ts';
import type { Change, Pass } from '../../textbook/sudoku/search.ts';
import type { StrategyName } from '../../textbook/sudoku/strategies.ts';
import { constraintsBesideCages, nameForPlayers } from '../constraints/index.ts';
import { conditionsOf, narrowed } from '../constraints/narrow.ts';
import { digitBit } from '../model/puzzle.ts';
import type { TextbookWords } from './words.ts';

interface RemovalReason {
  /** A clause, such as `A1 and A5 are twins (6 or 7) in row A`. */
  readonly text: string;
  /** The cells that it speaks of, and their candidates that matter. */
  readonly cells: readonly string[];
  readonly digits?: string;
  /** The other cells that one must look at to agree with it. */
  readonly scope?: readonly string[];
}

export interface Cause extends RemovalReason {
  /** What follows from it, once the causes before it have had their effect. */
  readonly changes: readonly Change[];
}

type ReasonFinder = (
  cell: string,
  digit: string,
  values: Values,
  words: TextbookWords,
) => RemovalReason | undefined;

/** For each strategy, why it took a digit from a cell. */
const REASONS: Readonly<Record<StrategyName, ReasonFinder>> = {
  eliminate(cell, digit, values, { board, spell }) {
    const peer = board.peers[cell].find((peer) => values[peer] === digit);
    return peer ? { text: `${peer} is ${spell(digit)}`, cells: [peer] } : undefined;
  },

  'only-choice'(cell, digit, values, words) {
    const houses = words.board.houses.filter(({ cells }) => cells.includes(cell));
    for (const choice of values[cell].replace(digit, '')) {
      const house = houses.find((house) => placesFor(choice, house, values).length === 1);
      if (!house) continue;
      const text = `${cell} is the only place for ${words.spell(choice)} in ${words.house(house)}`;
      return { text, cells: [cell], digits: choice, scope: house.cells };
    }
    return undefined;
  },

  'naked-twins'(cell, digit, values, words) {
    const { peers, houses } = words.board;
    const pairs = peers[cell].filter((peer) => values[peer].length === 2 && values[peer].includes(digit));
    for (const first of pairs) {
      const second = pairs.find((other) => values[other] === values[first] && peers[first].includes(other));
      if (!second) continue;
      const house = houses.find(({ cells }) => [cell, first, second].every((own) => cells.includes(own)));
      const place = house ? `in ${words.house(house)}` : 'that see each other';
      const text = `${first} and ${second} are twins (${words.digits(values[first], 'or')}) ${place}`;
      return { text, cells: [first, second], digits: values[first], scope: house?.cells };
    }
    return undefined;
  },

  'cage-sums'(cell, _digit, _values, { board }) {
    const cage = board.cages.findLast(({ cells }) => cells.includes(cell));
    return cage && { text: `the cage at ${cage.cells[0]} adds up to ${cage.sum}`, cells: cage.cells };
  },

  constraints(cell, digit, values, { board, cellOf, digitOf }) {
    const { layout } = board;
    const [at, candidates] = [cellOf(cell), candidatesFrom(values, board)];
    for (const constraint of constraintsBesideCages(layout)) {
      const condition = conditionsOf([constraint], layout).find(
        (own) =>
          own.cells.includes(at) && !(narrowed(candidates, [own], layout)[at] & digitBit(digitOf(digit))),
      );
      if (!condition) continue;
      const cells = condition.cells.map((own) => board.cells[own]);
      const place = cells.length > 3 ? `from ${cells[0]} to ${cells.at(-1)}` : `on ${listed(cells)}`;
      return { text: `the ${nameForPlayers(constraint)} ${place} must hold`, cells };
    }
    return undefined;
  },
};

/** Every removal of a pass under one of its causes, in the order of the cells that they speak of. */
export function causesOf({ strategy, changes }: Pass, values: Values, words: TextbookWords): Cause[] {
  const byText = new Map<string, { reason: RemovalReason; removed: Map<string, string> }>();
  for (const { cell, before, after } of changes) {
    for (const digit of without(before, after)) {
      const reason = REASONS[strategy](cell, digit, values, words);
      if (!reason) throw new Error(`${strategy} has no reason to take ${digit} from ${cell}`);
      const group = byText.get(reason.text) ?? { reason, removed: new Map<string, string>() };
      group.removed.set(cell, (group.removed.get(cell) ?? '') + digit);
      byText.set(reason.text, group);
    }
  }
  const left = { ...values };
  return [...byText.values()]
    .sort((a, b) => words.cellOf(a.reason.cells[0]) - words.cellOf(b.reason.cells[0]))
    .map(({ reason, removed }) => ({
      ...reason,
      changes: Array.from(removed, ([cell, digits]) => {
        const before = left[cell];
        left[cell] = without(before, digits);
        return { cell, before, after: left[cell] };
      }),
    }));
}

export const without = (digits: string, others: string): string =>
  [...digits].filter((digit) => !others.includes(digit)).join('');
