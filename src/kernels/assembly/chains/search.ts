import { Table } from '../shared/memory';
import { findAlternating, writeAlternating } from './alternating';
import { offerCases, offerContradiction, writeForcing } from './cases';
import { Findings } from './findings';
import { checkDeadline } from './host';
import { cellCount, cellOf, digitOf, membershipStarts, memberships } from './layout';
import { create, Vector } from './lists';
import { Form, innerMethod, Method, MOST_DEPTHS } from './methods';
import { Network, off, on } from './network';
import { applyPatterns } from './patterns';
import { supports } from './proof';
import { Propagation } from './propagation';
import { sizeOf } from './ranks';
import { anyEmptied, anyRefuted, isEmptied, screen } from './screen';

const ALL_DIGITS = -1;
const PATTERN_FORMS = Form.XWing - Form.Intersection + 1;

/** A search of one grid by one method. A nested method runs an inner search on the grid that an assumption leaves. */
@unmanaged
export class ChainSearch {
  network: Network;
  /** The finds that are wanted, best first. */
  wanted: Vector<i32>;
  private method: Method;
  private findings: Findings;
  private propagation: Propagation;
  private inner: ChainSearch;
  private premises: Vector<i32>;
  /** For each form of pattern, how much of the trail has been searched for it. */
  private patternsSeen: Table<i32>;

  static empty(depth: i32): ChainSearch {
    const search = create<ChainSearch>();
    search.network = Network.empty();
    search.wanted = create<Vector<i32>>();
    search.findings = Findings.empty(search.network, depth > 0);
    search.propagation = Propagation.empty(search.network);
    search.premises = create<Vector<i32>>();
    search.patternsSeen = Table.ofZeros<i32>(PATTERN_FORMS);
    if (depth + 1 < MOST_DEPTHS) search.inner = ChainSearch.empty(depth + 1);
    return search;
  }

  /** Supposes only some digits, as a mask. The network must have been built, and screened for a method that is not dynamic. */
  run(method: Method, digits: i32): void {
    this.method = method;
    this.findings.clear();
    if (method === Method.Alternating) findAlternating(this.network, this.findings);
    else this.findForcing(digits);
    this.findings.listWanted(this.wanted);
  }

  writeProof(index: i32): void {
    const find = this.findings.finds[index];
    if (this.method === Method.Alternating) writeAlternating(find);
    else writeForcing(this.propagation, this.method, find);
  }

  /** Follows the assumptions of a find afresh, and no others, for a caller that now keeps the proofs of lemmas. */
  followAgain(index: i32): void {
    if (this.method < Method.Patterns) return;
    const find = this.findings.finds[index];
    this.propagation.reset(this.method);
    if (find.form === Form.Contradiction) this.follow(find.subject);
    else if (find.form === Form.Double) {
      this.follow(on(find.subject));
      this.follow(off(find.subject));
    } else this.followMembers(find.subject);
  }

  private findForcing(digits: i32): void {
    const grid = this.network.grid;
    const fewest = this.method === Method.Static ? 3 : 2;
    this.propagation.reset(this.method);
    for (let cell = 0; cell < cellCount; cell++) {
      if (popcnt(grid[cell]) < fewest) continue;
      checkDeadline();
      for (let rest = grid[cell] & digits; rest !== 0; rest &= rest - 1)
        this.tryCandidate(this.network.member(cell, rest));
      if (this.method !== Method.Nishio) this.tryGroup(Form.Cell, cell);
    }
  }

  private tryCandidate(candidate: i32): void {
    const network = this.network;
    const cell = cellOf(network.ids[candidate]);
    if (this.method !== Method.Static) {
      this.tryContradiction(on(candidate));
      this.tryContradiction(off(candidate));
      if (this.method === Method.Nishio) return;
      if (popcnt(network.grid[cell]) > 2) offerCases(this.propagation, this.findings, Form.Double, candidate);
    }
    for (let at = membershipStarts[cell]; at < membershipStarts[cell + 1]; at++) {
      const group = memberships[at].firstGroup + digitOf(network.ids[candidate]);
      if (network.member(group, network.grid[group]) === candidate) this.tryGroup(Form.House, group);
    }
  }

  private tryContradiction(assumption: i32): void {
    this.follow(assumption);
    offerContradiction(this.propagation, this.findings, assumption);
  }

  private tryGroup(form: Form, group: i32): void {
    if (this.method === Method.Static && !isEmptied[group]) return;
    this.followMembers(group);
    offerCases(this.propagation, this.findings, form, group);
  }

  private followMembers(group: i32): void {
    for (let slots = this.network.grid[group]; slots !== 0; slots &= slots - 1)
      this.follow(on(this.network.member(group, slots)));
  }

  /** Whenever plain inference runs dry, the simplest kind of lemma that removes anything gives all that it can. */
  private follow(assumption: i32): void {
    const propagation = this.propagation;
    if (propagation.hasFollowed(assumption)) return;
    propagation.assume(assumption);
    for (let at = 0; at < PATTERN_FORMS; at++) this.patternsSeen[at] = propagation.starts[assumption];
    while (propagation.drawConsequences() && this.method >= Method.Patterns) {
      if (this.applySimplestPatterns()) continue;
      if (this.method === Method.Patterns || !this.applyInnerChains()) break;
    }
  }

  /** Both of these tell whether they have put anything off. */
  private applySimplestPatterns(): bool {
    const trail = this.propagation.trail;
    const length = trail.length;
    for (let at = 0; at < PATTERN_FORMS && trail.length === length; at++) {
      applyPatterns(this.propagation, Form.Intersection + at, this.patternsSeen[at]);
      this.patternsSeen[at] = length;
    }
    return trail.length > length;
  }

  private applyInnerChains(): bool {
    const inner = this.inner;
    let method = innerMethod(this.method);
    if (method <= Method.Static) {
      screen(this.network, this.propagation.working, method === Method.Static);
      if (anyRefuted) method = Method.Alternating;
      else if (!anyEmptied) return false;
    }
    inner.network.build(this.propagation.working);
    inner.run(method, ALL_DIGITS);
    for (let at = 0; at < inner.wanted.length; at++) this.applyInnerChain(inner.wanted[at]);
    return inner.wanted.length > 0;
  }

  /** Its premises are the candidates that the assumption has taken from the groups that it relies on. */
  private applyInnerChain(index: i32): void {
    const network = this.network;
    const inner = this.inner;
    inner.writeProof(index);
    this.premises.length = 0;
    for (let at = 0; at < supports.length; at++) {
      const group = supports[at];
      for (let gone = network.grid[group] & ~inner.network.grid[group]; gone !== 0; gone &= gone - 1)
        this.premises.push(off(network.member(group, gone)));
    }
    const lemma = this.propagation.lemmas.add(sizeOf(inner.findings.finds[index].rank), this.premises);
    for (let candidate = 0; candidate < inner.network.count; candidate++) {
      if (inner.findings.winners[candidate] === index)
        this.propagation.putOff(network.numbers[inner.network.ids[candidate]], lemma);
    }
  }
}
