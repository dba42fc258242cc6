/** Which group of cells a square belongs to: `undefined` if to none, or off the board. */
export type Partition = (row: number, column: number) => number | undefined;

export function partition(size: number, groups: readonly { readonly cells: readonly number[] }[]): Partition {
  const groupOf = new Array<number | undefined>(size * size);
  groups.forEach(({ cells }, group) => {
    for (const cell of cells) groupOf[cell] = group;
  });
  return (row, column) => (column >= 0 && column < size ? groupOf[row * size + column] : undefined);
}
