/** The values of `--strategies` and `--after`. This file loads on every start, so it imports nothing. */

/** In the order in which they take turns. */
export const TEXTBOOK_STRATEGIES = ['eliminate', 'only-choice', 'naked-twins'] as const;

export type TextbookStrategy = (typeof TEXTBOOK_STRATEGIES)[number];

export const PASS_NAMES = ['expand', ...TEXTBOOK_STRATEGIES] as const;

export type PassName = (typeof PASS_NAMES)[number];
