/** Finds the codec that a text or an object is meant for. */

import { InputError } from '../../runtime/errors.ts';
import { MAX_DOCUMENT_SIZE, TOO_LARGE } from '../../text/limits.ts';
import type { JsonObject } from '../../text/records.ts';
import type { TextCodec } from '../formats/codec.ts';
import { MAY_BE_ENCODED, OBJECT_CODECS, TEXT_CODECS } from '../formats/codecs.ts';
import type { Block, BlockHost } from './block.ts';
import { readDecoded } from './decoded.late.ts';
import type { ReadOutcome } from './entry.ts';
import { findLinePuzzle, withoutComment } from './line.ts';
import { plainText } from './lookalikes.ts';
import type { PuzzleSettings } from './settings.ts';

interface CodecMatch {
  readonly codec: TextCodec;
  /** The part of the line that is in the codec's format. */
  readonly text: string;
  readonly index: number;
}

export function findCodec(line: string): CodecMatch | undefined {
  if (!MAY_BE_ENCODED.test(line)) return undefined;
  for (const codec of TEXT_CODECS) {
    const match = codec.pattern.exec(line);
    if (match && !isRemark(line, match)) return { codec, text: match[0], index: match.index };
  }
  return undefined;
}

export const isShortLink = (text: unknown): boolean =>
  typeof text === 'string' && text.length < 81 && /[a-z]\/\w/.test(text);

/** A link in a comment, or one too short to hold the puzzle that stands beside it, only says where that came from. */
function isRemark(line: string, { 0: text, index }: RegExpExecArray): boolean {
  if (text.length === line.length) return false;
  const isInComment = withoutComment(line).length < index;
  if (isShortLink(text) && /^\s*(?:source|from|via|credit)\W*$/i.test(line.slice(0, index))) return true;
  if (!isInComment && !isShortLink(text)) return false;
  const cells = findLinePuzzle(`${line.slice(0, index)} ${line.slice(index + text.length)}`, {});
  return typeof cells === 'string' && /[.0]/.test(cells);
}

const puzzlesIn = (codec: TextCodec, text: string): readonly string[] => codec.puzzlesIn?.(text) ?? [text];

/** The lines of a text in a codec's format, from the one on which it was found. */
export class EncodedText implements Block {
  private readonly codec: TextCodec;
  private readonly lines: string[];
  private size = 0;

  constructor(
    private readonly host: BlockHost,
    { codec, text }: CodecMatch,
    private readonly firstLine: number,
    private readonly wholeFirstLine: string,
  ) {
    this.codec = codec;
    this.lines = [text];
  }

  get isComplete(): boolean {
    const { codec, lines } = this;
    return !codec.lines || Boolean(codec.lines.isLast?.(lines[lines.length - 1], lines));
  }

  takes(text: string): boolean {
    return Boolean(this.codec.lines?.continues(plainText(text), this.lines));
  }

  add(_line: number, text: string): void {
    this.lines.push(plainText(text));
    this.size += text.length + 1;
    if (this.size > MAX_DOCUMENT_SIZE)
      throw new InputError(`the puzzle from line ${this.firstLine} ${TOO_LARGE}`);
  }

  endsOnSilence(): boolean {
    return !this.codec.lines?.isLast;
  }

  end(): undefined {
    if (!this.addPuzzles()) this.host.reread(this.firstLine, this.lines.with(0, this.wholeFirstLine));
  }

  /** Returns false if the text holds none after all. */
  addPuzzles(): boolean {
    const { codec, host } = this;
    const texts = puzzlesIn(codec, this.lines.join('\n'));
    for (const text of texts) {
      host.endGrid();
      host.context.add(
        this.firstLine,
        text,
        readDecoded(() => codec.decode(text), host.context.settings),
        this.lines.length === 1 && texts.length === 1
          ? host.context.sourceOfLine(this.wholeFirstLine)
          : undefined,
      );
      host.context.lineSize = undefined;
    }
    return texts.length > 0;
  }
}

/** The one encoded puzzle of a field, which unlike a line may have line breaks in it. */
function encodedIn(field: string): { codec: TextCodec; text: string } | undefined {
  const whole = field.trim();
  const [first, ...others] = whole.split(/\r?\n/);
  const match = findCodec(first) ?? (others.length > 0 ? findCodec(whole) : undefined);
  if (!match) return undefined;
  const lines = match.codec.lines && first.includes(match.text) ? [match.text, ...others] : [match.text];
  const texts = puzzlesIn(match.codec, lines.join('\n'));
  return texts.length === 1 ? { codec: match.codec, text: texts[0] } : undefined;
}

export const isEncoded = (field: string): boolean => encodedIn(field) !== undefined;

/** Reads a field that holds one puzzle. Returns `undefined` if it is in no codec's format. */
export function readEncoded(field: string, settings: PuzzleSettings): ReadOutcome | undefined {
  const found = encodedIn(field);
  return found && readDecoded(() => found.codec.decode(found.text), settings);
}

export const isEncodedObject = (object: JsonObject): boolean =>
  OBJECT_CODECS.some((codec) => codec.claims(object));

export function readEncodedObject(object: JsonObject, settings: PuzzleSettings): ReadOutcome {
  const [codec] = OBJECT_CODECS.filter((each) => each.claims(object));
  return readDecoded(() => codec.decode(object), settings);
}
