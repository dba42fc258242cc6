/** A chain inside a chain, folded to a line for each case: the digits that it places, without their reasons. */

import { listed } from '../../../text/wording.ts';
import type { Chain, Forcing, Inference, Proof, Statement } from '../../logic/step.ts';
import { houseName, type Names } from '../../model/names.ts';

/** What kind of chain it is, in words that follow "by". */
export function innerChainName(chain: Chain | Forcing, names: Names): string {
  if (chain.kind !== 'forcing') return chain.kind === 'cycle' ? 'an inner loop' : 'an inner chain';
  const { cases, branches } = chain;
  switch (cases.kind) {
    case 'contradiction':
      return 'an inner contradiction';
    case 'double':
      return `inner chains from ${names.placement(branches[0][0])} and its opposite`;
    case 'cell':
      return `inner chains from each candidate left in ${names.cell(cases.cell)}`;
    case 'house':
      return `inner chains from each place left for ${names.digit(cases.digit)} in ${houseName(cases.house)}`;
  }
}

export function innerChainLines(chain: Chain | Forcing, names: Names): string[] {
  if (chain.kind === 'cycle') {
    const sides = [true, false].map((on) => chain.proof.slice(0, -1).filter((link) => link.on === on));
    const [one, other] = sides.map((side) => listed(side.map(names.placement)));
    return [`either ${one}, or ${other}`];
  }
  if (chain.kind !== 'forcing') return [caseLine(chain.proof, names)];
  if (chain.cases.kind !== 'contradiction') return chain.branches.map((branch) => caseLine(branch, names));
  const [toOn, toOff] = chain.branches;
  const clash = toOn[toOn.length - 1];
  const between = [...toOn.slice(1, -1), ...toOff.slice(1, -1)];
  return [sentence(toOn[0], between, deadEnd(clash, names), names)];
}

function caseLine(proof: Proof, names: Names): string {
  if (proof.length === 1) return `${shortly(proof[0], names)} is one of the cases itself`;
  return sentence(proof[0], proof.slice(1, -1), shortly(proof[proof.length - 1], names), names);
}

/** An off that a rival causes is plain to see, and is left out. */
function sentence(start: Statement, between: Proof, end: string, names: Names): string {
  const notable = between.filter(
    ({ on, reason }) => on || reason.kind === 'pattern' || reason.kind === 'chain',
  );
  const steps = [...new Set(notable.map((inference) => shortly(inference, names)))];
  return `if ${shortly(start, names)}, ${steps.length > 0 ? `then ${steps.join(', ')}, so` : 'then'} ${end}`;
}

/** The candidate that is both on and off was the last of its cell or house. */
function deadEnd(clash: Inference, names: Names): string {
  const { cell, digit, reason } = clash;
  if (reason.kind === 'house') return `${houseName(reason.house)} has no place for ${names.digit(digit)}`;
  return reason.kind === 'cell'
    ? `${names.cell(cell)} has no candidate`
    : shortly({ ...clash, on: false }, names);
}

const shortly = (statement: Statement, names: Names): string =>
  statement.on
    ? names.placement(statement)
    : `${names.cell(statement.cell)} is not ${names.digit(statement.digit)}`;
