import type { Check } from '../../pipeline/checks.ts';
import { listed } from '../../text/wording.ts';
import { TEXTBOOK_STRATEGIES, type TextbookStrategy } from '../../textbook/sudoku/pass-names.ts';

export interface StrategiesOption {
  /** The strategies that the textbook algorithm uses: by default all three, and for `[]` none. */
  readonly strategies?: readonly TextbookStrategy[];
}

export const STRATEGIES_CHECK: Readonly<Record<keyof StrategiesOption, Check>> = {
  strategies: (value) =>
    Array.isArray(value) && value.every((name) => TEXTBOOK_STRATEGIES.includes(name))
      ? undefined
      : `an array of any of ${listed(TEXTBOOK_STRATEGIES)}`,
};
