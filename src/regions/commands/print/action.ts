import { writeBook } from '../../../cli/book-action.ts';
import type { BookFlags } from '../../../cli/book-options.ts';
import type { CommonFlags } from '../../../cli/options.ts';
import { puzzleSources } from '../../../cli/puzzle-sources.ts';
import { BOARD_ARGUMENTS } from '../run.ts';
import { regionsManuscript } from './manuscript.ts';

export const printRegionsAction = (inputs: string[], flags: BookFlags & CommonFlags): Promise<void> =>
  writeBook(regionsManuscript(puzzleSources(inputs, BOARD_ARGUMENTS), flags), flags);
