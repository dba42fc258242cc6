/** Turns the solution among the fields that `--keep` carries, which would else pair a copy with its original's. */

import type { InputRecord } from '../../input/entry.ts';
import { completeRecord } from '../../input/record/kept.late.ts';
import { type Grid, gridText, type Puzzle } from '../../model/puzzle.ts';

/** Returns a function that gives the record with another solution in each field that holds its own. */
export function solutionReplacer(
  record: InputRecord,
  puzzle: Puzzle,
  own: Grid,
): (solution: Grid) => InputRecord {
  const holdsSolution = record.fields.map(([, value]) => {
    const stated = completeRecord({ ...record, solution: value }, puzzle).solution;
    return stated && 'digits' in stated && stated.digits.every((digit, cell) => digit === own[cell]);
  });
  return (solution) => ({
    ...record,
    fields: record.fields.map(([name, value], at) => [
      name,
      holdsSolution[at] ? respelled(value, solution, puzzle.symbols) : value,
    ]),
  });
}

/** A solution in the form of `value`, with its rows and separators, if that has one place for each cell. */
function respelled(value: unknown, solution: Grid, symbols: string): unknown {
  const text = gridText(solution, symbols);
  let cell = 0;
  function replace(part: unknown): unknown {
    if (Array.isArray(part)) return part.map(replace);
    if (typeof part === 'number') return solution[cell++];
    return String(part).replace(/./g, (symbol) => (symbols.includes(symbol) ? text[cell++] : symbol));
  }
  const replaced = replace(value);
  return cell === solution.length ? replaced : text;
}
