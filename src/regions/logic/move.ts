import { groupSize, type UnitGroup } from './groups.ts';

export type RegionTechnique = 'last-square' | 'confined' | 'group' | 'would-empty' | 'what-if' | 'trial';

/** The levels that need no trial and error. */
export const GENERATED_LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;

export const REGION_LEVELS = [...GENERATED_LEVELS, 'extreme'] as const;

export type RegionLevel = (typeof REGION_LEVELS)[number];

/** One step of a logical solve. */
export interface RegionMove {
  readonly technique: RegionTechnique;
  /** The units that the argument is about. For a what-if, those that end up with too little room. */
  readonly group: UnitGroup;
  /** A queen that is placed. What it rules out goes without saying. */
  readonly queen?: number;
  readonly crosses: readonly number[];
  /** For a what-if: what would follow from a queen on the square that it crosses out. */
  readonly consequences?: readonly RegionMove[];
}

const LEVEL_OF_TECHNIQUE: Readonly<Record<RegionTechnique, RegionLevel>> = {
  'last-square': 'easy',
  confined: 'easy',
  group: 'medium',
  'would-empty': 'medium',
  'what-if': 'expert',
  trial: 'extreme',
};

const levelOfMove = ({ technique, group }: RegionMove): RegionLevel =>
  technique === 'group' && groupSize(group) > 2 ? 'hard' : LEVEL_OF_TECHNIQUE[technique];

/** The index of the first of the hardest moves, or -1 if there is no move. */
export function hardestMoveAt(moves: readonly RegionMove[]): number {
  const techniques = Object.keys(LEVEL_OF_TECHNIQUE);
  const ranks = moves.map(
    (move) =>
      REGION_LEVELS.indexOf(levelOfMove(move)) * techniques.length + techniques.indexOf(move.technique),
  );
  return ranks.indexOf(Math.max(...ranks));
}

/** That of the hardest move. */
export const levelOfMoves = (moves: readonly RegionMove[]): RegionLevel =>
  REGION_LEVELS[Math.max(0, ...moves.map((move) => REGION_LEVELS.indexOf(levelOfMove(move))))];
