/** `--format svg`, which sets the figures of all results side by side. */

import type { Figure } from '../draw/sheet.ts';
import { InputError } from '../runtime/errors.ts';
import { withCommas } from '../text/wording.ts';
import type { Output } from './output.ts';

/** An SVG is one document, so it cannot stream. */
const MOST_FIGURES = 1000;

export function checkFigureCount(count: number): void {
  if (count <= MOST_FIGURES) return;
  throw new InputError(`one picture holds at most ${withCommas(MOST_FIGURES)} boards; "print" makes a book`);
}

/** Writes the figures, if there are any, as one SVG document. */
export async function writeFigures(figures: readonly Figure[], output: Output): Promise<void> {
  if (figures.length === 0) return;
  const { figuresSvg } = await import('../draw/sheet.ts');
  await output.write(`${figuresSvg(figures)}\n`);
}
