/** What the flags, the headers and the fields of a record say about a puzzle, besides its cells. */

import type { Fault } from '../../runtime/errors.ts';
import type { RuleName } from '../constraints/rules.ts';
import { type Box, MAX_SIZE, MIN_SIZE, parseRules } from '../model/layout.ts';
import type { Description } from '../model/puzzle.ts';

export const INPUT_FORMATS = ['auto', 'line', 'grid', 'candidates', 'csv', 'json', 'xml'] as const;

export type InputFormat = (typeof INPUT_FORMATS)[number];

/** Each is named for its largest grid; a smaller one uses the first of its symbols. */
export const SYMBOL_SETS = ['1-9A-P', '0-F', 'A-P'] as const;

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
  readonly description?: Description;
  /** Words of the description that may state a rule. They count as `unread` if the puzzle has only its digits. */
  readonly doubt?: string;
  readonly asRead?: boolean;
  /** A variant that a header names, whose cages, regions or constraints must then be there. */
  readonly variant?: string;
  /** What may be a constraint and is passed over, such as `the field "snakes"`. */
  readonly unread?: readonly string[];
  /** What was passed over when the puzzle was read from a link, earlier in a pipe. */
  readonly passedOver?: readonly string[];
  readonly omitsDescription?: boolean;
  readonly keepRecords?: boolean;
  /** Something was said that cannot be honoured, so the puzzle must not be solved without it. */
  readonly fault?: Fault;
}

const concatenated = <Item>(
  first?: readonly Item[],
  second?: readonly Item[],
): readonly Item[] | undefined => (first && second ? first.concat(second) : (first ?? second));

function combineDescriptions(first?: Description, second?: Description): Description | undefined {
  if (!first || !second) return first ?? second;
  const prose = [first.prose ?? [], second.prose ?? []].flat().join('\n');
  return { title: first.title ?? second.title, author: first.author ?? second.author, prose };
}

/** Rules, cages, constraints and prose add up. On all else, the first has the last word. */
export function combineSettings(first: PuzzleSettings, second: PuzzleSettings): PuzzleSettings {
  return {
    format: first.format ?? second.format,
    size: first.size ?? second.size,
    box: first.box ?? second.box,
    rules: first.rules?.length ? parseRules([...first.rules, ...(second.rules ?? [])]) : second.rules,
    alphabet: first.alphabet ?? second.alphabet,
    regions: first.regions ?? second.regions,
    cages: concatenated(first.cages, second.cages),
    constraints: concatenated(first.constraints, second.constraints),
    description: combineDescriptions(first.description, second.description),
    doubt: first.doubt ?? second.doubt,
    asRead: first.asRead ?? second.asRead,
    variant: first.variant ?? second.variant,
    unread: concatenated(first.unread, second.unread),
    passedOver: concatenated(first.passedOver, second.passedOver),
    omitsDescription: first.omitsDescription,
    keepRecords: first.keepRecords,
    fault: first.fault ?? second.fault,
  };
}

/** The description, unless the output has no place for it. */
export const keptDescription = ({
  description,
  omitsDescription,
}: PuzzleSettings): Description | undefined => (omitsDescription ? undefined : description);

/** Whether 81 digits and dots are a classic puzzle with nothing that a run cannot hold. */
export function areClassic(settings: PuzzleSettings): boolean {
  const { size = 9, box, rules, alphabet = '1', regions, cages, constraints } = settings;
  const hasNineCells = size === 9 && (!box || (box.rows === 3 && box.columns === 3));
  const hasMore =
    settings.doubt ??
    settings.variant ??
    settings.unread ??
    settings.passedOver ??
    settings.fault ??
    settings.keepRecords;
  return (
    hasNineCells && !rules?.length && alphabet[0] === '1' && !regions && !cages && !constraints && !hasMore
  );
}

/** The size that the settings state or imply. */
export function declaredSize({ size, regions, box }: PuzzleSettings): number | undefined {
  const ofRegions = Math.sqrt(regions?.length ?? Number.NaN);
  return size ?? (Number.isInteger(ofRegions) ? ofRegions : box && box.rows * box.columns);
}

/** The cells of a puzzle that gives none, if its size is known. */
export function emptyCells(settings: PuzzleSettings, ownSize?: unknown): string | undefined {
  const size = Number.isInteger(ownSize) ? Number(ownSize) : (declaredSize(settings) ?? 0);
  return size >= MIN_SIZE && size <= MAX_SIZE ? '.'.repeat(size * size) : undefined;
}

/** Whether the board is divided in some other way than into boxes, or not at all. */
export const lacksBoxes = ({ regions, rules }: PuzzleSettings): boolean =>
  regions !== undefined || rules?.includes('no-boxes') === true;

export const SETTING_FIELDS = ['box', 'rules', 'regions', 'cages', 'constraints', 'candidates', 'symbols'];
export const DESCRIPTION_FIELDS = ['title', 'author', 'prose'];
