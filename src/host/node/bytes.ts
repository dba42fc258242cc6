/** One character for each byte. Batches call this millions of times, and a `TextDecoder` takes several times as long. */
export const asciiText = (bytes: Uint8Array, start = 0, end = bytes.length): string =>
  Buffer.from(bytes.buffer, bytes.byteOffset + start, end - start).toString('latin1');

export const decodeHex = (text: string): Uint8Array<ArrayBuffer> => Buffer.from(text, 'hex');

export const decodeKernel = decodeHex;
