import { CHAIN_METHODS, type ChainMethod, PROOF_FORMS, type ProofForm } from '../../../kernels/chains.ts';
import { digitsIn } from '../../model/puzzle.ts';
import { TECHNIQUES, type TechniqueName } from '../catalogue.ts';
import { concluding, eliminating } from '../deductions.ts';
import type { Position } from '../position.ts';
import type { Candidate, Cases, Chain, Forcing, Inference, Proof, Reason, Statement, Step } from '../step.ts';
import {
  type CandidateGroup,
  candidateWithId,
  groupWithId,
  idOfStatement,
  statementWithId,
} from './groups.ts';
import { patternReason } from './patterns.ts';

/** Causes that are no group or candidate. */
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

/** What a chain that is no cycle proves. */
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

/** Why an on in one cell puts a candidate off in another, or in the same. */
function rivalry(cell: number, other: number, { board }: Position): Reason {
  if (cell === other) return { kind: 'cell' };
  const house = board.housesOf[cell].find((shared) => board.slotBit(shared, other));
  return house === undefined ? { kind: 'peer' } : { kind: 'house', house: board.houses[house] };
}
