/** A constraint as `kernels/general.ts` writes it: this header, its variables, and then the data of its kind. */
import { List, Table } from '../shared/memory';

export enum Kind {
  AllDifferent,
  House,
  Cage,
  Subset,
  Sum,
  Automaton,
  Pair,
  Clause,
}

@unmanaged
export class Constraint {
  kind: Kind;
  /** Of its variables. */
  length: i32;
  dataLength: i32;
  /** Set by the kernel, for houses and cages: see `overlaps.ts`. */
  overlaps: List;

  // @inline
  static at(address: usize): Constraint {
    return changetype<Constraint>(address);
  }

  // @inline
  get address(): usize {
    return changetype<usize>(this);
  }

  // @inline
  get variables(): Table<i32> {
    return Table.at<i32>(this.address + offsetof<Constraint>());
  }

  // @inline
  get data(): Table<i32> {
    return Table.at<i32>(this.variables.addressOf(this.length));
  }

  // @inline
  get next(): Constraint {
    return Constraint.at(this.data.addressOf(this.dataLength));
  }

  /** Of a house or a cage. A cage has its label variable after its cells. */
  // @inline
  get cellCount(): i32 {
    return this.length - i32(this.kind === Kind.Cage);
  }
}
