const decoder = new TextDecoder('latin1');

export const asciiText = (bytes: Uint8Array, start = 0, end = bytes.length): string =>
  decoder.decode(bytes.subarray(start, end));

export const decodeHex = (text: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from({ length: text.length / 2 }, (_, at) =>
    Number.parseInt(text.slice(2 * at, 2 * at + 2), 16),
  );

/** A byte below 80 is one character from `(` on. Before it, `{`, `|` or `}` adds 80, 160 or 240. */
export const decodeKernel = (text: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(text.match(/[{|}]?./g) ?? [], (code) =>
    code.length === 1 ? code.charCodeAt(0) - 40 : 80 * (code.charCodeAt(0) - 122) + code.charCodeAt(1) - 40,
  );
