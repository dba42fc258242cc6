import { countBits, lowestBitIndex } from '../../../runtime/bits.ts';
import { MAX_SIZE } from '../../model/layout.ts';

/** Some members, and all the options that they have between them. */
export interface TightSet {
  readonly members: number;
  readonly options: number;
}

/**
 * The search behind subsets, fish and set wings: `count` members that have just `span` options between them.
 * Members and options are cells and digits, digits and places, or lines and places.
 */
class TightSetSearch {
  private readonly optionsOf = new Int32Array(MAX_SIZE);
  private eligible = 0;
  private count = 0;
  private span = 0;
  private found: TightSet[] = [];

  begin(count: number, span = count): void {
    this.count = count;
    this.span = span;
    this.eligible = 0;
  }

  /** A member with one option is a single, and belongs to no set. */
  offer(member: number, options: number): void {
    if ((options & (options - 1)) === 0 || countBits(options) > this.span) return;
    this.optionsOf[member] = options;
    this.eligible |= 1 << member;
  }

  /** The sets among the members offered, in rising order of `members`. */
  finish(): readonly TightSet[] {
    if (this.found.length > 0) this.found = [];
    if (countBits(this.eligible) >= this.count) this.extend(this.eligible, this.count, 0, 0);
    return this.found;
  }

  private extend(eligible: number, needed: number, members: number, options: number): void {
    for (let rest = eligible; rest !== 0; rest &= rest - 1) {
      const member = rest & -rest;
      const joined = options | this.optionsOf[lowestBitIndex(rest)];
      const spare = this.span - countBits(joined);
      if (spare < 0) continue;
      if (needed > 1) this.extend(eligible & (member - 1), needed - 1, members | member, joined);
      else if (spare === 0) this.found.push({ members: members | member, options: joined });
    }
  }
}

/** One search serves all, for it runs too often to allocate. */
export const tightSets = new TightSetSearch();
