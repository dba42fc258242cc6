/** The whole numbers from 0 up to, but without, `length`. A loop is much quicker than `Array.from`. */
export function range(length: number): number[] {
  const numbers: number[] = [];
  for (let number = 0; number + 1 <= length; number++) numbers.push(number);
  return numbers;
}
