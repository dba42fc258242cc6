/** Finds the codec that a text or an object is meant for. */

import { Fault, InputError, orFault } from '../../runtime/errors.ts';
import type { Block, BlockHost } from '../../text/documents/format.ts';
import { MAX_DOCUMENT_SIZE, TOO_LARGE } from '../../text/limits.ts';
import { withoutComment } from '../../text/list-rows.ts';
import { plainText } from '../../text/lookalikes.ts';
import type { JsonObject } from '../../text/records.ts';
import { quote } from '../../text/wording.ts';
import type { TextCodec } from '../formats/codec.ts';
import { MAY_BE_ENCODED, OBJECT_CODECS, TEXT_CODECS, VARIANT_SITE } from '../formats/codecs.ts';
import { hasOnlyDigits, type ReadContext } from './context.ts';
import { readDecoded } from './decoded.late.ts';
import type { ReadOutcome } from './entry.ts';
import { findLinePuzzle } from './line.ts';
import { doubtIn } from './rule-names.ts';
import type { PuzzleSettings } from './settings.ts';

export interface CodecMatch {
  readonly codec: TextCodec;
  /** The part of the line that is in the codec's format. */
  readonly text: string;
  readonly index: number;
}

export function findCodec(line: string): CodecMatch | undefined {
  if (!MAY_BE_ENCODED.test(line)) return undefined;
  for (const codec of TEXT_CODECS) {
    const match = codec.pattern.exec(line);
    if (match && !isBesidePuzzle(line, match)) return { codec, text: match[0], index: match.index };
  }
  return undefined;
}

export const isShortLink = (text: unknown): boolean =>
  typeof text === 'string' &&
  /[a-z]\/[\w?]|^https?:|^www\./.test(text) &&
  (text.length < 81 || findCodec(text)?.codec.holdsNothing === true);

/** A link in a comment, or one that does not hold the puzzle that stands beside it, only says where that came from. */
function isBesidePuzzle(line: string, { 0: text, index }: RegExpExecArray): boolean {
  if (text.length === line.length) return false;
  if (withoutComment(line).length >= index && !isShortLink(text)) return false;
  const cells = findLinePuzzle(`${line.slice(0, index)} ${line.slice(index + text.length)}`, {});
  return typeof cells === 'string' && /[.0]/.test(cells);
}

/**
 * A link that holds no puzzle is a remark if it has words beside it, as in `url: https://...`. Behind one to a site
 * of variants there may be rules, so that is named; and it stands for a puzzle if its label says so.
 */
export function linkAside(line: string, match: CodecMatch): { doubt?: string; cause?: string } | undefined {
  if (!isShortLink(match.text)) return undefined;
  const words = line.replace(match.text, '').replace(/^\W*(?:\d+\W+)?\[[^\]]*\]\((?=\)\W*$)/, '');
  const refusal = /\p{L}/u.test(words) && orFault(() => match.codec.decode(match.text));
  if (!(refusal instanceof Fault)) return undefined;
  if (!VARIANT_SITE.test(match.text)) return { doubt: doubtIn(words) };
  return /^\W*(?:puzzle|sudoku)?\W*\d*\W*$/i.test(words)
    ? undefined
    : { doubt: quote(line.trim()), cause: refusal.message };
}

const puzzlesIn = (codec: TextCodec, text: string): readonly string[] => codec.puzzlesIn?.(text) ?? [text];

/** The lines of a text in a codec's format, from the one on which it was found. */
export class EncodedText implements Block {
  private readonly codec: TextCodec;
  private readonly lines: string[];
  private size = 0;

  constructor(
    private readonly context: ReadContext,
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

  add(line: number, text: string): void {
    if (line === this.firstLine) return;
    this.lines.push(plainText(text));
    this.size += text.length + 1;
    if (this.size > MAX_DOCUMENT_SIZE)
      throw new InputError(`the puzzle from line ${this.firstLine} ${TOO_LARGE}`);
  }

  idle(): boolean {
    return !this.codec.lines?.isLast;
  }

  end(): undefined {
    if (this.addPuzzles()) return;
    this.context.doubt(this.firstLine, doubtIn(withoutTags(this.wholeFirstLine)));
    this.host.reread(this.firstLine + 1, this.lines.slice(1));
  }

  /** Returns false if the text holds none after all. */
  addPuzzles(): boolean {
    const { codec, context, lines, firstLine, wholeFirstLine } = this;
    const texts = puzzlesIn(codec, lines.join('\n'));
    for (const text of texts) {
      const reading = readDecoded(() => codec.decode(text), context.settings);
      if (!(reading instanceof Fault) && hasOnlyDigits(reading.layout))
        context.doubt(firstLine, doubtIn(this.wordsAround()));
      const source =
        lines.length === 1 && texts.length === 1 ? context.sourceOfLine(wholeFirstLine) : undefined;
      context.add(firstLine, text, reading, { ...source, lastLine: firstLine + lines.length - 1 });
      context.lineSize = undefined;
    }
    return texts.length > 0;
  }

  /** A table has them among its cells too. */
  private wordsAround(): string {
    const { codec, lines, wholeFirstLine } = this;
    const isTable = codec.lines && codec.puzzlesIn;
    return withoutTags(
      isTable ? lines.with(0, wholeFirstLine).join(' ') : plainText(wholeFirstLine).replace(lines[0], ''),
    );
  }
}

const withoutTags = (text: string): string => text.replace(/<[^<>]*>|\s+/g, ' ').replace(/ +/g, ' ');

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

export function isEncoded(field: string): boolean {
  const found = encodedIn(field);
  return found !== undefined && (!found.codec.holdsNothing || VARIANT_SITE.test(found.text));
}

/** What a field says besides any encoded puzzle. */
export const withoutEncoded = (field: string): string => field.replace(encodedIn(field)?.text ?? '', '');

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
