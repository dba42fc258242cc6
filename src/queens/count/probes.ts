import { countBits } from '../../runtime/bits.ts';
import { Random } from '../../runtime/random.ts';
import type { QueensBoard } from '../model/board.ts';
import { emptyRowsOf, type OpenSquares, openSquaresOf, withQueen } from './open-squares.ts';
import { nthMember } from './subsets.ts';

const PROBES = 1000;

/**
 * Knuth's estimate of the completions of a board up to 32 wide. A probe places queens at random. If it fills the
 * board, it stands for as many completions as the product of the choices that it had.
 */
export function probeCompletions(board: QueensBoard): number {
  const random = new Random(0);
  const open = openSquaresOf(board);
  const rows = emptyRowsOf(board);
  let sum = 0;
  for (let done = 0; done < PROBES; done++) sum += probe(open, rows, random);
  return sum / PROBES;
}

function probe(open: OpenSquares, rows: readonly number[], random: Random): number {
  if (rows.length === 0) return 1;
  // Taking the tightest row first lets far more probes through.
  const row = rows.reduce((best, other) => (countBits(open[other]) < countBits(open[best]) ? other : best));
  const choices = countBits(open[row]);
  if (choices === 0) return 0;
  const column = nthMember(open[row], random.below(choices));
  const rest = rows.filter((other) => other !== row);
  return choices * probe(withQueen(open, [row, column]), rest, random);
}
