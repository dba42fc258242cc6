import type { TextbookFlags } from '../../../cli/textbook-flags.ts';
import type { QueensStep } from '../../../textbook/queens.ts';
import type { CountFlags } from '../../count/action.ts';
import type { Square } from '../../model/attacks.ts';
import type { QueensFormat } from '../../output/formats.ts';

export interface QueensFlags extends CountFlags, TextbookFlags {
  readonly format: QueensFormat;
  readonly one?: boolean;
  readonly seed?: number;
  readonly all?: boolean;
  readonly count?: boolean;
  readonly limit?: number;
  readonly place?: readonly Square[];
  readonly block?: readonly Square[];
  readonly from?: string;
  /** Not a flag: it hears the steps for `--tree`. */
  readonly onStep?: (step: QueensStep) => void;
}
