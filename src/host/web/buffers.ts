export const borrowBytes = (length: number): Uint8Array => new Uint8Array(length);

export function returnBytes(_bytes: Uint8Array): void {}

export const copyBytes = (source: Uint8Array, target: Uint8Array, at = 0): void => target.set(source, at);
