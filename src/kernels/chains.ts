import binary from '#kernels/chains';
import { Deadline } from '../runtime/deadline.ts';
import { loadKernel } from './load.ts';

/** In the order of `assembly/chains/methods.ts`. */
export const CHAIN_METHODS = [
  'alternating',
  'nishio',
  'static',
  'dynamic',
  'patterns',
  'nested-alternating',
  'nested-static',
  'nested-dynamic',
  'nested-patterns',
  'twice-nested-alternating',
  'twice-nested-static',
] as const;

export const PROOF_FORMS = [
  'x-cycle',
  'x-chain',
  'xy-cycle',
  'alternating-cycle',
  'alternating-chain',
  'double',
  'cell',
  'house',
  'contradiction',
  'intersection',
  'hidden-pair',
  'naked-pair',
  'x-wing',
] as const;

export type ChainMethod = (typeof CHAIN_METHODS)[number];
export type ProofForm = (typeof PROOF_FORMS)[number];

/** Houses are numbered rows first, then columns, then all others. */
interface ChainLayout {
  readonly size: number;
  readonly houses: readonly { readonly cells: readonly number[] }[];
  /** For each cell, its houses in the order in which implications are drawn. */
  readonly housesOf: readonly (readonly number[])[];
  /** For each cell, those that must differ from it though they share no house with it. */
  readonly peersApart: readonly (readonly number[])[];
}

/** See `assembly/chains/index.ts`. */
interface ChainExports {
  readonly memory: WebAssembly.Memory;
  beginLayout(size: number, houseCount: number): void;
  addMembership(cell: number, house: number, slot: number): void;
  addPeerApart(cell: number, peer: number): void;
  endLayout(): number;
  loadPosition(): number;
  findChains(method: number, digits: number): number;
  writeProof(index: number): number;
}

/** An instance of the chain kernel, which holds one position at a time. */
export class ChainKernel {
  private deadline = Deadline.never;
  private readonly exports = loadKernel<ChainExports>(binary, {
    host: { checkDeadline: (): void => this.deadline.check() },
  });
  private layout: ChainLayout | undefined = undefined;
  private gridAddress = 0;

  /** Takes a mask of candidates for each cell, and returns how many candidates there are. */
  load(layout: ChainLayout, candidates: Uint32Array): number {
    if (layout !== this.layout) this.loadLayout(layout);
    new Uint32Array(this.exports.memory.buffer, this.gridAddress, candidates.length).set(candidates);
    return this.exports.loadPosition();
  }

  /** Returns the number of chains that are equally the best. A forcing search supposes only the `digits` in a mask. */
  search(method: ChainMethod, digits: number, deadline: Deadline): number {
    this.deadline = deadline;
    return this.exports.findChains(CHAIN_METHODS.indexOf(method), digits);
  }

  /** Starts with the proof of one of those, as `assembly/chains/proof.ts` lays it out. It lasts until the next call. */
  proof(index: number): Int32Array {
    const address = this.exports.writeProof(index);
    return new Int32Array(this.exports.memory.buffer, address);
  }

  private loadLayout(layout: ChainLayout): void {
    const { beginLayout, addMembership, addPeerApart, endLayout } = this.exports;
    const { size, houses, housesOf, peersApart } = layout;
    beginLayout(size, houses.length);
    for (let cell = 0; cell < size * size; cell++) {
      for (const house of housesOf[cell]) addMembership(cell, house, houses[house].cells.indexOf(cell));
      for (const peer of peersApart[cell]) addPeerApart(cell, peer);
    }
    this.gridAddress = endLayout();
    this.layout = layout;
  }
}
