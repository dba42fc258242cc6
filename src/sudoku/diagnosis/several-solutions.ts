/** Why a puzzle has several solutions: the cells that vary, and the clues that would make it unique. */

import { countBits } from '../../runtime/bits.ts';
import { range } from '../../runtime/range.ts';
import { FreeDigits } from '../engines/general/free-digits.ts';
import type { Candidate } from '../logic/step.ts';
import { digitBit, type Grid, listCandidates, type Puzzle, startingCandidates } from '../model/puzzle.ts';
import { digitsFreeAt, isUnique, isUnsolvable, type Probe, type Prober, withCell } from './prober.ts';

const COUNT_CAP = 10_000;
/** How many solutions to look at when choosing a clue that rules out most of them. */
const SAMPLE = 40;

export interface SeveralSolutions {
  readonly verdict: 'multiple';
  readonly count: number;
  /** There are at least `count` solutions, rather than exactly that many. */
  readonly capped: boolean;
  /** Cells in which two solutions differ. */
  readonly varying: readonly number[];
  /** Cells that may or may not vary. Empty in a complete diagnosis. */
  readonly undecided: readonly number[];
  /** Clues of which any one makes the solution unique. */
  readonly singleClues: readonly Candidate[];
  /** Failing those, clues that do so together, if some were found. */
  readonly clueSet: readonly Candidate[];
  /** Whether `varying` and `singleClues` are known to be all that there are. */
  readonly complete: boolean;
}

export function diagnoseSeveralSolutions(puzzle: Puzzle, prober: Prober): SeveralSolutions {
  const { layout } = puzzle;
  const candidates = startingCandidates(puzzle).map((mask, cell) => mask & digitsFreeAt(puzzle, cell));
  const question = { layout, candidates };
  const { solutions, exhaustive } = prober.solve(question, COUNT_CAP + 1, 1 / 4);
  // Every later probe has a smaller share, and would only repeat the start of this one.
  if (solutions.length === 0) prober.stop();
  const census = new Census(layout.size, solutions);

  const undecided = exhaustive ? [] : probeSteadyCells(question, census, prober);
  const varying = range(layout.size ** 2).filter((cell) => varies(census, cell));
  const givenUpBefore = prober.givenUp;
  const singleClues = exhaustive
    ? listCandidates(census.seen).filter((clue) => census.tally(clue) === 1)
    : probeSingleClues(question, varying, census, prober);
  const complete = undecided.length === 0 && prober.givenUp === givenUpBefore;

  return {
    verdict: 'multiple',
    count: Math.max(2, Math.min(solutions.length, COUNT_CAP)),
    capped: !exhaustive,
    varying,
    undecided,
    singleClues,
    clueSet: singleClues.length > 0 ? [] : findClueSet(question, prober),
    complete,
  };
}

const varies = (census: Census, cell: number): boolean => countBits(census.seen[cell]) > 1;

/** Looks for another digit in each open cell that has shown only one. Returns the cells left in doubt. */
function probeSteadyCells(question: Probe, census: Census, prober: Prober): number[] {
  const isSteady = (cell: number): boolean =>
    countBits(question.candidates[cell]) > 1 && !varies(census, cell);
  const otherDigits = (cell: number): number => question.candidates[cell] & ~census.seen[cell];

  // On a nearly empty grid one solution can differ in all those cells at once, and spare a search for each.
  const candidates = question.candidates.map((mask, cell) => (isSteady(cell) ? otherDigits(cell) : mask));
  census.add(prober.solve({ ...question, candidates }, 1).solutions);

  const doubtful: number[] = [];
  for (const cell of range(candidates.length)) {
    if (!isSteady(cell)) continue;
    const answer = prober.solve(withCell(question, cell, otherDigits(cell)), 1);
    census.add(answer.solutions);
    if (!isUnsolvable(answer)) doubtful.push(cell);
  }
  return doubtful.filter(isSteady);
}

function probeSingleClues(question: Probe, cells: number[], census: Census, prober: Prober): Candidate[] {
  // A clue uses up one digit. If two more remain that nothing tells apart, swapping them gives another solution.
  if (countBits(new FreeDigits(question.layout, question.candidates).mask) > 2) return [];
  const open = new Set(cells);
  return listCandidates(question.candidates).filter((clue) => {
    if (!open.has(clue.cell) || census.tally(clue) > 1) return false;
    const answer = prober.solve(withClues(question, [clue]), 2);
    census.add(answer.solutions);
    return isUnique(answer);
  });
}

/** Adds the clue that fewest solutions agree with until one is left, then drops the clues that proved needless. */
function findClueSet(question: Probe, prober: Prober): Candidate[] {
  let clues: Candidate[] = [];
  for (;;) {
    const answer = prober.solve(withClues(question, clues), SAMPLE);
    if (isUnique(answer)) break;
    if (answer.solutions.length < 2) return [];
    const census = new Census(question.layout.size, answer.solutions);
    const choices = listCandidates(census.seen);
    clues.push(choices.reduce((best, clue) => (census.tally(clue) < census.tally(best) ? clue : best)));
  }
  for (const clue of [...clues]) {
    const others = clues.filter((other) => other !== clue);
    if (isUnique(prober.solve(withClues(question, others), 2))) clues = others;
  }
  return clues.sort((a, b) => a.cell - b.cell);
}

function withClues({ layout, candidates }: Probe, clues: readonly Candidate[]): Probe {
  const narrowed = candidates.slice();
  for (const { cell, digit } of clues) narrowed[cell] = digitBit(digit);
  return { layout, candidates: narrowed };
}

/** Which digits the solutions seen so far have put in each cell. */
class Census {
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
