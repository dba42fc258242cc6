import type { Candidate } from '../../logic/step.ts';
import type { Names } from '../../model/names.ts';

/** Candidates to go, in as few phrases as may be. */
export function removalWords(eliminations: readonly Candidate[], names: Names): string {
  const byDigit = removals(eliminations, names, 'digit');
  const byCell = removals(eliminations, names, 'cell');
  return (byCell.length < byDigit.length ? byCell : byDigit).join('; ');
}

/** `3 and 5 from r1c1 and r1c2`: one phrase for all the digits that lose the same cells, or the other way round. */
function removals(eliminations: readonly Candidate[], names: Names, key: keyof Candidate): string[] {
  const distinct = (candidates: readonly Candidate[], part: keyof Candidate): number[] =>
    [...new Set(candidates.map((candidate) => candidate[part]))].sort((a, b) => a - b);
  const groups = new Map<string, Candidate[]>();
  for (const value of distinct(eliminations, key)) {
    const own = eliminations.filter((candidate) => candidate[key] === value);
    const partners = distinct(own, key === 'cell' ? 'digit' : 'cell').join();
    groups.set(partners, [...(groups.get(partners) ?? []), ...own]);
  }
  return [...groups.values()].map(
    (group) => `${names.digits(distinct(group, 'digit'))} from ${names.cells(distinct(group, 'cell'))}`,
  );
}
