import { borrowBytes, copyBytes } from '#host/buffers';

export function borrowedCopy(bytes: Uint8Array): Uint8Array {
  const copy = borrowBytes(bytes.length);
  copyBytes(bytes, copy);
  return copy;
}
