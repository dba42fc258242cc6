/** The chain techniques. The kernel searches, and its proofs are read back here as steps. */

import { ChainKernel, type ChainMethod } from '../../../kernels/chains.ts';
import type { Deadline } from '../../../runtime/deadline.ts';
import { range } from '../../../runtime/range.ts';
import { maskOf } from '../../constraints/digits.ts';
import { allDigits, digitsIn } from '../../model/puzzle.ts';
import { searchBit } from '../dead-ends.ts';
import { crowding } from '../deductions.ts';
import type { Position } from '../position.ts';
import type { Step } from '../step.ts';
import { ProofReader } from './proof-reader.ts';

/** The memory of a forcing search grows with the square of the candidates. Any 9x9 grid has fewer. */
const MOST_CANDIDATES = 1200;

const NESTED_METHODS: readonly ChainMethod[] = [
  'nested-alternating',
  'nested-static',
  'nested-dynamic',
  'nested-patterns',
  'twice-nested-alternating',
  'twice-nested-static',
];

const NISHIO = searchBit('nishio');

let kernel: ChainKernel | undefined;
/** All the searches for one step share what the kernel has worked out about the position. */
let loaded: { position: Position; revision: number; candidateCount: number } | undefined;

/** Chains and cycles that alternate between on and off, on the grid as it stands. */
export function findAlternatingChain(position: Position, deadline: Deadline): Step[] {
  const steps = kernelChains(position, 'alternating', deadline);
  if (steps.length < 2 || steps[0].technique === 'alternating-cycle') return steps.slice(0, 1);
  // Ratings below 7 must not depend on the order of the scan.
  const crowdings = steps.map(({ eliminations }) => crowding(position, eliminations));
  return [steps[crowdings.indexOf(Math.min(...crowdings))]];
}

/** A statement is true if its opposite clashes, or if it follows from each of a set of cases. */
export function findForcingChain(
  position: Position,
  method: Exclude<ChainMethod, 'alternating'>,
  deadline: Deadline,
): Step[] {
  return method === 'nishio' ? findNishio(position, deadline) : kernelChains(position, method, deadline);
}

/** Nishio keeps to one digit, so it need not try again those that have not changed since it last failed. */
function findNishio(position: Position, deadline: Deadline): Step[] {
  const { board, deadDigits } = position;
  const digits = digitsIn(allDigits(board.size)).filter((digit) => !deadDigits.has(digit, NISHIO));
  const steps = kernelChains(position, 'nishio', deadline, maskOf(digits));
  if (steps.length === 0) deadDigits.addEverywhere(NISHIO);
  return steps;
}

/** The step that the scale takes where `nextStep` has none: a forcing chain, nested no deeper than it must be. */
export function nestedStep(position: Position, deadline: Deadline): Step | undefined {
  for (const method of NESTED_METHODS) {
    const [step] = kernelChains(position, method, deadline);
    if (step) return step;
  }
  return undefined;
}

function kernelChains(
  position: Position,
  method: ChainMethod,
  deadline: Deadline,
  digits = allDigits(position.board.size),
): Step[] {
  kernel ??= new ChainKernel();
  const chains = kernel;
  const { board, candidates, revision } = position;
  if (loaded?.position !== position || loaded.revision !== revision)
    loaded = { position, revision, candidateCount: chains.load(board, candidates) };
  if (method !== 'alternating' && loaded.candidateCount > MOST_CANDIDATES) return [];
  return range(chains.search(method, digits, deadline)).map((at) =>
    new ProofReader(chains.proof(at)).step(position),
  );
}
