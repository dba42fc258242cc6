/** What a custom constraint means. It brings a parser, so it loads late, and a page with only the core asks for it. */

import { InputError } from '../../../runtime/errors.ts';
import { once } from '../../../runtime/once.ts';
import { range } from '../../../runtime/range.ts';
import type { Cells } from '../../model/cells.ts';
import { maskWhere } from '../digits.ts';
import type { ConstraintKind, Meaning } from '../kind.ts';
import type { LayoutView } from '../layout-view.ts';
import type { PairRelation } from '../model.ts';
import type { Custom } from './custom.ts';
import { Expression, VARIABLES } from './expression.ts';
import { type RuleOutline, ruleOutline } from './outline.ts';
import { isSymmetric, type TruthTable, truthTableOf } from './truth-table.ts';

/** For all the expressions of one puzzle, in instructions. That is a few seconds. */
const MOST_WORK = 500_000_000;
/** For one table. The fast engine unrolls no more. */
const MOST_MOVES = 900_000;

/** An expression, worked out for one size of grid. */
interface WorkedRule {
  readonly expression: Expression;
  readonly size: number;
  readonly table: TruthTable;
  readonly pair: PairRelation;
}

/** Many constraints share a rule, and so do the puzzles of a file. It is emptied when it holds this many states. */
const recent = { rules: new Map<string, WorkedRule>(), stateCount: 0 };
const MOST_RECENT_STATES = 200_000;

const tooMuchWork = (size: number): InputError =>
  new InputError(
    `"holds" takes too much work on a ${size}x${size} grid; use fewer cells, or fewer or simpler expressions`,
  );

function ruleOf(
  { holds, cells, window: arity = cells.length }: Custom,
  size: number,
  mostWork = MOST_WORK,
): WorkedRule {
  const key = `${size} ${arity} ${holds}`;
  const known = recent.rules.get(key);
  if (known) return known;
  const expression = new Expression(holds, arity);
  const table = truthTableOf(expression, size, mostWork, MOST_MOVES);
  if (!table) throw tooMuchWork(size);
  if (recent.stateCount > MOST_RECENT_STATES) Object.assign(recent, { rules: new Map(), stateCount: 0 });
  const rule: WorkedRule = { expression, size, table, pair: (a, b) => expression.holds([a, b]) };
  recent.rules.set(key, rule);
  recent.stateCount += table.moves.length;
  return rule;
}

/** The expressions of a layout that have been checked, and the work that they have left. */
const budgetOf = once((_: LayoutView) => ({ checked: new Set<string>(), work: MOST_WORK }));

const windowsOf = ({ cells, window = cells.length }: Custom): Cells[] =>
  range(cells.length - window + 1).map((start) => cells.slice(start, start + window));

/** Whether the digits of a cage cannot change places. */
const hasOrder = once(
  ({ expression: { variables, arity }, table }: WorkedRule): boolean =>
    variables.length < arity || !isSymmetric(table, arity),
);

/** Whether a line reads otherwise from its far end. */
const hasDirection = once(({ expression: { arity, holds }, size }: WorkedRule): boolean =>
  range(size ** arity).some((filling) => {
    const digits = range(arity).map((place) => (Math.floor(filling / size ** place) % size) + 1);
    return holds(digits) !== holds(digits.toReversed());
  }),
);

const outlineOfRule = once((rule: WorkedRule): RuleOutline => ruleOutline(rule.expression, !hasOrder(rule)));

export type CustomMeaning = Omit<Meaning<Custom>, 'treatsDigitsAlike'> &
  Required<Pick<ConstraintKind<Custom>, 'objection'>> & {
    /** Whether a player must know which cell comes first. */
    isOrdered(constraint: Custom, size: number): boolean;
    outline(constraint: Custom, size: number): RuleOutline;
  };

const MEANING: CustomMeaning = {
  objection(constraint, layout) {
    const { cells, window, holds } = constraint;
    if (window && window > cells.length) return `"window" is ${window}, but "cells" has only ${cells.length}`;
    if (!window && cells.length > VARIABLES.length)
      return `"cells" has ${cells.length} cells, but without a "window" takes at most ${VARIABLES.length}`;
    if (!window && new Set(cells).size < cells.length)
      return 'without a "window", no cell may be listed twice';
    const budget = budgetOf(layout);
    const isNew = !budget.checked.has(holds);
    budget.checked.add(holds);
    const { table } = ruleOf(constraint, layout.size, isNew ? budget.work : MOST_WORK);
    if (isNew) budget.work -= table.work;
    return budget.work < 0 ? tooMuchWork(layout.size).message : undefined;
  },

  conditions(constraint, { size }) {
    const { holds } = ruleOf(constraint, size).expression;
    return windowsOf(constraint).map((cells) => ({ cells, holds }));
  },

  encode(constraint, model) {
    const { expression, table, pair } = ruleOf(constraint, model.size);
    for (const cells of windowsOf(constraint)) {
      const read = expression.variables.map((variable) => cells[variable]);
      if (read.length === 1)
        model.restrict(
          read[0],
          maskWhere(model.size, (digit) => expression.holds(cells.map(() => digit))),
        );
      else if (cells.length === 2) model.pair(cells[0], cells[1], pair);
      else model.automaton(read, table);
    }
  },

  isOrdered: (constraint, size) => (constraint.window ? hasDirection : hasOrder)(ruleOf(constraint, size)),
  outline: (constraint, size) => outlineOfRule(ruleOf(constraint, size)),
};

export const customMeaning = (): CustomMeaning => MEANING;
