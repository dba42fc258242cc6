/**
 * Follows a supposition through simple steps. A what-if tries hundreds of these, so here a step is a `SimpleCheck` on bare bit
 * masks, and only those of the proof that is chosen become steps with evidence.
 */

import { countBits, hasOneBit } from '../../../runtime/bits.ts';
import { range } from '../../../runtime/range.ts';
import type { Cells } from '../../model/cells.ts';
import { digitBit, digitsIn, lowestDigit } from '../../model/puzzle.ts';
import type { BoardTables } from '../board.ts';
import type { PlayerStep } from '../player/step.ts';
import type { Position } from '../position.ts';
import type { Candidate } from '../step.ts';
import { shortSums } from './combined-sums.ts';
import { type Diagram, diagramOf, openDiagrams, type WaysLeft } from './diagram.ts';
import { statementsOf, type Tie } from './statements.ts';

/** One thing to look at. */
export type SimpleCheck =
  /** A cell with one candidate. */
  | { readonly kind: 'cell'; readonly cell: number }
  /** A digit with one place in a house, or with places that some cell sees all of. */
  | { readonly kind: 'digit'; readonly house: number; readonly digit: number }
  /** Two cells of a house with the same two candidates. */
  | { readonly kind: 'pair'; readonly house: number; readonly cells: Cells }
  /** The ways to keep a rule. */
  | { readonly kind: 'rule'; readonly diagram: Diagram; readonly evidence: PlayerStep['evidence'] }
  /** A digit that a rule must hold, with places that some cell sees all of. */
  | { readonly kind: 'held'; readonly diagram: Diagram; readonly held: number }
  /** What is left of one cell, and so of another that is tied to it. */
  | { readonly kind: 'tie'; readonly cell: number; readonly other: number; readonly tie: Tie };

/** Some digits that left a cell. */
export interface Loss {
  readonly cell: number;
  readonly digits: number;
}

/** What a check did. A placement's losses are those of its cell and its peers. */
export interface Consequence {
  readonly check: SimpleCheck;
  readonly placed?: Candidate;
  readonly losses: readonly Loss[];
}

export type DeadEnd = { readonly cell: number } | { readonly house: number; readonly digit: number };

/** A rule with more edges than this is too slow to check at every turn, and too long to check by hand. */
const MOST_EDGES = 1500;

/** Of the short sums that houses leave over, only the plainest are checked. */
const MOST_SUMS = 24;

/** What can be checked in a position. */
export class SimpleChecks {
  readonly board: BoardTables;
  /** A filled cell has its digit. */
  readonly options: readonly number[];
  readonly isFilled: readonly boolean[];
  /** For each cell, the ties and rules that a change in it bears on; and apart from those, the combined sums. */
  readonly rulesAt: SimpleCheck[][];
  readonly sumsAt: SimpleCheck[][];

  constructor(position: Position) {
    const { board, grid, candidates } = position;
    this.board = board;
    this.options = Array.from(candidates, (digits, cell) => digits || digitBit(grid[cell]));
    this.isFilled = Array.from(grid, Boolean);
    this.rulesAt = statementsOf(board).ties.map((ties, cell) =>
      [...ties].flatMap(([other, tie]): SimpleCheck | [] =>
        grid[other] === 0 ? { kind: 'tie', cell, other, tie } : [],
      ),
    );
    this.sumsAt = range(board.cellCount).map(() => []);
    const add = (
      lists: SimpleCheck[][],
      diagram: Diagram | undefined,
      evidence: PlayerStep['evidence'],
    ): void => {
      if (!diagram || diagram.edges.length > MOST_EDGES) return;
      const check: SimpleCheck = { kind: 'rule', diagram, evidence };
      for (const cell of diagram.rule.cells) lists[cell].push(check);
    };
    for (const diagram of openDiagrams(position))
      if (diagram.rule.cells.length > 2) add(this.rulesAt, diagram, { kind: 'rule', rule: diagram.rule });
    for (const { rule, evidence } of shortSums(position).slice(0, MOST_SUMS))
      add(this.sumsAt, diagramOf(position, rule), evidence);
  }
}

interface Changes {
  readonly cells: ReadonlySet<number>;
  readonly lost: readonly number[];
}

/** A position under a supposition. */
export class Supposition {
  readonly options: number[];
  readonly isFilled: boolean[];
  /** The first is the supposition itself. */
  readonly consequences: Consequence[] = [];
  deadEnd: DeadEnd | undefined;
  private readonly board: BoardTables;

  constructor(
    private checks: SimpleChecks,
    readonly supposed: Candidate,
  ) {
    this.board = checks.board;
    this.options = checks.options.slice();
    this.isFilled = checks.isFilled.slice();
    this.place({ kind: 'cell', cell: supposed.cell }, supposed);
  }

  /**
   * Goes on in rounds, each of which checks what the last has changed, so the nearest dead end is met first. Patterns
   * are looked for only when singles and rules give nothing. Returns whether it ran out of things to check.
   */
  follow(mostRounds: number): boolean {
    let [seen, seenByPatterns] = [0, 0];
    for (let round = 0; round < mostRounds && !this.deadEnd; round++) {
      const { length } = this.consequences;
      this.checkSimply(this.changesSince(seen));
      seen = length;
      if (this.consequences.length > length || this.deadEnd) continue;
      this.checkPatterns(this.changesSince(seenByPatterns));
      seenByPatterns = length;
      if (this.consequences.length === length) return true;
    }
    return false;
  }

  /**
   * For one that has run out of things to check: whether it still comes to no dead end in a later position. That is far
   * quicker than to start again, but gives no proof.
   */
  survives(later: SimpleChecks): boolean {
    const losses: Loss[] = [];
    for (let cell = 0; cell < this.options.length; cell++) {
      const digits = this.options[cell] & ~later.options[cell];
      if (digits !== 0) losses.push({ cell, digits });
    }
    if (losses.length === 0) return true;
    this.checks = later;
    this.consequences.length = 0;
    this.remove({ kind: 'cell', cell: this.supposed.cell }, losses);
    return this.follow(Number.POSITIVE_INFINITY);
  }

  run(check: SimpleCheck): void {
    if (this.deadEnd) return;
    const { options, isFilled, board } = this;
    switch (check.kind) {
      case 'cell':
        if (!isFilled[check.cell] && hasOneBit(options[check.cell]))
          this.place(check, { cell: check.cell, digit: lowestDigit(options[check.cell]) });
        return;
      case 'digit': {
        const { house, digit } = check;
        const bit = digitBit(digit);
        const places = board.houses[house].cells.filter((cell) => options[cell] & bit);
        if (isFilled[places[0]]) return;
        if (places.length === 1) this.place(check, { cell: places[0], digit });
        else this.remove(check, this.seenByAll(places, bit));
        return;
      }
      case 'pair': {
        const digits = options[check.cells[0]] | options[check.cells[1]];
        if (countBits(digits) === 2) this.remove(check, this.seenByAll(check.cells, digits));
        return;
      }
      case 'tie': {
        const { barred } = check.tie;
        let digits = options[check.other];
        const sees = board.sees(check.cell, check.other);
        for (let rest = options[check.cell]; rest !== 0 && digits !== 0; rest &= rest - 1)
          digits &= barred[lowestDigit(rest) - 1] | (sees ? rest & -rest : 0);
        if (digits !== 0) this.narrow(check, [{ cell: check.other, digits }]);
        return;
      }
      case 'held': {
        const { cells } = check.diagram.rule;
        const bit = digitBit(check.held);
        const places = cells.filter((cell) => options[cell] & bit);
        if (places.length > 1 && this.remainderOf(check.diagram).certain & bit)
          this.remove(check, this.seenByAll(places, bit));
        return;
      }
      case 'rule': {
        const { cells } = check.diagram.rule;
        const { usable } = this.remainderOf(check.diagram);
        const losses: Loss[] = [];
        for (let at = 0; at < cells.length; at++)
          if (options[cells[at]] !== usable[at])
            losses.push({ cell: cells[at], digits: options[cells[at]] & ~usable[at] });
        this.narrow(check, losses);
      }
    }
  }

  /** The cells that have changed from one consequence on; and for each house, the digits that they have lost. */
  private changesSince(first: number): Changes {
    const { board, consequences } = this;
    const cells = new Set<number>();
    const lost = new Array<number>(board.houses.length).fill(0);
    for (let at = first; at < consequences.length; at++) {
      for (const { cell, digits } of consequences[at].losses) {
        cells.add(cell);
        for (const house of board.housesOf[cell]) lost[house] |= digits;
      }
    }
    return { cells, lost };
  }

  private checkSimply({ cells, lost }: Changes): void {
    const { board, options, isFilled } = this;
    const due: SimpleCheck[] = [];
    for (const cell of cells) {
      if (!isFilled[cell] && hasOneBit(options[cell])) due.push({ kind: 'cell', cell });
      for (const check of this.checks.rulesAt[cell])
        if (check.kind === 'tie' || !due.includes(check)) due.push(check);
    }
    for (let house = 0; house < lost.length; house++) {
      if (lost[house] === 0) continue;
      let once = 0;
      let twice = 0;
      for (const cell of board.houses[house].cells) {
        twice |= isFilled[cell] ? options[cell] : once & options[cell];
        once |= options[cell];
      }
      for (let rest = once & ~twice; rest !== 0; rest &= rest - 1)
        due.push({ kind: 'digit', house, digit: lowestDigit(rest) });
    }
    for (const check of due) this.run(check);
  }

  private checkPatterns({ cells, lost }: Changes): void {
    const { board, options } = this;
    const due = new Set<SimpleCheck>();
    const diagrams = new Set<Diagram>();
    for (let house = 0; house < lost.length; house++) {
      if (lost[house] === 0) continue;
      for (const digit of digitsIn(lost[house] & this.mayPoint(board.houses[house].cells)))
        this.run({ kind: 'digit', house, digit });
    }
    for (const cell of cells) {
      for (const check of this.checks.sumsAt[cell]) due.add(check);
      for (const check of this.checks.rulesAt[cell]) if (check.kind === 'rule') diagrams.add(check.diagram);
      for (const house of countBits(options[cell]) === 2 ? board.housesOf[cell] : []) {
        for (const other of board.houses[house].cells)
          if (other !== cell && options[other] === options[cell])
            due.add({ kind: 'pair', house, cells: [cell, other] });
      }
    }
    for (const check of due) this.run(check);
    for (const diagram of diagrams)
      for (const held of digitsIn(this.remainderOf(diagram).certain & this.mayPoint(diagram.rule.cells)))
        this.run({ kind: 'held', diagram, held });
  }

  private remainderOf(diagram: Diagram): WaysLeft {
    return diagram.remainder(diagram.rule.cells.map((cell) => this.options[cell]));
  }

  /** The digits that have two or three places among the cells. */
  private mayPoint(cells: Cells): number {
    let [one, two, three, four] = [0, 0, 0, 0];
    for (const cell of cells) {
      const digits = this.options[cell];
      four |= three & digits;
      three |= two & digits;
      two |= one & digits;
      one |= digits;
    }
    return two & ~four;
  }

  private seenByAll(cells: Cells, digits: number): Loss[] {
    const { options } = this;
    const { words, peerBits } = this.board;
    const losses: Loss[] = [];
    for (let word = 0; word < words; word++) {
      let seen = -1;
      for (const cell of cells) seen &= peerBits[cell * words + word];
      for (; seen !== 0; seen &= seen - 1) {
        const cell = 32 * word + lowestDigit(seen) - 1;
        if (options[cell] & digits) losses.push({ cell, digits: options[cell] & digits });
      }
    }
    return losses;
  }

  /** A rule that leaves just one cell with one digit places it, as a player would say it. */
  private narrow(check: SimpleCheck, losses: readonly Loss[]): void {
    const left = losses.length === 1 ? this.options[losses[0].cell] & ~losses[0].digits : 0;
    if (hasOneBit(left)) this.place(check, { cell: losses[0].cell, digit: lowestDigit(left) });
    else this.remove(check, losses);
  }

  private place(check: SimpleCheck, placed: Candidate): void {
    const { cell, digit } = placed;
    const bit = digitBit(digit);
    this.isFilled[cell] = true;
    this.remove(check, [{ cell, digits: this.options[cell] & ~bit }, ...this.seenByAll([cell], bit)], placed);
  }

  private remove(check: SimpleCheck, losses: readonly Loss[], placed?: Candidate): void {
    if (losses.length === 0) return;
    const { options, board } = this;
    this.consequences.push({ check, placed, losses });
    for (const { cell, digits } of losses) {
      options[cell] &= ~digits;
      if (options[cell] === 0) this.deadEnd ??= { cell };
    }
    for (const { cell, digits } of this.deadEnd ? [] : losses) {
      for (const house of board.housesOf[cell]) {
        const { cells } = board.houses[house];
        let missing = digits;
        for (let at = 0; at < cells.length && missing !== 0; at++) missing &= ~options[cells[at]];
        if (missing !== 0) this.deadEnd ??= { house, digit: lowestDigit(missing) };
      }
    }
  }
}
