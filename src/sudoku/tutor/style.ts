/** Which steps the tutor takes: those that a player would choose, or those that give the puzzle its rating. */
export const TUTOR_STYLES = ['player', 'rating'] as const;

export type TutorStyle = (typeof TUTOR_STYLES)[number];

/** Programs keep the steps that go with the rating; people get the player's. */
export const defaultStyle = (format?: string): TutorStyle => (format === 'json' ? 'rating' : 'player');
