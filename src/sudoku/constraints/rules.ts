/** The kinds that speak of the whole grid and have no fields, in the order in which a puzzle's `rules` lists them. */
export const RULE_NAMES = [
  'diagonal',
  'windoku',
  'anti-knight',
  'anti-king',
  'rising-diagonal',
  'falling-diagonal',
  'disjoint-groups',
  'non-consecutive',
  'global-entropy',
  'global-modularity',
  'no-boxes',
] as const;

export type RuleName = (typeof RULE_NAMES)[number];

export const isRuleName = (name: unknown): name is RuleName => RULE_NAMES.some((rule) => rule === name);
