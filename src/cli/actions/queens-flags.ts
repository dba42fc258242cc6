import type { Square } from '../../queens/attacks.ts';
import type { QueensFormat } from '../../render/queens/formats.ts';
import type { CountFlags } from './queens-count.ts';

export interface QueensFlags extends CountFlags {
  readonly format: QueensFormat;
  readonly one?: boolean;
  readonly seed?: number;
  readonly all?: boolean;
  readonly count?: boolean;
  readonly limit?: number;
  readonly place?: readonly Square[];
  readonly block?: readonly Square[];
  readonly from?: string;
  readonly engine?: 'fast' | 'reference';
  readonly trace?: boolean;
}
