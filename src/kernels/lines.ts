import { asciiText } from '#host/bytes';
import binary from '#kernels/lines';
import { loadKernel } from './load.ts';

type ConstantName = 'MAX_PATTERN' | 'WINDOW' | 'LOWEST' | 'SPAN' | 'BARRED' | 'TEXT' | 'REMARKS';

interface LinesExports extends Record<ConstantName | 'consumed' | 'remarksLength', WebAssembly.Global> {
  memory: WebAssembly.Memory;
  countLines(textLength: number, length: number): number;
  packLines(textLength: number, length: number, offset: number, most: number): number;
}

/** For each byte of a line: its lowest value, how far above that it may go, and a value that it may not have. */
export interface LinePattern {
  readonly lowest: Uint8Array;
  readonly span: Uint8Array;
  readonly barred: Uint8Array;
}

interface Match {
  readonly count: number;
  /** Of the lines in the text. */
  readonly length: number;
}

interface PackedLines extends Match {
  readonly cells: Uint8Array;
  /** A line for each. */
  readonly remarks: string;
}

/** Finds how many lines at the start of a text fit a pattern. It looks at one window of the text in each call. */
export class LinesKernel {
  private readonly exports = loadKernel<LinesExports>(binary);
  private readonly memory = new Uint8Array(this.exports.memory.buffer);
  private readonly text: number = this.exports.TEXT.value;
  private readonly window: number = this.exports.WINDOW.value;
  readonly maxPattern: number = this.exports.MAX_PATTERN.value;
  private pattern: LinePattern | undefined;

  count(text: Uint8Array, pattern: LinePattern): Match {
    const count = this.exports.countLines(this.load(text, pattern), pattern.lowest.length);
    return { count, length: this.exports.consumed.value };
  }

  /** For lines with remarks. Copies out the 81 cells of each, which start at `offset`, and the text around them. */
  pack(text: Uint8Array, pattern: LinePattern, offset: number, most = this.window): PackedLines {
    const { exports, memory } = this;
    const count = exports.packLines(this.load(text, pattern), pattern.lowest.length, offset, most);
    const cells = memory.slice(this.text, this.text + 81 * count);
    const remarks = asciiText(
      memory,
      exports.REMARKS.value,
      exports.REMARKS.value + exports.remarksLength.value,
    );
    return { count, length: exports.consumed.value, cells, remarks };
  }

  private load(text: Uint8Array, pattern: LinePattern): number {
    const { exports, memory } = this;
    if (pattern !== this.pattern) {
      this.pattern = pattern;
      memory.set(pattern.lowest, exports.LOWEST.value);
      memory.set(pattern.span, exports.SPAN.value);
      memory.set(pattern.barred, exports.BARRED.value);
    }
    const part = text.subarray(0, this.window);
    memory.set(part, this.text);
    return part.length;
  }
}
