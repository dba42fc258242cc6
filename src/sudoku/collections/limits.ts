/** The copies of one puzzle are held in memory together. */
export const MOST_COPIES = 1_000_000;
