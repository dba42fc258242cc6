import { InputError } from '../runtime/errors.ts';
import type { Panel } from '../sudoku/draw/figure.ts';
import { withCommas } from '../text/wording.ts';
import type { Output } from './output.ts';

/** A picture is one document, so it cannot stream. */
const MOST_PANELS = 1000;

export function checkPanelCount(count: number): void {
  if (count <= MOST_PANELS) return;
  throw new InputError(`one picture holds at most ${withCommas(MOST_PANELS)} boards; "print" makes a book`);
}

/** Writes the panels, if there are any, as one SVG document. */
export async function writePicture(panels: readonly Panel[], output: Output): Promise<void> {
  if (panels.length === 0) return;
  const { sheetSvg } = await import('../sudoku/draw/figure.ts');
  await output.write(`${sheetSvg(panels)}\n`);
}
