import { regionsManuscript } from '../../jobs/regions/manuscript.ts';
import { writeBook } from '../book-action.ts';
import type { BookFlags } from '../book-options.ts';
import type { CommonFlags } from '../options.ts';
import { puzzleSources } from '../puzzle-sources.ts';
import { BOARD_ARGUMENTS } from './regions-run.ts';

export const printRegionsAction = (inputs: string[], flags: BookFlags & CommonFlags): Promise<void> =>
  writeBook(regionsManuscript(puzzleSources(inputs, BOARD_ARGUMENTS), flags), flags);
