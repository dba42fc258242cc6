/** What a step points at: the one source for its picture, its text board and its record. */

import { candidatesIn } from '../logic/deductions.ts';
import { candidatesOfNode, type InferenceChain } from '../logic/player/step.ts';
import type { Candidate, Proof } from '../logic/step.ts';
import type { Cells } from '../model/cells.ts';
import type { House } from '../model/geometry.ts';
import { candidatesOfGround, groundsOf, proofsOf } from './grounds.ts';
import type { Moment, Move } from './moment.ts';

/** A candidate, or a `group` of cells that holds the digit somewhere. `cell` is then the first of them. */
export interface LinkEnd extends Candidate {
  readonly group?: readonly number[];
}

/** Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false. */
interface PatternLink {
  readonly from: LinkEnd;
  readonly to: LinkEnd;
  readonly strong: boolean;
}

/** Pictures colour the parts of a pattern in this order. */
export const PART_COLOURS = ['blue', 'yellow', 'purple', 'orange'] as const;

/** A part of a pattern that its argument tells apart from the rest. */
interface PatternPart {
  /** As the argument calls it: `fins`, `blue`, `set A`. */
  readonly name: string;
  readonly candidates: readonly Candidate[];
}

interface StepPattern {
  readonly cells: readonly number[];
  /** The candidates that the argument speaks of. */
  readonly candidates: readonly Candidate[];
  readonly houses: readonly House[];
  readonly links: readonly PatternLink[];
  readonly parts: readonly PatternPart[];
}

export function patternOf(moment: Moment): StepPattern {
  const candidates = distinct(patternCandidates(moment));
  const { move } = moment;
  const cells = wholeArea(move) ?? [...candidates.map(({ cell }) => cell), ...cellsOfLinks(move)];
  return {
    cells: [...new Set([...cells, ...(move.supports ?? []).flatMap((step) => wholeArea(step) ?? [])])],
    candidates,
    houses: [...new Set(housesOf(moment))],
    links: linksOf(move),
    parts: patternParts(moment),
  };
}

/** The cells of the rules that a step's links pass through; for a what-if, also its pairs and its dead end. */
function cellsOfLinks({ evidence }: Move): readonly number[] {
  if (evidence.kind === 'forcing-net') {
    const { steps, end } = evidence;
    const read = steps.flatMap(({ evidence: own }) =>
      own.kind === 'rule' ? own.rule.cells : own.kind === 'naked-set' ? own.cells : [],
    );
    return [...read, ...('cell' in end ? [end.cell] : end.house.cells)];
  }
  if (evidence.kind === 'common-conflict')
    return evidence.cases.flatMap(({ via }) => via.flatMap(({ cells }) => cells));
  if (evidence.kind !== 'inference-chain') return [];
  return [...(evidence.endsVia ?? []), ...evidence.links.map(({ via = [] }) => via)]
    .flat()
    .flatMap(({ cells }) => cells);
}

/** The cells of a pattern in which filled cells play a part too. */
function wholeArea({ evidence, eliminations }: Move): readonly number[] | undefined {
  if (evidence.kind === 'hidden-single' || evidence.kind === 'full-house') return evidence.house.cells;
  if (evidence.kind === 'sum') {
    const { origin } = evidence.sum;
    return 'sum' in origin
      ? origin.cells
      : [...origin.houses.flatMap(({ cells }) => cells), ...origin.outies];
  }
  if (evidence.kind === 'leftovers') return [...evidence.inLines, ...evidence.inRegions];
  if (evidence.kind === 'constraint')
    return [...new Set([...evidence.cells, ...eliminations.map(({ cell }) => cell)])];
  if (evidence.kind === 'rule') return evidence.rule.cells;
  if (evidence.kind === 'set-equivalence') return evidence.sides.flat();
  if (evidence.kind === 'combined-sum')
    return [
      ...new Set([
        ...evidence.equations.flatMap(({ equation }) => equation.terms.map(({ cell }) => cell)),
        ...evidence.result.terms.map(({ cell }) => cell),
      ]),
    ];
  return evidence.kind === 'rectangle' ? evidence.cells : undefined;
}

function distinct(candidates: readonly Candidate[]): Candidate[] {
  return [...new Map(candidates.map(({ cell, digit }) => [`${cell} ${digit}`, { cell, digit }])).values()];
}

function patternCandidates(moment: Moment): readonly Candidate[] {
  const { evidence } = moment.move;
  const proofs = proofsOf(moment.move);
  if (proofs.length > 0) return proofs.flat();
  if (evidence.kind === 'bug') return evidence.extras;
  if (evidence.kind === 'forcing-net')
    return [...evidence.supposed, ...evidence.steps.flatMap(({ placements }) => placements)];
  if (evidence.kind === 'common-conflict') return evidence.choice.candidates;
  if (evidence.kind === 'inference-chain' && moment.move.technique === 'constraint-chain')
    return evidence.links.flatMap(({ from, to }) => [from, to]).flatMap(candidatesOfNode);
  if (['equal-cells', 'digit-count', 'set-equivalence'].includes(evidence.kind))
    return patternParts(moment).flatMap(({ candidates }) => candidates);
  return groundsOf(moment).flatMap((ground) => candidatesOfGround(ground, moment.position));
}

/** The houses in which a digit's places matter, and then the others that the argument names. */
function housesOf(moment: Moment): House[] {
  const searched = groundsOf(moment).flatMap((ground) => ('house' in ground ? ground.house : []));
  return [...searched, ...furtherHouses(moment.move)];
}

function furtherHouses({ evidence }: Move): readonly House[] {
  switch (evidence.kind) {
    case 'naked-set':
      return [evidence.house];
    case 'intersection':
      return [evidence.cover];
    case 'fish':
    case 'finned-fish':
      return evidence.covers;
    case 'sum':
      return 'houses' in evidence.sum.origin ? evidence.sum.origin.houses : [];
    case 'leftovers':
      return [...evidence.lines, ...evidence.regions];
    case 'digit-count':
      return [evidence.house];
    case 'combined-sum':
      return evidence.houses.map(({ house }) => house);
    case 'set-equivalence':
      return evidence.houses.flat();
    case 'sue-de-coq':
      return [evidence.line, evidence.block];
    case 'strong-links':
      return evidence.joints;
    default:
      return [];
  }
}

function linksOf(move: Move): PatternLink[] {
  const { evidence } = move;
  if (evidence.kind === 'strong-links') {
    const ends = evidence.links.flatMap(({ from, to }) => [from, to]);
    return alternating(ends.map((cells) => linkEnd(cells, evidence.digit)));
  }
  if (evidence.kind === 'inference-chain') {
    const nodes = evidence.links.flatMap(({ from, to }) => [from, to]);
    return alternating(
      [...nodes, ...(evidence.loop ? [nodes[0]] : [])].map(({ cells, digit }) => linkEnd(cells, digit)),
    );
  }
  if (evidence.kind === 'common-conflict')
    return evidence.choice.candidates.map((from) => ({ from, to: move.eliminations[0], strong: false }));
  if (evidence.kind === 'colouring') {
    const joining =
      (strong: boolean) =>
      ([one, other]: readonly [number, number]): PatternLink => ({
        from: linkEnd([one], evidence.digit),
        to: linkEnd([other], evidence.digit),
        strong,
      });
    const pairs = evidence.clusters.flatMap((cluster) => cluster.pairs.map(({ cells }) => cells));
    return [...pairs.map(joining(true)), ...evidence.contacts.map(joining(false))];
  }
  return proofsOf(move).flatMap(proofLinks);
}

const linkEnd = (cells: readonly number[], digit: number): LinkEnd => ({
  cell: cells[0],
  digit,
  ...(cells.length > 1 && { group: cells }),
});

/** Links from each end to the next, the first of them strong. */
const alternating = (ends: readonly LinkEnd[]): PatternLink[] =>
  ends.slice(1).map((to, at) => ({ from: ends[at], to, strong: at % 2 === 0 }));

const proofLinks = (proof: Proof): PatternLink[] =>
  proof.flatMap((to) => to.premises.map((premise) => ({ from: proof[premise], to, strong: to.on })));

export const setName = (index: number): string => `set ${String.fromCharCode(65 + index)}`;

/** A chain's almost locked sets of several cells, in its order. */
export const setsOf = ({ links }: InferenceChain): Cells[] =>
  links.flatMap(({ within }) => ('cells' in within && within.cells.length > 1 ? [within.cells] : []));

function patternParts({ move: { evidence }, position }: Moment): PatternPart[] {
  const withDigit = (cells: Cells, digit: number): Candidate[] => cells.map((cell) => ({ cell, digit }));
  const inCells = (name: string, cells: Cells): PatternPart => ({
    name,
    candidates: cells.flatMap((cell) => candidatesIn(cell, position.candidates[cell])),
  });
  switch (evidence.kind) {
    case 'finned-fish':
      return [
        { name: 'body', candidates: withDigit(evidence.cells, evidence.digit) },
        { name: 'fins', candidates: withDigit(evidence.fins, evidence.digit) },
      ];
    case 'colouring':
      return evidence.clusters
        .flatMap(({ colours }) => colours)
        .map((cells, at) => ({ name: PART_COLOURS[at], candidates: withDigit(cells, evidence.digit) }));
    case 'sue-de-coq':
      return [
        inCells('intersection', evidence.core),
        inCells('line', evidence.lineCells),
        inCells('block', evidence.blockCells),
      ];
    case 'leftovers':
      return [inCells('lines', evidence.inLines), inCells('regions', evidence.inRegions)];
    case 'equal-cells':
      return [inCells('equal', [evidence.cell, evidence.twin])];
    case 'digit-count': {
      const { shares, rest, digitSets, bound } = evidence;
      return [...shares, ...(rest.rule || bound === 'most' ? [rest] : [])].map(({ cells }, at) => ({
        name: setName(at),
        candidates: inCells('', cells).candidates.filter(({ digit }) => digitSets.flat().includes(digit)),
      }));
    }
    case 'combined-sum': {
      const side = (sign: number): number[] =>
        evidence.result.terms.flatMap(({ cell, times }) => (times * sign > 0 ? cell : []));
      return side(1).length > 0 && side(-1).length > 0
        ? [inCells('added', side(1)), inCells('subtracted', side(-1))]
        : [];
    }
    case 'set-equivalence':
      return evidence.sides.map((cells, at) => inCells(setName(at), cells));
    case 'sum': {
      const { added, subtracted } = evidence.sum;
      return subtracted.length > 0 ? [inCells('innies', added), inCells('outies', subtracted)] : [];
    }
    case 'inference-chain': {
      const sets = setsOf(evidence);
      const ends = (side: 'from' | 'to'): Candidate[] =>
        evidence.links.flatMap((link) => candidatesOfNode(link[side]));
      if (sets.length > 0) return sets.map((cells, at) => inCells(setName(at), cells));
      return [
        { name: 'false', candidates: ends('from') },
        { name: 'true', candidates: ends('to') },
      ];
    }
    default:
      return [];
  }
}
