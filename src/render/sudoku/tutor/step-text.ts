import type { ChalkInstance } from 'chalk';
import { listed } from '../../../runtime/text.ts';
import { isClassic } from '../../../sudoku/layout.ts';
import type { Puzzle } from '../../../sudoku/puzzle.ts';
import type { Candidate } from '../../../sudoku/techniques/step.ts';
import type { Moment, Move } from '../../../sudoku/tutor/lesson.ts';
import { ratingText } from '../../rating.ts';
import type { Names } from '../names.ts';
import { chainWords, forcingWords } from './chains.ts';
import { eurekaOf } from './eureka.ts';
import { inferenceChainWords } from './inference-chains.ts';
import {
  cageWords,
  directWords,
  fishWords,
  intersectionWords,
  strongLinksWords,
  subsetWords,
} from './patterns.ts';
import { colouringWords, finnedFishWords, sueDeCoqWords } from './player-patterns.ts';
import { INDENT, wrapped } from './prose.ts';
import { Scene } from './scene.ts';
import { singleWords } from './singles.ts';
import { stepTitle } from './titles.ts';
import { graveWords, rectangleWords, uniqueLoopWords } from './uniqueness.ts';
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

/** The same lines indented to stand under a heading, with what to do in colour. The notation stays on one line. */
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
    ...notation.map((line) => (wrap === wrapped ? INDENT : '') + colours.dim(line)),
    ...wrap([action], INDENT).map((line) => paint(line)),
  ];
}

function stepWords(
  { move, position, style }: Moment,
  puzzle: Puzzle,
): { reasons: string[]; notation: string[]; action: string } {
  const scene = new Scene(puzzle, position);
  const eureka = style === 'player' ? eurekaOf(move, scene) : undefined;
  return {
    reasons: [argument(move, scene)].flat(),
    notation: eureka ? [`Eureka: ${eureka}`] : [],
    action: conclusion(move, scene),
  };
}

function argument(move: Move, scene: Scene): string | string[] {
  const { evidence, eliminations } = move;
  const [placed] = move.placements;
  switch (evidence.kind) {
    case 'full-house':
    case 'hidden-single':
    case 'naked-single':
      return singleWords(evidence, placed, scene);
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

/** Candidates to go, in as few phrases as may be. */
export function removalWords(eliminations: readonly Candidate[], names: Names): string {
  const byDigit = removals(eliminations, names, 'digit');
  const byCell = removals(eliminations, names, 'cell');
  return (byCell.length < byDigit.length ? byCell : byDigit).join('; ');
}

/** `3 and 5 from r1c1 and r1c2`: one phrase for all the digits that lose the same cells, or the other way round. */
function removals(eliminations: readonly Candidate[], names: Names, key: keyof Candidate): string[] {
  const distinct = (candidates: readonly Candidate[], part: keyof Candidate): number[] =>
    [...new Set(candidates.map((candidate) => candidate[part]))].sort((a, b) => a - b);
  const groups = new Map<string, Candidate[]>();
  for (const value of distinct(eliminations, key)) {
    const own = eliminations.filter((candidate) => candidate[key] === value);
    const partners = distinct(own, key === 'cell' ? 'digit' : 'cell').join();
    groups.set(partners, [...(groups.get(partners) ?? []), ...own]);
  }
  return [...groups.values()].map(
    (group) => `${names.digits(distinct(group, 'digit'))} from ${names.cells(distinct(group, 'cell'))}`,
  );
}
