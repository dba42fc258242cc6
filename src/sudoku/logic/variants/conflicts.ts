/** Steps that need just one link: what a whole rule excludes, what a whole choice excludes, and cells that are equal. */

import { countBits } from '../../../runtime/bits.ts';
import { maskOf } from '../../constraints/digits.ts';
import type { Cells } from '../../model/cells.ts';
import { isUnconstrained } from '../../model/layout.ts';
import { digitBit, digitsIn, lowestDigit } from '../../model/puzzle.ts';
import type { BoardTables } from '../board.ts';
import { type CandidateSet, candidatesOfSet, hasId, idOf, intersect, intersects } from '../candidate-sets.ts';
import { candidatesIn } from '../deductions.ts';
import { areFew } from '../player/short-reason.ts';
import { type PlayerStep, removing } from '../player/step.ts';
import type { Position } from '../position.ts';
import type { Candidate } from '../step.ts';
import { type Diagram, openDiagrams } from './diagram.ts';
import {
  type Alternatives,
  exclusionsOf,
  fixedExclusions,
  isPlainRule,
  type Links,
  linksIn,
  tiesFrom,
} from './links.ts';
import { hasRules, statementsOf } from './statements.ts';
import type { ConflictCase, RuleUse, Ways } from './step.ts';

/** The most ways that are gone through to find their sets of digits. */
const MOST_SORTED = 1000;

/** A step that does not list a rule's ways leaves the reader at most this many cells to try. */
const MOST_UNLISTED = 3;

/** A split into more cases than this is left to a what-if. */
const MOST_CASES = 4;

/** What no way to keep a rule allows; first where there are the fewest ways. */
export function findRuleClash(position: Position): PlayerStep[] {
  const live = position.candidateSet();
  for (const diagram of openDiagrams(position).sort((a, b) => a.count - b.count)) {
    const clashes = isPlainRule(position, diagram) && intersects(exclusionsOf(diagram).always, live);
    const step = heldDigitStep(position, diagram) ?? (clashes ? clashStep(position, diagram) : undefined);
    if (step) return [step];
  }
  return [];
}

function heldDigitStep(position: Position, diagram: Diagram): PlayerStep | undefined {
  const { rule } = diagram;
  for (const digit of digitsIn(diagram.remainder().certain)) {
    if (rule.cells.some((cell) => position.grid[cell] === digit)) continue;
    const places = rule.cells.filter((cell) => position.has(cell, digit));
    const seeing = places.length > 1 ? position.seenByAll(places, digit) : [];
    if (seeing.length === 0) continue;
    const empty = position.emptyIn(rule.cells);
    const ways = waysOf(diagram, empty) ?? waysOf(diagram, empty, false);
    if (ways || empty.length <= MOST_UNLISTED)
      return removing('constraint-clash', seeing, { kind: 'rule', rule, ways, digit });
  }
  return undefined;
}

/** In the rule's own cells, or else in one cell near it. */
function clashStep(position: Position, diagram: Diagram): PlayerStep | undefined {
  const { board } = position;
  const { rule } = diagram;
  const excluded = candidatesOfSet(board, intersect(position.candidateSet(), exclusionsOf(diagram).always));
  const inside = excluded.filter(({ cell }) => rule.cells.includes(cell));
  const empty = position.emptyIn(rule.cells);
  const ways = waysOf(diagram, empty);
  if (!ways && empty.length - Math.sign(inside.length) > MOST_UNLISTED) return undefined;
  const evidence: RuleUse = { kind: 'rule', rule, ways };
  if (inside.length > 0) return removing('constraint-clash', inside, evidence);
  const outside = excluded.filter(({ cell }) => cell === excluded[0].cell);
  return removing('constraint-clash', outside, { ...evidence, via: tiesFrom(position, outside, rule.cells) });
}

/** What a rule's ways put in some of its cells, if that is few enough to list. */
function waysOf(diagram: Diagram, cells: Cells, ordered = true): Ways | undefined {
  if (diagram.count > MOST_SORTED) return undefined;
  const places = cells.map((cell) => diagram.rule.cells.indexOf(cell));
  const ways = new Map<string, number[]>();
  diagram.forEachWay((bits) => {
    const way = places.map((at) => lowestDigit(bits[at]));
    if (!ordered) way.sort((a, b) => a - b);
    ways.set(way.join(), way);
  });
  if (!areFew(ways.size, cells.length)) return undefined;
  const digits = [...ways.values()];
  if (!ordered || cells.length <= 1) return { cells, ordered, digits };
  // Where every order of each set of digits is a way, the sets say as much.
  const sorted = digits.map((way) => way.toSorted((a, b) => a - b));
  const sets = [...new Map(sorted.map((set) => [set.join(), set])).values()];
  const orders = cells.reduce((product, _, at) => product * (at + 1), 1);
  return sets.length * orders === digits.length
    ? { cells, ordered: false, digits: sets }
    : { cells, ordered, digits };
}

/** Pointing, for links of every kind: a candidate goes if it excludes all of a choice. The smallest choices first. */
export function findCommonConflict(position: Position): PlayerStep[] {
  const { board } = position;
  if (!hasRules(board)) return [];
  const links = linksIn(position);
  for (const { choice, common } of links.choices
    .flatMap((own) => conflictOf(own, links, board))
    .sort((a, b) => a.choice.candidates.length - b.choice.candidates.length)) {
    const eliminations = links.plainestVictims(choice.candidates, candidatesOfSet(board, common));
    const cases = eliminations && casesOf(choice, eliminations, position);
    if (cases) return [removing('common-conflict', eliminations, { kind: 'common-conflict', choice, cases })];
  }
  return [];
}

/** Candidates that take the same ties are one case, and each that takes a rule is one. None if that is long to check. */
function casesOf(
  choice: Alternatives,
  victims: readonly Candidate[],
  position: Position,
): ConflictCase[] | undefined {
  const links = linksIn(position);
  const cases: (ConflictCase & { candidates: Candidate[] })[] = [];
  for (const candidate of choice.candidates) {
    const via = links.sourcesBetween([candidate], victims);
    const ways = links.plainRules
      .filter(({ rule }) => via.includes(rule))
      .map((diagram) => waysGiven(candidate, victims, diagram, position));
    if (!ways.every((own) => own !== undefined)) return undefined;
    const alike = cases.find(
      (own) => own.via.length === via.length && own.via.every((it) => via.includes(it)),
    );
    if (alike && ways.length === 0) alike.candidates.push(candidate);
    else if (cases.push({ candidates: [candidate], via, ways }) > MOST_CASES) return undefined;
  }
  return cases;
}

/** The ways that a candidate leaves: for all the rule's empty cells, or else for those that bear on the victims. */
function waysGiven(
  given: Candidate,
  victims: readonly Candidate[],
  diagram: Diagram,
  position: Position,
): Ways | undefined {
  const { board } = position;
  const excludes = (one: Candidate, cell: number, digit: number): boolean =>
    hasId(fixedExclusions(board)(idOf(board, one.cell, one.digit)), idOf(board, cell, digit));
  const left = diagram.within(
    diagram.rule.cells.map((cell, at) =>
      maskOf(digitsIn(diagram.options[at]).filter((digit) => !excludes(given, cell, digit))),
    ),
  );
  const empty = position.emptyIn(diagram.rule.cells).filter((cell) => cell !== given.cell);
  const near = empty.filter((cell) =>
    digitsIn(position.candidates[cell]).some((digit) => victims.some((gone) => excludes(gone, cell, digit))),
  );
  const ways = waysOf(left, empty) ?? waysOf(left, near);
  if (ways) return ways;
  // Sets of digits rule out a victim among their cells if all lack its digit, and one that sees their cells if all have it.
  const sets = waysOf(left, empty, false);
  if (!sets) return undefined;
  const isRuledOut = ({ cell, digit }: Candidate): boolean =>
    empty.includes(cell)
      ? sets.digits.every((set) => !set.includes(digit))
      : sets.digits.every((set) => set.includes(digit)) &&
        empty.every((other) => board.sees(cell, other) || !position.has(other, digit));
  const isShown = (victim: Candidate): boolean =>
    excludes(given, victim.cell, victim.digit) || isRuledOut(victim);
  return victims.every(isShown) ? sets : undefined;
}

function conflictOf(
  choice: Alternatives,
  links: Links,
  board: BoardTables,
): { choice: Alternatives; common: CandidateSet } | [] {
  const sets = choice.candidates.map(({ cell, digit }) => links.excludedBy(idOf(board, cell, digit)));
  for (let word = 0; word < sets[0].length; word++) {
    let bits = -1;
    for (let at = 0; at < sets.length && bits !== 0; at++) bits &= sets[at][word];
    if (bits !== 0) return { choice, common: sets.reduce(intersect, [...sets[0]]) };
  }
  return [];
}

/** A cell's digit must come in every house. Where it has only one place, that cell has no other candidates. */
export function findEqualCells(position: Position): PlayerStep[] {
  const { board, candidates } = position;
  if (isUnconstrained(board.geometry.layout) && board.geometry.layout.box) return [];
  const { ties } = statementsOf(board);
  const placed = board.houses.map(({ cells }) => position.digitsPlacedIn(cells));
  for (const cell of position.cellsWith(2, board.size)) {
    const digits = digitsIn(candidates[cell]);
    const tied = new Array<number>(board.houses.length).fill(0);
    for (const other of ties[cell].keys())
      for (const house of board.housesOf[other]) tied[house] |= board.slotBit(house, other);
    for (const house of board.scanOrder) {
      if (candidates[cell] & placed[house] || board.slotBit(house, cell) !== 0) continue;
      const unseen = position.emptySlots[house] & ~board.seenFrom(house, cell);
      let places = 0;
      for (const digit of digits) places |= position.placesOf(house, digit) & unseen;
      if (countBits(places & ~tied[house]) > 1) continue;
      const mayRepeat = (other: number): boolean =>
        digits.some(
          (digit) =>
            position.has(other, digit) &&
            !((ties[cell].get(other)?.barred[digit - 1] ?? 0) & digitBit(digit)),
        );
      const open = board.cellsIn(house, places);
      const twins = open.filter(mayRepeat);
      if (twins.length !== 1) continue;
      const [twin] = twins;
      const shared = candidates[cell] & candidates[twin];
      const eliminations = [cell, twin].flatMap((own) => candidatesIn(own, candidates[own] & ~shared));
      if (eliminations.length === 0) continue;
      const via = tiesFrom(
        position,
        candidatesIn(cell, candidates[cell]),
        open.filter((other) => other !== twin),
      );
      return [
        removing('equal-cells', eliminations, {
          kind: 'equal-cells',
          cell,
          twin,
          digits,
          house: board.houses[house],
          via,
        }),
      ];
    }
  }
  return [];
}
