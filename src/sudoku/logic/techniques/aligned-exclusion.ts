/** Aligned pair and triple exclusion: try every way to fill a few cells against the small cells that see them. */

import { countBits, lowestBitIndex } from '../../../runtime/bits.ts';
import type { Deadline } from '../../../runtime/deadline.ts';
import { maskOf } from '../../constraints/digits.ts';
import { digitBit, digitsIn } from '../../model/puzzle.ts';
import { searchBit } from '../dead-ends.ts';
import { candidatesIn, eliminating } from '../deductions.ts';
import type { Position } from '../position.ts';
import type { AlignedExclusion, Step } from '../step.ts';

/** A pair is tried as a triple whose third cell holds this, a digit that no grid has. */
const SPARE_DIGIT = 1 << 29;

export function findAlignedExclusion(position: Position, count: 2 | 3, deadline: Deadline): Step[] {
  const search = searchBit('alignedExclusion', count);
  const witnesses = new Witnesses(position, count, search);
  for (const b of position.cellsWith(1, position.board.size)) {
    deadline.check();
    for (let word = 0; word <= b >> 5; word++) {
      for (let rest = witnesses.pairingWith(b, word); rest !== 0; rest &= rest - 1) {
        const a = word * 32 + lowestBitIndex(rest);
        if (a >= b) break;
        witnesses.gather(a, b);
        const cells = count === 3 ? findTriple(position, witnesses, a, b) : findPair(witnesses, a, b);
        if (cells) return [explain(position, cells, witnesses)];
      }
    }
  }
  position.deadCells.addEverywhere(search);
  return [];
}

const findPair = (witnesses: Witnesses, a: number, b: number): number[] | undefined =>
  witnesses.isPairNew && witnesses.exclude(a, b, -1) ? [a, b] : undefined;

/** Completes a pair with an earlier cell. */
function findTriple(position: Position, witnesses: Witnesses, a: number, b: number): number[] | undefined {
  for (let word = 0; word <= a >> 5; word++) {
    for (let rest = witnesses.completing(word); rest !== 0; rest &= rest - 1) {
      const c = word * 32 + lowestBitIndex(rest);
      if (c >= a) break;
      if (witnesses.exclude(a, b, c) && isTied(position, [a, b, c])) return [a, b, c];
    }
  }
  return undefined;
}

/** One cell of a triple must be small, and see another. */
function isTied({ board, candidates }: Position, cells: readonly number[]): boolean {
  return cells.some(
    (cell) => countBits(candidates[cell]) <= 3 && cells.some((other) => board.sees(cell, other)),
  );
}

/** The cells with few candidates that see all the chosen cells, and must each be left one of them. */
class Witnesses {
  /** Bitboards of the empty cells, and of those that are small enough to be witnesses. */
  private readonly open: number[];
  private readonly small: number[];
  /** The bitboard of the cells that have changed since the search last failed, and whether the pair or a witness has. */
  private readonly changed: number[];
  isPairNew = true;
  /** Those that see the first two cells. */
  private readonly ofPair: number[] = [];
  private pairCount = 0;
  /** Those that see the third too and could be emptied, and their candidates. */
  private readonly cells: number[] = [];
  private readonly digits: number[] = [];
  private count = 0;
  /** For each of the three cells, the digits that some surviving way gives it. */
  readonly survivors = [0, 0, 0];

  constructor(
    private readonly position: Position,
    most: number,
    search: number,
  ) {
    const { board, deadCells } = position;
    const open = position.cellsWith(1, board.size);
    this.open = board.bitboardOf(open);
    this.small = board.bitboardOf(position.cellsWith(2, most));
    this.changed = board.bitboardOf(open.filter((cell) => !deadCells.has(cell, search)));
  }

  /** One word of the bitboard of the cells that share with this one the two witnesses that the technique asks for. */
  pairingWith(cell: number, word: number): number {
    this.gather(cell, cell);
    return this.seeingTwo(word);
  }

  /** Starts on a pair. */
  gather(a: number, b: number): void {
    const { words, peerBits } = this.position.board;
    let count = 0;
    let changed = (this.changed[a >> 5] & (1 << a)) | (this.changed[b >> 5] & (1 << b));
    for (let word = 0; word < words; word++) {
      let rest = this.small[word] & peerBits[a * words + word] & peerBits[b * words + word];
      changed |= rest & this.changed[word];
      for (; rest !== 0; rest &= rest - 1) this.ofPair[count++] = word * 32 + lowestBitIndex(rest);
    }
    this.pairCount = count;
    this.isPairNew = changed !== 0;
  }

  /** One word of the bitboard of the cells that are worth trying as the third. */
  completing(word: number): number {
    const untried = this.isPairNew ? -1 : this.changed[word];
    return untried && untried & this.seeingTwo(word);
  }

  /** One word of the bitboard of the empty cells that see two of the pair's witnesses. */
  private seeingTwo(word: number): number {
    const { words, peerBits } = this.position.board;
    let once = 0;
    let twice = 0;
    for (let at = 0; at < this.pairCount; at++) {
      const seen = peerBits[this.ofPair[at] * words + word];
      twice |= once & seen;
      once |= seen;
    }
    return twice & this.open[word];
  }

  /** Whether some candidate of the cells is in no surviving way. A pair has a negative `c`. */
  exclude(a: number, b: number, c: number): boolean {
    const { board, candidates } = this.position;
    const inC = c < 0 ? SPARE_DIGIT : candidates[c];
    if (!this.narrow(c < 0 ? a : c, candidates[a] | candidates[b] | inC)) return false;
    const aBarsB = board.sees(a, b) ? -1 : 0;
    const aBarsC = c >= 0 && board.sees(a, c) ? -1 : 0;
    const bBarsC = c >= 0 && board.sees(b, c) ? -1 : 0;
    let keptA = 0;
    let keptB = 0;
    let keptC = 0;
    for (let restA = candidates[a]; restA !== 0; restA &= restA - 1) {
      const first = restA & -restA;
      for (let restB = candidates[b] & ~(first & aBarsB); restB !== 0; restB &= restB - 1) {
        const second = restB & -restB;
        const thirds = this.allowedAfter(first | second) & inC & ~(first & aBarsC) & ~(second & bBarsC);
        if (thirds === 0) continue;
        keptA |= first;
        keptB |= second;
        keptC |= thirds;
        if (keptB === candidates[b] && keptC === inC) break;
      }
    }
    this.survivors[0] = keptA;
    this.survivors[1] = keptB;
    this.survivors[2] = keptC;
    return keptA !== candidates[a] || keptB !== candidates[b] || keptC !== inC;
  }

  /** The witness that these digits leave empty, if any. */
  emptiedBy(digits: number): number | undefined {
    return this.cells.find((_, at) => at < this.count && (this.digits[at] & ~digits) === 0);
  }

  private narrow(cell: number, available: number): boolean {
    const { board, candidates } = this.position;
    let count = 0;
    for (let at = 0; at < this.pairCount; at++) {
      const witness = this.ofPair[at];
      if ((candidates[witness] & ~available) !== 0 || !board.sees(cell, witness)) continue;
      this.cells[count] = witness;
      this.digits[count++] = candidates[witness];
    }
    this.count = count;
    return count >= 2;
  }

  /** The digits that a third cell may take, once `used` are taken, and leave no witness empty. */
  private allowedAfter(used: number): number {
    let allowed = -1;
    for (let at = 0; at < this.count; at++) {
      const left = this.digits[at] & ~used;
      if (left === 0) return 0;
      if ((left & (left - 1)) === 0) allowed &= ~left;
    }
    return allowed;
  }
}

function explain(position: Position, cells: readonly number[], witnesses: Witnesses): Step {
  const lost = cells.map((cell, at) => position.candidates[cell] & ~witnesses.survivors[at]);
  const ways = cells.reduce<number[][]>(
    (partial, cell) =>
      partial.flatMap((way) => digitsIn(position.candidates[cell]).map((digit) => [...way, digit])),
    [[]],
  );
  const repeats = (way: number[]): boolean =>
    way.some((digit, at) =>
      way.some((same, other) => same === digit && position.board.sees(cells[at], cells[other])),
    );
  const struck: AlignedExclusion['struck'] = ways
    .filter((way) => way.some((digit, at) => lost[at] & digitBit(digit)))
    .map((digits) =>
      repeats(digits) ? { digits } : { digits, witness: witnesses.emptiedBy(maskOf(digits)) },
    );
  return eliminating(
    cells.length === 2 ? 'aligned-pair-exclusion' : 'aligned-triple-exclusion',
    cells.flatMap((cell, at) => candidatesIn(cell, lost[at])),
    { kind: 'aligned-exclusion', cells, struck },
  );
}
