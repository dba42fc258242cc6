import { withCommas } from '../../text/wording.ts';
import type { StrategySaving } from './savings.ts';

const HEADINGS = ['strategy', 'candidates removed', 'nodes without it', 'nodes saved'];

/** A row for each strategy, without a final newline. */
export function savingsTable(savings: readonly StrategySaving[]): string {
  const rows = savings.map(({ strategy, removed, nodes, nodesWithout, capped }) => {
    const bound = capped ? 'over ' : '';
    return [
      strategy,
      withCommas(removed),
      bound + withCommas(nodesWithout),
      bound + withCommas(nodesWithout - nodes),
    ];
  });
  const line = ([name, ...counts]: string[]): string =>
    name.padEnd(12) + counts.map((count, at) => count.padStart(HEADINGS[at + 1].length + 3)).join('');
  return [HEADINGS, ...rows].map(line).join('\n');
}
