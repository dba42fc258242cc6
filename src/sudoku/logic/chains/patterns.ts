/** The simple patterns that a dynamic chain may use, from the groups by which the kernel gives them. */

import type { House } from '../../model/geometry.ts';
import type { Position } from '../position.ts';
import type { Reason } from '../step.ts';
import type { CandidateGroup } from './groups.ts';

type PatternForm = 'intersection' | 'hidden-pair' | 'naked-pair' | 'x-wing';

/** What is left of the `bases` lies in the `covers`. */
export function patternReason(
  form: PatternForm,
  bases: readonly CandidateGroup[],
  covers: readonly CandidateGroup[],
  position: Position,
): Reason {
  if (form === 'hidden-pair' || form === 'naked-pair') {
    const [inHouse, inCells] = form === 'hidden-pair' ? [bases, covers] : [covers, bases];
    const kind = form === 'hidden-pair' ? 'hidden-set' : 'naked-set';
    const [house] = housesOf(inHouse);
    const cells = inCells.flatMap((group) => (group.kind === 'cell' ? group.cell : []));
    return { kind: 'pattern', technique: form, pattern: { kind, house, cells, digits: digitsOf(inHouse) } };
  }
  const [digit] = digitsOf(bases);
  const [from, to] = [housesOf(bases), housesOf(covers)];
  // A place inside the pattern may have gone too, but that is no part of the proof.
  const cells = from
    .flatMap((house) => house.cells)
    .filter((cell) => position.has(cell, digit) && to.some((cover) => cover.cells.includes(cell)));
  if (form === 'x-wing')
    return {
      kind: 'pattern',
      technique: form,
      pattern: { kind: 'fish', digit, bases: from, covers: to, cells },
    };
  const technique = from[0].kind === 'row' || from[0].kind === 'column' ? 'claiming' : 'pointing';
  return { kind: 'pattern', technique, pattern: { kind: form, digit, base: from[0], cover: to[0], cells } };
}

const housesOf = (groups: readonly CandidateGroup[]): House[] =>
  groups.flatMap((group) => (group.kind === 'house' ? group.house : []));

const digitsOf = (groups: readonly CandidateGroup[]): number[] =>
  groups.flatMap((group) => (group.kind === 'house' ? group.digit : []));
