import { InputError } from '../../runtime/errors.ts';

/** Runs `read`, and puts the number of its line before any complaint. */
export function onLine(lineNumber: number, read: () => void): void {
  try {
    read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`line ${lineNumber}: ${error.message}`) : error;
  }
}
