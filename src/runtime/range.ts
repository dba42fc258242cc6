/** The whole numbers from 0 up to, but without, `length`. */
export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);
