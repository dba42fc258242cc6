/** `#expressions` in a browser. Their parser would make a page with only the core half as large again. */
import { InputError } from '../../../runtime/errors.ts';
import type { CustomMeaning } from './meaning.late.ts';

let provided: (() => CustomMeaning) | undefined;

export function provideExpressions(meaning: () => CustomMeaning): void {
  provided = meaning;
}

export function customMeaning(): CustomMeaning {
  if (!provided) throw new InputError("in a browser, import 'solve-puzzles/expressions'");
  return provided();
}
