import type { ChalkInstance } from 'chalk';
import { coloursFor } from '../draw/colours.ts';
import { FoldedTrace, type TraceStyle } from '../draw/tree/folded-trace.ts';
import { traceOutput } from './output.ts';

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
