import { InputError } from '../../runtime/errors.ts';
import type { PdfLibrary } from '../pdf-library.ts';
import { loadFile, packageFile } from './package-files.ts';

export function pdfLibrary(): PdfLibrary {
  const path = packageFile('pdf/pdfkit.cjs');
  if (!path) {
    throw new InputError(
      'printing needs the fonts and the PDF writer in the solve-puzzles package: keep it out of the bundle (mark it as external)',
    );
  }
  return loadFile<{ library: PdfLibrary }>(path).library;
}
