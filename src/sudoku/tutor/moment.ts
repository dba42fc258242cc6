/** The moves of a lesson, each with its position, and the styles in which they are chosen. */

import type { PlayerStep } from '../logic/player/step.ts';
import type { Position } from '../logic/position.ts';

/** Which steps the tutor takes: those that a player would choose, or those that give the puzzle its rating. */
export const TUTOR_STYLES = ['player', 'rating'] as const;

export type TutorStyle = (typeof TUTOR_STYLES)[number];

/** The formats for people default to the player's steps. JSON leaves the choice to `styleFor`. */
export const defaultStyle = (format?: string): TutorStyle | undefined =>
  format === 'json' ? undefined : 'player';

/** A digit found by search, where no technique applies. */
export interface Trial extends Omit<PlayerStep, 'technique' | 'evidence'> {
  readonly technique: 'trial-and-error';
  readonly evidence: { readonly kind: 'trial' };
}

export type Move = PlayerStep | Trial;

/** A move, and the position in which it is made. */
export interface Moment {
  readonly move: Move;
  readonly position: Position;
  readonly style: TutorStyle;
}

const SINGLES: readonly Move['technique'][] = ['full-house', 'cage-single', 'hidden-single', 'naked-single'];

/** One that needs no cage's combinations and no constraint. */
export const isSingle = ({ move }: Moment): boolean => SINGLES.includes(move.technique) && !move.supports;
