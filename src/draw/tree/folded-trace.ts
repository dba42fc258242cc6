import { counted } from '../../text/wording.ts';

export const TRACE_WIDTH = 80;

/** One `guide` for each level, up to `most`. Deeper down, the outer ones give way to their number, as in `+12 | | `. */
export function guides(guide: string, depth: number, most: number): string {
  if (depth <= most) return guide.repeat(depth);
  return `+${depth - most + 2}`.padEnd(2 * guide.length) + guide.repeat(most - 2);
}

/** How the steps of one puzzle's search are written. */
export interface TraceStyle<Step> {
  /** The depth of the node that a step belongs to. The root has depth 0. */
  depthOf(step: Step): number;
  /** Whether the step makes a new node, or finds a solution. */
  countsAs(step: Step): 'node' | 'solution' | undefined;
  lines(step: Step): string[];
  /** What stands before a line about the children of a node at this depth. */
  indent(depth: number): string;
}

/** The text of a trace, in which all that happens below a node at `depth` becomes one line of counts. */
export class FoldedTrace<Step> {
  private text = '';
  private folded = { node: 0, solution: 0 };

  constructor(
    private readonly style: TraceStyle<Step>,
    private readonly depth = Number.POSITIVE_INFINITY,
  ) {}

  add(step: Step): void {
    if (this.style.depthOf(step) > this.depth) {
      const kind = this.style.countsAs(step);
      if (kind) this.folded[kind]++;
    } else {
      this.closeFold();
      this.text += `${this.style.lines(step).join('\n')}\n`;
    }
  }

  /** Writes the counts that are still due. Call it when the search has ended. */
  closeFold(): void {
    const { node, solution } = this.folded;
    if (node === 0) return;
    this.text += `${this.style.indent(this.depth)}folded: ${counted(node, 'node')}, ${counted(solution, 'solution')}\n`;
    this.folded = { node: 0, solution: 0 };
  }

  /** The lines since the last call. */
  take(): string {
    const { text } = this;
    this.text = '';
    return text;
  }
}
