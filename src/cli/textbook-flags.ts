/** The flags that show the textbook search of either puzzle. */

import { Option } from 'commander';
import { InputError } from '../runtime/errors.ts';
import { choiceOption, wholeNumber } from './options.ts';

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

export const engineOption = (): Option =>
  choiceOption('--engine <name>', 'fast by default; reference is the textbook algorithm', [
    'fast',
    'reference',
  ]);

export const traceOption = (): Option =>
  new Option('--trace', "print the reference engine's steps on standard error");

export const treeOption = (): Option =>
  new Option(
    '--tree <file>',
    'step through the textbook search in a .html page, or draw its tree in .svg or .dot',
  );

export const depthOption = (): Option =>
  new Option('--depth <d>', 'fold what lies deeper in --tree and --trace into counts').argParser(
    wholeNumber(0),
  );
