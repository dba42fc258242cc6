/**
 * The layout of a cage: cells that differ, and whose digits make up one of a list of sets. Each set has a label, which
 * is a value of the cage's last variable. A label may stand for one set, or for all those with one total.
 *
 *   variables:  cell, cell, ..., label variable
 *   data:       set, set, ..., the bit of each set's label
 *
 * Both lists are padded with zeros to whole vectors.
 */

import { Table } from '../shared/memory';
import { Constraint } from './constraint';
import { size } from './trail';

// @inline
export function labelOf(cage: Constraint): i32 {
  return cage.variables[cage.length - 1];
}

// @inline
export function setCountOf(cage: Constraint): i32 {
  return cage.dataLength >> 1;
}

// @inline
export function setsOf(cage: Constraint): Table<u32> {
  return changetype<Table<u32>>(cage.data);
}

// @inline
export function labelsOf(cage: Constraint): Table<u32> {
  return Table.at<u32>(cage.data.addressOf(setCountOf(cage)));
}

/** A new table of the labels under which the cage may hold each digit. */
export function labelsByDigit(cage: Constraint): Table<u32> {
  const table = Table.ofZeros<u32>(size);
  for (let index = 0; index < setCountOf(cage); index++) {
    for (let rest = setsOf(cage)[index]; rest !== 0; rest &= rest - 1)
      table[ctz(rest)] |= labelsOf(cage)[index];
  }
  return table;
}
