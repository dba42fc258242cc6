import { listed } from '../../../text/wording.ts';
import { nameForPlayers } from '../../constraints/index.ts';
import type { Move } from '../../tutor/moment.ts';
import { amount } from '../../tutor/words/scene.ts';

const naked = (count: string): string =>
  `${count} cells there have only ${count} digits between them, which the other cells then cannot have`;
const hidden = (count: string): string =>
  `${count} digits fit only ${count} cells there, which then have no room for others`;
const wing = (count: string): string =>
  `${count} cells that see each other have just one digit more than they need, and a cell with two candidates sees every place of one of those digits`;
const aligned = (count: string): string =>
  `every way to fill ${count} cells that uses a certain candidate leaves another cell with nothing`;
const nested = (inner: string): string =>
  `following a supposition, with ${inner} inside it, gives a contradiction, or the same result as its alternatives`;
const direct = (idea: string): string => `${idea}; that leaves a digit with just one place`;

const TWO_ENDS = 'so one of the two far ends must hold it';

/** What to look for, in words that follow "Look at ..." and give no digit away. */
export function ideaOf({ technique, evidence, supports }: Move): string {
  if (supports) {
    const names = supports.map((step) =>
      step.evidence.kind === 'constraint' ? nameForPlayers(step.evidence.constraint) : 'cage',
    );
    const helps = [...new Set(names)].map((name) => `each ${name}`);
    return `${IDEAS[technique as keyof typeof IDEAS]}, once you see what ${listed(helps)} allows`;
  }
  if (evidence.kind === 'inference-chain' && (technique === 'x-chain' || technique === 'alternating-chain')) {
    const subject = technique === 'x-chain' ? 'the places of one digit' : 'candidates';
    return `${subject} are in turn false and true along a chain, so one of its ends is true`;
  }
  if (evidence.kind === 'fish' || evidence.kind === 'finned-fish') {
    const { bases, covers } = evidence;
    const count = amount(bases.length);
    const fin = evidence.kind === 'fish' ? '' : ', apart from a fin in one box';
    return `in those ${count} ${bases[0].kind}s, a digit fits only the same ${count} ${covers[0].kind}s${fin}`;
  }
  if (evidence.kind !== 'intersection') return IDEAS[technique as keyof typeof IDEAS];
  const { kind } = evidence.cover;
  const idea = `a digit's places there all lie in one ${kind}, so the rest of that ${kind} cannot have it`;
  return evidence.direct ? direct(idea) : idea;
}

type IntersectionName = `${'' | 'direct-'}${'pointing' | 'claiming'}`;
type FishName = `${'' | 'finned-' | 'sashimi-'}${'x-wing' | 'swordfish' | 'jellyfish'}`;

const IDEAS: Readonly<Record<Exclude<Move['technique'], IntersectionName | FishName>, string>> = {
  'full-house': 'just one cell there is empty',
  'hidden-single': 'a digit has just one place left there',
  'naked-single': 'just one digit still fits that cell',
  'direct-hidden-pair': direct(hidden('two')),
  'direct-hidden-triple': direct(hidden('three')),
  'cage-combination': "only some sets of digits can make a cage's sum",
  'naked-pair': naked('two'),
  'naked-triple': naked('three'),
  'naked-quad': naked('four'),
  'hidden-pair': hidden('two'),
  'hidden-triple': hidden('three'),
  'hidden-quad': hidden('four'),
  skyscraper: `a digit has two places in each of two parallel lines, and two of the four are level, ${TWO_ENDS}`,
  'two-string-kite': `a digit has two places in a row and two in a column, and one of each share a box, ${TWO_ENDS}`,
  'turbot-fish': `a digit has two places in a line and two in a box, and one of each see each other, ${TWO_ENDS}`,
  'empty-rectangle':
    'in a box, a digit fits only one row and one column, and one of these meets a line in which it has two places',
  'grouped-turbot-fish': `a digit's places in each of two houses fall into two groups, and a group of each share a house, ${TWO_ENDS}`,
  'three-strong-links': `three houses that each offer a digit two choices are joined end to end, ${TWO_ENDS}`,
  'xy-wing':
    'a cell with two candidates sees two others, and either choice forces the same digit into one of them',
  'xyz-wing':
    'a cell with three candidates sees two with two each, and one digit must be in one of the three',
  'wxyz-wing': wing('three'),
  'vwxyz-wing': wing('four'),
  'unique-rectangle':
    'four cells must not be left with the same two candidates, or there would be two solutions',
  'unique-loop':
    'a loop of cells must not be left with the same two candidates, or there would be two solutions',
  bug: 'the grid must not be left with exactly two candidates in every empty cell',
  'aligned-pair-exclusion': aligned('two'),
  'aligned-triple-exclusion': aligned('three'),
  'x-cycle': 'the places of one digit form a closed loop, along which it is in turn present and absent',
  'xy-cycle': 'cells with two candidates form a closed loop, in which each forces the next',
  'alternating-cycle': 'candidates form a closed loop, along which they are in turn true and false',
  'x-chain': 'following a single digit from place to place, a supposition leads to its own opposite',
  'alternating-chain':
    'a supposition leads, through candidates that are in turn true and false, to its own opposite',
  nishio: 'a supposition about one digit leaves no way to place the rest of that digit',
  'cell-forcing-chain': 'every candidate of a cell leads to the same result',
  'house-forcing-chain': 'every place for a digit in a house leads to the same result',
  'dynamic-forcing-chain':
    'following all that a supposition forces gives a contradiction, or the same result as its alternatives',
  'dynamic-pattern-chain':
    'following a supposition, with simple patterns on the way, gives a contradiction, or the same result as its alternatives',
  'nested-chain': nested('alternating chains'),
  'nested-forcing-chain': nested('forcing chains'),
  'nested-dynamic-chain': nested('further suppositions'),
  'cage-single': 'a cage has just one empty cell',
  'rule-of-45': 'the digits there have a known total, and the cages account for all of it but one cell',
  'innies-and-outies':
    'the digits there have a known total, and the cages account for all of it but a few cells',
  'innie-outie-difference':
    'the digits there have a known total, which ties the cells that the cages leave out to those that stick out',
  'cage-digit': 'every way to make a sum there uses a certain digit',
  'cage-conflict': 'some ways to make a sum there would leave nothing for a cell, a house or another cage',
  'sum-clash': 'a candidate nearby would leave no way to make a sum there',
  'law-of-leftovers': 'those lines hold the same digits as the regions that nearly fill them',
  'common-peer': "a cell elsewhere sees all of a digit's places there",
  constraint: 'its rule forbids some candidates',
  'constraint-combination': 'only some ways to fill those cells keep its rule',
  'constraint-clash': 'a candidate nearby would leave no way to keep its rule',
  'common-conflict': 'one of the choices there is true, and each of them rules out the same candidate',
  'equal-cells': 'two cells must hold the same digit',
  'combined-sum': 'the sums there together tie a few cells to each other',
  'digit-count':
    'count how many of certain digits, such as the odd or the low ones, each part of it must take',
  'sum-bounds': 'the sums there can only be made with digits close to their least or greatest',
  'set-equivalence':
    'those lines hold the same digits as some other houses, and so do the cells that are left over',
  'constraint-chain': 'candidates are in turn false and true along a chain, which passes through constraints',
  'forcing-net': 'suppose one of its candidates, and follow the sums and rules to a dead end',
  'remote-pair': 'cells with the same two candidates form a chain, whose ends must differ',
  'w-wing': 'two cells have the same two candidates, and a house keeps them from both taking one of them',
  'simple-colouring':
    'give opposite colours to the two places of a digit in a house, and go on from house to house',
  'multi-colouring': 'colour two separate chains of places for one digit, and see where they meet',
  'avoidable-rectangle':
    'four cells, none of them a clue, must not end up with just two digits, or there would be two solutions',
  'hidden-rectangle':
    'four cells must not end up with just two digits, and one of these has no other place in a row and a column',
  'xy-chain': 'cells with two candidates form a chain, in which each forces the next',
  'sue-de-coq':
    'where a line meets a box, a few cells share out their candidates between cells of the line and of the box',
  'als-xz':
    'two sets of cells each have one digit more than they need, and cannot both use one digit that they share',
  'als-xy-wing':
    'three sets of cells each have one digit more than they need, and the middle one shares a digit with each of the others',
  'grouped-chain':
    'candidates, or groups of them in a box and a line, are in turn false and true along a chain',
  'als-chain':
    'candidates are in turn false and true along a chain, which passes through cells with one digit more than they need',
  'trial-and-error':
    'none of the techniques tried leads to another digit, so try a candidate and see whether it leads to a dead end',
};
