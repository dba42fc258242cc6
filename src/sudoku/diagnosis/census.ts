import type { Candidate } from '../logic/step.ts';
import { digitBit, type Grid } from '../model/puzzle.ts';

/** Which digits the solutions seen so far have put in each cell. */
export class Census {
  /** For each cell, a mask of the digits seen there. */
  readonly seen: Uint32Array;
  private readonly tallies: Uint32Array;
  private readonly firstWitnesses: Grid[] = [];

  constructor(
    private readonly size: number,
    solutions: readonly Grid[],
  ) {
    this.seen = new Uint32Array(size * size);
    this.tallies = new Uint32Array(size * size * size);
    this.add(solutions);
  }

  /** A solution may be added twice, so only tallies of 0 and 1 are exact. */
  add(solutions: readonly Grid[]): void {
    for (const solution of solutions) {
      for (let cell = 0; cell < solution.length; cell++) {
        const slot = cell * this.size + solution[cell] - 1;
        if (this.tallies[slot] === 0) this.firstWitnesses[slot] = solution;
        else if (
          this.tallies[slot] === 1 &&
          solution.every((digit, at) => digit === this.firstWitnesses[slot][at])
        )
          break;
        this.tallies[slot]++;
        this.seen[cell] |= digitBit(solution[cell]);
      }
    }
  }

  /** How many solutions have this digit in this cell. */
  tally({ cell, digit }: Candidate): number {
    return this.tallies[cell * this.size + digit - 1];
  }
}
