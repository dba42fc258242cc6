const MANY_KEYS = 1000;
const manyKeys = new WeakMap<object, readonly string[]>();

/** To list a million keys takes a long time, without a pause, so it is done only once. */
export function keysOf(object: object): readonly string[] {
  const keys = manyKeys.get(object) ?? Object.keys(object);
  if (keys.length > MANY_KEYS) manyKeys.set(object, keys);
  return keys;
}

/** A field that is missing, false, or has nothing in it says nothing. */
export const isEmpty = (value: unknown): boolean =>
  !value || (typeof value === 'object' && (Array.isArray(value) ? value : keysOf(value)).length === 0);
