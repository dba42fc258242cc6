export type { CountProgress } from './jobs/count-run.ts';
export {
  findSudokuCandidates,
  findSudokusCandidates,
  type SudokuCandidatesOptions,
} from './library/candidates.ts';
export { type CanonicalSudokuOptions, canonicalizeSudoku, canonicalizeSudokus } from './library/canonical.ts';
export {
  type CountQueensOptions,
  type CountRunOptions,
  type CountShardOptions,
  countQueens,
  countQueensClasses,
  countQueensShard,
  mergeQueensShards,
} from './library/count-queens.ts';
export { type ExplainSudokuOptions, explainSudoku, type SudokuExplanation } from './library/explain.ts';
export { type ExplainSudokusAsHtmlOptions, explainSudokusAsHtml } from './library/explain-html.ts';
export { type FilterSudokuOptions, filterSudokus } from './library/filter.ts';
export { type GeneratedSudoku, type GenerateSudokuOptions, generateSudokus } from './library/generate.ts';
export { type HintSudokuOptions, hintSudoku, type SudokuHint } from './library/hint.ts';
export { type InspectSudokuOptions, inspectSudoku } from './library/inspect.ts';
export { type MinimizeSudokuOptions, minimizeSudoku, minimizeSudokus } from './library/minimize.ts';
export { type PrintSudokuOptions, printSudokus } from './library/print.ts';
export {
  type CheckQueensOptions,
  checkQueens,
  checkQueensText,
  type QueensConstraints,
  type RenderQueensOptions,
  readQueensBoard,
  renderQueens,
  type SolveQueensOptions,
  solveQueens,
} from './library/queens.ts';
export { type RateSudokuOptions, rateSudoku, rateSudokus } from './library/rate.ts';
export type { SudokuInput } from './library/reading.ts';
export { printRegionBoards, renderRegionBoard } from './library/regions/draw.ts';
export { type GenerateRegionsOptions, generateRegionBoards } from './library/regions/generate.ts';
export type { RegionsInput, RegionsSource } from './library/regions/input-types.ts';
export {
  listRegionSolutions,
  type SolveRegionsOptions,
  solveRegionBoard,
  solveRegionBoards,
} from './library/regions/solve.ts';
export {
  type ExplainRegionsOptions,
  explainRegionBoard,
  type HintRegionsOptions,
  hintRegionBoard,
} from './library/regions/tutor.ts';
export { type ShowSudokuOptions, showSudoku } from './library/show.ts';
export { type ShuffleSudokuOptions, shuffleSudoku, shuffleSudokus } from './library/shuffle.ts';
export {
  type ListSudokuOptions,
  listSudokuSolutions,
  type SolveSudokuOptions,
  solveSudoku,
  solveSudokus,
} from './library/solve.ts';
export type { SudokuSource } from './library/source.ts';
export {
  type CompareStrategiesOptions,
  compareStrategies,
  drawQueensTree,
  drawSudokuTree,
  type QueensTreeOptions,
  type SudokuTreeOptions,
} from './library/textbook.ts';
export type { Square } from './queens/attacks.ts';
export type { Placement, QueensBoard } from './queens/board.ts';
export type { QueensCheck, QueensFault } from './queens/check.ts';
export type { ShardRecord } from './queens/count/record.ts';
export type { ClassCount } from './queens/count/tally.ts';
export type { QueensStep } from './queens/reference.ts';
export type {
  GeneratedRegions,
  RegionsExplanation,
  RegionsHint,
  RegionsResult,
  RegionsStep,
} from './queens/regions/records.ts';
export { InputError, TimeoutError } from './runtime/errors.ts';
export type { TreePicture } from './runtime/tree-picture.ts';
export type { Verdict } from './runtime/verdict.ts';
export type { SudokuConstraint } from './sudoku/constraints/index.ts';
export type { SudokuKind } from './sudoku/generate/kinds.ts';
export type { SudokuCandidates } from './sudoku/records/candidates.ts';
export type {
  MinimizedSudoku,
  ShuffledSudoku,
  SudokuCanonical,
  SudokuListing,
} from './sudoku/records/collections.ts';
export type { SudokuPosition } from './sudoku/records/position.ts';
export type { SudokuPuzzle } from './sudoku/records/puzzle.ts';
export type { SudokuRating } from './sudoku/records/rating.ts';
export type { SudokuResult } from './sudoku/records/result.ts';
export type { SudokuStep } from './sudoku/records/tutor.ts';
export type { StrategySaving } from './sudoku/reference/savings.ts';
export type { Level, TechniqueName } from './sudoku/techniques/catalogue.ts';
export type { PlayerTechnique } from './sudoku/techniques/player/catalogue.ts';
export type { TutorStyle } from './sudoku/tutor/style.ts';
