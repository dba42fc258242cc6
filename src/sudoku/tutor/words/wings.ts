/** Why the patterns work that go through the ways to fill a few cells. */

import { listed } from '../../../text/wording.ts';
import type { AlignedExclusion, SetWing, Wing } from '../../logic/step.ts';
import { amount, bothOrAll, type Scene } from './scene.ts';

export function wingWords({ pivot, pincers, digit }: Wing, scene: Scene): string {
  const symbol = scene.digit(digit);
  const cases = pincers.map((pincer) => {
    const shared = scene.options(pincer).filter((option) => option !== digit);
    return `If the pivot is ${scene.digits(shared)}, ${scene.cell(pincer)} must be ${symbol}.`;
  });
  const inPivot = scene.position.has(pivot, digit);
  if (inPivot) cases.push(`Otherwise the pivot is ${symbol} itself.`);
  return (
    `The pivot ${scene.withOptions(pivot)} sees ${listed(pincers.map(scene.withOptions))}. ${cases.join(' ')} So ` +
    oneOfThese(inPivot ? [pivot, ...pincers] : pincers, digit, scene)
  );
}

export function setWingWords(
  { cells, digits, wing, link, digit, doublyLinked }: SetWing,
  scene: Scene,
): string {
  const [name, count, linking, symbol] = [
    scene.cell(wing),
    amount(cells.length),
    scene.digit(link),
    scene.digit(digit),
  ];
  const setting =
    `The ${count} cells ${listed(cells.map(scene.withOptions))} see each other, and have just ` +
    `${amount(digits.length)} digits between them. The wing ${scene.withOptions(wing)} sees every`;
  if (doublyLinked) {
    return (
      `${setting} ${linking} and every ${symbol} in them. So no digit can repeat among these ` +
      `${amount(digits.length)} cells, and each of ${scene.digits(digits)} is in one of them. ` +
      "A cell that sees all of a digit's places there cannot have it."
    );
  }
  const places = [wing, ...cells.filter((cell) => scene.position.has(cell, digit))];
  return (
    `${setting} ${linking} in them. If ${name} is not ${symbol}, it is ${linking}; then the ${count} cells need ` +
    `all ${count} other digits, including ${symbol}. So ${oneOfThese(places, digit, scene)}`
  );
}

/** The end of every argument that traps a digit in a few cells. */
export function oneOfThese(cells: readonly number[], digit: number, scene: Scene): string {
  const symbol = scene.digit(digit);
  return `${scene.cells(cells, 'or')} must be ${symbol}, and a cell that sees ${bothOrAll(cells)} of them cannot be ${symbol}.`;
}

export function alignedExclusionWords({ cells, struck }: AlignedExclusion, scene: Scene): string[] {
  const ways = struck.map(({ digits, witness }) => {
    const way = cells.map((cell, at) => scene.placement({ cell, digit: digits[at] })).join(', ');
    const fault =
      witness === undefined
        ? 'repeats a digit in cells that see each other'
        : `leaves nothing for ${scene.withOptions(witness)}`;
    return `  ${way} ${fault}`;
  });
  return [
    `Go through the ways to fill ${listed(cells.map(scene.withOptions))} together. These fail:`,
    ...ways,
    'A candidate that appears only in ways that fail must be false.',
  ];
}
