/** The flags that show the textbook search of either puzzle. */
import { InputError } from '../runtime/errors.ts';

export interface TextbookFlags {
  readonly engine?: 'fast' | 'reference';
  readonly trace?: boolean;
  readonly tree?: string;
  readonly depth?: number;
}

export function checkTextbookFlags({ engine, trace, tree, depth }: TextbookFlags): void {
  if (depth !== undefined && !trace && tree === undefined)
    throw new InputError('--depth needs --tree or --trace');
  if (tree !== undefined && engine === 'fast') {
    throw new InputError('--tree shows the reference engine, not --engine fast');
  }
}
