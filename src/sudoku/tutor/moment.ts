/** The moves of a lesson, each with its position, and the styles in which they are chosen. */

import type { PlayerStep } from '../logic/player/step.ts';
import type { Position } from '../logic/position.ts';
import type { Step } from '../logic/step.ts';

/** Which steps the tutor takes: those that a player would choose, or those that give the puzzle its rating. */
export const TUTOR_STYLES = ['player', 'rating'] as const;

export type TutorStyle = (typeof TUTOR_STYLES)[number];

/** JSON defaults to the steps that match the rating, and the formats for people to the player's. */
export const defaultStyle = (format?: string): TutorStyle => (format === 'json' ? 'rating' : 'player');

/** A digit found by search, where no technique applies. */
export interface Trial extends Omit<Step, 'technique' | 'evidence'> {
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

export const isSingle = ({ move }: Moment): boolean => SINGLES.includes(move.technique);
