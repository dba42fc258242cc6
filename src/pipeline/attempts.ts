/** The input and the output of a task that generates puzzles. */

/** Each attempt draws on a random stream of its own, so it does not matter how attempts are grouped or shared out. */
export interface Attempts {
  readonly first: number;
  readonly count: number;
}

export interface AttemptResults<Made> {
  /** At most one from each attempt, in order. */
  readonly puzzles: Made[];
  /** Puzzles made, whether kept or not. */
  readonly tried: number;
  readonly searches: number;
}
