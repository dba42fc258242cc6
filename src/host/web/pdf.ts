import { InputError } from '../../runtime/errors.ts';
import type { PdfLibrary } from '../pdf-library.ts';

export function pdfLibrary(): PdfLibrary {
  throw new InputError("printing a PDF needs Node; in a browser, use showSudoku with format: 'svg'");
}
