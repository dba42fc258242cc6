/** A step in words: its heading, its argument and its conclusion, for a terminal or for a record. */

import type { ChalkInstance } from 'chalk';
import { listed } from '../../../text/wording.ts';
import { ratingText } from '../../logic/rate.ts';
import type { Candidate } from '../../logic/step.ts';
import { isClassic } from '../../model/layout.ts';
import type { Puzzle } from '../../model/puzzle.ts';
import type { Moment, Move } from '../moment.ts';
import { type LinkEnd, patternOf } from '../pattern.ts';
import type { StepLinkEnd, SudokuStep, SudokuStepPattern } from '../types.ts';
import { chainWords, forcingWords } from './chains.ts';
import { combinedSumWords, setEquivalenceWords } from './combined-sums.ts';
import { eurekaOf } from './eureka.ts';
import { forcingNetWords } from './forcing-net.ts';
import { inferenceChainWords } from './inference-chains.ts';
import { commonConflictWords, digitCountWords, equalCellsWords, ruleWords } from './links.ts';
import {
  cageWords,
  colouringWords,
  directWords,
  finnedFishWords,
  fishWords,
  intersectionWords,
  singleWords,
  strongLinksWords,
  subsetWords,
  sueDeCoqWords,
} from './patterns.ts';
import { supportedSingleWords } from './routine.ts';
import { INDENT, removalWords, Scene, wrapped } from './scene.ts';
import { stepTitle } from './titles.ts';
import { graveWords, rectangleWords, uniqueLoopWords } from './uniqueness.ts';
import { commonPeerWords, constraintWords, leftoversWords, sumWords } from './variants.ts';
import { alignedExclusionWords, setWingWords, wingWords } from './wings.ts';

/**
 * `X-Wing (3.2)`. The player's steps do not make the rating, so they show none. Nor does trial and error off the
 * classic grid, where it may stand in for something easy.
 */
export function stepHeading(moment: Moment, { layout }: Puzzle): string {
  const { technique, rating } = moment.move;
  const beyond = technique === 'trial-and-error';
  const isRated = moment.style === 'rating' && (!beyond || isClassic(layout));
  return isRated ? `${stepTitle(moment)} (${ratingText({ rating, beyond })})` : stepTitle(moment);
}

/** The argument, in paragraphs with any links indented between them, and last a line that says what to do. */
export function stepLines(moment: Moment, puzzle: Puzzle): string[] {
  const { reasons, notation, action } = stepWords(moment, puzzle);
  return [...reasons, ...notation, action];
}

/** The same lines indented to stand under a heading, with what to do in colour. */
export function stepParagraphs(
  moment: Moment,
  puzzle: Puzzle,
  colours: ChalkInstance,
  wrap = wrapped,
): string[] {
  const { reasons, notation, action } = stepWords(moment, puzzle);
  const paint = moment.move.placements.length > 0 ? colours.green : colours.red;
  return [
    ...wrap(reasons, INDENT),
    ...wrap(notation, INDENT).map((line) => colours.dim(line)),
    ...wrap([action], INDENT).map((line) => paint(line)),
  ];
}

export function stepRecord(moment: Moment, puzzle: Puzzle): SudokuStep & SudokuStepPattern {
  const { technique, rating, placements, eliminations } = moment.move;
  const { cells, candidates, houses, links, parts } = patternOf(moment);
  const scene = new Scene(puzzle, moment.position);
  const { cell, record } = scene;
  const eureka = eurekaOf(moment.move, scene);
  const endRecord = (end: LinkEnd): StepLinkEnd => ({
    ...record(end),
    ...(end.group && { group: end.group.map(cell) }),
  });
  return {
    technique,
    rating: rating / 10,
    text: stepLines(moment, puzzle).join('\n'),
    placements: placements.map(record),
    eliminations: eliminations.map(record),
    title: stepTitle(moment),
    cells: cells.map(cell),
    candidates: candidates.map(record),
    houses: houses.map(({ kind, index, cells }) => ({ kind, number: index + 1, cells: cells.map(cell) })),
    links: links.map(({ from, to, strong }) => ({ from: endRecord(from), to: endRecord(to), strong })),
    ...(parts.length > 0 && {
      parts: parts.map(({ name, candidates }) => ({ name, candidates: candidates.map(record) })),
    }),
    ...(eureka && { eureka }),
  };
}

function stepWords(
  { move, position, style }: Moment,
  puzzle: Puzzle,
): { reasons: string[]; notation: string[]; action: string } {
  const scene = new Scene(puzzle, position);
  const eureka = style === 'player' ? eurekaOf(move, scene) : undefined;
  return {
    reasons: [argument(move, scene), numberKey(move, puzzle)].flat(),
    notation: eureka ? [`Eureka: ${eureka}`] : [],
    action: conclusion(move, scene),
  };
}

/** Sums and the reasons of constraints give digits as numbers, which a grid of letters does not show. */
function numberKey({ evidence, supports }: Move, { layout: { size }, symbols }: Puzzle): string[] {
  const usesNumbers = supports || ['constraint', 'cage', 'sum', 'combined-sum'].includes(evidence.kind);
  const first = [...symbols].findIndex((symbol, at) => symbol !== String(at + 1));
  if (!usesNumbers || first < 0) return [];
  const last = first < size - 1 ? `, and so on up to ${symbols[size - 1]} as ${size}` : '';
  return [`Here ${symbols[first]} counts as ${first + 1}${last}.`];
}

function argument(move: Move, scene: Scene): string | string[] {
  const { evidence, eliminations } = move;
  const [placed] = move.placements;
  switch (evidence.kind) {
    case 'full-house':
    case 'hidden-single':
    case 'naked-single':
      return move.supports
        ? supportedSingleWords(evidence, placed, move.supports, scene)
        : singleWords(evidence, placed, scene);
    case 'cage':
      return cageWords(evidence, scene);
    case 'intersection':
    case 'naked-set':
    case 'hidden-set': {
      const words =
        evidence.kind === 'intersection' ? intersectionWords(evidence, scene) : subsetWords(evidence, scene);
      return evidence.direct ? `${words} ${directWords(evidence.direct, placed, scene)}` : words;
    }
    case 'fish':
      return fishWords(evidence, scene);
    case 'strong-links':
      return strongLinksWords(evidence, scene);
    case 'wing':
      return wingWords(evidence, scene);
    case 'set-wing':
      return setWingWords(evidence, scene);
    case 'unique-loop':
      return uniqueLoopWords(evidence, scene);
    case 'bug':
      return graveWords(evidence, scene);
    case 'aligned-exclusion':
      return alignedExclusionWords(evidence, scene);
    case 'chain':
    case 'cycle':
      return chainWords(evidence, eliminations, scene);
    case 'forcing':
      return forcingWords(evidence, scene);
    case 'finned-fish':
      return finnedFishWords(evidence, scene);
    case 'colouring':
      return colouringWords(evidence, scene);
    case 'rectangle':
      return rectangleWords(evidence, scene);
    case 'sue-de-coq':
      return sueDeCoqWords(evidence, scene);
    case 'inference-chain':
      return inferenceChainWords(evidence, move, scene);
    case 'sum':
      return sumWords(evidence, move, scene);
    case 'constraint':
      return constraintWords(evidence, move, scene);
    case 'common-peer':
      return commonPeerWords(evidence, scene);
    case 'leftovers':
      return leftoversWords(evidence, scene);
    case 'rule':
      return ruleWords(evidence, move, scene);
    case 'common-conflict':
      return commonConflictWords(evidence, move, scene);
    case 'equal-cells':
      return equalCellsWords(evidence, scene);
    case 'digit-count':
      return digitCountWords(evidence, scene);
    case 'combined-sum':
      return combinedSumWords(evidence, scene);
    case 'set-equivalence':
      return setEquivalenceWords(evidence, scene);
    case 'forcing-net':
      return forcingNetWords(evidence, scene);
    case 'trial':
      return trialWords(placed, scene);
  }
}

function trialWords({ cell, digit }: Candidate, scene: Scene): string {
  const others = scene.options(cell).filter((option) => option !== digit);
  return (
    'None of the techniques tried leads to another digit, so this step is trial and error, not a deduction. ' +
    `The cell ${scene.withOptions(cell)} has the fewest candidates. ` +
    `A computer search finds that with ${scene.digits(others, 'or')} there, every way on comes to a dead end.`
  );
}

function conclusion({ placements, eliminations }: Move, scene: Scene): string {
  if (placements.length > 0) return `Place ${listed(placements.map(scene.candidate))}.`;
  return `Remove ${removalWords(eliminations, scene)}.`;
}
