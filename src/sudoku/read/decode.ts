/** Finds the codec that a text or an object is meant for, and makes a puzzle of what it decodes. */
import { InputError } from '../../runtime/errors.ts';
import type { Decoded, TextCodec } from '../formats/codec.ts';
import { OBJECT_CODECS, TEXT_CODECS } from '../formats/codecs.ts';
import { puzzleOf } from './build-puzzle.ts';
import { readCells } from './cells.ts';
import type { Reading } from './entry.ts';
import { attempt, Fault, wrongCellCount } from './fault.ts';
import { withCandidates } from './json/candidates.ts';
import { settingsOfRecord } from './json/record.ts';
import type { JsonObject } from './json/value.ts';
import { MAX_DOCUMENT_SIZE, TOO_LARGE } from './limits.ts';
import { findLinePuzzle, sizeOfSquare, withoutComment } from './line.ts';
import { combineSettings, type PuzzleSettings } from './settings.ts';

interface CodecMatch {
  readonly codec: TextCodec;
  /** The part of the line that is in the codec's format. */
  readonly text: string;
}

export function findCodec(line: string): CodecMatch | undefined {
  for (const codec of TEXT_CODECS) {
    const match = codec.pattern.exec(line);
    if (match && !isRemark(line, match)) return { codec, text: match[0] };
  }
  return undefined;
}

/** A link in a comment, or one too short to hold the puzzle that stands beside it, only says where that came from. */
function isRemark(line: string, { 0: text, index }: RegExpExecArray): boolean {
  if (text.length === line.length) return false;
  const isInComment = withoutComment(line).length < index;
  if (!isInComment && !(text.includes('/') && text.length < 81)) return false;
  const cells = findLinePuzzle(`${line.slice(0, index)} ${line.slice(index + text.length)}`, {});
  return typeof cells === 'string' && /[.0]/.test(cells);
}

/** Gathers the lines of one encoded puzzle. */
export class EncodedText {
  private readonly codec: TextCodec;
  private readonly lines: string[];
  private size = 0;

  constructor(
    { codec, text }: CodecMatch,
    readonly firstLine: number,
  ) {
    this.codec = codec;
    this.lines = [text];
  }

  get text(): string {
    return this.lines.join('\n');
  }

  get isComplete(): boolean {
    const { lines } = this.codec;
    return !lines || Boolean(lines.isLast?.(this.lines[this.lines.length - 1]));
  }

  get mayBeComplete(): boolean {
    return !this.codec.lines?.isLast;
  }

  isContinuedBy(next: string): boolean {
    return Boolean(this.codec.lines?.continues(next, this.lines));
  }

  add(text: string): void {
    this.lines.push(text);
    this.size += text.length + 1;
    if (this.size > MAX_DOCUMENT_SIZE)
      throw new InputError(`the puzzle from line ${this.firstLine} ${TOO_LARGE}`);
  }

  read(settings: PuzzleSettings): Reading {
    return readDecoded(() => this.codec.decode(this.text), settings);
  }
}

export const isEncoded = (field: string): boolean => findCodec(field) !== undefined;

/** Reads a field that holds one puzzle. Returns `undefined` if it is in no codec's format. */
export function readEncoded(field: string, settings: PuzzleSettings): Reading | undefined {
  const whole = field.trim();
  const [first, ...others] = whole.split(/\r?\n/);
  const match = findCodec(first) ?? (others.length > 0 ? findCodec(whole) : undefined);
  if (!match) return undefined;
  const lines = match.codec.lines && first.includes(match.text) ? [match.text, ...others] : [match.text];
  return readDecoded(() => match.codec.decode(lines.join('\n')), settings);
}

export const isEncodedObject = (object: JsonObject): boolean =>
  OBJECT_CODECS.some((codec) => codec.claims(object));

export function readEncodedObject(object: JsonObject, settings: PuzzleSettings): Reading {
  const [codec] = OBJECT_CODECS.filter((each) => each.claims(object));
  return readDecoded(() => codec.decode(object), settings);
}

function readDecoded(decode: () => Decoded, outer: PuzzleSettings): Reading {
  const decoded = attempt(decode);
  if (decoded instanceof Fault) return decoded;
  const { record, ...annotations } = decoded;
  if (!sizeOfSquare(record.puzzle.length)) return wrongCellCount(record.puzzle.length, 9);
  const settings = combineSettings(outer, settingsOfRecord({ ...record }, ['puzzle']));
  const bare = puzzleOf(readCells(record.puzzle, settings), settings);
  const puzzle = bare instanceof Fault ? bare : withCandidates(bare, record.candidates);
  return puzzle instanceof Fault || Object.keys(annotations).length === 0
    ? puzzle
    : { ...puzzle, annotations };
}
