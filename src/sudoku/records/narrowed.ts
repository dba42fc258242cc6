import type { Verdict } from '../../runtime/verdict.ts';

/**
 * A result whose `Fields` are known to be there once its verdict is checked to be one of `Verdicts`. The result types
 * themselves stay interfaces, which users can extend, and so cannot be unions.
 */
export type Narrowed<Result, Fields extends keyof Result, Verdicts extends Verdict = 'unique'> = Result &
  (
    | ({ readonly verdict: Verdicts } & Required<Pick<Result, Fields>>)
    | { readonly verdict: Exclude<Verdict, Verdicts> }
  );
