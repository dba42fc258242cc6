/** Chains in Eureka notation, as the forums write them: `=` is a strong link, `-` a weak one and `=>` the result. */
import type { ChainLink, ChainNode } from '../../../sudoku/techniques/player/step.ts';
import type { Chain } from '../../../sudoku/techniques/step.ts';
import type { Move } from '../../../sudoku/tutor/moment.ts';
import type { Scene } from './scene.ts';

/** A strong link. One between two digits lies in `cells`. */
interface Term {
  readonly from: ChainNode;
  readonly to: ChainNode;
  readonly cells?: readonly number[];
}

/** Only a chain without branches has one. */
export function eurekaOf(move: Move, scene: Scene): string | undefined {
  const { evidence } = move;
  const terms = termsOf(evidence);
  if (!terms) return undefined;
  const isLoop = evidence.kind === 'cycle' || (evidence.kind === 'inference-chain' && evidence.loop);
  const links = [...terms.map((term) => termText(term, scene)), ...(isLoop ? ['loop'] : [])];
  return `${links.join(' - ')} => ${resultText(move, scene)}`;
}

function termsOf(evidence: Move['evidence']): Term[] | undefined {
  switch (evidence.kind) {
    case 'inference-chain':
      return evidence.links.map(({ from, to, within }: ChainLink) => ({ from, to, ...within }));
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

function termText({ from, to, cells }: Term, scene: Scene): string {
  if (cells) return `(${scene.digit(from.digit)}=${scene.digit(to.digit)})${cellsText(cells, scene)}`;
  return [from, to].map((node) => `(${scene.digit(node.digit)})${cellsText(node.cells, scene)}`).join(' = ');
}

function resultText({ placements, eliminations }: Move, scene: Scene): string {
  if (placements.length > 0) return scene.placement(placements[0]);
  const digits = [...new Set(eliminations.map(({ digit }) => digit))].sort((a, b) => a - b);
  const cellsOf = (digit: number): number[] =>
    eliminations.filter((gone) => gone.digit === digit).map(({ cell }) => cell);
  return digits.map((digit) => `${cellsText(cellsOf(digit), scene)}<>${scene.digit(digit)}`).join(', ');
}

/** `r1c23,r2c3` or `r45c6`. Above 9x9 the numbers cannot be run together. */
function cellsText(cells: readonly number[], scene: Scene): string {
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
