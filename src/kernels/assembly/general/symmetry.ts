/** Where digits can be swapped freely, one order of them stands for all, and a refutation need try no other. */
import { addClause, PERMANENT } from './clauses';
import { learnt } from './learning';
import { assume, size } from './trail';

/** Admits only the grids whose first row has `digits` in rising order. */
export function orderDigits(digits: u32): void {
  for (let rest = digits; popcnt(rest) > 1; rest &= rest - 1) precede(ctz(rest), ctz(rest & (rest - 1)));
}

function precede(first: i32, second: i32): void {
  assume(0, ~(1 << second));
  for (let cell = 1; cell < size; cell++) {
    learnt.length = 0;
    learnt.push(cell, ~(1 << second));
    for (let earlier = 0; earlier < cell; earlier++) learnt.push(earlier, 1 << first);
    addClause(learnt, PERMANENT);
  }
}
