/** Steps that need just one link: what a whole rule excludes, what a whole choice excludes, and cells that are equal. */

import { countBits } from '../../../runtime/bits.ts';
import { maskOf } from '../../constraints/digits.ts';
import { isUnconstrained } from '../../model/layout.ts';
import { digitBit, digitsIn, lowestDigit } from '../../model/puzzle.ts';
import type { BoardTables } from '../board.ts';
import { type CandidateSet, candidatesOfSet, idOf, intersect, intersects } from '../candidate-sets.ts';
import { candidatesIn } from '../deductions.ts';
import { type PlayerStep, removing } from '../player/step.ts';
import type { Position } from '../position.ts';
import { type Diagram, openDiagrams } from './diagram.ts';
import { type Alternatives, exclusionsOf, isPlainRule, type Links, linksIn, tiesFrom } from './links.ts';
import { hasRules, statementsOf } from './statements.ts';
import type { RuleUse } from './step.ts';

/** The most ways that a step lists, and the most that are gone through to find their sets of digits. */
const WAYS = { listed: 10, sorted: 1000 };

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
    if (seeing.length > 0)
      return removing('constraint-clash', seeing, {
        kind: 'rule',
        rule,
        ways: waysOf(position, diagram),
        digit,
      });
  }
  return undefined;
}

/** In the rule's own cells, or else in one cell near it. */
function clashStep(position: Position, diagram: Diagram): PlayerStep {
  const { board } = position;
  const { rule } = diagram;
  const excluded = candidatesOfSet(board, intersect(position.candidateSet(), exclusionsOf(diagram).always));
  const evidence: RuleUse = { kind: 'rule', rule, ways: waysOf(position, diagram) };
  const inside = excluded.filter(({ cell }) => rule.cells.includes(cell));
  if (inside.length > 0) return removing('constraint-clash', inside, evidence);
  const outside = excluded.filter(({ cell }) => cell === excluded[0].cell);
  return removing('constraint-clash', outside, { ...evidence, via: tiesFrom(position, outside, rule.cells) });
}

function waysOf({ grid }: Position, diagram: Diagram): RuleUse['ways'] {
  if (diagram.count > WAYS.sorted) return undefined;
  const ways: number[][] = [];
  diagram.forEachWay((bits) =>
    ways.push(bits.filter((_, at) => grid[diagram.rule.cells[at]] === 0).map(lowestDigit)),
  );
  if (ways.length <= WAYS.listed) return { ordered: true, digits: ways };
  const sets = new Map(ways.map((way) => way.sort((a, b) => a - b)).map((way) => [way.join(), way]));
  return sets.size <= WAYS.listed ? { ordered: false, digits: [...sets.values()] } : undefined;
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
    if (!eliminations) continue;
    const via = choice.candidates.map((candidate) => links.sourcesBetween([candidate], eliminations));
    return [removing('common-conflict', eliminations, { kind: 'common-conflict', choice, via })];
  }
  return [];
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
  const { board, grid, candidates } = position;
  if (isUnconstrained(board.geometry.layout) && board.geometry.layout.box) return [];
  const { ties } = statementsOf(board);
  const placed = board.houses.map(({ cells }) => maskOf(cells.map((cell) => grid[cell]).filter(Boolean)));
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
