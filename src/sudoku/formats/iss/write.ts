/** A puzzle as a string for Interactive Sudoku Solver. */

import { range } from '../../../runtime/range.ts';
import { digitsUpTo } from '../../constraints/digits.ts';
import {
  type Constraint,
  type ConstraintType,
  constraintsOf,
  distinctSetsOf,
  kindOf,
  nameForPlayers,
} from '../../constraints/index.ts';
import { lockoutGap } from '../../constraints/lines/lockout.ts';
import { regionSumParts } from '../../constraints/lines/region-sum.ts';
import { whisperGap } from '../../constraints/lines/whisper.ts';
import { littleKillerCells } from '../../constraints/outside/little-killer.ts';
import { cellsFrom } from '../../constraints/outside/side.ts';
import { blocksOf, type Cells } from '../../model/cells.ts';
import { defaultBox, type Layout } from '../../model/layout.ts';
import { allDigits, digitsIn, type Puzzle, startingCandidates } from '../../model/puzzle.ts';
import { areNeighbours } from '../draft.ts';
import { checkSize, isReadablePill, refuse } from '../writing.ts';
import { ISS_CELL_LISTS, ISS_OUTSIDE, ISS_RULES, keyOfRelation, littleKillerStep } from './names.ts';

const FORMAT = 'an ISS string';

const LARGEST_LINE_SUM = 30;
const LARGEST_WEIGHT = 100;

type IssArgument = string | number | readonly (string | number)[];

const item = (type: string, ...args: IssArgument[]): string => `.${[type, ...args.flat()].join('~')}`;

/** What the writers of constraints share about one puzzle. */
class IssContext {
  readonly size: number;
  private readonly taken = new Set<string>();

  constructor(readonly layout: Layout) {
    this.size = layout.size;
  }

  names(cells: Cells): string[] {
    const { size } = this;
    return cells.map(
      (cell) => `R${(Math.floor(cell / size) + 1).toString(36)}C${((cell % size) + 1).toString(36)}`,
    );
  }

  /** Whether a place for a clue is still free, and takes it. ISS keeps only the last of two clues in one place. */
  take(place: string): boolean {
    return !this.taken.has(place) && Boolean(this.taken.add(place));
  }

  get hasDefaultBoxes(): boolean {
    return this.layout.box !== undefined && this.layout.box.rows === defaultBox(this.size)?.rows;
  }

  /** ISS misjudges a sum of one cell that is no digit, and fails on a sandwich that no digits can fill. */
  fits(sum: number, cells: Cells): boolean {
    return cells.length > 1 || (sum >= 0 && sum <= this.size);
  }

  get largestFilling(): number {
    return ((this.size - 2) * (this.size + 1)) / 2;
  }

  isDot([first, second]: Cells): boolean {
    return areNeighbours(first, second, this.size);
  }
}

/** Gives `false` if ISS's type cannot say just the same, and the constraint is then written as tables of pairs. */
type IssWriter<Type extends ConstraintType> = (
  constraint: Constraint<Type>,
  iss: IssContext,
) => string | false;

const hasRepeats = (cells: Cells): boolean => new Set(cells).size < cells.length;

/** Whether ISS's strict form says the same: all the negatives are there, and each mark is one that ISS has. */
function isStrict(
  negatives: readonly ConstraintType[],
  marks: readonly ConstraintType[],
  iss: IssContext,
): boolean {
  const { constraints } = iss.layout;
  const written = constraints.filter(({ type }) => negatives.includes(type));
  const isPlain = (each: Constraint): boolean => {
    const { difference = 1, ratio = 2, sum }: Record<string, unknown> = { ...each };
    return difference === 1 && ratio === 2 && sum === undefined;
  };
  return (
    negatives.every((type) => written.some((each) => each.type === type)) &&
    written.every(isPlain) &&
    constraints.every((each) => !marks.includes(each.type) || writerOf(each)(each, iss))
  );
}

const strictKropki = (_: unknown, iss: IssContext): string | false =>
  isStrict(['negative-difference', 'negative-ratio'], ['difference', 'ratio'], iss) && item('StrictKropki');

const equalSumsText = (groups: readonly Cells[], iss: IssContext): string =>
  groups.length < 2 ? '' : item('EqualSum', groups.map((group) => iss.names(group).join('~')).join('~-~'));

const WRITERS: { readonly [Type in ConstraintType]?: IssWriter<Type> } = {
  diagonal: () => item('Diagonal', 1) + item('Diagonal', -1),
  'rising-diagonal': () => item('Diagonal', 1),
  'falling-diagonal': () => item('Diagonal', -1),
  windoku: (_, iss) => iss.hasDefaultBoxes && item('Windoku'),
  'disjoint-groups': (_, iss) => iss.hasDefaultBoxes && item('DisjointSets'),
  'global-entropy': (_, { size }) => size === 9 && item('GlobalEntropy'),
  'global-modularity': (_, { size }) => size === 9 && item('GlobalMod'),
  cage: ({ cells, sum = 0 }, iss) => iss.fits(sum, cells) && item('Cage', sum, iss.names(cells)),
  arrow({ bulb, cells }, iss) {
    if (bulb.length === 1) return item('Arrow', iss.names([...bulb, ...cells]));
    if (bulb.length <= 3 && isReadablePill(bulb, iss.size))
      return item('PillArrow', bulb.length, iss.names([...bulb, ...cells]));
    const weights = [...bulb.map((_, at) => -(10 ** (bulb.length - 1 - at))), ...cells.map(() => 1)];
    return (
      iss.size <= 9 &&
      bulb.length <= 3 &&
      item('Sum', `0_=_${weights.join('_')}`, iss.names([...bulb, ...cells]))
    );
  },
  whisper: (line, iss) =>
    item(
      'Whisper',
      whisperGap(line, iss.size),
      iss.names(line.loop ? [...line.cells, line.cells[0]] : line.cells),
    ),
  renban: ({ cells }, iss) => item('Renban', iss.names([...new Set(cells)])),
  lockout: (line, iss) =>
    line.difference !== 0 && item('Lockout', lockoutGap(line, iss.size), iss.names(line.cells)),
  entropic: ({ cells, loop }, iss) => iss.size === 9 && !loop && item('Entropic', iss.names(cells)),
  modular: ({ cells, loop, modulus = 3 }, iss) => !loop && item('Modular', modulus, iss.names(cells)),
  'region-sum': (line, iss) =>
    line.loop
      ? equalSumsText(regionSumParts(line, iss.layout), iss)
      : item('RegionSumLine', iss.names(line.cells)),
  'sum-line': ({ cells, sum, loop }, iss) =>
    sum <= LARGEST_LINE_SUM && item('SumLine', sum, iss.names(cells), loop ? 'LOOP' : []),
  difference: ({ cells, difference = 1 }, iss) =>
    difference === 1 && iss.isDot(cells) && item('WhiteDot', iss.names(cells)),
  ratio: ({ cells, ratio = 2 }, iss) => ratio === 2 && iss.isDot(cells) && item('BlackDot', iss.names(cells)),
  xv: ({ cells, sum }, iss) =>
    (sum === 5 || sum === 10) && iss.isDot(cells) && item(sum === 5 ? 'V' : 'X', iss.names(cells)),
  'greater-than': ({ cells }, iss) => iss.isDot(cells) && item('GreaterThan', iss.names(cells)),
  'negative-difference': strictKropki,
  'negative-ratio': strictKropki,
  'negative-xv': (_, iss) => isStrict(['negative-xv'], ['xv'], iss) && item('StrictXV'),
  quadruple({ cells, digits }, iss) {
    const corner = iss.names([Math.min(...cells)]);
    const isFree = cells.length === 4 && iss.take(`quad ${corner}`);
    return isFree ? item('Quad', corner, digits) : item('ContainAtLeast', digits.join('_'), iss.names(cells));
  },
  contains: ({ cells, digits, exact }, iss) =>
    item(exact ? 'ContainExact' : 'ContainAtLeast', digits.join('_'), iss.names(cells)),
  sum: ({ cells, sum, weights }, iss) =>
    iss.fits(sum, cells) &&
    (weights ?? []).every((weight) => Math.abs(weight) <= LARGEST_WEIGHT) &&
    item('Sum', weights ? `${sum}_=_${weights.join('_')}` : sum, iss.names(cells)),
  'equal-sums': ({ groups }, iss) => equalSumsText(groups, iss),
  'same-values': ({ groups }, iss) =>
    !hasRepeats(groups.flat()) && item('SameValues', groups.length, iss.names(groups.flat())),
  clone: ({ groups }, iss) =>
    !hasRepeats(groups.flat()) &&
    groups[0]
      .map((_, at) => item('SameValues', groups.length, iss.names(groups.map((group) => group[at]))))
      .join(''),
  lunchbox: ({ cells, sum }, iss) => sum <= iss.largestFilling && item('Lunchbox', sum, iss.names(cells)),
  indexing({ cells, by }, iss) {
    if (by !== 'box') return item('Indexing', by === 'row' ? 'R' : 'C', iss.names(cells));
    const pairs = blocksOf(iss.layout).flatMap(({ cells: box }) =>
      box
        .filter((cell) => cells.includes(cell))
        .flatMap((cell) =>
          box.flatMap((other, at) => {
            const key = keyOfRelation((a, b) => (a === at + 1) === (b === box.indexOf(cell) + 1), iss.size);
            return other === cell ? [] : item('Pair', key, '_', iss.names([cell, other]));
          }),
        ),
    );
    return pairs.join('');
  },
  'little-killer'(clue, iss) {
    const { size } = iss;
    const cells = littleKillerCells(clue, size);
    const start = [cells, cells.toReversed()].find(([first, second]) => {
      const [down, across] = littleKillerStep(Math.floor(first / size) + 1, (first % size) + 1, size) ?? [];
      return down && across && second === first + down * size + across;
    });
    const isFree = clue.sum > 0 && start && iss.take(`diagonal ${start[0]}`);
    return isFree
      ? item('LittleKiller', clue.sum, iss.names([start[0]]))
      : iss.fits(clue.sum, cells) && item('Sum', clue.sum, iss.names(cells));
  },
  sandwich(clue, iss) {
    const line = lineName(clue);
    if (clue.sum > iss.largestFilling) return false;
    return iss.take(`sandwich ${line}`)
      ? item('Sandwich', clue.sum, line)
      : item('Lunchbox', clue.sum, iss.names(cellsFrom(clue, iss.size)));
  },
};

const lineName = ({ side, index }: { side: string; index: number }): string =>
  `${side === 'left' || side === 'right' ? 'R' : 'C'}${index}`;

function writerOf({ type }: Constraint): IssWriter<ConstraintType> {
  const own = WRITERS[type] as IssWriter<ConstraintType> | undefined;
  const rule = Object.keys(ISS_RULES).find((name) => ISS_RULES[name] === type);
  const list = Object.keys(ISS_CELL_LISTS).find((name) => ISS_CELL_LISTS[name] === type);
  const outside = Object.keys(ISS_OUTSIDE).find((name) => ISS_OUTSIDE[name].type === type);
  return (
    own ??
    ((constraint, iss) => {
      if (list && 'cells' in constraint) return item(list, iss.names(constraint.cells));
      if (!outside || !('side' in constraint)) return rule !== undefined && item(rule);
      const value = Reflect.get(constraint, ISS_OUTSIDE[outside].field);
      const values = constraint.side === 'left' || constraint.side === 'top' ? [value, ''] : ['', value];
      return (
        value > 0 &&
        iss.take(`${type} ${constraint.side} ${constraint.index}`) &&
        item(outside, lineName(constraint), values)
      );
    })
  );
}

/** Any kind whose definition speaks only of single cells, pairs and sets of different digits needs no writer. */
function fromDefinition(constraint: Constraint, iss: IssContext): string {
  const { layout, size } = iss;
  const kind = kindOf(constraint);
  const sets = [
    ...(kind.houses?.(constraint, layout) ?? []).map(({ cells }) => cells),
    ...distinctSetsOf(constraint, layout),
  ];
  const pairsByKey = new Map<string, string[]>();
  let text = sets.map((cells) => item('AllDifferent', iss.names(cells))).join('');
  for (const { cells, holds } of kind.conditions(constraint, layout)) {
    if (cells.length > 2) refuse(FORMAT, constraint, layout);
    if (cells.length === 2 && cells[0] !== cells[1]) {
      const key = keyOfRelation((a, b) => holds([a, b]), size);
      pairsByKey.set(key, [...(pairsByKey.get(key) ?? []), iss.names(cells).join('~')]);
    } else {
      text += item(
        '',
        given(
          cells[0],
          digitsUpTo(size).filter((digit) => holds(cells.map(() => digit))),
          iss,
        ),
      );
    }
  }
  const label = `_${encodeURIComponent(nameForPlayers(constraint)).replaceAll('.', '%2E').replaceAll('~', '%7E')}`;
  return text + [...pairsByKey].map(([key, pairs]) => item('Pair', key, label, pairs.join('~~'))).join('');
}

/** A cell without candidates is written as two clues that exclude each other. */
function given(cell: number, digits: readonly number[], iss: IssContext): string[] {
  return (digits.length > 0 ? [digits] : [[1], [2]]).map((each) => [...iss.names([cell]), ...each].join('_'));
}

function regionItems(iss: IssContext): string {
  const { size, layout } = iss;
  const blocks = blocksOf(layout);
  if (iss.hasDefaultBoxes) return '';
  const labels = range(size * size).map((cell) =>
    blocks.findIndex(({ cells }) => cells.includes(cell)).toString(36),
  );
  return item('NoBoxes') + (blocks.length > 0 ? item('Jigsaw', labels.join('')) : '');
}

export function issString(puzzle: Puzzle): string {
  const { layout } = puzzle;
  const { size } = layout;
  checkSize(FORMAT, size);
  const iss = new IssContext(layout);
  const givens = [...startingCandidates(puzzle)].flatMap((mask, cell) =>
    mask === allDigits(size) ? [] : given(cell, digitsIn(mask), iss),
  );
  const constraints = constraintsOf(layout).map((each) => {
    const text = writerOf(each)(each, iss);
    return text === false ? fromDefinition(each, iss) : text;
  });
  // The shape is always written, since it is what tells one string in a list from the rest of the last.
  const items = [item('Shape', `${size}x${size}`), regionItems(iss), ...new Set(constraints)];
  return items.join('') + (givens.length > 0 ? item('', givens) : '');
}
