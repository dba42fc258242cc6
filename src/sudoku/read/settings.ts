import type { RuleName } from '../constraints/rules.ts';
import { type Box, parseRules } from '../layout.ts';
import type { Fault } from './fault.ts';
import type { InputFormat } from './names.ts';

/** A cage whose cells still have their names, since the size of the board is not yet known. */
export interface NamedCage {
  readonly sum: number;
  readonly cells: readonly string[];
}

/** What flags, header lines or the fields of a record say about a puzzle, besides its cells. */
export interface PuzzleSettings {
  readonly format?: InputFormat;
  readonly size?: number;
  readonly box?: Box;
  readonly rules?: readonly RuleName[];
  /** The symbols of the largest grid, from the first digit up. */
  readonly alphabet?: string;
  readonly regions?: string;
  readonly cages?: readonly NamedCage[];
  /** As JSON, still to be checked against the size of the board. */
  readonly constraints?: readonly unknown[];
  readonly asRead?: boolean;
  /** Something was said that cannot be honoured, so the puzzle must not be solved without it. */
  readonly fault?: Fault;
}

/** Rules, cages and constraints add up. On all else, the first has the last word. */
export function combineSettings(first: PuzzleSettings, second: PuzzleSettings): PuzzleSettings {
  return {
    format: first.format ?? second.format,
    size: first.size ?? second.size,
    box: first.box ?? second.box,
    rules: first.rules?.length ? parseRules([...first.rules, ...(second.rules ?? [])]) : second.rules,
    alphabet: first.alphabet ?? second.alphabet,
    regions: first.regions ?? second.regions,
    cages: first.cages ? [...first.cages, ...(second.cages ?? [])] : second.cages,
    constraints: first.constraints
      ? [...first.constraints, ...(second.constraints ?? [])]
      : second.constraints,
    asRead: first.asRead ?? second.asRead,
    fault: first.fault ?? second.fault,
  };
}

/** Whether 81 digits and dots are a classic puzzle. */
export function areClassic({
  size = 9,
  box,
  rules,
  alphabet = '1',
  regions,
  cages,
  constraints,
  fault,
}: PuzzleSettings): boolean {
  const hasNineCells = size === 9 && (!box || (box.rows === 3 && box.columns === 3));
  return (
    hasNineCells && !rules?.length && alphabet[0] === '1' && !regions && !cages && !constraints && !fault
  );
}

/** The size that the settings state or imply. */
export function declaredSize({ size, regions, box }: PuzzleSettings): number | undefined {
  const ofRegions = Math.sqrt(regions?.length ?? Number.NaN);
  return size ?? (Number.isInteger(ofRegions) ? ofRegions : box && box.rows * box.columns);
}
