/** Links to f-puzzles, SudokuPad, SudokuMaker and ISS, and their bare payloads. The content tells which is which. */

import { decodeSudokuPad } from '#drawing-reader';
import { InputError, orFault } from '../../runtime/errors.ts';
import { MAX_NESTING, TOO_DEEP } from '../../text/limits.ts';
import { isObject, type JsonObject } from '../../text/records.ts';
import type { Decoded } from './codec.ts';
import { decodeFpuzzles } from './fpuzzles/read.late.ts';
import { decodeIss } from './iss/read.late.ts';
import { MAX_UNPACKED, unpack } from './lz.ts';
import { decodeSudokuMaker } from './sudokumaker/read.late.ts';
import { expandAbbreviated } from './sudokupad/abbreviated.ts';

/** The payload and what stands before it. It is longer than the id of a short link, and as a rule starts with `N`. */
const PAYLOAD_IN_LINK =
  /(?:^(?![^/]*[.:])|[?&](?:load|puzzle|puzzleid)=|\/(?:sudoku\/)?(?=fpuz|scl|ctc))(?:fpuzzles|fpuz|scl|ctc)?(N[^?&#]{24,}|[^?&#]{60,})/;

/** Each way to the long form of a short link. */
const LONG_FORMS: readonly (readonly [RegExp, string])[] = [
  [
    /f-puzzles/i,
    'open it in a browser, choose Export and then Open With Link, and copy the link with "?load="',
  ],
  [/sudokumaker/i, 'open the puzzle in SudokuMaker, and copy the link with "?puzzle="'],
  [
    /sudokupad|crackingthecryptic/i,
    'open https://sudokupad.app/api/puzzle/ID in a browser, and paste what it shows',
  ],
  [/./, 'open it in a browser, and copy the long link that it leads to'],
];

/** Never turns `+` into a space, since it is a letter of the payload. */
const percentDecoded = (text: string): string =>
  text.replace(/%([\da-f]{2})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

export function decodeLink(text: string): Decoded {
  const link = text.trim();
  const [, issString] = /[?&]q=([^&#]*)/.exec(link) ?? [];
  if (issString) return decodeIss(percentDecoded(issString).replaceAll('+', ''));
  const [, payload] = PAYLOAD_IN_LINK.exec(percentDecoded(link)) ?? [];
  if (payload) return decodeObject(parsePayload(payload));
  if (/\/scf/.test(link)) throw new InputError(`SudokuPad's "scf" links are not supported`);
  if (/[?&](?:load|puzzle)=.|^[^.]*$|\/(?:fpuz|sclN4)/.test(link)) throw damaged();
  const id = /(?:\.app|\.com)\/(?:sudoku\/|\?puzzleid=)?([\w/-]{1,60})/.exec(link)?.[1] ?? 'ID';
  const advice = LONG_FORMS.find(([site]) => site.test(link))?.[1].replace('ID', id);
  throw new InputError(
    `this short link holds no puzzle, and solve never uses the network; for the long form, ${advice}`,
  );
}

/** The text that SudokuPad serves for a short link, when that is not a payload. */
export const decodeAbbreviated = (text: string): Decoded => decodeObject(parseObject(text));

const damaged = (): InputError => new InputError('the puzzle in the link is damaged or cut short');

/** Some sites collapse `//` in a link, so each slash of a damaged payload is tried as two. */
function parsePayload(payload: string): JsonObject {
  const object = parseObject(unpack(payload));
  if (object) return object;
  const slashes = payload.length > 20_000 ? [] : [...payload.matchAll(/\//g)].slice(0, 100);
  let unpacked = 0;
  for (const { index } of slashes) {
    const text = orFault(() => unpack(`${payload.slice(0, index)}/${payload.slice(index)}`));
    if (typeof text !== 'string') continue;
    unpacked += text.length;
    if (unpacked > MAX_UNPACKED) break;
    const mended = parseObject(text);
    if (mended) return mended;
  }
  throw damaged();
}

function parseObject(text: string | undefined): JsonObject | undefined {
  if (!text) return undefined;
  const value = jsonIfAny(text) ?? jsonIfAny(expandAbbreviated(text));
  if (isDeeperThan(value, MAX_NESTING)) throw new InputError(`the puzzle in the link ${TOO_DEEP}`);
  return isObject(value) ? value : undefined;
}

function jsonIfAny(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function isDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(inner, levels - 1));
}

function decodeObject(object: JsonObject | undefined): Decoded {
  if (!object) throw damaged();
  if (isObject(object.puzzle)) return decodeSudokuMaker(object);
  if ('grid' in object) return decodeFpuzzles(object);
  if ('cells' in object) return decodeSudokuPad(object);
  throw new InputError('the link holds no puzzle of f-puzzles, SudokuPad or SudokuMaker');
}
