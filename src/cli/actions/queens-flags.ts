import type { Square } from '../../queens/attacks.ts';
import type { QueensStep } from '../../queens/reference.ts';
import type { QueensFormat } from '../../render/queens/formats.ts';
import type { TextbookFlags } from '../textbook-flags.ts';
import type { CountFlags } from './queens-count.ts';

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
