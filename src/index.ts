export type { BookWording } from './draw/book/design.ts';
export type { TreePicture } from './draw/tree/picture.ts';
export {
  type AllQueensCheck,
  type CheckQueensOptions,
  checkAllQueens,
  checkQueens,
  checkQueensText,
} from './queens/commands/check/api.ts';
export { mergeQueensShards } from './queens/commands/merge/api.ts';
export {
  type QueensConstraints,
  type RenderQueensOptions,
  readQueensBoard,
  renderQueens,
  type SolveQueensOptions,
  solveQueens,
} from './queens/commands/solve/api.ts';
export {
  type CountQueensOptions,
  type CountRunOptions,
  type CountShardOptions,
  countQueens,
  countQueensClasses,
  countQueensShard,
} from './queens/count/api.ts';
export type { ShardRecord } from './queens/count/record.ts';
export type { CountProgress } from './queens/count/run.ts';
export type { ClassCount } from './queens/count/tally.ts';
export type { QueensCheck, QueensFault } from './queens/engines/check.ts';
export type { Placement, QueensBoard, Square } from './queens/model/board.ts';
export { drawQueensTree, type QueensTreeOptions } from './queens/watch/api.ts';
export { type ExplainRegionsOptions, explainRegionBoard } from './regions/commands/explain/api.ts';
export { type GenerateRegionsOptions, generateRegionBoards } from './regions/commands/generate/api.ts';
export { type HintRegionsOptions, hintRegionBoard } from './regions/commands/hint/api.ts';
export { printRegionBoards } from './regions/commands/print/api.ts';
export {
  listRegionSolutions,
  type SolveRegionsOptions,
  solveRegionBoard,
  solveRegionBoards,
} from './regions/commands/solve/api.ts';
export { renderRegionBoard } from './regions/draw/api.ts';
export type {
  GeneratedRegions,
  RegionsExplanation,
  RegionsHint,
  RegionsInput,
  RegionsResult,
  RegionsSource,
  RegionsStep,
} from './regions/output/types.ts';
export { InputError, TimeoutError } from './runtime/errors.ts';
export type { Verdict } from './runtime/verdict.ts';
export {
  findSudokuCandidates,
  findSudokusCandidates,
  type SudokuCandidates,
  type SudokuCandidatesOptions,
} from './sudoku/commands/candidates/api.ts';
export {
  type CanonicalSudokuOptions,
  canonicalizeSudoku,
  canonicalizeSudokus,
  type SudokuCanonical,
} from './sudoku/commands/canonical/api.ts';
export {
  type ExplainSudokuOptions,
  type ExplainSudokusAsHtmlOptions,
  explainSudoku,
  explainSudokusAsHtml,
  type SudokuExplanation,
} from './sudoku/commands/explain/api.ts';
export { type FilterSudokuOptions, filterSudokus } from './sudoku/commands/filter/api.ts';
export { type GeneratedSudoku, generateSudokus } from './sudoku/commands/generate/api.ts';
export type { SudokuKind } from './sudoku/commands/generate/kinds.ts';
export type { GenerateSudokuOptions } from './sudoku/commands/generate/request.ts';
export { type HintSudokuOptions, hintSudoku, type SudokuHint } from './sudoku/commands/hint/api.ts';
export {
  type InspectSudokuOptions,
  inspectSudoku,
  type SudokuPosition,
} from './sudoku/commands/inspect/api.ts';
export {
  type LearnSudokuOptions,
  learnSudoku,
  listSudokuTechniques,
  type SudokuLesson,
  type SudokuTechnique,
} from './sudoku/commands/learn/api.ts';
export {
  type MinimizedSudoku,
  type MinimizeSudokuOptions,
  minimizeSudoku,
  minimizeSudokus,
} from './sudoku/commands/minimize/api.ts';
export { type PrintSudokuOptions, printSudokus } from './sudoku/commands/print/api.ts';
export {
  type RateSudokuOptions,
  rateSudoku,
  rateSudokus,
  type SudokuRating,
} from './sudoku/commands/rate/api.ts';
export { type ShowSudokuOptions, showSudoku } from './sudoku/commands/show/api.ts';
export {
  type ShuffledSudoku,
  type ShuffleSudokuOptions,
  shuffleSudoku,
  shuffleSudokus,
} from './sudoku/commands/shuffle/api.ts';
export {
  type ListSudokuOptions,
  listSudokuSolutions,
  type SolveSudokuOptions,
  solveSudoku,
  solveSudokus,
} from './sudoku/commands/solve/api.ts';
export type { SudokuConstraint } from './sudoku/constraints/index.ts';
export type { SudokuInput, SudokuSource } from './sudoku/input/options.ts';
export type { Level } from './sudoku/logic/catalogue.ts';
export type { AnyTechnique as TechniqueName, PlayerTechnique } from './sudoku/logic/player/catalogue.ts';
export type { SudokuListing, SudokuPuzzle, SudokuResult } from './sudoku/output/types.ts';
export type { TutorStyle } from './sudoku/tutor/moment.ts';
export type { SudokuStep } from './sudoku/tutor/types.ts';
export {
  type CompareStrategiesOptions,
  compareStrategies,
  drawSudokuTree,
  type SudokuTreeOptions,
} from './sudoku/watch/api.ts';
export type { StrategySaving } from './sudoku/watch/savings.ts';
export type { QueensStep } from './textbook/queens.ts';
