/** Why alternating inference chains work, and the shapes of them that have names of their own. */

import { listed } from '../../../text/wording.ts';
import { lockedDigits } from '../../logic/player/chain-search.ts';
import type { ChainLink, ChainNode, InferenceChain } from '../../logic/player/step.ts';
import { houseName } from '../../model/names.ts';
import type { Move } from '../moment.ts';
import { setName, setsOf } from '../pattern.ts';
import { meansWords, sourcesName, victimsName } from './links.ts';
import { bothOrAll, type Scene } from './scene.ts';
import { oneOfThese } from './wings.ts';

export function inferenceChainWords(chain: InferenceChain, move: Move, scene: Scene): string[] {
  const { links, loop } = chain;
  if (move.technique === 'w-wing') return [wWingWords(links, scene)];
  if (move.technique === 'remote-pair') return [remotePairWords(links, scene)];
  const sets = setsOf(chain);
  const nameOf = (cells: readonly number[]): string => setName(sets.indexOf(cells));
  return [
    ...(sets.length === 0
      ? []
      : ['An almost locked set has one digit more than cells, so it can do without only one of them.']),
    ...sets.map((cells) => `  ${nameOf(cells)} is ${listed(cells.map(scene.withOptions))}`),
    `Suppose ${denial(links[0].from, scene)}. Then:`,
    ...links.map((link, at) => `  ${linkWords(link, links[at - 1], nameOf, scene)}`),
    ...(loop ? loopWords(links, move, scene) : [endWords(chain, move, scene)]),
  ];
}

const setOf = ({ within }: ChainLink): readonly number[] => ('cells' in within ? within.cells : []);

/** `r1c1 is 5`, or `r1c1 or r1c2 is 5`. */
const claim = ({ cells, digit, digits = [digit] }: ChainNode, scene: Scene): string =>
  `${scene.cells(cells, 'or')} is ${scene.digits(digits, 'or')}`;

const denial = ({ cells, digit, digits = [digit] }: ChainNode, scene: Scene): string =>
  `${scene.cells(cells)} ${cells.length > 1 ? 'are' : 'is'} not ${scene.digits(digits, 'or')}`;

/** One line for a strong link, together with the weak link that leads to it. */
function linkWords(
  link: ChainLink,
  previous: ChainLink | undefined,
  nameOf: (set: readonly number[]) => string,
  scene: Scene,
): string {
  const { from, to, within, via } = link;
  const by = via?.length ? ` (${sourcesName(via, scene)})` : '';
  const cause = previous ? `${denial(from, scene)}${by}, so ` : '';
  if ('rule' in within)
    return `${cause}${claim(to, scene)}, as ${sourcesName([within.rule], scene)} must hold that digit`;
  if ('house' in within) {
    const places = to.cells.length > 1 ? 'places' : 'place';
    return `${cause}${claim(to, scene)}, the only ${places} left in ${houseName(within.house)}`;
  }
  if (within.cells.length > 1)
    return `${cause}${nameOf(within.cells)} needs its ${scene.digit(to.digit)}, in ${scene.cells(to.cells, 'or')}`;
  const cell = scene.withOptions(within.cells[0]);
  const [gone, left] = [from, to].map(({ digit, digits = [digit] }) => scene.digits(digits, 'or'));
  return `${cell} is ${previous ? `not ${gone}${by}, so it is ` : ''}${left}`;
}

function endWords({ links, endsVia = [[], []] }: InferenceChain, move: Move, scene: Scene): string {
  const [start, end] = [links[0].from, links[links.length - 1].to];
  const isPlain = endsVia.flat().length === 0;
  const [first, second] = endsVia.map((via) => meansWords(via, scene));
  const victims = (): string => victimsName(move.eliminations, scene);
  if (start === end && (!isPlain || start.digits))
    return `That contradicts what we supposed, so ${claim(start, scene)}. That rules out ${victims()}${isPlain ? '' : `, ${first}`}.`;
  if (start === end) {
    const others =
      start.cells.length > 1
        ? ` A cell that sees ${bothOrAll(start.cells)} of them cannot be ${scene.digit(start.digit)}.`
        : '';
    return `That contradicts what we supposed, so ${claim(start, scene)}.${others}`;
  }
  if (start.digit === end.digit && isPlain && !start.digits && !end.digits)
    return `So ${oneOfThese([...new Set([...start.cells, ...end.cells])], start.digit, scene)}`;
  const either = `So either ${claim(start, scene)}, or ${claim(end, scene)}.`;
  if (isPlain) return `${either} A candidate that clashes with both must be false.`;
  return `${either} Each rules out ${victims()}${first === second ? `, ${first}` : `: the first ${first}, and the second ${second}`}.`;
}

/** Only those pairs of nodes are listed that remove something. */
function loopWords(links: readonly ChainLink[], { eliminations }: Move, scene: Scene): string[] {
  const { position } = scene;
  const reaches = ({ cells, digit }: ChainNode): boolean =>
    eliminations.some(
      (gone) => gone.digit === digit && cells.every((cell) => position.board.sees(cell, gone.cell)),
    );
  const certainties = links.flatMap((link, at) => {
    const [one, other] = [link.to, links[(at + 1) % links.length].from];
    const locked = lockedDigits(position, link)
      .filter(reaches)
      .map((node) => claim(node, scene));
    if (one.digit === other.digit) {
      const either = { digit: one.digit, cells: [...one.cells, ...other.cells] };
      return reaches(either) ? [...locked, claim(either, scene)] : locked;
    }
    const [cell] = one.cells;
    const inCell = `${scene.cell(cell)} is ${scene.digits([one.digit, other.digit], 'or')}`;
    return eliminations.some((gone) => gone.cell === cell) ? [...locked, inCell] : locked;
  });
  return [
    `That agrees with what we supposed, and closes a loop. If instead ${claim(links[0].from, scene)}, the loop runs the other way. In both cases:`,
    ...certainties.map((line) => `  ${line}`),
  ];
}

function wWingWords([first, bridge, last]: readonly ChainLink[], scene: Scene): string {
  const [one, other, near, far] = [first.from, last.to, bridge.from, bridge.to].map(({ cells }) => cells[0]);
  const joining = scene.digit(bridge.from.digit);
  const place = 'house' in bridge.within ? houseName(bridge.within.house) : '';
  return (
    `The cells ${listed([one, other].map(scene.withOptions))} have the same two candidates. In ${place}, the ${joining} ` +
    `can only go in ${scene.cell(near)}, which sees ${scene.cell(one)}, or in ${scene.cell(far)}, which sees ` +
    `${scene.cell(other)}. So the two cells cannot both be ${joining}. Then ${oneOfThese([one, other], first.from.digit, scene)}`
  );
}

function remotePairWords(links: readonly ChainLink[], scene: Scene): string {
  const cells = links.flatMap(setOf);
  const digits = scene.options(cells[0]);
  return (
    `The cells ${scene.cells(cells)} all hold only ${scene.digits(digits)}, and each sees the next, so the two digits ` +
    `take turns along them. The ends ${scene.cells([cells[0], cells[cells.length - 1]])} therefore differ, and a cell ` +
    `that sees both can be neither ${scene.digits(digits, 'nor')}.`
  );
}
