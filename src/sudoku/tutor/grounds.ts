/**
 * What a move rests on. Every deduction starts from facts of two kinds: "this cell has only these candidates" and
 * "in this house, this digit has only these places". They say where to look, what to mark on a board, and which
 * earlier eliminations the move cannot do without.
 */

import type { OpenSum } from '../logic/player/step.ts';
import type { Position } from '../logic/position.ts';
import type { Candidate, Direct, Escape, Proof } from '../logic/step.ts';
import type { Alternatives, LinkSource } from '../logic/variants/links.ts';
import type { House } from '../model/geometry.ts';
import { digitsIn } from '../model/puzzle.ts';
import type { Moment, Move } from './moment.ts';

export type Ground = { readonly cell: number } | { readonly house: House; readonly digit: number };

const inCells = (cells: readonly number[]): Ground[] => cells.map((cell) => ({ cell }));

const inHouses = (houses: readonly House[], digits: readonly number[]): Ground[] =>
  houses.flatMap((house) => digits.map((digit) => ({ house, digit })));

export function groundsOf({ move: { evidence, placements }, position }: Omit<Moment, 'style'>): Ground[] {
  switch (evidence.kind) {
    case 'trial':
    case 'naked-single':
      return [{ cell: placements[0].cell }];
    case 'full-house':
    case 'hidden-single':
      return [{ house: evidence.house, digit: placements[0].digit }];
    case 'bug':
      return inCells([...position.grid.keys()]);
    case 'sum':
      // The last cell of a sum gets its digit whatever its candidates are.
      return patternGrounds(evidence).filter(
        (ground) => !placements.some((placed) => concerns(ground, placed)),
      );
    case 'forcing-net':
      return [
        ...inCells(evidence.supposed.map(({ cell }) => cell)),
        evidence.end,
        ...evidence.steps.flatMap((move) => groundsOf({ move, position })),
      ];
    default:
      return [...patternGrounds(evidence), ...('direct' in evidence ? directGrounds(evidence.direct) : [])];
  }
}

/** With those of the routine steps that are folded into it. */
export const allGroundsOf = ({ move, position }: Moment): Ground[] =>
  [move, ...(move.supports ?? [])].flatMap((part) => groundsOf({ move: part, position }));

function patternGrounds(evidence: Move['evidence']): Ground[] {
  switch (evidence.kind) {
    case 'cage':
    case 'naked-set':
      return inCells(evidence.cells);
    case 'hidden-set':
      return inHouses([evidence.house], evidence.digits);
    case 'intersection':
      return inHouses([evidence.base], [evidence.digit]);
    case 'fish':
      return inHouses(evidence.bases, [evidence.digit]);
    case 'strong-links':
      return evidence.links.map(({ house }) => ({ house, digit: evidence.digit }));
    case 'wing':
      return inCells([evidence.pivot, ...evidence.pincers]);
    case 'set-wing':
      return inCells([...evidence.cells, evidence.wing]);
    case 'unique-loop':
      return [...inCells(evidence.cells), ...escapeGrounds(evidence.escape)];
    case 'aligned-exclusion':
      return inCells([
        ...new Set([...evidence.cells, ...evidence.struck.flatMap(({ witness }) => witness ?? [])]),
      ]);
    case 'sum':
      return [
        ...sumGrounds(evidence.sum),
        ...(evidence.struck ?? []).flatMap(({ victim }) =>
          'origin' in victim ? sumGrounds(victim) : victim,
        ),
      ];
    case 'constraint':
      return inCells(evidence.cells);
    case 'common-peer':
      return inHouses([evidence.house], [evidence.digit]);
    case 'leftovers':
      return inCells([...evidence.inLines, ...evidence.inRegions]);
    case 'finned-fish':
      return inHouses(evidence.bases, [evidence.digit]);
    case 'colouring':
      return evidence.clusters.flatMap(({ pairs }) =>
        pairs.map(({ house }) => ({ house, digit: evidence.digit })),
      );
    case 'rectangle': {
      const way = evidence.escape;
      return [
        ...inCells(evidence.cells),
        ...(way.type === 'avoidable' ? [] : inHouses(way.houses, [way.digit])),
      ];
    }
    case 'sue-de-coq':
      return inCells([...evidence.core, ...evidence.lineCells, ...evidence.blockCells]);
    case 'inference-chain':
      return [
        ...evidence.links.flatMap(({ from, within, via }) => [
          ...choiceGrounds(within, from.digit),
          ...inSources(via),
        ]),
        ...inSources(evidence.endsVia?.flat()),
      ];
    case 'rule':
      return inCells(evidence.rule.cells);
    case 'common-conflict':
      return [
        ...choiceGrounds(evidence.choice.within, evidence.choice.candidates[0].digit),
        ...inSources(evidence.cases.flatMap(({ via }) => via)),
      ];
    case 'equal-cells':
      return [...inCells([evidence.cell, evidence.twin]), ...inHouses([evidence.house], evidence.digits)];
    case 'digit-count': {
      const { house, digitSets, bound, shares, rest } = evidence;
      return [
        ...[...shares, ...(rest.rule ? [rest] : [])].flatMap(({ cells, rule }) =>
          inCells(rule?.cells ?? cells),
        ),
        ...(bound === 'most' ? inHouses([house], [...new Set(digitSets.flat())]) : []),
      ];
    }
    case 'combined-sum':
      return inCells(evidence.result.terms.map(({ cell }) => cell));
    case 'set-equivalence':
      return inCells(evidence.sides[1]);
    case 'chain':
    case 'cycle':
      return proofGrounds(evidence.proof);
    case 'forcing': {
      const { cases, branches } = evidence;
      const split = cases.kind === 'cell' || cases.kind === 'house' ? [cases] : [];
      return [...split, ...branches.flatMap(proofGrounds)];
    }
    default:
      return [];
  }
}

const inSources = (sources: readonly LinkSource[] = []): Ground[] =>
  sources.flatMap(({ cells }) => inCells(cells));

function choiceGrounds(within: Alternatives['within'], digit: number): Ground[] {
  if ('house' in within) return [{ house: within.house, digit }];
  return inCells('rule' in within ? within.rule.cells : within.cells);
}

const sumGrounds = ({ origin }: OpenSum): Ground[] =>
  inCells('sum' in origin ? origin.cells : [...origin.innies, ...origin.outies]);

const directGrounds = (direct?: Direct): Ground[] =>
  direct ? [{ house: direct.house, digit: direct.ruledOut[0].digit }] : [];

function escapeGrounds(way: Escape): Ground[] {
  if (way.type === 3) return patternGrounds(way.subset);
  return way.type === 4 ? [{ house: way.house, digit: way.digit }] : [];
}

/** That a digit is off follows from the rules alone; that it is on follows from there being no other choice. */
function proofGrounds(proof: Proof): Ground[] {
  return proof.flatMap(({ cell, digit, on, reason }): Ground[] => {
    if (reason.kind === 'pattern') return patternGrounds(reason.pattern);
    if (reason.kind === 'chain') return patternGrounds(reason.chain);
    if (on && reason.kind === 'house') return [{ house: reason.house, digit }];
    return on && reason.kind === 'cell' ? [{ cell }] : [];
  });
}

/** Whether the ground would change if this candidate were there or gone. */
export function concerns(ground: Ground, { cell, digit }: Candidate): boolean {
  return 'house' in ground
    ? ground.digit === digit && ground.house.cells.includes(cell)
    : ground.cell === cell;
}

/** The candidates that a ground speaks of. */
export function candidatesOfGround(ground: Ground, position: Position): Candidate[] {
  if ('house' in ground) {
    const { house, digit } = ground;
    return house.cells.filter((cell) => position.has(cell, digit)).map((cell) => ({ cell, digit }));
  }
  return digitsIn(position.candidates[ground.cell]).map((digit) => ({ cell: ground.cell, digit }));
}

/** The chains of a move, if it has any. */
export function proofsOf({ evidence }: Move): readonly Proof[] {
  if (evidence.kind === 'forcing') return evidence.branches;
  return evidence.kind === 'chain' || evidence.kind === 'cycle' ? [evidence.proof] : [];
}

/** Where a player should look: some houses and all their cells, or just some cells. For a chain, where it starts. */
export function areaOf(moment: Moment): { houses: House[]; cells: number[] } {
  const { evidence } = moment.move;
  const proofs = proofsOf(moment.move);
  const at = (cells: number[], houses: House[] = []) => ({
    houses,
    cells: [...new Set(cells)].sort((a, b) => a - b),
  });
  const inAll = (houses: readonly House[]) =>
    at(
      houses.flatMap((house) => house.cells),
      [...houses],
    );
  if (proofs.length > 0) return at(proofs.map(([start]) => start.cell));
  if (evidence.kind === 'inference-chain')
    return at([...evidence.links[0].from.cells, ...evidence.links[evidence.links.length - 1].to.cells]);
  if (evidence.kind === 'forcing-net') return at(evidence.supposed.map(({ cell }) => cell));
  if (evidence.kind === 'sum') {
    const { origin } = evidence.sum;
    return 'sum' in origin ? at([...origin.cells]) : inAll(origin.houses);
  }
  if (evidence.kind === 'leftovers') return inAll(evidence.lines);
  if (evidence.kind === 'digit-count') return inAll([evidence.house]);
  if (evidence.kind === 'set-equivalence') return inAll(evidence.houses[0]);
  if (evidence.kind === 'combined-sum' && evidence.houses.length > 0)
    return inAll(evidence.houses.map(({ house }) => house));
  if (evidence.kind === 'constraint')
    return at([
      ...evidence.cells,
      ...(evidence.cells.length > 0 ? [] : moment.move.eliminations.map(({ cell }) => cell)),
    ]);
  if (evidence.kind === 'colouring') return at(evidence.clusters.flatMap(({ colours }) => colours.flat()));
  if (evidence.kind === 'bug') return at(evidence.extras.map(({ cell }) => cell));
  if (evidence.kind === 'naked-set') return inAll([evidence.house]);

  const grounds = groundsOf(moment);
  const cells = grounds.flatMap((ground) => ('house' in ground ? [] : ground.cell));
  if (cells.length > 0) return at(cells);
  return inAll([...new Set(grounds.flatMap((ground) => ('house' in ground ? ground.house : [])))]);
}
