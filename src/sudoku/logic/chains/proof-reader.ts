/** Turns a proof from the chain kernel into a step with its evidence. */

import { CHAIN_METHODS, type ChainMethod, PROOF_FORMS, type ProofForm } from '../../../kernels/chains.ts';
import type { House } from '../../model/geometry.ts';
import { digitsIn } from '../../model/puzzle.ts';
import type { BoardTables } from '../board.ts';
import { TECHNIQUES, type TechniqueName } from '../catalogue.ts';
import { concluding, eliminating } from '../deductions.ts';
import type { Position } from '../position.ts';
import type { Candidate, Cases, Chain, Forcing, Inference, Proof, Reason, Statement, Step } from '../step.ts';

/** The causes that are neither a group nor a candidate. */
const ASSUMPTION = -1;
const LEMMA = -2;

const FORCING_NAMES: Readonly<Record<Exclude<ChainMethod, 'alternating' | 'static'>, TechniqueName>> = {
  nishio: 'nishio',
  dynamic: 'dynamic-forcing-chain',
  patterns: 'dynamic-pattern-chain',
  'nested-alternating': 'nested-chain',
  'nested-static': 'nested-forcing-chain',
  'nested-dynamic': 'nested-dynamic-chain',
  'nested-patterns': 'nested-dynamic-chain',
  'twice-nested-alternating': 'nested-dynamic-chain',
  'twice-nested-static': 'nested-dynamic-chain',
};

interface RatedChain {
  readonly technique: TechniqueName;
  readonly rating: number;
  readonly chain: Chain | Forcing;
  /** Only a cycle has these. Any other chain proves one statement. */
  readonly eliminations: readonly Candidate[];
}

/** Candidates of which exactly one is true: the digits of a cell, or the places of a digit in a house. */
type CandidateGroup = Extract<Cases, { kind: 'cell' | 'house' }>;

/** A reason, and the ids of the statements that it rests on. */
type Justification = readonly [reason: Reason, premises: readonly number[]];

/** Reads one proof, as `kernels/assembly/chains/proof.ts` lays it out. */
export class ProofReader {
  private at = 0;

  constructor(private readonly words: Int32Array) {}

  step(position: Position): Step {
    const { technique, rating, chain, eliminations } = this.chain(PROOF_FORMS[this.next()], position);
    if (chain.kind === 'cycle') return eliminating(technique, eliminations, chain, rating);
    return concluding(technique, conclusionOf(chain), chain, rating);
  }

  private chain(form: ProofForm, position: Position): RatedChain {
    const method = CHAIN_METHODS[this.next()];
    const group = this.next();
    const added = this.next();
    const eliminations = this.list(() => candidateWithId(this.next()));
    const branches = this.list(() => this.branch(position));
    const technique = techniqueOf(method, form);
    const rating = TECHNIQUES[technique].lowest + added;
    if (method === 'alternating') {
      const chain: Chain = { kind: eliminations.length > 0 ? 'cycle' : 'chain', proof: branches[0] };
      return { technique, rating, chain, eliminations };
    }
    const cases: Cases =
      form === 'double' || form === 'contradiction' ? { kind: form } : groupWithId(position.board, group);
    return { technique, rating, chain: { kind: 'forcing', cases, branches }, eliminations };
  }

  private branch(position: Position): Proof {
    const ids: number[] = [];
    return this.list((): Inference => {
      const id = this.next();
      const { cell, digit, on } = statementWithId(id);
      const [reason, premises] = this.justification({ cell, digit, on }, position);
      ids.push(id);
      return { cell, digit, on, reason, premises: premises.map((premise) => ids.indexOf(premise)) };
    });
  }

  private justification(statement: Statement, position: Position): Justification {
    const cause = this.next();
    if (cause === ASSUMPTION) return [{ kind: 'assumption' }, []];
    if (cause === LEMMA) return this.lemma(position);
    if (statement.on) return lastOfGroup(statement, groupWithId(position.board, cause), position);
    const rival = candidateWithId(cause);
    return [rivalry(rival.cell, statement.cell, position), [idOfStatement(rival.cell, rival.digit, true)]];
  }

  private lemma(position: Position): Justification {
    const premises = [...new Set(this.list(() => this.next()))];
    const form = PROOF_FORMS[this.next()];
    if (form === 'intersection' || form === 'hidden-pair' || form === 'naked-pair' || form === 'x-wing')
      return [patternReason(form, this.groups(position), this.groups(position), position), premises];
    const working = position.copy();
    working.apply({ placements: [], eliminations: premises.map(statementWithId) });
    const { technique, chain } = this.chain(form, working);
    return [{ kind: 'chain', technique, chain }, premises];
  }

  private groups({ board }: Position): CandidateGroup[] {
    return [this.next(), this.next()].filter((id) => id >= 0).map((id) => groupWithId(board, id));
  }

  private list<Item>(read: () => Item): Item[] {
    const items: Item[] = [];
    for (let left = this.next(); left > 0; left--) items.push(read());
    return items;
  }

  private next(): number {
    return this.words[this.at++];
  }
}

/** What a chain proves, if it is not a cycle. */
function conclusionOf(chain: Chain | Forcing): Statement {
  const proof = chain.kind === 'forcing' ? chain.branches[0] : chain.proof;
  const isRefuted = chain.kind === 'forcing' && chain.cases.kind === 'contradiction';
  return isRefuted ? { ...proof[0], on: !proof[0].on } : proof[proof.length - 1];
}

function techniqueOf(method: ChainMethod, form: ProofForm): TechniqueName {
  if (method === 'alternating') return form as TechniqueName;
  if (method === 'static') return form === 'cell' ? 'cell-forcing-chain' : 'house-forcing-chain';
  return FORCING_NAMES[method];
}

function lastOfGroup({ cell, digit }: Statement, group: CandidateGroup, position: Position): Justification {
  if (group.kind === 'cell') {
    const others = digitsIn(position.candidates[cell]).filter((other) => other !== digit);
    return [{ kind: 'cell' }, others.map((other) => idOfStatement(cell, other, false))];
  }
  const others = group.house.cells.filter((other) => other !== cell && position.has(other, digit));
  return [{ kind: 'house', house: group.house }, others.map((other) => idOfStatement(other, digit, false))];
}

/** Why a true candidate in one cell makes one false in another cell, or in the same. */
function rivalry(cell: number, other: number, { board }: Position): Reason {
  if (cell === other) return { kind: 'cell' };
  const house = board.housesOf[cell].find((shared) => board.slotBit(shared, other));
  return house === undefined ? { kind: 'peer' } : { kind: 'house', house: board.houses[house] };
}

type PatternForm = 'intersection' | 'hidden-pair' | 'naked-pair' | 'x-wing';

/** A simple pattern that a dynamic chain uses, from its groups: what is left of the `bases` lies in the `covers`. */
function patternReason(
  form: PatternForm,
  bases: readonly CandidateGroup[],
  covers: readonly CandidateGroup[],
  position: Position,
): Reason {
  if (form === 'hidden-pair' || form === 'naked-pair') {
    const [inHouse, inCells] = form === 'hidden-pair' ? [bases, covers] : [covers, bases];
    const kind = form === 'hidden-pair' ? 'hidden-set' : 'naked-set';
    const [house] = housesOfGroups(inHouse);
    const cells = inCells.flatMap((group) => (group.kind === 'cell' ? group.cell : []));
    return {
      kind: 'pattern',
      technique: form,
      pattern: { kind, house, cells, digits: digitsOfGroups(inHouse) },
    };
  }
  const [digit] = digitsOfGroups(bases);
  const [from, to] = [housesOfGroups(bases), housesOfGroups(covers)];
  // A place inside the pattern may have gone too, but that is no part of the proof.
  const cells = from
    .flatMap((house) => house.cells)
    .filter((cell) => position.has(cell, digit) && to.some((cover) => cover.cells.includes(cell)));
  if (form === 'x-wing')
    return {
      kind: 'pattern',
      technique: form,
      pattern: { kind: 'fish', digit, bases: from, covers: to, cells },
    };
  const technique = from[0].kind === 'row' || from[0].kind === 'column' ? 'claiming' : 'pointing';
  return { kind: 'pattern', technique, pattern: { kind: form, digit, base: from[0], cover: to[0], cells } };
}

const housesOfGroups = (groups: readonly CandidateGroup[]): House[] =>
  groups.flatMap((group) => (group.kind === 'house' ? group.house : []));

const digitsOfGroups = (groups: readonly CandidateGroup[]): number[] =>
  groups.flatMap((group) => (group.kind === 'house' ? group.digit : []));

// The ids of candidates, statements and groups, as `kernels/assembly/chains/layout.ts` defines them.

const candidateWithId = (id: number): Candidate => ({ cell: id >> 5, digit: (id & 31) + 1 });

const statementWithId = (id: number): Statement => ({
  cell: id >> 6,
  digit: ((id >> 1) & 31) + 1,
  on: (id & 1) === 1,
});

const idOfStatement = (cell: number, digit: number, on: boolean): number =>
  (cell << 6) | ((digit - 1) << 1) | Number(on);

function groupWithId({ cellCount, size, houses }: BoardTables, id: number): CandidateGroup {
  if (id < cellCount) return { kind: 'cell', cell: id };
  const places = id - cellCount;
  return { kind: 'house', house: houses[Math.floor(places / size)], digit: (places % size) + 1 };
}
