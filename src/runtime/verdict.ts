/** What a search can say of a puzzle, whatever its game. */
export const VERDICTS = ['unique', 'multiple', 'solved', 'none', 'invalid', 'timeout'] as const;

export type Verdict = (typeof VERDICTS)[number];

/** Where counting and listing stop unless the user says otherwise: a sparse grid has more than can be counted. */
export const DEFAULT_LIMIT = 1_000_000;
