/** Chains in Eureka notation, as the forums write them: `=` is a strong link, `-` a weak one and `=>` the result. */

import { type ChainLink, type ChainNode, followsRules } from '../../logic/player/step.ts';
import type { Chain } from '../../logic/step.ts';
import type { Move } from '../moment.ts';
import type { Scene } from './scene.ts';

/** A strong link. One between two digits lies in `cells`. */
interface Term {
  readonly from: ChainNode;
  readonly to: ChainNode;
  readonly cells?: readonly number[];
}

/** Cells that the chain passes through: with one digit, or with two and the link between them, as in `(4=9)r3c7`. */
interface Stop {
  /** The link that leads here. */
  readonly link: '=' | '-';
  readonly cells: readonly number[];
  readonly digit: number;
  onward?: { readonly link: '=' | '-'; readonly digit: number };
}

/** Only a chain without branches has one, and the notation has no sign for a link through a constraint. */
export function eurekaOf(move: Move, scene: Scene): string | undefined {
  const { evidence } = move;
  const terms = eurekaTerms(evidence);
  if (!terms) return undefined;
  const isLoop = evidence.kind === 'cycle' || (evidence.kind === 'inference-chain' && evidence.loop);
  return `${chainText(stopsOf(terms), scene)}${isLoop ? ' - loop' : ''} => ${resultText(move, scene)}`;
}

function eurekaTerms(evidence: Move['evidence']): Term[] | undefined {
  switch (evidence.kind) {
    case 'inference-chain':
      return followsRules(evidence)
        ? undefined
        : evidence.links.map(({ from, to, within }: ChainLink) => ({ from, to, ...within }));
    case 'strong-links': {
      const { digit, links } = evidence;
      return links.map(({ from, to }) => ({ from: { digit, cells: from }, to: { digit, cells: to } }));
    }
    case 'chain':
    case 'cycle':
      return proofTerms(evidence);
    default:
      return undefined;
  }
}

/** Each statement that is on follows from the one before by a strong link. */
function proofTerms({ proof }: Chain): Term[] {
  const nodes = proof.map(({ cell, digit }) => ({ digit, cells: [cell] }));
  return proof.flatMap(({ on, cell, reason }, at) =>
    on && at > 0
      ? { from: nodes[at - 1], to: nodes[at], cells: reason.kind === 'cell' ? [cell] : undefined }
      : [],
  );
}

function stopsOf(terms: readonly Term[]): Stop[] {
  const stops: Stop[] = [];
  for (const { from, to, cells } of terms) {
    if (cells) {
      stops.push({ link: '-', cells, digit: from.digit, onward: { link: '=', digit: to.digit } });
      continue;
    }
    const last = stops.at(-1);
    const staysInCells = last && !last.onward && last.cells.join() === from.cells.join();
    if (staysInCells) last.onward = { link: '-', digit: from.digit };
    else stops.push({ link: '-', cells: from.cells, digit: from.digit });
    stops.push({ link: '=', cells: to.cells, digit: to.digit });
  }
  return stops;
}

/** A digit is not repeated while the chain stays on it, but ends of different digits name both. */
function chainText(stops: readonly Stop[], scene: Scene): string {
  const texts = stops.map(({ link, cells, digit, onward }, at) => {
    const before = at > 0 ? (stops[at - 1].onward ?? stops[at - 1]).digit : undefined;
    const digits = scene.digit(digit) + (onward ? onward.link + scene.digit(onward.digit) : '');
    const isOtherEnd = at === stops.length - 1 && digit !== stops[0].digit;
    const label = onward || digit !== before || isOtherEnd ? `(${digits})` : '';
    return `${at > 0 ? `${link} ` : ''}${label}${compactNames(cells, scene)}`;
  });
  return texts.join(' ');
}

function resultText({ placements, eliminations }: Move, scene: Scene): string {
  if (placements.length > 0) return scene.placement(placements[0]);
  const digits = [...new Set(eliminations.map(({ digit }) => digit))].sort((a, b) => a - b);
  const cellsWithDigit = (digit: number): number[] =>
    eliminations.filter((gone) => gone.digit === digit).map(({ cell }) => cell);
  return digits
    .map((digit) => `${compactNames(cellsWithDigit(digit), scene)}<>${scene.digit(digit)}`)
    .join(', ');
}

/** `r1c23,r2c3` or `r45c6`. Above 9x9 the numbers cannot be run together. */
function compactNames(cells: readonly number[], scene: Scene): string {
  const { size } = scene.position.board;
  const sorted = cells.toSorted((a, b) => a - b);
  if (size > 9) return sorted.map(scene.cell).join(',');
  const columnsByRow = new Map<number, string>();
  for (const cell of sorted) {
    const row = Math.floor(cell / size) + 1;
    columnsByRow.set(row, `${columnsByRow.get(row) ?? ''}${(cell % size) + 1}`);
  }
  const rowsByColumns = new Map<string, string>();
  for (const [row, columns] of columnsByRow)
    rowsByColumns.set(columns, `${rowsByColumns.get(columns) ?? ''}${row}`);
  return [...rowsByColumns].map(([columns, rows]) => `r${rows}c${columns}`).join(',');
}
