import { listed } from '../../text/wording.ts';
import type { Candidate } from '../logic/step.ts';
import type { CellDigit } from '../output/types.ts';
import type { House } from './geometry.ts';
import { cellName, type Puzzle } from './puzzle.ts';

/** A house as messages name it: `row 3`, `box 5`, `the main diagonal`. */
export function houseName({ kind, index }: Pick<House, 'kind' | 'index'>): string {
  if (kind === 'diagonal') return index === 0 ? 'the main diagonal' : 'the anti-diagonal';
  return `${kind} ${index + 1}`;
}

/** `rows 2 and 5`, or `row 2 and box 7`. */
export function housesName(houses: readonly House[]): string {
  const [{ kind }] = houses;
  const alike = houses.length > 1 && kind !== 'diagonal' && houses.every((house) => house.kind === kind);
  if (!alike) return listed(houses.map(houseName));
  return `${kind === 'box' ? 'boxes' : `${kind}s`} ${listed(houses.map(({ index }) => index + 1))}`;
}

/** Names the cells and digits of one puzzle, in its size and its symbols. */
export class Names {
  constructor(private readonly puzzle: Puzzle) {}

  readonly cell = (cell: number): string => cellName(cell, this.puzzle.layout.size);

  readonly digit = (digit: number): string => this.puzzle.symbols[digit - 1];

  /** `r1c3=5`. */
  readonly placement = ({ cell, digit }: Candidate): string => `${this.cell(cell)}=${this.digit(digit)}`;

  /** `5 in r1c3`. */
  readonly candidate = ({ cell, digit }: Candidate): string => `${this.digit(digit)} in ${this.cell(cell)}`;

  /** As JSON carries it: `{"cell": "r1c3", "digit": 5}`. */
  readonly record = ({ cell, digit }: Candidate): CellDigit => ({ cell: this.cell(cell), digit });

  cells(cells: readonly number[], conjunction?: string): string {
    return listed(cells.map(this.cell), conjunction);
  }

  digits(digits: readonly number[], conjunction?: string): string {
    return listed(digits.map(this.digit), conjunction);
  }
}
