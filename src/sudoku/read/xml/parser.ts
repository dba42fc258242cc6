/** saxen, given a line at a time, and made to go on after an error so that the puzzles below it are not lost. */
import { Parser } from 'saxen';
import { InputError } from '../../../runtime/errors.ts';
import { MAX_DOCUMENT_SIZE, MAX_LINE_LENGTH, MAX_NESTING, TOO_DEEP, TOO_LARGE } from '../limits.ts';

export interface XmlElement {
  readonly name: string;
  readonly line: number;
}

export interface XmlListener {
  onElement(element: XmlElement, attributes: Readonly<Record<string, string>>): void;
  onText(parent: XmlElement, text: string): void;
  onError(problem: string): void;
}

/** saxen takes only ASCII in a name, and no spaces around the `=` of an attribute. */
const simplified = (piece: string): string =>
  piece
    .replaceAll('\u00a0', ' ')
    .replace(/^<\/?[\p{L}\w:.-]+|(?<= )[\p{L}\w:.-]+(?= ?=)/gu, (name) => name.replace(/[^!-~]/g, '_'))
    .replace(/ ?= ?(?=["'])/g, '=');

export class XmlParser {
  /** Whether the root element has ended. */
  isComplete = false;
  private readonly open: XmlElement[] = [];
  private parser: Parser | undefined;
  private tagLine = 0;
  /** How much saxen holds of an unfinished comment or text, all of which it scans again on each write. */
  private unfinished = 0;
  private unwritten = '';

  constructor(private readonly listener: XmlListener) {}

  add(line: number, text: string): void {
    for (const piece of `${text}\n`.split(/(?=<)/)) {
      if (piece[0] === '<') this.tagLine = line;
      this.unwritten += simplified(piece);
      // Past a point, write only when as much again has come, which keeps the time linear.
      if (this.unfinished < MAX_LINE_LENGTH || this.unwritten.length >= this.unfinished) this.flush();
    }
  }

  flush(): void {
    const text = this.unwritten;
    this.unwritten = '';
    this.unfinished += text.length;
    if (this.unfinished > MAX_DOCUMENT_SIZE) throw new InputError(`a part of the XML ${TOO_LARGE}`);
    this.parser ??= this.start();
    this.parser.write(text);
  }

  /** A parser that stands within the elements that are open. */
  private start(): Parser {
    const { open, listener } = this;
    const heard = (): void => {
      this.unfinished = 0;
    };
    const onText = (text: string): void => {
      const parent = open.at(-1);
      if (parent) listener.onText(parent, text);
    };
    return new Parser()
      .write(open.map(({ name }) => `<${name}>`).join(''))
      .on('openTag', (name, attributes, decode) => {
        heard();
        const element = { name, line: this.tagLine };
        if (open.push(element) > MAX_NESTING) throw new InputError(`the XML ${TOO_DEEP}`);
        const decoded = Object.entries(attributes()).map(([key, value]) => [key, decode(value)]);
        listener.onElement(element, Object.fromEntries(decoded));
      })
      .on('closeTag', () => {
        heard();
        open.pop();
        this.isComplete = open.length === 0;
      })
      .on('comment', heard)
      .on('text', (text, decode) => onText(decode(text)))
      .on('cdata', onText)
      .on('warn', ({ message }) => listener.onError(message))
      .on('error', ({ message }) => {
        heard();
        this.parser = undefined;
        listener.onError(message);
      });
  }
}
