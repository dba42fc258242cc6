/** A function that works out its result once for each object, and keeps it for as long as that object lives. */
export function once<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  let results: WeakMap<Key, Result> | undefined;
  return (key) => {
    results ??= new WeakMap();
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key) as Result;
  };
}
