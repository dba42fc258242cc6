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

/** Why something is not a puzzle. It is returned, not thrown, because a file may hold a million of them. */
export class Fault {
  constructor(
    readonly message: string,
    /** The cell to blame, if there is one. */
    readonly cell?: number,
  ) {}
}

/** Runs checks that throw an `InputError`, and returns their complaint as a fault. */
export function orFault<Result>(action: () => Result): Result | Fault {
  try {
    return action();
  } catch (error) {
    if (error instanceof InputError) return new Fault(error.message);
    throw error;
  }
}

/** Puts `place`, such as a file or a line, before the message of an `InputError`. Other errors stay as they are. */
export const withPlace = (place: string, error: unknown): unknown =>
  error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;

/** Runs `read`, and names `place` in any `InputError`. */
export function atPlace<Result>(place: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw withPlace(place, error);
  }
}
