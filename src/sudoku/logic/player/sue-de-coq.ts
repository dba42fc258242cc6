/** Sue de Coq: where a line meets a box, cells with too many digits share them out between a set in each house. */

import { countBits } from '../../../runtime/bits.ts';
import { isAmong } from '../deductions.ts';
import type { Position } from '../position.ts';
import { type CellSet, cellSetsOf, spareDigits } from './link-graph.ts';
import { type PlayerStep, removing } from './step.ts';

export function findSueDeCoq(position: Position): PlayerStep[] {
  const { rows, columns, blocks } = position.board;
  const found = [...rows, ...columns].flatMap((line) =>
    blocks.flatMap((block) => stepsAt(position, line, block)),
  );
  return found.sort((a, b) => a.cellCount - b.cellCount).map(({ step }) => step);
}

function stepsAt(position: Position, line: number, block: number): { step: PlayerStep; cellCount: number }[] {
  const { board, emptySlots } = position;
  const shared = emptySlots[line] & board.overlap(line, block);
  if (countBits(shared) < 2) return [];
  const cores = cellSetsOf(position, line, shared).filter(
    (set) => countBits(set.slots) > 1 && spareDigits(set) > 1,
  );
  return cores.flatMap((core) => {
    const coreCells = board.cellsIn(line, core.slots);
    const restOf = (house: number): number =>
      coreCells.reduce((slots, cell) => slots & ~board.slotBit(house, cell), emptySlots[house]);
    /** How many of the core's digits a set must use. */
    const taken = ({ slots, digits }: CellSet): number => countBits(slots) - countBits(digits & ~core.digits);
    // Each of the two sets has at least two of the core's digits, and they share none.
    const leavesTwo = (digits: number): boolean => countBits(core.digits & ~digits) >= 2;
    const partnersIn = (house: number): CellSet[] =>
      cellSetsOf(position, house, restOf(house), leavesTwo).filter(
        (set) => taken(set) > 0 && spareDigits(set) > 0,
      );

    const inBlock = partnersIn(block);
    if (inBlock.length === 0) return [];
    return partnersIn(line).flatMap((one) =>
      inBlock
        .filter(
          (other) =>
            !(one.digits & other.digits & core.digits) && taken(one) + taken(other) === spareDigits(core),
        )
        .flatMap((other) => {
          const [lineCells, blockCells] = [board.cellsIn(line, one.slots), board.cellsIn(block, other.slots)];
          if (lineCells.some((cell) => blockCells.includes(cell))) return [];
          const fromLine = position.candidatesIn(
            line,
            restOf(line) & ~one.slots,
            one.digits | (core.digits & ~other.digits),
          );
          const fromBlock = position
            .candidatesIn(block, restOf(block) & ~other.slots, other.digits | (core.digits & ~one.digits))
            .filter((gone) => !isAmong(gone, fromLine));
          if (fromLine.length + fromBlock.length === 0) return [];
          const step = removing('sue-de-coq', [...fromLine, ...fromBlock], {
            kind: 'sue-de-coq',
            line: board.houses[line],
            block: board.houses[block],
            core: coreCells,
            lineCells,
            blockCells,
          });
          return { step, cellCount: coreCells.length + lineCells.length + blockCells.length };
        }),
    );
  });
}
