/**
 * States sums so that the kernel knows which of their cells differ: three cells of a box come to at least 6, not 3.
 * Such a group becomes a cage, with a variable for its total, and the sum adds up those variables.
 */

import { MAX_VALUES } from '../../../kernels/general.ts';
import { InputError } from '../../../runtime/errors.ts';
import { greatestTotal, leastTotal, setsWithTotal } from '../../constraints/digit-sets.ts';
import type { Cells } from '../../model/cells.ts';
import type { Equation, ModelBuilder } from './builder.ts';
import { groupKey, labelByTotal } from './groups.ts';

/** Cells that differ, or one variable, with their coefficient. */
interface GroupTerm {
  readonly group: Cells;
  readonly coefficient: number;
}

/** An equation whose variables are divided into groups. */
export interface GroupSum {
  readonly terms: readonly GroupTerm[];
  readonly total: number;
}

/** A group's total: the `offset`, plus the value of the `variable` if it has one. */
interface Total {
  readonly offset: number;
  readonly variable?: number;
}

export class SumEncoder {
  private readonly totals = new Map<string, Total>();

  constructor(private readonly model: ModelBuilder) {}

  /** Equations that give the groups one total. They share a single cell, a new variable, or else the shortest group. */
  equate(groups: readonly Cells[]): Equation[] {
    const { differences, kernel } = this.model;
    const [shortest, ...others] = groups.toSorted((a, b) => a.length - b.length);
    const equation = (cells: Cells, subtracted: Cells, total: number): Equation => ({
      variables: [...cells, ...subtracted],
      coefficients: [...cells.map(() => 1), ...subtracted.map(() => -1)],
      total,
    });
    if (shortest.length > 1 && groups.every((cells) => new Set(cells).size === cells.length)) {
      const bounds = groups.map((cells) =>
        this.boundsOf(differences.groupsOf(cells).map((group) => ({ group, coefficient: 1 }))),
      );
      const least = Math.max(...bounds.map(([low]) => low));
      const valueCount = Math.min(...bounds.map(([, high]) => high)) - least + 1;
      if (valueCount > 0 && valueCount <= MAX_VALUES) {
        const total = kernel.addVariable(valueCount);
        return groups.map((cells) => equation(cells, [total], least - 1));
      }
    }
    return others.map((cells) => equation(cells, shortest, 0));
  }

  /** The groups of an `implied` equation get no new variables, which would cost more than they give. */
  add(equation: Equation, implied = false): void {
    this.addGrouped({ terms: this.termsOf(equation), total: equation.total }, implied);
  }

  addGrouped(sum: GroupSum, implied = false): void {
    const { terms, total } = this.substitute(sum);
    if (terms.length === 0) {
      if (total !== 0) this.model.contradict();
    } else if (!this.addAsCage(terms, total)) {
      if (!implied) for (const term of terms) this.addTotalVariable(term, terms, total);
      this.addLinear(implied ? { terms, total } : this.substitute({ terms, total }));
    }
  }

  /** Puts the totals that are known in the place of their groups. */
  private substitute(sum: GroupSum): GroupSum {
    const terms: GroupTerm[] = [];
    const variables: number[] = [];
    const coefficients: number[] = [];
    let { total } = sum;
    for (const term of sum.terms) {
      const known =
        term.group.length > 1
          ? this.totals.get(groupKey(term.group))
          : { offset: 0, variable: term.group[0] };
      if (known) total -= term.coefficient * known.offset;
      else terms.push(term);
      if (known?.variable === undefined) continue;
      variables.push(known.variable);
      coefficients.push(term.coefficient);
    }
    for (const [variable, coefficient] of merge(variables, coefficients))
      terms.push({ group: [variable], coefficient });
    return { terms, total };
  }

  private termsOf({ variables, coefficients }: Equation): GroupTerm[] {
    const terms: GroupTerm[] = [];
    const cellsByCoefficient = new Map<number, number[]>();
    for (const [variable, coefficient] of merge(variables, coefficients)) {
      if (variable >= this.model.size ** 2) terms.push({ group: [variable], coefficient });
      else if (!cellsByCoefficient.get(coefficient)?.push(variable))
        cellsByCoefficient.set(coefficient, [variable]);
    }
    for (const [coefficient, cells] of cellsByCoefficient) {
      for (const group of this.model.differences.groupsOf(cells)) terms.push({ group, coefficient });
    }
    return terms;
  }

  /** One group, alone or equal to one variable, needs nothing but a cage. */
  private addAsCage([{ group, coefficient }, other, ...rest]: readonly GroupTerm[], total: number): boolean {
    const offset = total / coefficient;
    if (group.length === 1 || rest.length > 0 || !Number.isInteger(offset)) return false;
    if (other) {
      const [variable] = other.group;
      const isLabel =
        other.group.length === 1 && other.coefficient === -coefficient && !group.includes(variable);
      return (
        isLabel && this.addLabelledCage(group, offset, this.model.kernel.valueCountOf(variable), variable)
      );
    }
    const sets = setsWithTotal(this.model.size, group.length, offset);
    if (!sets) return false;
    if (sets.length === 0) this.model.contradict();
    else if (group.length < this.model.size) this.model.addCage(group, sets);
    this.totals.set(groupKey(group), { offset });
    return true;
  }

  private addLabelledCage(group: Cells, offset: number, valueCount: number, label?: number): boolean {
    const { kernel, size } = this.model;
    const data = labelByTotal(size, group.length, offset + 1, valueCount);
    if (!data) return false;
    const variable = label ?? kernel.addVariable(valueCount);
    kernel.add('cage', [...group, variable], data);
    this.totals.set(groupKey(group), { offset, variable });
    return true;
  }

  /** Gives a group a variable for the totals that the other terms leave it, if there are few enough. */
  private addTotalVariable(term: GroupTerm, terms: readonly GroupTerm[], total: number): void {
    const { group, coefficient } = term;
    if (group.length === 1 || this.totals.has(groupKey(group))) return;
    const limits = this.boundsOf(terms.filter((other) => other !== term)).map(
      (rest) => (total - rest) / coefficient,
    );
    const least = Math.max(leastTotal(group.length), Math.ceil(Math.min(...limits)));
    const valueCount =
      Math.min(greatestTotal(group.length, this.model.size), Math.floor(Math.max(...limits))) - least + 1;
    if (valueCount <= 0) this.model.contradict();
    else if (valueCount === 1) this.addAsCage([term], least * coefficient);
    else if (valueCount <= MAX_VALUES) this.addLabelledCage(group, least - 1, valueCount);
  }

  private addLinear({ terms, total }: GroupSum): void {
    const merged = merge(
      terms.flatMap(({ group }) => group),
      terms.flatMap(({ group, coefficient }) => group.map(() => coefficient)),
    );
    const coefficients = [...merged.values()];
    const magnitude = coefficients.reduce(
      (sum, coefficient) => sum + Math.abs(coefficient) * MAX_VALUES,
      Math.abs(total),
    );
    if (!Number.isSafeInteger(magnitude)) throw new InputError('a sum is too large to be worked out exactly');
    // The kernel counts values from 0.
    const rest = coefficients.reduce((left, coefficient) => left - coefficient, total);
    if (merged.size > 0)
      this.model.kernel.add('sum', [...merged.keys()], [rest, ...coefficients].flatMap(inTwoWords));
    else if (rest !== 0) this.model.contradict();
  }

  private boundsOf(terms: readonly GroupTerm[]): [least: number, most: number] {
    let least = 0;
    let most = 0;
    for (const { group, coefficient } of terms) {
      const low = coefficient * leastTotal(group.length);
      const high =
        coefficient *
        (group.length > 1
          ? greatestTotal(group.length, this.model.size)
          : this.model.kernel.valueCountOf(group[0]));
      least += Math.min(low, high);
      most += Math.max(low, high);
    }
    return [least, most];
  }
}

/** Each variable once, with its coefficients added up, unless they cancel. */
export function merge(variables: readonly number[], coefficients: readonly number[]): Map<number, number> {
  const merged = new Map<number, number>();
  for (let at = 0; at < variables.length; at++) {
    const coefficient = (merged.get(variables[at]) ?? 0) + coefficients[at];
    if (coefficient === 0) merged.delete(variables[at]);
    else merged.set(variables[at], coefficient);
  }
  return merged;
}

const inTwoWords = (value: number): number[] => [value | 0, Math.floor(value / 2 ** 32)];
