import { create, Records, Vector } from './lists';
import { Network } from './network';
import { addSupport, fingerprint, proof, supports } from './proof';

/** A pattern or an inner chain that holds under an assumption, once its *premises* are off. */
@unmanaged
class Lemma {
  /** What it adds to the size of a chain that uses it. A pattern adds nothing. */
  size: i32;
  fingerprint: u64;
  /** Where its proof, its supports and its premises lie in `Lemmas.data`, one after the other. */
  proofStart: i32;
  supportStart: i32;
  premiseStart: i32;
  end: i32;
}

/** A search needs only the sizes and premises of its lemmas, and their proofs could fill hundreds of megabytes. */
let keepsProofs = false;

export function keepProofs(keeps: bool): void {
  keepsProofs = keeps;
}

/** The lemmas of all the assumptions of one search. */
@unmanaged
export class Lemmas {
  list: Records<Lemma>;
  data: Vector<i32>;

  static empty(): Lemmas {
    const lemmas = create<Lemmas>();
    lemmas.list = Records.empty<Lemma>();
    lemmas.data = create<Vector<i32>>();
    return lemmas;
  }

  clear(): void {
    this.list.length = 0;
    this.data.length = 0;
  }

  /** Keeps the proof that has just been written, and returns its index. */
  add(size: i32, premises: Vector<i32>): i32 {
    const data = this.data;
    const lemma = this.list.add();
    lemma.size = size;
    lemma.fingerprint = fingerprint;
    lemma.proofStart = data.length;
    if (keepsProofs) data.append(proof, 0, proof.length);
    lemma.supportStart = data.length;
    data.append(supports, 0, supports.length);
    lemma.premiseStart = data.length;
    data.append(premises, 0, premises.length);
    lemma.end = data.length;
    return this.list.length - 1;
  }

  /** Makes a lemma part of the proof that is being written. */
  write(lemma: Lemma, network: Network): void {
    const data = this.data;
    proof.push(lemma.end - lemma.premiseStart);
    for (let at = lemma.premiseStart; at < lemma.end; at++) proof.push(network.withId(data[at]));
    proof.append(data, lemma.proofStart, lemma.supportStart);
    for (let at = lemma.supportStart; at < lemma.premiseStart; at++) addSupport(data[at]);
  }
}
