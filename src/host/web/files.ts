/** A page has no files, and so no source with a descriptor. */
export const readAt = (_descriptor: number, _bytes: Uint8Array, _position: number, _name: string): boolean =>
  false;
