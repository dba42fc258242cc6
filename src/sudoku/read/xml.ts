/** OpenSudoku files, and other XML in which an attribute or an element holds each puzzle. */
import type * as Sax from 'sax';
import { loadLate } from '../../host/node/package-files.ts';
import { InputError } from '../../runtime/errors.ts';
import type { ReadContext } from './context.ts';
import { Fault } from './fault.ts';
import { holdsPuzzle, isSolutionName, readField } from './field.ts';
import { MAX_NESTING, TOO_DEEP } from './limits.ts';
import { charactersOf } from './spacing.ts';

export const startsXml = (text: string): boolean =>
  /^\s*<(?:\?xml|(?:opensudoku|sudokus?|puzzles?|games?)(?:>|\s+[\w:]+=))/i.test(text);

/** Elements that describe a collection, and may quote a puzzle without being one. */
const DESCRIPTIVE = /^(?:name|description|comment|source|sourceURL|note)$/i;

/** Under a name that says so, a puzzle may be too damaged to be known by its looks. */
const isMeant = (name: string, text: string): boolean =>
  holdsPuzzle(text) ||
  (/^(?:puzzle|sudoku|grid|board|givens?)$/i.test(name) && /^[\d._*?x-]{9,}$/i.test(charactersOf(text)));

export class XmlDocument {
  isComplete = false;
  private readonly parser: Sax.SAXParser;
  private readonly open: { name: string; line: number }[] = [];
  private line = 0;
  private text = '';
  private isBroken = false;

  constructor(private readonly context: ReadContext) {
    this.parser = loadLate<typeof Sax>('sax').parser(true);
    this.parser.onopentagstart = ({ name }) => this.begin(name);
    this.parser.onopentag = (tag) => this.readAttributes(tag as Sax.Tag);
    this.parser.onclosetag = () => {
      this.open.pop();
      this.isComplete = this.open.length === 0;
    };
    this.parser.ontext = this.parser.oncdata = (text) => this.readText(text);
    this.parser.onerror = (error) => this.report(error.message.split('\n')[0]);
  }

  add(line: number, text: string): void {
    this.line = line;
    this.text = text;
    this.parser.write(`${text}\n`);
  }

  end(): void {
    if (!this.isComplete) this.report('it ends before its last element does');
  }

  private begin(name: string): void {
    if (this.open.push({ name, line: this.line }) > MAX_NESTING) throw new InputError(`the XML ${TOO_DEEP}`);
  }

  private readAttributes({ name, attributes }: Sax.Tag): void {
    if (isSolutionName(name)) return;
    const field =
      name === 'game' && 'data' in attributes
        ? attributes.data
        : Object.entries(attributes).find(([key, value]) => !isSolutionName(key) && isMeant(key, value))?.[1];
    if (field !== undefined) this.read(field);
  }

  private readText(text: string): void {
    const name = this.open.at(-1)?.name;
    if (name && !isSolutionName(name) && !DESCRIPTIVE.test(name) && isMeant(name, text)) this.read(text);
  }

  private read(field: string): void {
    this.context.add(this.open.at(-1)?.line ?? this.line, field, readField(field, this.context.settings));
  }

  /** One error brings on others, so only the first is an entry. A bare `&` in a description harms no puzzle. */
  private report(problem: string): void {
    this.parser.resume();
    if (this.isBroken || /entity/i.test(problem)) return;
    this.isBroken = true;
    this.context.add(this.line, this.text, new Fault(`the XML is broken: ${problem.toLowerCase()}`));
  }
}
