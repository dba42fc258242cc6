/**
 * The tags and texts of XML, a line at a time. It goes on after an error, so that the puzzles below are not lost. The
 * parsers on npm either stop there, or are too large for a page that only solves.
 */

import { InputError } from '../../runtime/errors.ts';
import { MAX_LINE_LENGTH, MAX_NESTING, TOO_DEEP } from '../../text/limits.ts';

export interface XmlElement {
  readonly name: string;
  readonly line: number;
}

export interface XmlListener {
  onElement(element: XmlElement, attributes: Readonly<Record<string, string>>): void;
  onText(parent: XmlElement, text: string): void;
  onError(problem: string): void;
}

/** A text, the start of a comment, of CDATA or of an instruction, or a tag as far as it goes: its slash, name, attributes and `>`. */
const TOKEN = /[^<]+|<!--|<!\[CDATA\[|<\?|<(\/?)([^\s/<>"']*)((?:[^<>"']+|"[^"]*"|'[^']*'){0,999})(>?)/y;
const ATTRIBUTE = /\s([^\s=]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s/]+))/g;
const SECTION_ENDS: Readonly<Record<string, string>> = { '<!--': '-->', '<![CDATA[': ']]>', '<?': '?>' };
const ENTITIES: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

const decoded = (text: string): string =>
  text.replace(/&(?:(amp|lt|gt|quot|apos)|#(0*\d{1,6}|x0*[\da-fA-F]{1,5}));/g, (_, name, code) =>
    name ? ENTITIES[name] : String.fromCodePoint(Number(`0${code}`)),
  );

export class XmlParser {
  /** Whether the root element has ended. */
  isComplete = false;
  private readonly open: XmlElement[] = [];
  /** Since the last tag. No more is kept of it than a puzzle could take. */
  private text = '';
  /** What ends the comment, CDATA or instruction that is open. */
  private sectionEnd: string | undefined;
  private unfinishedTag: { readonly line: number; readonly text: string } | undefined;

  constructor(private readonly listener: XmlListener) {}

  add(line: number, added: string): void {
    const begun = this.unfinishedTag;
    const source = `${begun?.text ?? ''}${added}\n`;
    this.unfinishedTag = undefined;
    for (let at = 0; at < source.length; ) {
      if (this.sectionEnd) {
        at = this.readSection(source, at, this.sectionEnd);
        continue;
      }
      TOKEN.lastIndex = at;
      const [token, slash, name, attributes, closing] = TOKEN.exec(source) as RegExpExecArray;
      const tagLine = at === 0 && begun ? begun.line : line;
      if (token[0] !== '<') this.addText(decoded(token));
      else if (name === undefined) this.sectionEnd = SECTION_ENDS[token];
      else if (closing) this.readTag({ name, line: tagLine }, slash !== '', attributes);
      else if (source[at + token.length] === '<') {
        // A document type may hold declarations of its own.
        if (name[0] !== '!') this.listener.onError('a tag has no end');
      } else {
        if (source.length - at > MAX_LINE_LENGTH) this.listener.onError('a tag has no end');
        else this.unfinishedTag = { line: tagLine, text: source.slice(at) };
        return;
      }
      at += token.length;
    }
  }

  private readSection(source: string, start: number, ending: string): number {
    const found = source.indexOf(ending, start);
    const end = found < 0 ? source.length : found;
    if (ending === ']]>') this.addText(source.slice(start, end));
    if (found >= 0) this.sectionEnd = undefined;
    return end + ending.length;
  }

  private addText(text: string): void {
    if (this.text.length <= MAX_LINE_LENGTH) this.text += text;
  }

  private readTag(element: XmlElement, isEnd: boolean, attributes: string): void {
    const { open, listener } = this;
    if (element.name[0] === '!') return;
    const parent = open.at(-1);
    if (parent) listener.onText(parent, this.text);
    this.text = '';
    if (isEnd) {
      if (parent?.name !== element.name)
        listener.onError(`</${element.name}> does not close the last element`);
      const depth = open.findLastIndex(({ name }) => name === element.name);
      if (depth >= 0) open.length = depth;
    } else {
      if (open.length >= MAX_NESTING) throw new InputError(`the XML ${TOO_DEEP}`);
      const pairs = [...attributes.matchAll(ATTRIBUTE)].map(([, key, ...values]) => [
        key,
        decoded(values.join('')),
      ]);
      listener.onElement(element, Object.fromEntries(pairs));
      if (!attributes.endsWith('/')) open.push(element);
    }
    this.isComplete = open.length === 0;
  }
}
