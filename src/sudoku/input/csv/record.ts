import type { Block, BlockHost } from '../block.ts';
import type { CsvTable } from './table.late.ts';

/** The lines of a record that has a line break in a quoted field. */
export class CsvRecord implements Block {
  private readonly lines: string[] = [];

  constructor(
    private readonly host: BlockHost,
    private readonly table: CsvTable,
    private readonly firstLine: number,
  ) {}

  get isComplete(): boolean {
    return !this.table.isUnfinished(this.lines);
  }

  takes(text: string): boolean {
    return this.table.isUnfinished(this.lines, text);
  }

  add(_line: number, text: string): void {
    this.lines.push(text);
  }

  end(): undefined {
    const text = this.lines.join('\n');
    this.host.reread(this.firstLine, this.table.fieldsOf(text) ? [text] : this.lines);
  }
}
