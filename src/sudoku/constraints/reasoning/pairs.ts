/** Follows a relation between neighbours from cell to cell: along a line, across a dot, or through a run of signs. */

import { countBits, lowestBitIndex } from '../../../runtime/bits.ts';
import { groupBy } from '../../../runtime/group-by.ts';
import { listed } from '../../../text/wording.ts';
import type { Cells } from '../../model/cells.ts';
import { allDigits, digitsIn, highestDigit, lowestDigit } from '../../model/masks.ts';
import { digitsUpTo, maskWhere } from '../digits.ts';
import type { PairRelation } from '../model.ts';
import {
  boundText,
  cellValueText,
  choiceText,
  type GridView,
  type Masks,
  optionsText,
  outcomeText,
  type PlainReason,
  type Reasoning,
  unionOf,
} from './reasoning.ts';

interface PairRule {
  readonly relation: PairRelation;
  readonly rule: string;
  /** `across a black dot`: where a digit that goes with no other cannot be. */
  readonly where?: string;
  /** The first of each pair is the smaller, so only a cell's least and greatest digits matter. */
  readonly isOrder?: boolean;
  /** A plainer reason for these digits to go from these cells, if they could never be there. */
  never?(gone: Masks, cells: Cells): string | undefined;
}

/** One direction of a pair. Its ends are indices of the cells. */
interface Arc {
  readonly from: number;
  readonly to: number;
  readonly isForward: boolean;
  /** For each digit at `from`, those that go with it at `to`. */
  readonly partners: Masks;
}

/** The digits that `from` had left only some for `to`. */
interface Narrowing {
  readonly arc: Arc;
  readonly had: number;
  readonly left: number;
}

/** With the digits that an argument needs it to remove. */
interface NeededNarrowing extends Narrowing {
  readonly removed: number;
}

/** A longer argument is given by its outcome. */
const MOST_TOLD = 5;

function partnersOf({ partners }: Arc, digits: number): number {
  let all = 0;
  for (let rest = digits; rest !== 0; rest &= rest - 1) all |= partners[lowestBitIndex(rest)];
  return all;
}

export function pairReasoning(pairs: readonly Cells[], pairRule: PairRule, board: GridView): Reasoning {
  const { relation, rule, where, never } = pairRule;
  const { size } = board;
  const cells = [...new Set(pairs.flat())];
  const [later, earlier] = [relation, (a: number, b: number) => relation(b, a)].map((holds) =>
    digitsUpTo(size).map((digit) => maskWhere(size, (other) => holds(digit, other))),
  );
  const arcOf = (from: number, to: number, isForward: boolean): Arc => ({
    from: cells.indexOf(from),
    to: cells.indexOf(to),
    isForward,
    partners: (isForward ? later : earlier).map((all, at) => (board.sees(from, to) ? all & ~(1 << at) : all)),
  });
  const arcs = [
    ...pairs.map(([first, second]) => arcOf(first, second, true)),
    ...pairs.toReversed().map(([first, second]) => arcOf(second, first, false)),
  ];

  /** For each cell, the digits that have no partner at all, whatever the candidates. */
  const lonely = cells.map((_, at) =>
    where
      ? unionOf(arcs.map((arc) => (arc.to === at ? allDigits(size) & ~partnersOf(arc, allDigits(size)) : 0)))
      : 0,
  );

  return {
    cells,
    deduce(candidates) {
      const options = candidates.map((digits, at) => digits & ~lonely[at]);
      const keep = [...options];
      const narrowings: Narrowing[] = [];
      for (let before = -1; before < narrowings.length; ) {
        before = narrowings.length;
        for (const arc of arcs) {
          const left = keep[arc.to] & partnersOf(arc, keep[arc.from]);
          if (left === keep[arc.to]) continue;
          narrowings.push({ arc, had: keep[arc.from], left });
          keep[arc.to] = left;
        }
      }
      return { keep, reason: (gone) => reasonFor(gone, narrowings, { candidates, options, keep }) };
    },
  };

  /** `options` are the `candidates` without their lonely digits. */
  function reasonFor(
    gone: Masks,
    narrowings: readonly Narrowing[],
    { candidates, options, keep }: Record<'candidates' | 'options' | 'keep', Masks>,
  ): PlainReason {
    const plainly = never?.(gone, cells);
    if (plainly) return { rule: plainly };
    const paired = gone.map((digits, at) => digits & ~lonely[at]);
    const needed = replayed(neededFor(paired, narrowings, options), options);
    if (needed.length === 0) return { rule: `${noPartnerText(gone)} ${where}` };
    const unpairedIn = (masks: Masks): Masks => masks.map((digits, at) => digits & lonely[at]);
    const withLonely = (told: Masks, text: string): string => {
      const unpaired = unpairedIn(told);
      return unpaired.some(Boolean) ? `${noPartnerText(unpaired)}; ${text}` : text;
    };
    // Lonely digits go without saying in a cell that a chain narrows before it reads it.
    const unexplained = cells.map((_, at) => {
      const first = needed.find(({ arc }) => arc.from === at || arc.to === at);
      return !first ? gone[at] : first.arc.from === at ? candidates[at] : 0;
    });
    if (needed.length <= MOST_TOLD) {
      const chain = withLonely(unexplained, chainText(needed, cells, candidates, pairRule, board));
      if (pairRule.isOrder || countBits(needed[0].had) === 1) return { rule, detail: chain };
      const denials = withLonely(gone, denialsText(needed, cells, unpairedIn(candidates), board));
      return { rule, detail: chain.length <= denials.length ? chain : denials };
    }
    const given = cells.flatMap((cell, at) =>
      countBits(options[at]) === 1 && needed.some(({ arc }) => arc.from === at)
        ? `${board.name(cell)}=${digitsIn(options[at])}`
        : [],
    );
    const start = given.length > 0 ? `going on from ${listed(given)}` : 'going from cell to cell';
    const detail = withLonely(unexplained, `${start}, ${outcomeText(cells, keep, gone, board)}`);
    return { rule, detail, isSummary: true };
  }
}

function noPartnerText(lonely: Masks): string {
  const digits = digitsIn(unionOf(lonely));
  return `${listed(digits)} ${digits.length > 1 ? 'have' : 'has'} no partner`;
}

/** The digits at `from` that go with any of some digits at `to`. */
const supportsOf = ({ partners }: Arc, digits: number): number =>
  maskWhere(partners.length, (digit) => (partners[digit - 1] & digits) !== 0);

/** The narrowings that remove the digits, and those that these rest on. */
function neededFor(gone: Masks, narrowings: readonly Narrowing[], options: Masks): NeededNarrowing[] {
  const owed = [...gone];
  const needed: NeededNarrowing[] = [];
  for (const narrowing of narrowings.toReversed()) {
    const { arc, had } = narrowing;
    const removed = owed[arc.to] & ~partnersOf(arc, had);
    if (removed === 0) continue;
    needed.unshift({ ...narrowing, removed });
    owed[arc.to] &= ~removed;
    owed[arc.from] |= options[arc.from] & supportsOf(arc, removed);
  }
  return needed;
}

/** The narrowings as they go without those that were left out. */
function replayed(narrowings: readonly NeededNarrowing[], options: Masks): NeededNarrowing[] {
  const keep = [...options];
  return narrowings.map(({ arc, removed }) => {
    keep[arc.to] &= partnersOf(arc, keep[arc.from]);
    return { arc, had: keep[arc.from], left: keep[arc.to], removed };
  });
}

/** `r1c1 is 4, so r1c2 is at least 5, then r1c3 is at least 6`. */
function chainText(
  narrowings: readonly Narrowing[],
  cells: Cells,
  options: Masks,
  { isOrder }: PairRule,
  { size, name }: GridView,
): string {
  const follows = (arc?: Arc, previous?: Arc): boolean =>
    arc !== undefined && previous?.to === arc.from && (!isOrder || previous.isForward === arc.isForward);
  const clauses = narrowings.map(({ arc, had, left }, at) => {
    const value = (digits: number): string =>
      isOrder ? boundText(digits, arc.isForward ? 'least' : 'most') : cellValueText(digits, size);
    const allowed = partnersOf(arc, had);
    const previous = narrowings[at - 1]?.arc;
    // Where it is short, all that the rule allows is named, so that the reader need not know the cell's candidates.
    const isWhole = isOrder ? !follows(narrowings[at + 1]?.arc, arc) : countBits(had) === 1;
    const told = isWhole ? allowed : left;
    const edge = arc.isForward ? lowestDigit : highestDigit;
    // Where the rule alone allows more, the claim rests on the cell's candidates.
    const isNarrower = isOrder ? edge(told) !== edge(allowed) : told !== allowed;
    const own = isNarrower ? ` (${optionsText(options[arc.to], size)})` : '';
    const result = `${name(cells[arc.to])}${own} is ${value(told)}`;
    if (follows(arc, previous)) return `, then ${result}`;
    if (!isOrder && previous?.from === arc.from) return `, and ${result}`;
    return `${previous ? '; ' : ''}${name(cells[arc.from])} is ${value(had)}, so ${result}`;
  });
  return clauses.join('');
}

/** `r1c1 is not 1, so r1c2 is not 6`. `unpaired` are the candidates that the narrowings have left out. */
function denialsText(
  narrowings: readonly NeededNarrowing[],
  cells: Cells,
  unpaired: Masks,
  { name }: GridView,
): string {
  const byPremise = groupBy(narrowings, ({ arc, had, removed }) => {
    const [has, lacks] = [
      choiceText(had | unpaired[arc.from]),
      `not ${choiceText(supportsOf(arc, removed))}`,
    ];
    return `${name(cells[arc.from])} is ${has.length <= lacks.length ? has : lacks}`;
  });
  const denial = ({ arc, removed }: NeededNarrowing): string =>
    `${name(cells[arc.to])} is not ${choiceText(removed)}`;
  return [...byPremise]
    .map(([premise, own]) => `${premise}, so ${own.map(denial).join(', and ')}`)
    .join('; ');
}
