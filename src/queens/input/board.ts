import { atPlace, InputError } from '../../runtime/errors.ts';
import { quote, withoutColours } from '../../text/wording.ts';
import { makeBoard, type QueensBoard } from '../model/board.ts';
import { Drawing } from './drawing.ts';

const FIELDS = ['n', 'queens', 'blocked'];

/** Reads a problem from a drawing or a JSON object. `n` is the size to assume if the JSON gives none. */
export function readBoard(text: string, n?: number): QueensBoard {
  const trimmed = text.trim();
  if (trimmed.startsWith('['))
    throw new InputError('found a list, but a board is a drawing, or such as {"n": 8, "queens": [[3, 1]]}');
  return trimmed.startsWith('{') ? readJson(trimmed, n) : readDrawing(text);
}

function readJson(text: string, assumedSize: number | undefined): QueensBoard {
  const fields = parseBoardJson(text);
  const stranger = Object.keys(fields).find((name) => !FIELDS.includes(name));
  if (stranger !== undefined)
    throw new InputError(`a board has the fields n, queens and blocked, but no ${quote(stranger)}`);
  const n = fields.n ?? assumedSize;
  if (typeof n !== 'number') throw new InputError('the board needs its size as a number, such as "n": 8');
  return makeBoard(n, fields.queens, fields.blocked);
}

function parseBoardJson(text: string): Partial<QueensBoard> {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`the JSON is damaged: ${(error as SyntaxError).message}`);
  }
}

function readDrawing(text: string): QueensBoard {
  const drawing = new Drawing();
  let lastRowAt = 0;
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (/^\s*(# |$)/.test(line)) continue;
    lastRowAt = index + 1;
    atPlace(`line ${lastRowAt}`, () => drawing.addLine(withoutColours(line).trim()));
  }
  atPlace(`line ${lastRowAt}`, () => drawing.end());
  if (!drawing.isWhole) throw new InputError('found no board');
  const { queens, blocked } = drawing.read('problem');
  return makeBoard(drawing.n, queens, blocked);
}
