/** Chains and forcing chains, link by link. */

import { listed } from '../../../text/wording.ts';
import { TECHNIQUES } from '../../logic/catalogue.ts';
import type { Candidate, Chain, Forcing, Inference, Proof, Reason, Statement } from '../../logic/step.ts';
import { houseName, housesName, type Names } from '../../model/names.ts';
import { bothOrAll, type Scene, separator } from './scene.ts';

export function chainWords(
  { kind, proof }: Chain,
  eliminations: readonly Candidate[],
  scene: Scene,
): string[] {
  const links = proofLines(proof, scene);
  if (kind === 'chain') return [...links, 'That contradicts what we supposed, so the supposition is false.'];
  return [
    ...links,
    'The loop is closed, so it holds either as written or with every "is" and "is not" swapped. In both cases:',
    ...new Set(eliminations.flatMap((victim) => pincerLine(proof, victim, scene) ?? [])),
  ];
}

/** The two cells of a cycle, one on and one off, that an eliminated candidate sees. */
function pincerLine(proof: Proof, { cell, digit }: Candidate, scene: Scene): string | undefined {
  const seen = proof.filter((link) => link.digit === digit && scene.position.board.sees(cell, link.cell));
  const [on, off] = [seen.find((link) => link.on), seen.find((link) => !link.on)];
  if (!on || !off) return undefined;
  return `  ${scene.cells([on.cell, off.cell], 'or')} is ${scene.digit(digit)}, and ${scene.cell(cell)} sees both`;
}

export function forcingWords({ cases, branches }: Forcing, scene: Scene): string[] {
  const end = branches[0][branches[0].length - 1];
  if (cases.kind === 'contradiction') {
    const [cell, digit] = [scene.cell(end.cell), scene.digit(end.digit)];
    return [
      ...proofLines(merged(branches), scene),
      `But ${cell} cannot both be ${digit} and not be ${digit}, so the supposition is false.`,
    ];
  }
  return [
    `${casesWords(cases, branches, scene)} Follow each case.`,
    ...branches.flatMap((branch) => proofLines(branch, scene)),
    `In ${bothOrAll(branches)} cases, ${statementWords(end, scene)}.`,
  ];
}

function casesWords(cases: Forcing['cases'], branches: readonly Proof[], scene: Scene): string {
  const starts = branches.map(([assumption]) => assumption);
  if (cases.kind === 'house') {
    const places = starts.map(({ cell }) => cell);
    return `In ${houseName(cases.house)}, the ${scene.digit(cases.digit)} must go in ${scene.cells(places, 'or')}.`;
  }
  const [{ cell, digit }] = starts;
  if (cases.kind === 'cell')
    return `The cell ${scene.cell(cell)} must be ${scene.digits(scene.options(cell), 'or')}.`;
  return `Either ${scene.cell(cell)} is ${scene.digit(digit)} or it is not.`;
}

/** Branches from one assumption as a single proof, in which what they share is said once. */
function merged(branches: readonly Proof[]): Proof {
  const proof: Inference[] = [];
  const indexOf = ({ cell, digit, on }: Statement): number =>
    proof.findIndex((known) => known.cell === cell && known.digit === digit && known.on === on);
  for (const branch of branches) {
    for (const inference of branch) {
      if (indexOf(inference) >= 0) continue;
      proof.push({ ...inference, premises: inference.premises.map((premise) => indexOf(branch[premise])) });
    }
  }
  return proof;
}

/** A plain chain needs no more than its order. Where a proof branches, its lines are numbered and cite each other. */
function proofLines(proof: Proof, scene: Scene): string[] {
  const followsOn = ({ premises }: Inference, at: number): boolean =>
    at === 0 || (premises.length === 1 && premises[0] === at - 1);
  const numbered = !proof.every(followsOn);
  const label = (at: number): string => (numbered ? `[${at + 1}] ` : '');
  const told = new Map<string, number>();
  return proof.flatMap((inference, at) => {
    const statement = statementWords(inference, scene);
    if (at === 0) return `${label(at)}Suppose ${statement}.${proof.length > 1 ? ' Then:' : ''}`;
    const premises = inference.premises.toSorted((a, b) => a - b).map((premise) => premise + 1);
    const citation = followsOn(inference, at) ? '' : ` [${premises.join(', ')}]`;
    const line = `  ${label(at)}${statement}, ${reasonWords(inference, proof, scene)}${citation}`;
    if (inference.reason.kind !== 'chain') return line;
    const inner = innerChainLines(inference.reason.chain, scene);
    const toldAt = told.get(inner.join());
    if (toldAt !== undefined) return `  ${label(at)}${statement}, for the same reason as [${toldAt + 1}]`;
    if (numbered) told.set(inner.join(), at);
    return [`${line}:`, ...inner.map((words) => `    ${words}`)];
  });
}

const statementWords = ({ cell, digit, on }: Statement, scene: Scene): string =>
  `${scene.cell(cell)} is ${on ? '' : 'not '}${scene.digit(digit)}`;

function reasonWords({ cell, on, digit, reason, premises }: Inference, proof: Proof, scene: Scene): string {
  if (reason.kind === 'pattern') return patternWords(reason, scene);
  if (reason.kind === 'chain') return `by ${innerChainName(reason.chain, scene)}`;
  if (on) {
    if (reason.kind !== 'house') return 'its only candidate left';
    return `the only place left for ${scene.digit(digit)} in ${houseName(reason.house)}`;
  }
  const cause = proof[premises[0]];
  if (reason.kind === 'cell') return `since it is ${scene.digit(cause.digit)}`;
  const other = scene.cell(cause.cell);
  if (reason.kind === 'house') return `since it shares ${houseName(reason.house)} with ${other}`;
  const { layout } = scene.position.board.geometry;
  return `since ${separator(layout, cell, cause.cell)} keeps it from matching ${other}`;
}

function patternWords({ technique, pattern }: Extract<Reason, { kind: 'pattern' }>, scene: Scene): string {
  const { title } = TECHNIQUES[technique];
  const [digits, cells] = [
    scene.digits('digits' in pattern ? pattern.digits : [pattern.digit]),
    scene.cells(pattern.cells),
  ];
  switch (pattern.kind) {
    case 'intersection':
      return `since ${houseName(pattern.base)} now has its ${digits} in ${houseName(pattern.cover)} (${title})`;
    case 'fish':
      return `since ${housesName(pattern.bases)} now have their ${digits} in ${housesName(pattern.covers)} (${title})`;
    case 'naked-set':
      return `since ${cells} now hold only ${digits} (${title})`;
    case 'hidden-set':
      return `since ${houseName(pattern.house)} now has ${digits} only in ${cells} (${title})`;
  }
}

/** The kind of a chain inside a chain, in words that follow "by". */
function innerChainName(chain: Chain | Forcing, names: Names): string {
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

/** A chain inside a chain, folded to a line for each case: the digits that it places, without their reasons. */
function innerChainLines(chain: Chain | Forcing, names: Names): string[] {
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

/** An elimination that follows directly from a placement is obvious, and is left out. */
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
