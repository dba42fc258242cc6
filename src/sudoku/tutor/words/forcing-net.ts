/** A what-if, line by line. */

import { candidatesIn } from '../../logic/deductions.ts';
import type { ForcingNet, PlayerStep } from '../../logic/player/step.ts';
import type { Position } from '../../logic/position.ts';
import type { Candidate } from '../../logic/step.ts';
import { houseName } from '../../model/names.ts';
import { listCandidates } from '../../model/puzzle.ts';
import { combinedSumName } from './combined-sums.ts';
import { oneOfWords, sourcesName } from './links.ts';
import { alikeGroups, fewestGroups, type Scene } from './scene.ts';

export function forcingNetWords({ supposed, steps, end }: ForcingNet, scene: Scene): string[] {
  const position = supposing(supposed, scene.position);
  const last = steps.at(-1);
  const broken = last && 'cell' in end ? brokenRuleWords(last, end.cell, scene) : undefined;
  const said = new Set<string>();
  const lines = runsOf(broken ? steps.slice(0, -1) : steps, scene).flatMap((run) => {
    for (const step of run) position.apply(step);
    // A naked single repeats the line that left its cell one candidate.
    const claims = claimsOf(run, position, scene).filter((claim) => !said.has(claim));
    for (const claim of claims) said.add(claim);
    return claims.length > 0
      ? `  ${claims.join('; ')} (${causeWords(run[0], run.flatMap(digitOf), scene)})`
      : [];
  });
  const nothing =
    'cell' in end
      ? `no digit for ${scene.cell(end.cell)}`
      : `no place for ${scene.digit(end.digit)} in ${houseName(end.house)}`;
  return [
    `Suppose ${oneOfWords(supposed, scene)}.${lines.length > 0 ? ' Then:' : ''}`,
    ...lines,
    `That leaves ${broken ?? nothing}, so the supposition is false.`,
  ];
}

/** A copy of the position, without what each of the candidates plainly excludes. */
function supposing(supposed: readonly Candidate[], original: Position): Position {
  const position = original.copy();
  const eliminations = listCandidates(position.candidates).filter((other) =>
    supposed.every(({ cell, digit }) =>
      cell === other.cell
        ? digit !== other.digit
        : digit === other.digit && position.board.sees(cell, other.cell),
    ),
  );
  position.apply({ placements: [], eliminations });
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

/** What the cells are left with or what they lose, whichever is shorter. The steps have been taken in `after`. */
function claimsOf(steps: readonly PlayerStep[], after: Position, scene: Scene): string[] {
  if (steps[0].placements.length > 0) return [oneOfWords(steps[0].placements, scene)];
  const gone = steps.flatMap(({ eliminations }) => eliminations);
  const losers = [...new Set(gone.map(({ cell }) => cell))];
  const left = losers.flatMap((cell) => candidatesIn(cell, after.candidates[cell]));
  const [kept, lost] = [alikeGroups(left, 'cell'), fewestGroups(gone)].map((groups, isLoss) =>
    groups.map(({ cells, digits }) => {
      const verb = `${cells.length > 1 ? 'are' : 'is'}${isLoss ? ' not' : ''}`;
      return `${scene.cells(cells)} ${verb} ${scene.digits(digits, 'or')}`;
    }),
  );
  return kept.join().length <= lost.join().length && losers.every((cell) => after.candidates[cell] !== 0)
    ? kept
    : lost;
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
