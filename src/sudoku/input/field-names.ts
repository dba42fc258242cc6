/** Fields with these names are never the puzzle. */
export const isSolutionName = (name: string): boolean =>
  /sol(?!v(?:er|able))(?:ut|v|n|$)|answer|^result/i.test(name) && !/unsolved/i.test(name);

/** Of those, the ones that surely hold a solution, and not its count or the time that it took. */
export const isSolutionColumn = (name: string): boolean =>
  /^(?:solutions?|answers?|solved_?(?:grid|board|puzzle))$/i.test(name);
