/** The techniques of the player's path, under the names that players know. */
import { type Level, TECHNIQUES, type TechniqueName } from '../catalogue.ts';

export interface PlayerTechniqueInfo {
  readonly title: string;
  /** In tenths. For a technique that the rating scale lacks, that of the nearest one that it has. */
  readonly rating: number;
  /** How hard a puzzle is whose hardest step this is. These levels are our own, and not those of `rate`. */
  readonly level: Level;
}

const shared = (name: TechniqueName, level: Level, title = TECHNIQUES[name].title): PlayerTechniqueInfo => ({
  title,
  rating: TECHNIQUES[name].lowest,
  level,
});

/** Easiest to see first. */
export const PLAYER_TECHNIQUES = {
  'full-house': shared('full-house', 'easy'),
  'hidden-single': shared('hidden-single', 'easy'),
  'naked-single': shared('naked-single', 'easy'),
  'cage-combination': shared('cage-combination', 'easy'),

  pointing: shared('pointing', 'medium', 'Locked candidates (pointing)'),
  claiming: shared('claiming', 'medium', 'Locked candidates (claiming)'),
  'naked-pair': shared('naked-pair', 'medium'),
  'hidden-pair': shared('hidden-pair', 'medium'),
  'naked-triple': shared('naked-triple', 'medium'),
  'hidden-triple': shared('hidden-triple', 'medium'),
} as const;

export type PlayerTechnique = keyof typeof PLAYER_TECHNIQUES;

export const PLAYER_TECHNIQUE_NAMES = Object.keys(PLAYER_TECHNIQUES) as PlayerTechnique[];
