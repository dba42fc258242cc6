import { constraintName, ruleSentence } from '../../constraints/describe.ts';
import { cellsOf } from '../../constraints/index.ts';
import type { Layout } from '../../model/layout.ts';
import { wrapped } from '../../tutor/words/prose.ts';

/** What a text board cannot show: each rule once, and under it the constraints that keep it, with all their cells. */
export function constraintLines(layout: Layout): string[] {
  const namesByRule = new Map<string, string[]>();
  for (const constraint of layout.constraints) {
    const rule = ruleSentence(constraint, layout);
    const isLocal = cellsOf(constraint, layout).length < layout.size ** 2;
    const own = isLocal ? [`  ${constraintName(constraint, layout, Number.POSITIVE_INFINITY)}`] : [];
    namesByRule.set(rule, [...(namesByRule.get(rule) ?? []), ...own]);
  }
  return wrapped([...namesByRule].flat(2));
}
