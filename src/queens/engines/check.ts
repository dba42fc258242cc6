import { type Attack, AttackFinder, type Square } from '../model/board.ts';

/** The number of the first row and column. */
export type Base = 0 | 1;

/** The queens that are claimed to solve a board, counted from 0. A drawing may have none or several in a row. */
export interface Arrangement {
  readonly n: number;
  readonly queenCount: number;
  queenAt(index: number): Square;
  /** What stood in the place of the queens, if it was no placement. */
  readonly unreadable?: string;
}

export type QueensFault =
  | ({ readonly kind: 'attack' } & Attack)
  | { readonly kind: 'off-board'; readonly queen: Square }
  | { readonly kind: 'too-few'; readonly queenCount: number };

export interface QueensCheck {
  /** The name that stood before the placement in a text, if any did. */
  readonly name?: string;
  readonly valid: boolean;
  readonly n: number;
  /** The first faults, ten at most. */
  readonly faults: readonly QueensFault[];
  /** Whether there are more faults than those. */
  readonly capped: boolean;
  /** Present if queens are off the board, and counting from this number instead would put them all on it. */
  readonly likelyBase?: Base;
  /** The text of an answer that is no placement, such as `failed`. It has no queens, and the `n` of the one before, or 0. */
  readonly unreadable?: string;
}

const MAX_FAULTS = 10;

export const arrangementOf = (columns: ArrayLike<number>, base: Base = 0): Arrangement => ({
  n: columns.length,
  queenCount: columns.length,
  queenAt: (row) => [row, columns[row] - base],
});

export const arrangementOfSquares = (n: number, queens: readonly Square[]): Arrangement => ({
  n,
  queenCount: queens.length,
  queenAt: (index) => queens[index],
});

/** Checks one arrangement after another, each in linear time. Faults name their squares counting from `base`. */
export class Checker {
  private finder = new AttackFinder(0);

  constructor(private readonly base: Base = 0) {}

  check(arrangement: Arrangement, name?: string): QueensCheck {
    const { n, queenCount, unreadable } = arrangement;
    const offBoard = queensOffBoard(arrangement).map(
      (queen): QueensFault => ({ kind: 'off-board', queen: this.named(queen) }),
    );
    const otherBase = this.base === 0 ? 1 : 0;
    const fitsOtherBase = offBoard.length > 0 && columnsFit(arrangement, otherBase - this.base);
    const faults = offBoard.length > 0 ? offBoard : this.attacks(arrangement);
    if (queenCount < n || unreadable !== undefined) faults.unshift({ kind: 'too-few', queenCount });
    const check = {
      ...(name !== undefined && { name }),
      ...(unreadable !== undefined && { unreadable }),
      valid: faults.length === 0,
      n,
      faults: faults.slice(0, MAX_FAULTS),
      capped: faults.length > MAX_FAULTS,
    };
    return fitsOtherBase ? { ...check, likelyBase: otherBase } : check;
  }

  private named([row, column]: Square): Square {
    return [row + this.base, column + this.base];
  }

  private attacks({ n, queenCount, queenAt }: Arrangement): QueensFault[] {
    if (this.finder.n !== n) this.finder = new AttackFinder(n);
    return this.finder.find(queenCount, queenAt, MAX_FAULTS + 1).map(({ line, queens: [first, second] }) => ({
      kind: 'attack',
      line,
      queens: [this.named(first), this.named(second)],
    }));
  }
}

function queensOffBoard({ n, queenCount, queenAt }: Arrangement): Square[] {
  const queens: Square[] = [];
  for (let index = 0; index < queenCount && queens.length <= MAX_FAULTS; index++) {
    const [row, column] = queenAt(index);
    if (row < 0 || row >= n || column < 0 || column >= n) queens.push([row, column]);
  }
  return queens;
}

/** Whether every queen would be in a column of the board, if those began at `first`. */
function columnsFit({ n, queenCount, queenAt }: Arrangement, first: number): boolean {
  for (let index = 0; index < queenCount; index++) {
    const [, column] = queenAt(index);
    if (column < first || column >= first + n) return false;
  }
  return true;
}
