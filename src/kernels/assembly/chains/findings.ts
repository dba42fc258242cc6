import { Table } from '../shared/memory';
import { cellCount, size } from './layout';
import { create, Records, Vector } from './lists';
import { Form } from './methods';
import { candidateOf, isOn, Network, NONE } from './network';
import { WORST_RANK } from './ranks';

/** A chain, in just enough detail for the search that found it to write its proof. */
@unmanaged
export class Find {
  rank: u64;
  form: Form;
  /** Forcing chains: the assumption or the group of cases. Alternating chains: where the path is kept. */
  subject: i32;
  /** Forcing chains: the statement that the branches end in. */
  end: i32;
  /** How many candidates it is the best chain for. */
  wins: i32;
}

/**
 * The chains that a search has found. A step needs only the best of all. A nested chain uses everything that its
 * inner search can remove, so that search keeps the best chain for each candidate.
 */
@unmanaged
export class Findings {
  finds: Records<Find>;
  forEachCandidate: bool;
  private network: Network;
  private bestRank: u64;
  /** By candidate: the best find that removes it, and the rank of that. */
  winners: Table<i32>;
  private ranks: Table<u64>;

  static empty(network: Network, forEachCandidate: bool): Findings {
    const findings = create<Findings>();
    findings.finds = Records.empty<Find>();
    findings.forEachCandidate = forEachCandidate;
    findings.network = network;
    findings.winners = Table.ofZeros<i32>(cellCount * size);
    findings.ranks = Table.ofZeros<u64>(cellCount * size);
    return findings;
  }

  clear(): void {
    this.finds.length = 0;
    this.bestRank = WORST_RANK;
    for (let candidate = 0; candidate < this.network.count; candidate++) {
      this.winners[candidate] = NONE;
      this.ranks[candidate] = WORST_RANK;
    }
  }

  /** The rank that a chain must beat to be kept for removing a candidate. */
  // @inline
  rankToRemove(candidate: i32): u64 {
    return this.forEachCandidate ? this.ranks[candidate] : this.bestRank;
  }

  /** The same for proving a statement. An on removes the other candidates of its cell. */
  // @inline
  rankToProve(statement: i32): u64 {
    const candidate = candidateOf(statement);
    if (!this.forEachCandidate || !isOn(statement)) return this.rankToRemove(candidate);
    const network = this.network;
    let rank: u64 = 0;
    for (let at = network.rivalStarts[candidate], end = network.firstOutsideRival(candidate); at < end; at++)
      rank = max(rank, this.ranks[network.rivals[at]]);
    return rank;
  }

  /** Keeps a chain. `credit` or `creditProof` must follow, to say what it removes. */
  add(rank: u64, form: Form, subject: i32, end: i32): void {
    const find = this.finds.add();
    find.rank = rank;
    find.form = form;
    find.subject = subject;
    find.end = end;
    find.wins = 0;
    this.bestRank = min(this.bestRank, rank);
  }

  credit(candidate: i32): void {
    const latest = this.finds.length - 1;
    if (this.finds[latest].rank >= this.ranks[candidate]) return;
    if (this.winners[candidate] !== NONE) this.finds[this.winners[candidate]].wins--;
    this.finds[latest].wins++;
    this.winners[candidate] = latest;
    this.ranks[candidate] = this.finds[latest].rank;
  }

  creditProof(statement: i32): void {
    const network = this.network;
    const candidate = candidateOf(statement);
    if (!isOn(statement)) this.credit(candidate);
    else {
      for (let at = network.rivalStarts[candidate]; at < network.firstOutsideRival(candidate); at++)
        this.credit(network.rivals[at]);
    }
  }

  /** Lists the finds that are wanted, best first and otherwise as they were found. */
  listWanted(list: Vector<i32>): void {
    const finds = this.finds;
    list.length = 0;
    for (let index = 0; index < finds.length; index++) {
      const rank = finds[index].rank;
      if (this.forEachCandidate ? finds[index].wins === 0 : rank !== this.bestRank) continue;
      list.push(index);
      let at = list.length - 1;
      for (; at > 0 && finds[list[at - 1]].rank > rank; at--) list.items[at] = list[at - 1];
      list.items[at] = index;
    }
  }
}
