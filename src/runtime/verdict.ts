/** What a search can say of a puzzle, whatever its game. */
export const VERDICTS = ['unique', 'multiple', 'solved', 'none', 'invalid', 'timeout'] as const;

export type Verdict = (typeof VERDICTS)[number];

/** To find `one` solution, to `prove` it the only one, to `count` them, or to list them `all`. */
export type Goal = 'one' | 'prove' | 'count' | 'all';

export interface SearchStats {
  /** States on which the engine drew its conclusions. */
  nodes: number;
  guesses: number;
  /** States given up as contradictory. */
  prunings: number;
}

export const noStats = (): SearchStats => ({ nodes: 0, guesses: 0, prunings: 0 });

export function addStats(sum: SearchStats, more: SearchStats): void {
  sum.nodes += more.nodes;
  sum.guesses += more.guesses;
  sum.prunings += more.prunings;
}

/**
 * A result whose `Fields` are known to be there once its verdict is checked to be one of `Verdicts`. The result types
 * themselves stay interfaces, which users can extend, and so cannot be unions.
 */
export type Narrowed<Result, Fields extends keyof Result, Verdicts extends Verdict = 'unique'> = Result &
  (
    | ({ readonly verdict: Verdicts } & Required<Pick<Result, Fields>>)
    | { readonly verdict: Exclude<Verdict, Verdicts> }
  );

/** A hint, whose `hint` tells which other fields are there: `Fields` names them for each kind. */
export type NarrowedHint<
  Hint extends { readonly hint?: string },
  Fields extends Record<NonNullable<Hint['hint']>, keyof Hint>,
> = Hint &
  (
    | {
        [Kind in keyof Fields]: { readonly verdict: 'unique'; readonly hint: Kind } & Required<
          Pick<Hint, Fields[Kind] & keyof Hint>
        >;
      }[keyof Fields]
    | { readonly verdict: Exclude<Verdict, 'unique'>; readonly hint?: undefined }
  );

export type CheckOutcome = 'right' | 'wrong' | 'missing';

export interface SolutionCheck {
  readonly outcome: CheckOutcome;
  /** Why it is wrong, to follow "the solution". */
  readonly fault?: string;
}
