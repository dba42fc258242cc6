/** A what-if, line by line. */

import { hasOneBit } from '../../../runtime/bits.ts';
import { candidatesOfSet, idOf, intersect } from '../../logic/candidate-sets.ts';
import { candidatesIn } from '../../logic/deductions.ts';
import type { ForcingNet, PlayerStep } from '../../logic/player/step.ts';
import type { Position } from '../../logic/position.ts';
import type { Candidate } from '../../logic/step.ts';
import { plainExclusions } from '../../logic/variants/links.ts';
import type { Cells } from '../../model/cells.ts';
import { houseName } from '../../model/names.ts';
import { combinedSumName } from './combined-sums.ts';
import { oneOfWords, sourcesName } from './links.ts';
import { alikeGroups, fewestGroups, type Scene } from './scene.ts';

export function forcingNetWords({ supposed, steps, end }: ForcingNet, scene: Scene): string[] {
  const position = supposing(supposed, scene.position);
  const last = steps.at(-1);
  const broken = last && 'cell' in end ? brokenRuleWords(last, end.cell, scene) : undefined;
  const settled = new Set<number>();
  const lines = runsOf(broken ? steps.slice(0, -1) : steps, scene).flatMap((run) => {
    const [{ evidence, placements }] = run;
    for (const step of run) position.apply(step);
    // It would repeat the line that left the cell one candidate.
    if (evidence.kind === 'naked-single' && settled.has(placements[0].cell)) return [];
    const { text, cells } = effectOf(run, position, scene);
    for (const cell of cells) if (hasOneBit(position.candidates[cell])) settled.add(cell);
    return `  ${text} (${causeWords(run[0], run.flatMap(digitOf), scene)})`;
  });
  const ending = broken ? `That leaves ${broken}` : deadEndWords(end, last?.placements[0], scene);
  return [
    `Suppose ${oneOfWords(supposed, scene)}.${lines.length > 0 ? ' Then:' : ''}`,
    ...lines,
    `${ending}, so the supposition is false.`,
  ];
}

/** `placed` is what the last step placed, if anything. */
function deadEndWords(end: ForcingNet['end'], placed: Candidate | undefined, scene: Scene): string {
  if ('house' in end) return `That leaves no place for ${scene.digit(end.digit)} in ${houseName(end.house)}`;
  if (!placed) return `That leaves no digit for ${scene.cell(end.cell)}`;
  return `That leaves only ${scene.digit(placed.digit)} for both ${scene.cells([placed.cell, end.cell])}, which see each other`;
}

/** A copy of the position, without what each of the candidates plainly excludes. */
function supposing(supposed: readonly Candidate[], original: Position): Position {
  const position = original.copy();
  const { board } = position;
  const excluded = supposed
    .map(({ cell, digit }) => plainExclusions(board)(idOf(board, cell, digit)))
    .reduce(intersect, position.candidateSet());
  position.apply({ placements: [], eliminations: candidatesOfSet(board, excluded) });
  return position;
}

/** A rule that cannot be kept takes all the candidates of its cells, of which the dead end names just one. */
function brokenRuleWords({ evidence }: PlayerStep, cell: number, scene: Scene): string | undefined {
  if (evidence.kind === 'combined-sum') return `no way to make ${combinedSumName(evidence, scene)}`;
  const isBroken = evidence.kind === 'rule' && !evidence.digit && evidence.rule.cells.includes(cell);
  return isBroken ? `no way to keep ${sourcesName([evidence.rule], scene)}` : undefined;
}

/** Neighbouring steps share a line if they remove candidates for the same cause, but for its digit. */
function runsOf(steps: readonly PlayerStep[], scene: Scene): PlayerStep[][] {
  const keys = steps.map((step) => step.placements.length === 0 && causeWords(step, [], scene));
  const runs: PlayerStep[][] = [];
  for (const [at, step] of steps.entries()) {
    if (keys[at] && keys[at] === keys[at - 1]) runs[runs.length - 1].push(step);
    else runs.push([step]);
  }
  return runs;
}

const digitOf = ({ evidence }: PlayerStep): number | [] => ('digit' in evidence && evidence.digit) || [];

/**
 * What the cells are left with or what they lose, whichever is shorter, and the cells of which it says the first. The
 * steps have been taken in `after`.
 */
function effectOf(
  steps: readonly PlayerStep[],
  after: Position,
  scene: Scene,
): { text: string; cells: Cells } {
  if (steps[0].placements.length > 0) return { text: oneOfWords(steps[0].placements, scene), cells: [] };
  const gone = steps.flatMap(({ eliminations }) => eliminations);
  const losers = [...new Set(gone.map(({ cell }) => cell))];
  const left = losers.flatMap((cell) => candidatesIn(cell, after.candidates[cell]));
  const [kept, lost] = [alikeGroups(left, 'cell'), fewestGroups(gone)].map((groups, isLoss) =>
    groups
      .map(({ cells, digits }) => {
        const verb = `${cells.length > 1 ? 'are' : 'is'}${isLoss ? ' not' : ''}`;
        return `${scene.cells(cells)} ${verb} ${scene.digits(digits, 'or')}`;
      })
      .join('; '),
  );
  const tellsKept = kept.length <= lost.length && losers.every((cell) => after.candidates[cell] !== 0);
  return tellsKept ? { text: kept, cells: losers } : { text: lost, cells: [] };
}

function causeWords({ evidence }: PlayerStep, digits: readonly number[], scene: Scene): string {
  switch (evidence.kind) {
    case 'rule':
      return (
        sourcesName([evidence.rule], scene) + (evidence.digit ? ` must hold ${scene.digits(digits)}` : '')
      );
    case 'combined-sum':
      return combinedSumName(evidence, scene);
    case 'common-peer':
      return `the places of ${scene.digits(digits)} in ${houseName(evidence.house)}`;
    case 'naked-set':
      return `naked pair in ${scene.cells(evidence.cells.toSorted((a, b) => a - b))}`;
    case 'hidden-single':
      return `hidden single in ${houseName(evidence.house)}`;
    default:
      return 'naked single';
  }
}
