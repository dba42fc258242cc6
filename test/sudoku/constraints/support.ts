import { orFault } from '../../../src/runtime/errors.ts';
import { range } from '../../../src/runtime/range.ts';
import { constraintsOf, distinctSetsOf, kindOf } from '../../../src/sudoku/constraints/index.ts';
import { fieldsOf } from '../../../src/sudoku/constraints/json.late.ts';
import { isRuleName } from '../../../src/sudoku/constraints/rules.ts';

/** Whether a full grid keeps the plain definitions of all the layout's constraints. */
export function judgeOf(layout) {
  const differ = (digits) => new Set(digits).size === digits.length;
  const conditions = constraintsOf(layout).flatMap((constraint) => {
    const kind = kindOf(constraint);
    const houses = (kind.houses?.(constraint, layout) ?? []).map(({ cells }) => cells);
    const distinct = [...houses, ...distinctSetsOf(constraint, layout)];
    return [...distinct.map((cells) => ({ cells, holds: differ })), ...kind.conditions(constraint, layout)];
  });
  return (grid) => conditions.every(({ cells, holds }) => holds(cells.map((cell) => grid[cell])));
}

export const withConstraint = (layout, constraint) =>
  isRuleName(constraint.type)
    ? { ...layout, rules: [...layout.rules, constraint.type] }
    : { ...layout, constraints: [...layout.constraints, constraint] };

/** A comparison for a custom constraint, in so many variables. */
export function randomExpression(random, arity, depth) {
  const pick = (items) => items[random.below(items.length)];
  function term(left) {
    if (left === 0) return random.below(4) ? 'abcdef'[random.below(arity)] : String(random.below(10));
    const inner = () => term(random.below(left));
    const binary = () => `(${inner()} ${pick('+ + - * * / % ** < >= == != && ||'.split(' '))} ${inner()})`;
    return pick([
      binary,
      binary,
      binary,
      () => `(${pick([...'-+!'])}${inner()})`,
      () => `(${inner()} ? ${inner()} : ${inner()})`,
      () => `${pick(['abs', 'isPrime', 'isSquare'])}(${inner()})`,
      () =>
        `${pick(['min', 'max'])}(${range(1 + random.below(3))
          .map(inner)
          .join(', ')})`,
    ])();
  }
  return `${term(depth)} ${pick(['<', '<=', '>', '==', '!='])} ${term(depth - 1)}`;
}

/** A well-formed constraint of any kind, made up from the description of its fields. It may be impossible. */
export function randomConstraint(type, layout, random) {
  const { size } = layout;
  const between = (least, most) => least + random.below(most - least + 1);
  const digit = () => between(1, size);

  /** Mostly near one another, so that they share houses. */
  function cells(count, mayRepeat) {
    const first = random.below(size * size);
    const spread = between(1, size);
    const distance = (cell) =>
      Math.max(
        Math.abs((cell % size) - (first % size)),
        Math.abs(Math.floor(cell / size) - Math.floor(first / size)),
      );
    const near = random
      .shuffle(range(size * size))
      .sort((a, b) => (distance(a) > spread) - (distance(b) > spread));
    const chosen = near.slice(0, count);
    return mayRepeat && count > 2 && random.below(6) === 0 ? chosen.with(-1, chosen[0]) : chosen;
  }

  function randomValue(field) {
    const small = (reach) => between(Math.max(field.least, -reach), Math.min(field.most, reach));
    const length = between(1, 3);
    const makers = {
      cell: () => random.below(size * size),
      cells: () => cells(between(field.least, field.most ?? field.least + between(1, 5)), field.mayRepeat),
      groups: () => range(between(2, 3)).map(() => cells(random.below(4) ? length : between(1, 3))),
      digit,
      digits: () => range(length).map(digit),
      'digit-pairs': () => range(between(0, size * size)).map(() => [digit(), digit()]),
      number: () => small(field.most <= 25 ? size : size * between(1, 4)),
      numbers: () => range(length).map(() => small(3)),
      text: () => (field.optional ? 'a name' : randomExpression(random, between(1, 4), 3)),
      choice: () => field.choices[random.below(field.choices.length)],
    };
    return makers[field.form]();
  }

  for (let tries = 0; tries < 200; tries++) {
    const given = fieldsOf(type).filter(([, field]) => !field.optional || random.below(2));
    const constraint = {
      type,
      ...Object.fromEntries(given.map(([name, field]) => [name, randomValue(field)])),
    };
    if (!orFault(() => kindOf(constraint).objection?.(constraint, layout))) return constraint;
  }
  return undefined;
}
