/** XML in which an attribute or an element holds each puzzle. The other attributes and elements are its fields. */

import sax from 'sax';
import { InputError } from '../../runtime/errors.ts';
import { MAX_LINE_LENGTH, MAX_NESTING, TOO_DEEP } from '../limits.ts';
import type { Block, BlockHost, FieldScope } from './format.ts';
import { addField, typedField } from './text-fields.ts';

/** Elements that describe a collection, and may quote a puzzle without being one. */
const DESCRIPTIVE = /^(?:name|description|comment|source|sourceURL|note)$/i;

/** Rules may follow their puzzle, so this many puzzles wait for what comes after them. */
const MOST_WAITING = 1000;

/** No puzzle takes more children than this, so a long collection is not held whole. */
const MOST_CHILDREN = 10_000;

/** Slips that lose nothing, such as the ampersand in `A & B`. */
const HARMLESS_SLIPS = /entity|unquoted attribute|max buffer|doctype/i;

interface XmlElement {
  readonly name: string;
  readonly line: number;
  readonly outer?: XmlElement;
  readonly depth: number;
  /** Neither it nor anything in it is a puzzle. */
  readonly isAside: boolean;
  readonly attributes: [name: string, value: string][];
  /** Those that hold no puzzle. */
  readonly children: [name: string, value: unknown][];
  text: string;
  puzzles: number;
  /** A child with rules that came after its first puzzle, and whether another puzzle followed that. */
  lateRules?: { readonly name: string; isBetweenPuzzles?: boolean };
}

interface XmlPuzzle {
  readonly cells: unknown;
  readonly element: XmlElement;
}

export const openXml = (host: BlockHost): Block => new XmlBlock(host);

class XmlBlock implements Block {
  isComplete = false;
  private readonly parser = sax.parser(true);
  private line = 0;
  private tagLine = 0;
  private current: XmlElement | undefined;
  private readonly waiting: XmlPuzzle[] = [];
  /** The first error, since one brings on others. */
  private error: { readonly line: number; readonly problem: string; isReported?: boolean } | undefined;
  private hasRules = false;
  private isHtml = false;

  constructor(private readonly host: BlockHost) {
    const { parser } = this;
    parser.onopentagstart = () => {
      this.tagLine = this.line;
    };
    parser.onopentag = ({ name, attributes }) => this.open(name, attributes);
    parser.ontext = parser.oncdata = (text) => this.addText(text);
    parser.onclosetag = (name) => this.close(name);
    parser.onerror = ({ message }) => {
      parser.resume();
      if (!HARMLESS_SLIPS.test(message)) this.onBroken(message.split('\n')[0].toLowerCase());
    };
  }

  /** XHTML declares itself as XML, but is read as any other HTML. */
  takes(text: string): boolean {
    this.isHtml = /^\s*<(?:!DOCTYPE )?html\b/i.test(text);
    return !this.isHtml;
  }

  add(line: number, text: string): void {
    this.line = line;
    this.parser.write(`${text}\n`);
  }

  idle(): boolean {
    const isWithinRecord = (this.current?.depth ?? 0) > 0 && this.current?.puzzles === 1;
    this.release(this.waiting.length - Number(isWithinRecord));
    return false;
  }

  end(): undefined {
    if (!this.isComplete && !this.isHtml) this.onBroken('it ends before its last element does');
    this.release(this.waiting.length);
    const { error } = this;
    if (error && !error.isReported) this.host.game.readRecord({ format: 'xml', ...error, cells: '' });
  }

  private open(name: string, attributes: Record<string, string>): void {
    const { looks } = this.host.game;
    const outer = this.current;
    const depth = outer ? outer.depth + 1 : 0;
    if (depth >= MAX_NESTING) throw new InputError(`the XML ${TOO_DEEP}`);
    const isAside = Boolean(
      outer && (outer.isAside || looks.isSolutionField(name) || looks.isRuleField(name)),
    );
    const element: XmlElement = {
      name,
      line: this.tagLine,
      outer,
      depth,
      isAside,
      attributes: Object.entries(attributes),
      children: [],
      text: '',
      puzzles: 0,
    };
    this.hasRules ||= [name, ...Object.keys(attributes)].some(looks.isRuleField);
    this.current = element;
    const holder = element.attributes.findIndex(
      ([key, value]) =>
        // This is OpenSudoku's form, which holds a puzzle however damaged that is.
        (name === 'game' && key === 'data' && this.host.options.field === undefined) ||
        (!looks.isSolutionField(key) && !looks.isRuleField(key) && this.holdsPuzzle(element, value, key)),
    );
    if (holder >= 0) this.found(element, element.attributes.splice(holder, 1)[0][1]);
  }

  private addText(text: string): void {
    if (this.current && this.current.text.length <= MAX_LINE_LENGTH) this.current.text += text;
  }

  private close(name: string): void {
    const element = this.current as XmlElement;
    const { outer, children, text } = element;
    this.current = outer;
    this.isComplete = !outer;
    const rows = element.puzzles === 0 && children.length > 1 && !/^(?:row|line)$/i.test(name);
    const cells = text.trim() === '' && rows ? children.map(([, value]) => value) : text;
    if (!DESCRIPTIVE.test(name) && this.holdsPuzzle(element, cells)) {
      if (cells !== text) children.length = 0;
      this.found(element, cells);
    } else if (outer && element.puzzles === 0 && outer.children.length < MOST_CHILDREN) {
      outer.children.push([name, valueOfElement(element)]);
      if (outer.puzzles > 0 && this.host.game.looks.isRuleField(name)) outer.lateRules ??= { name };
    }
  }

  private holdsPuzzle(element: XmlElement, value: unknown, attribute?: string): boolean {
    const { field } = this.host.options;
    if (field === undefined)
      return !element.isAside && this.host.game.looks.isPuzzle(value, attribute ?? element.name);
    const path = [
      ...lineage(element).map(({ name }) => name),
      ...(attribute === undefined ? [] : [attribute]),
    ];
    return `.${path.join('.')}`.toLowerCase().endsWith(`.${field.toLowerCase()}`);
  }

  private found(element: XmlElement, cells: unknown): void {
    for (const around of lineage(element)) {
      around.puzzles++;
      if (around.lateRules) around.lateRules.isBetweenPuzzles = true;
    }
    if (this.waiting.push({ cells, element }) > MOST_WAITING) this.release(MOST_WAITING / 2);
  }

  /** The records that have been closed are sound. */
  private onBroken(cause: string): void {
    if (this.error) return;
    const [root, record] = this.current ? lineage(this.current) : [];
    const unsound = this.waiting.findIndex(
      ({ element }) => element.depth < 2 || root?.lateRules || lineage(element)[1] === record,
    );
    this.release(unsound < 0 ? this.waiting.length : unsound);
    this.error = { line: this.line, problem: `the XML is broken on line ${this.line}: ${cause}` };
  }

  private release(count: number): void {
    for (const { cells, element } of this.waiting.splice(0, count)) {
      const elements = lineage(element);
      const scope = elements.reduce<FieldScope | undefined>(
        (outer, around) => ({ fields: fieldsOfElement(around), holders: [], outer }),
        undefined,
      );
      const problem = this.problemOf(elements);
      this.host.game.readRecord({ format: 'xml', line: element.line, cells, scope, problem });
    }
  }

  /** After an error there is no telling whose rules are whose. A collection without rules keeps its puzzles. */
  private problemOf(elements: readonly XmlElement[]): string | undefined {
    const { error } = this;
    if (error && (this.hasRules || elements[0].puzzles === 1)) {
      error.isReported = true;
      return error.problem;
    }
    const unclear = elements.find(({ lateRules }) => lateRules?.isBetweenPuzzles)?.lateRules;
    return unclear && `<${unclear.name}> stands between two puzzles; put each in one element with its own`;
  }
}

/** From the root to the element. */
const lineage = (element: XmlElement): XmlElement[] => [
  ...(element.outer ? lineage(element.outer) : []),
  element,
];

function fieldsOfElement({ attributes, children }: XmlElement): Record<string, unknown> {
  const fields = Object.create(null);
  for (const [name, value] of [...attributes, ...children])
    addField(fields, name, typeof value === 'string' ? typedField(value) : value);
  return fields;
}

/** As JSON would have it: a text, a list of children such as `<cages><cage/><cage/></cages>`, or an object. */
function valueOfElement(element: XmlElement): unknown {
  const { name, attributes, children } = element;
  const text = element.text.trim();
  if (children.length === 0 && attributes.length === 0) return text;
  // Labels, as in `<row index="1">`, say no more than the order does.
  const isLabelled = attributes.every(([key]) => /^(?:id|index|n|no|number)$/i.test(key));
  if (isLabelled && children.length === 0 && text !== '') return text;
  const [first] = children[0] ?? [];
  const isList =
    children.length > 1
      ? children.every(([other]) => other === first)
      : first === 'item' || `${first}s` === name;
  if (isLabelled && isList) return children.map(([, value]) => value);
  return { ...fieldsOfElement(element), ...(text !== '' && { text }) };
}
