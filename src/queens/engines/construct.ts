/**
 * One placement on an empty board of any size but 2 and 3, with no search. Queens a knight's move apart fill the odd
 * columns and then the even ones. That fails only when n leaves 2 or 3 on division by 6, and moving a few columns
 * mends it.
 */
export function constructPlacement(n: number): Int32Array {
  const odd = everySecond(1, n);
  const even = everySecond(0, n);
  if (n % 6 === 2) {
    // 0 2 4 6 8 ... becomes 2 0 6 8 ... 4
    even.set([2, 0]);
    rotateLeft(even.subarray(2), 1);
  } else if (n % 6 === 3) {
    // 1 3 5 ... becomes 3 5 ... 1, and 0 2 4 ... becomes 4 ... 0 2
    rotateLeft(odd, 1);
    rotateLeft(even, 2);
  }
  const placement = new Int32Array(n);
  placement.set(odd);
  placement.set(even, odd.length);
  return placement;
}

function everySecond(first: number, end: number): Int32Array {
  const columns = new Int32Array(Math.ceil((end - first) / 2));
  for (let index = 0; index < columns.length; index++) columns[index] = first + 2 * index;
  return columns;
}

function rotateLeft(columns: Int32Array, steps: number): void {
  const head = columns.slice(0, steps);
  columns.copyWithin(0, steps).set(head, columns.length - steps);
}
