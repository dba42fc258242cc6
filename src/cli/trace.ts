/** `--trace` on standard error, and the results that share a screen with it. */

import type { ChalkInstance } from 'chalk';
import { coloursFor } from '../draw/colours.ts';
import { FoldedTrace, type TraceStyle } from '../draw/tree/folded-trace.ts';
import { type Output, traceOutput } from './output.ts';

/** `--trace` for one search: it collects the steps, and writes them to standard error when the search pauses. */
export class TraceWriter<Step> {
  private readonly output = traceOutput();
  private readonly trace: FoldedTrace<Step>;

  constructor(styleFor: (colours: ChalkInstance) => TraceStyle<Step>, depth: number | undefined) {
    this.trace = new FoldedTrace(styleFor(coloursFor(this.output.colour)), depth);
  }

  add(step: Step): void {
    this.trace.add(step);
  }

  flush(): Promise<void> {
    return this.output.write(this.trace.take());
  }

  finish(): Promise<void> {
    this.trace.closeFold();
    return this.flush();
  }
}

/** Results wait for the end of the trace unless they grow longer than this. */
const MOST_HELD = 1 << 16;

/**
 * Results that may share a terminal, pipe or file with a trace. They follow it, and a long list that cannot wait goes
 * out in whole lines, so that neither breaks into a line of the other.
 */
export class OutputAfterTrace {
  private lines = '';
  private openLine = '';
  private readonly decoder = new TextDecoder();

  constructor(private readonly output: Output) {}

  async write(data: string | Uint8Array): Promise<void> {
    const text = typeof data === 'string' ? data : this.decoder.decode(data, { stream: true });
    const end = text.lastIndexOf('\n') + 1;
    if (end > 0) {
      this.lines += this.openLine + text.slice(0, end);
      this.openLine = '';
    }
    this.openLine += text.slice(end);
    if (this.lines.length > MOST_HELD) await this.writeLines();
  }

  /** Call it when the trace has ended. */
  async finish(): Promise<void> {
    await this.writeLines();
    await this.output.write(this.openLine);
  }

  private writeLines(): Promise<void> {
    const { lines } = this;
    this.lines = '';
    return this.output.write(lines);
  }
}
