/**
 * Linear sums: the values of some variables, each times a coefficient, come to a total. The data is the total and then
 * the coefficients, in 64 bits each.
 *
 * The least and the greatest sum are exact, and they alone decide whether a grid is a solution. When few variables are
 * open, a second rule finds the gaps in between. It keeps a set of partial sums in a 64-bit word, to which a term is
 * added by rotation. Knowing sums only modulo 64 can miss a deduction, but never makes a wrong one.
 */

import { Table } from '../shared/memory';
import { addCause, freeToBlame } from './causes';
import { Constraint } from './constraint';
import { domainAt, domains, isSingle, Reason, restrict, rootDomains } from './trail';

/** With more open variables than this, gaps are rare. */
const FEW_OPEN = 3;

/** By term: its values, and the sums of the terms before it from which the total can still be reached. */
let choices = Table.at<u32>(0);
let needs = Table.at<u64>(0);

export function createSums(longest: i32): void {
  choices = Table.ofZeros<u32>(longest);
  needs = Table.ofZeros<u64>(longest + 1);
}

// @inline
function totalOf(sum: Constraint): i64 {
  return changetype<Table<i64>>(sum.data)[0];
}

// @inline
function coefficientsOf(sum: Constraint): Table<i64> {
  return Table.at<i64>(sum.data.addressOf(2));
}

// @inline
function highest(values: u32): i32 {
  return 31 - clz(values);
}

/** The least that a term can add. */
// @inline
function leastOf(coefficient: i64, values: u32): i64 {
  return coefficient * select<i32>(ctz(values), highest(values), coefficient > 0);
}

/** The values with which a term adds no more than `slack` above the least that it can add with `values`. */
function within(coefficient: i64, values: u32, slack: i64): u32 {
  const steps = i32(min<i64>(abs(coefficient) === 1 ? slack : slack / abs(coefficient), 31));
  return coefficient > 0
    ? u32.MAX_VALUE >> max(31 - i32(ctz(values)) - steps, 0)
    : u32.MAX_VALUE << max(highest(values) - steps, 0);
}

export function propagateSum(sum: Constraint): void {
  const coefficients = coefficientsOf(sum);
  let roomAbove = totalOf(sum);
  let spread: i64 = 0;
  let widest: i64 = 0;
  let open = 0;
  for (let at = 0, length = sum.length; at < length; at++) {
    const values = domains[sum.variables[at]];
    const width = abs(coefficients[at]) * (highest(values) - ctz(values));
    roomAbove -= leastOf(coefficients[at], values);
    spread += width;
    widest = max(widest, width);
    open += i32(!isSingle(values));
  }
  const roomBelow = spread - roomAbove;
  if (min(roomAbove, roomBelow) < widest) {
    if (roomAbove < roomBelow) enforceBound(sum, 1, roomAbove);
    else enforceBound(sum, -1, roomBelow);
  } else if (open > 1 && open <= FEW_OPEN) removeGaps(sum);
}

/** Keeps the sum from passing the total: upwards if `sign` is 1, and downwards if it is -1. */
function enforceBound(sum: Constraint, sign: i32, room: i64): void {
  for (let at = 0; at < sum.length; at++) {
    const variable = sum.variables[at];
    const allowed = room < 0 ? 0 : within(sign * coefficientsOf(sum)[at], domains[variable], room);
    restrict(variable, allowed, Reason.SumBound, sum.address, sign);
  }
}

/** Names the bounds of the other terms, loosened as far as the total is still passed. Returns all the values that pass it. */
export function explainSumBound(sum: Constraint, sign: i32, variable: i32, values: u32, time: usize): u32 {
  let excess = -sign * totalOf(sum) - 1;
  for (let at = 0; at < sum.length; at++) {
    choices[at] = sum.variables[at] === variable ? values : domainAt(sum.variables[at], time);
    excess += leastOf(sign * coefficientsOf(sum)[at], choices[at]);
  }
  let covered: u32 = 0;
  for (let at = 0; at < sum.length; at++) {
    const term = sum.variables[at];
    const coefficient = sign * coefficientsOf(sum)[at];
    const least = leastOf(coefficient, choices[at]);
    let kept = choices[at];
    if (term !== variable) {
      const loosened = kept | ~freeToBlame(term);
      const loss = least - leastOf(coefficient, loosened);
      if (loss <= excess) {
        excess -= loss;
        kept = loosened;
      }
    }
    const noLess = coefficient > 0 ? u32.MAX_VALUE << ctz(kept) : u32.MAX_VALUE >> clz(kept);
    if (term === variable) covered = noLess;
    else addCause(term, ~noLess);
  }
  return covered;
}

// @inline
function addAny(sums: u64, coefficient: i64, values: u32): u64 {
  let results: u64 = 0;
  for (let rest = values; rest !== 0; rest &= rest - 1) results |= rotl<u64>(sums, coefficient * ctz(rest));
  return results;
}

/** Those of `values` that lead from one of the sums `reached` to one that is needed. */
// @inline
function bridging(reached: u64, coefficient: i64, values: u32, needed: u64): u32 {
  let found: u32 = 0;
  for (let rest = values; rest !== 0; rest &= rest - 1) {
    found |= u32((rotl<u64>(reached, coefficient * ctz(rest)) & needed) !== 0) << ctz(rest);
  }
  return found;
}

function workBackFromTotal(sum: Constraint): void {
  needs[sum.length] = rotl<u64>(1, totalOf(sum));
  for (let at = sum.length - 1; at > 0; at--) {
    needs[at] = addAny(needs[at + 1], -coefficientsOf(sum)[at], choices[at]);
  }
}

function removeGaps(sum: Constraint): void {
  for (let at = 0; at < sum.length; at++) choices[at] = domains[sum.variables[at]];
  workBackFromTotal(sum);
  let reached: u64 = 1;
  for (let at = 0; at < sum.length; at++) {
    const coefficient = coefficientsOf(sum)[at];
    const allowed = bridging(reached, coefficient, choices[at], needs[at + 1]);
    restrict(sum.variables[at], allowed, Reason.SumGap, sum.address);
    reached = addAny(reached, coefficient, allowed);
  }
}

/** Puts the removed values back, and gives each other term in turn all the values with which the total still fails. */
export function explainSumGap(sum: Constraint, variable: i32, values: u32, time: usize): void {
  for (let at = 0; at < sum.length; at++) {
    choices[at] = sum.variables[at] === variable ? values : domainAt(sum.variables[at], time);
  }
  workBackFromTotal(sum);
  let reached: u64 = 1;
  for (let at = 0; at < sum.length; at++) {
    const term = sum.variables[at];
    const coefficient = coefficientsOf(sum)[at];
    let harmless = values;
    if (term !== variable) {
      const saving = bridging(reached, coefficient, rootDomains[term] & ~choices[at], needs[at + 1]);
      addCause(term, saving);
      harmless = rootDomains[term] & ~saving;
    }
    reached = addAny(reached, coefficient, harmless);
  }
}
