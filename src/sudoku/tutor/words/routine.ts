/** The reasons of routine steps, and the sentence of a single that rests on some. */

import { capitalised, listed } from '../../../text/wording.ts';
import type { PlainReason } from '../../constraints/reasoning/reasoning.ts';
import type { PlayerStep, SumUse } from '../../logic/player/step.ts';
import type { Candidate, Single } from '../../logic/step.ts';
import { houseName } from '../../model/names.ts';
import { otherPlacesWords } from './patterns.ts';
import { combinationsText, type Scene } from './scene.ts';

/** A sentence for each rule that the steps use. */
export function routineWords(
  steps: readonly Pick<PlayerStep, 'evidence' | 'eliminations'>[],
  scene: Scene,
): string {
  const detailsByRule = new Map<string, Set<string>>();
  for (const { evidence, eliminations } of steps) {
    const reason =
      evidence.kind === 'sum'
        ? cageReason(evidence, eliminations, scene)
        : evidence.kind === 'constraint' && evidence.reason?.(eliminations);
    if (!reason) continue;
    const details = detailsByRule.get(reason.rule) ?? new Set();
    detailsByRule.set(reason.rule, reason.detail ? details.add(reason.detail) : details);
  }
  return [...detailsByRule]
    .map(
      ([rule, details]) => `${capitalised(rule)}${details.size > 0 ? `: ${[...details].join('; ')}` : ''}.`,
    )
    .map((sentence, at) => (at > 0 ? following('Also,', sentence) : sentence))
    .join(' ');
}

/** A sentence that starts with a digit would run together with the one before, so it gets a word in front. */
const following = (word: string, sentence: string): string =>
  /^\d/.test(sentence) ? `${word} ${sentence}` : sentence;

function cageReason(
  { sum, combinations = [] }: SumUse,
  removed: readonly Candidate[],
  scene: Scene,
): PlainReason {
  const { origin, added, total } = sum;
  const cage = 'sum' in origin ? origin : { sum: total, cells: added };
  const name = `the ${cage.sum} cage at ${scene.cell(Math.min(...cage.cells))}`;
  const ways = combinationsText(combinations);
  // A digit of a combination goes from a cell only because the others lack the rest, so say what they have.
  const isSpoiled = removed.some(({ digit }) => combinations.some((way) => way.includes(digit)));
  const terms = listed(added.map(isSpoiled ? scene.withOptions : scene.cell));
  if (total === cage.sum && !isSpoiled) return { rule: `${name} can only be ${ways}` };
  return {
    rule: `${name} ${total === cage.sum ? 'needs' : 'still needs'} ${total} from ${terms}, as ${ways}`,
  };
}

export function supportedSingleWords(
  single: Single,
  placed: Candidate,
  supports: readonly PlayerStep[],
  scene: Scene,
): string {
  const reasons = routineWords(supports, scene);
  const [cell, digit] = [scene.cell(placed.cell), scene.digit(placed.digit)];
  const { grid, board } = scene.position;
  if (single.kind === 'naked-single') {
    const options = scene.options(placed.cell);
    const saysAll = reasons.endsWith(`${cell} is ${digit}.`) && supports.length === 1;
    const isLastOpen = supports.every(
      ({ evidence }) =>
        'cells' in evidence && evidence.cells.every((other) => other === placed.cell || grid[other] !== 0),
    );
    const isByRuleAlone = reasons.endsWith(`, so ${cell} is ${digit}.`);
    const needsOptions = options.length < board.size && !(saysAll && (isLastOpen || isByRuleAlone));
    return [
      ...(needsOptions ? [`The cell ${cell} could be ${scene.digits(options, 'or')}.`] : []),
      needsOptions ? following('But', reasons) : reasons,
      ...(saysAll ? [] : [`That leaves only ${digit}${needsOptions ? '' : ` for ${cell}`}.`]),
    ].join(' ');
  }
  const { house } = single;
  const isOneClauseOnDigit = reasons.startsWith(`${digit} `) && !/[:.] /.test(reasons);
  if (isOneClauseOnDigit) {
    const others = otherPlacesWords(house, placed, scene);
    return `${reasons.slice(0, -1)}, so in ${houseName(house)} it is ${cell}${others && `: ${others}`}.`;
  }
  const places = house.cells.filter((other) => scene.position.has(other, placed.digit));
  return `In ${houseName(house)}, the ${digit} could go in ${scene.cells(places, 'or')}. ${following('But', reasons)} That leaves only ${cell}.`;
}
