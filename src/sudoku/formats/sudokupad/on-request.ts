/** `#drawing-reader` in a browser. The reader is a tenth of a page that only solves, so it is there only if asked for. */
import { InputError } from '../../../runtime/errors.ts';
import type { ObjectCodec } from '../codec.ts';

let reader: ObjectCodec['decode'] | undefined;

export function provideDrawingReader(decode: ObjectCodec['decode']): void {
  reader = decode;
}

export const decodeSudokuPad: ObjectCodec['decode'] = (object) => {
  if (!reader)
    throw new InputError("to read SudokuPad's drawings in a browser, import 'solve-puzzles/drawings'");
  return reader(object);
};
