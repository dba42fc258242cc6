/** OpenSudoku files, and other XML in which an attribute or an element holds each puzzle. */

import { Fault } from '../../runtime/errors.ts';
import type { Block, BlockHost } from './block.ts';
import { holdsPuzzle, readField } from './field.ts';
import { isSolutionName } from './field-names.ts';
import { readCaption } from './headers.ts';
import { plainText } from './lookalikes.ts';
import { charactersOf } from './spacing.ts';
import { type XmlElement, type XmlListener, XmlParser } from './xml-parser.ts';

/** Elements that describe a collection, and may quote a puzzle without being one. */
const DESCRIPTIVE = /^(?:name|description|comment|source|sourceURL|note)$/i;

/** Under a name that says so, a puzzle may be too damaged to be known by its looks. */
const isMeant = (name: string, text: string): boolean =>
  holdsPuzzle(text) ||
  (/^(?:puzzle|sudoku|grid|board|givens?)$/i.test(name) &&
    /^[\d._*?x-]{9,}$/i.test(charactersOf(plainText(text))));

export function openXml(host: BlockHost): Block {
  host.endGrid();
  return new XmlBlock(host);
}

class XmlBlock implements Block, XmlListener {
  private readonly parser = new XmlParser(this);
  private line = 0;
  private text = '';
  private isBroken = false;

  private isHtml = false;

  constructor(private readonly host: BlockHost) {}

  get isComplete(): boolean {
    return this.parser.isComplete;
  }

  /** XHTML declares itself as XML, but is read as any other HTML. */
  takes(text: string): boolean {
    this.isHtml = /^\s*<(?:!DOCTYPE )?html\b/i.test(text);
    return !this.isHtml;
  }

  add(line: number, text: string): void {
    this.line = line;
    this.text = text;
    this.parser.add(line, text);
  }

  end(): undefined {
    if (!this.isComplete && !this.isHtml) this.onError('it ends before its last element does');
  }

  onElement({ name, line }: XmlElement, attributes: Readonly<Record<string, string>>): void {
    if (isSolutionName(name)) return;
    for (const [key, value] of Object.entries(attributes)) this.warnOf(line, key, value);
    const field =
      (name === 'game' ? attributes.data : undefined) ??
      Object.entries(attributes).find(([key, value]) => !isSolutionName(key) && isMeant(key, value))?.[1];
    if (field !== undefined) this.read(line, field);
  }

  onText({ name, line }: XmlElement, text: string): void {
    if (isSolutionName(name) || DESCRIPTIVE.test(name)) return;
    if (isMeant(name, text)) this.read(line, text);
    else this.warnOf(line, name, text.trim());
  }

  /** XML has no settled form for constraints, so one such as `rules="diagonal"` is named and not honoured. */
  private warnOf(line: number, name: string, value: string): void {
    const caption = value && readCaption(`${name}: ${value}`, line);
    if (caption) this.host.context.declare(caption);
  }

  /** One error brings on others, so only the first is an entry. */
  onError(problem: string): void {
    if (!this.isBroken)
      this.host.context.add(this.line, this.text, new Fault(`the XML is broken: ${problem}`));
    this.isBroken = true;
  }

  private read(line: number, field: string): void {
    this.host.context.add(line, field, readField(field, this.host.context.settings));
  }
}
