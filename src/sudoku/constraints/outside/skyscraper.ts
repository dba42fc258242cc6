import { DIGIT } from '../fields.ts';
import type { CellCondition, ConstraintKind, KindForPlayers } from '../kind.ts';
import { reasoningByDefinition } from '../reasoning/definition.ts';
import { skyscraperReasoning } from '../reasoning/skyscraper.ts';
import { cellsFrom, type OnSide, SIDE_FIELDS, sideMarks } from './side.ts';

export interface Skyscraper extends OnSide {
  readonly count: number;
}

export const isVisible = (digit: number, at: number, digits: readonly number[]): boolean =>
  digits.every((other, before) => before >= at || other < digit);

const conditionOf = (clue: Skyscraper, size: number): CellCondition => ({
  cells: cellsFrom(clue, size),
  holds: (digits) => digits.filter(isVisible).length === clue.count,
});

export const skyscraper: ConstraintKind<Skyscraper> = {
  name: 'skyscraper clue',
  fields: { ...SIDE_FIELDS, count: DIGIT },

  conditions: (clue, { size }) => [conditionOf(clue, size)],
  treatsDigitsAlike: () => false,

  /** A state is the number seen times 32, plus the tallest. Digits differ, so the tallest of `n` is at least `n`. */
  encode(clue, model) {
    model.automaton(cellsFrom(clue, model.size), {
      start: 0,
      next(state, digit, position) {
        const [seen, tallest] = [state >> 5, state & 31];
        if (digit === tallest || Math.max(digit, tallest) <= position) return undefined;
        if (digit < tallest) return state;
        return seen < clue.count ? 32 * (seen + 1) + digit : undefined;
      },
      accepts: (state) => state >> 5 === clue.count,
    });
  },
};

export const skyscraperForPlayers: KindForPlayers<Skyscraper> = {
  marks: (clue, { size }) => sideMarks(clue, size, clue.count, 'K'),
  sentence: () => 'a number outside counts the digits, from its side, that are greater than all before them',
  reasoning(clue, board) {
    const condition = conditionOf(clue, board.size);
    const title = `the skyscraper clue (${clue.count}) from ${board.name(condition.cells[0])}`;
    const rule = (): string => `${title} counts the digits that are greater than all before them`;
    const rest = reasoningByDefinition([condition], rule, board);
    return skyscraperReasoning(title, condition.cells, clue.count, rest, board);
  },
};
