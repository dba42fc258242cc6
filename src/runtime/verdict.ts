/** What a search can say of a puzzle, whatever its game. */
export const VERDICTS = ['unique', 'multiple', 'solved', 'none', 'invalid', 'timeout'] as const;

export type Verdict = (typeof VERDICTS)[number];
