/** Placements as `[1, 3, 0, 2]`, written straight into bytes, since there may be billions of them. */

const OPEN = 0x5b;
const CLOSE = 0x5d;
const ZERO = 0x30;
const COMMA_SPACE = 0x202c;
/** A column below this, with its comma and space, fits one 32-bit store. */
const SHORT = 100;

export class NumberWriter {
  private view = new DataView(new ArrayBuffer(0));
  private readonly shortTexts: Uint32Array;
  /** The first two bytes of the separator. */
  private readonly separatorBytes: number;

  /** `separator`, of one or two ASCII characters, follows each placement. */
  constructor(
    private readonly n: number,
    private readonly separator: string,
  ) {
    this.separatorBytes = separator.charCodeAt(0) | (separator.charCodeAt(1) << 8);
    this.shortTexts = new Uint32Array(Math.min(n, SHORT)).map((_, column) =>
      [...`${column}, `].reduceRight((bytes, character) => (bytes << 8) | character.charCodeAt(0), 0),
    );
  }

  /** The text of a batch, which the next call overwrites. */
  write(batch: Int32Array): Uint8Array {
    const { n, shortTexts, separatorBytes } = this;
    const view = this.roomFor(batch.length);
    let end = 0;
    for (let start = 0; start < batch.length; start += n) {
      view.setUint8(end++, OPEN);
      for (let at = start; at < start + n; at++) {
        const column = batch[at];
        if (column >= SHORT) {
          end = writeLong(view, end, column);
          continue;
        }
        view.setUint32(end, shortTexts[column], true);
        // 3 bytes below 10 and 4 from there, without a branch that would be mispredicted half the time.
        end += 4 + ((column - 10) >> 31);
      }
      // The bracket and the separator take the place of the last comma and space.
      view.setUint8(end - 2, CLOSE);
      view.setUint16(end - 1, separatorBytes, true);
      end += this.separator.length - 1;
    }
    return new Uint8Array(view.buffer, 0, end);
  }

  private roomFor(numbers: number): DataView {
    const bytes = numbers * (String(this.n).length + 2) + (numbers / this.n) * 2 + 4;
    if (bytes > this.view.byteLength) this.view = new DataView(new ArrayBuffer(bytes));
    return this.view;
  }
}

function writeLong(view: DataView, start: number, column: number): number {
  let end = start + 3;
  for (let power = 1000; power <= column; power *= 10) end++;
  for (let at = end - 1, rest = column; at >= start; at--, rest = (rest / 10) | 0) {
    view.setUint8(at, ZERO + (rest % 10));
  }
  view.setUint16(end, COMMA_SPACE, true);
  return end + 2;
}
