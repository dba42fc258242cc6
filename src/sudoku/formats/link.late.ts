/** Links to f-puzzles, SudokuPad, SudokuMaker and ISS, and their bare payloads. The content tells which is which. */

import { decodeSudokuPad } from '#drawing-reader';
import { InputError, orFault } from '../../runtime/errors.ts';
import { MAX_NESTING, TOO_DEEP } from '../../text/limits.ts';
import { isDeeperThan, isObject, type JsonObject, jsonIfAny } from '../../text/records.ts';
import { quote } from '../../text/wording.ts';
import type { Decoded } from './codec.ts';
import { decodeFpuzzles } from './fpuzzles/read.late.ts';
import { decodeIss } from './iss/read.late.ts';
import { MAX_UNPACKED, unpack } from './lz.ts';
import { decodeSudokuMaker } from './sudokumaker/read.late.ts';
import { expandAbbreviated } from './sudokupad/abbreviated.ts';

/** The payload and what stands before it. It is longer than the id of a short link, and as a rule starts with `N`. */
const PAYLOAD_IN_LINK =
  /(?:^(?![^/]*[.:])|[?&](?:load|puzzle|puzzleid)=|[/=#?](?=(?:fpuzzles|fpuz|scl|ctc)?N4I)|\/(?=fpuz|scl|ctc)(?![^/]*\/(?:fpuz|scl|ctc)))(?:fpuzzles|fpuz|scl|ctc)?(N[^?&#]{24,}|[^?&#]{60,})/;

const PASTE_DIGITS = "paste the puzzle's digits instead";

/** For each site whose links we cannot read: what is wrong, and what to do. The first that matches counts. */
const REFUSALS: readonly (readonly [site: RegExp, what: string, advice: string])[] = [
  [
    /f-puzzles/i,
    'short',
    'open it in a browser, choose Export and then Open With Link, and copy the link with "?load="',
  ],
  [/sudokumaker/i, 'short', 'open the puzzle in SudokuMaker, and copy the link with "?puzzle="'],
  [
    /sudokupad|cracking-?the-?cryptic/i,
    'short',
    'open https://sudokupad.app/api/puzzle/ID in a browser, and paste what it shows',
  ],
  [/penpa|[?#]m=(?:solve|edit)&p=/i, 'Penpa', 'convert it to a SudokuPad link'],
  [/puzz\.link|pzv\.jp|pzpr/i, 'puzz.link', PASTE_DIGITS],
  [/sudoku\.coach/i, 'sudoku.coach', PASTE_DIGITS],
  [/sudokuexchange/i, 'Sudoku Exchange', PASTE_DIGITS],
  [
    /^(?:https?:\/\/)?(?:www\.)?(?:tinyurl\.com|\w{1,4}\.\w\w)\//i,
    'short',
    'open it in a browser, and copy the long link that it leads to',
  ],
];

export function refuseLink(link: string): never {
  const [, what, advice] = REFUSALS.find(([site]) => site.test(link)) ?? [];
  const host = link.replace(/^https?:\/\//, '').split('/')[0];
  if (!advice)
    throw new InputError(
      `the link to ${quote(host)} holds no puzzle that can be read, and solve never uses the network`,
    );
  if (what !== 'short') throw new InputError(`${what} links in this form are not supported; ${advice}`);
  const id = /(?:\.app|\.com)\/(?:sudoku\/|\?puzzleid=)?([\w/-]{1,60})/.exec(link)?.[1] ?? 'ID';
  throw new InputError(
    `this short link holds no puzzle, and solve never uses the network; for the long form, ${advice.replace('ID', id)}`,
  );
}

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
  return refuseLink(link);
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

function decodeObject(object: JsonObject | undefined): Decoded {
  if (!object) throw damaged();
  if (isObject(object.puzzle)) return decodeSudokuMaker(object);
  if ('grid' in object) return decodeFpuzzles(object);
  if ('cells' in object) return decodeSudokuPad(object);
  throw new InputError('the link holds no puzzle of f-puzzles, SudokuPad or SudokuMaker');
}
