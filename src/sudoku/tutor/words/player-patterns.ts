/** Why finned fish, colouring and Sue de Coq work. */

import { listed } from '../../../text/wording.ts';
import type { Cluster, Colouring, FinnedFish, SueDeCoq } from '../../logic/player/step.ts';
import { houseName, housesName } from '../../model/names.ts';
import { PART_COLOURS } from '../pattern-parts.ts';
import { amount, bothOrAll, type Scene } from './scene.ts';

export function finnedFishWords({ digit, bases, covers, fins }: FinnedFish, scene: Scene): string {
  const [symbol, lines] = [scene.digit(digit), `${covers[0].kind}s`];
  const [noun, isEmpty, seen] =
    fins.length > 1 ? ['fins', 'no fin is', `${bothOrAll(fins)} fins`] : ['fin', 'the fin is not', 'the fin'];
  return (
    `In ${housesName(bases)}, the ${symbol} can only go in ${housesName(covers)}, apart from the ${noun} ` +
    `${scene.cells(fins)}. If ${isEmpty} ${symbol}, the ${amount(bases.length)} ${bases[0].kind}s supply the ${symbol} of ` +
    `${bases.length === 2 ? 'both' : `all ${amount(bases.length)}`} ${lines}. So another cell of those ${lines} that ` +
    `also sees ${seen} cannot be ${symbol} either way.`
  );
}

export function colouringWords({ rule, digit, clusters, contacts }: Colouring, scene: Scene): string[] {
  const symbol = scene.digit(digit);
  const [first, second, third, fourth] = PART_COLOURS;
  const [contact, further] = contacts.map(([one, other]) => `${scene.cell(one)} sees ${scene.cell(other)}`);
  const colourLines = ({ colours }: Cluster, at: number): string[] =>
    colours.map((cells, side) => `  ${PART_COLOURS[2 * at + side]}: ${scene.cells(cells)}`);
  const endings: Record<Colouring['rule'], string> = {
    trap: `One colour holds ${symbol} in all its cells, so a cell that sees both colours cannot be ${symbol}.`,
    wrap: `One colour holds ${symbol} in all its cells. It cannot be ${first}, since ${contact}.`,
    bridge:
      `Either ${first} or ${second} holds ${symbol} in all its cells, and so does either ${third} or ${fourth}. Since ${contact}, ` +
      `${first} and ${third} cannot both. So a cell that sees both ${second} and ${fourth} cannot be ${symbol}.`,
    'double-contact':
      `Each colour holds ${symbol} in all its cells or in none, and either ${third} or ${fourth} does. ` +
      `Then ${first} cannot, since it sees both: ${contact}, and ${further}.`,
  };
  return [
    `Wherever ${symbol} has just two places in a house, give them opposite colours:`,
    ...clusters.flatMap(colourLines),
    endings[rule],
  ];
}

export function sueDeCoqWords({ line, block, core, lineCells, blockCells }: SueDeCoq, scene: Scene): string {
  const digitsOf = (cells: readonly number[]): number[] =>
    [...new Set(cells.flatMap((cell) => scene.options(cell)))].sort((a, b) => a - b);
  const [inLine, inBlock] = [digitsOf(lineCells), digitsOf(blockCells)];
  const inCore = digitsOf(core).filter((digit) => !inLine.includes(digit) && !inBlock.includes(digit));
  const cellsText = (cells: readonly number[]): string => listed(cells.map(scene.withOptions));
  const shares = [
    `${scene.digits(inLine)} in ${houseName(line)}`,
    `${scene.digits(inBlock)} in ${houseName(block)}`,
    ...(inCore.length > 0 ? [`${scene.digits(inCore)} where the two meet`] : []),
  ];
  const count = amount(core.length + lineCells.length + blockCells.length);
  return (
    `Take ${cellsText(core)}, where ${houseName(line)} meets ${houseName(block)}, with ${cellsText(lineCells)} in the ` +
    `${line.kind} and ${cellsText(blockCells)} in the ${block.kind}. These ${count} cells can use each of these once at most: ` +
    `${shares.join('; ')}. That is just enough to fill them, so all are used, and the other cells of those houses cannot have them.`
  );
}
