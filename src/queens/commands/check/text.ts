import { counted } from '../../../text/wording.ts';
import type { Base, QueensCheck, QueensFault } from '../../engines/check.ts';
import { describeAttack, squareName } from '../../model/board.ts';

/** `valid`, or `invalid: ` and the faults, on one line. */
export function describeCheck({ valid, n, faults, capped, likelyBase }: QueensCheck, base: Base = 0): string {
  if (valid) return 'valid';
  const parts = faults.map((fault) => describeFault(fault, n, base));
  if (capped) parts.push('and more');
  if (likelyBase !== undefined) parts.push(`if it counts from ${likelyBase}, use --base ${likelyBase}`);
  return `invalid: ${parts.join('; ')}`;
}

function describeFault(fault: QueensFault, n: number, base: Base): string {
  switch (fault.kind) {
    case 'attack':
      return describeAttack(fault);
    case 'off-board': {
      const [row] = fault.queen;
      const lines = row < base || row >= n + base ? 'rows' : 'columns';
      return `the queen at ${squareName(fault.queen)} is off the board, whose ${lines} run from ${base} to ${n - 1 + base}`;
    }
    case 'too-few':
      return `the board has ${counted(fault.queenCount, 'queen')} and needs ${n}`;
  }
}
