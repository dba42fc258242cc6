/** Importing this lets a page with only `solve-puzzles/core` take custom constraints. All others take them anyway. */
import { customMeaning } from './sudoku/constraints/custom/meaning.late.ts';
import { provideExpressions } from './sudoku/constraints/custom/on-request.ts';

provideExpressions(customMeaning);
