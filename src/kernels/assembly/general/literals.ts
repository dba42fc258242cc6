/** A literal says that a variable takes one of some values. It is false once all of them are removed. */
import { allocate } from '../shared/memory';
import { domains } from './trail';

@unmanaged
export class Literal {
  variable: i32;
  values: u32;

  // @inline
  get isFalse(): bool {
    return (domains[this.variable] & this.values) === 0;
  }

  // @inline
  get isTrue(): bool {
    return (domains[this.variable] & ~this.values) === 0;
  }

  // @inline
  copyFrom(other: Literal): void {
    store<u64>(changetype<usize>(this), load<u64>(changetype<usize>(other)));
  }

  // @inline
  swapWith(other: Literal): void {
    const own = load<u64>(changetype<usize>(this));
    this.copyFrom(other);
    store<u64>(changetype<usize>(other), own);
  }
}

export const LITERAL_BYTES: i32 = offsetof<Literal>();

/** A length, followed in memory by that many literals. */
@unmanaged
export class Literals {
  length: i32;

  static withCapacity(capacity: i32): Literals {
    const literals = changetype<Literals>(allocate(offsetof<Literals>() + capacity * LITERAL_BYTES));
    literals.length = 0;
    return literals;
  }

  // @inline
  @operator('[]')
  get(index: i32): Literal {
    return changetype<Literal>(changetype<usize>(this) + offsetof<Literals>() + index * LITERAL_BYTES);
  }

  // @inline
  push(variable: i32, values: u32): void {
    const literal = this[this.length++];
    literal.variable = variable;
    literal.values = values;
  }

  /** Adds the values to the variable's literal, or a literal if it has none. */
  include(variable: i32, values: u32): void {
    let at = 0;
    while (at < this.length && this[at].variable !== variable) at++;
    if (at === this.length) this.push(variable, values);
    else this[at].values |= values;
  }
}
