/** The caller's mistake, or the machine's: a bad option, a missing file, a full disk. Never a bug of ours. */
export class InputError extends Error {
  override name = 'InputError';
}

/** The work was given up because its time ran out. */
export class TimeoutError extends Error {
  override name = 'TimeoutError';

  constructor(message = 'gave up at the timeout') {
    super(message);
  }
}

/** A puzzle's constraints would take more memory than the fast engine allows itself. */
export class TooLargeError extends InputError {
  constructor() {
    super('the puzzle is too large to solve: it has too many constraints, or too long ones');
  }
}
