/** `solve sudoku play`: finds the puzzle, joins the keys, the state and the screen, and saves the position. */

import { writeSync } from 'node:fs';
import { isStandardInput } from '../../../cli/input.ts';
import { isGzipName } from '../../../cli/output.ts';
import { OutputFile } from '../../../cli/output-file.ts';
import { puzzleSources } from '../../../cli/sources.ts';
import { raiseStatus, Status } from '../../../cli/status.ts';
import {
  canRedraw,
  clearStatusLine,
  isTerminal,
  note,
  STDERR,
  STDIN,
  STDOUT,
  showStatusLine,
  tell,
} from '../../../cli/terminal.ts';
import { coloursFor } from '../../../draw/colours.ts';
import { pictureRemarks, placeOf } from '../../../pipeline/batch.ts';
import { readBatches } from '../../../pipeline/stream.ts';
import { Fault, InputError, orFault } from '../../../runtime/errors.ts';
import { finishInTurns } from '../../../runtime/pausable.ts';
import { jsonLine } from '../../../text/record-lines.ts';
import { capitalised } from '../../../text/wording.ts';
import { itemsOf } from '../../batch.ts';
import { constraintsOf } from '../../constraints/index.ts';
import { exportPuzzle } from '../../formats/write.late.ts';
import { sudoku } from '../../game.ts';
import { progressField } from '../../input/saved-game.ts';
import type { Level } from '../../logic/catalogue.ts';
import { boxedLayout, formatBox, isClassic, type Layout } from '../../model/layout.ts';
import type { GameProgress } from '../../model/progress.ts';
import { type Grid, type Puzzle, puzzleOf } from '../../model/puzzle.ts';
import { byline, setterLines } from '../../output/description.ts';
import { puzzleRecord } from '../../output/record.ts';
import type { PuzzleFlags } from '../flags.ts';
import { generateBatches } from '../generate/batches.ts';
import { KIND_NAMES, PUZZLE_KINDS, type PuzzleKind, type SudokuKind } from '../generate/kinds.ts';
import { type GenerateSudokuOptions, requestsOf } from '../generate/request.ts';
import { paletteOf } from './canvas.ts';
import { FullScreen, findScreen } from './full-screen.ts';
import { commandFor, type KeyCommand } from './keys.ts';
import { screenLines } from './screen.ts';
import { isSolved, openGame, type PlayState, startState } from './state.ts';
import { update } from './update.ts';

export interface PlayFlags extends PuzzleFlags {
  readonly difficulty?: readonly Level[];
  readonly kind?: readonly SudokuKind[];
  readonly seed?: number;
}

export async function playAction(input: string | undefined, flags: PlayFlags): Promise<void> {
  const { size, box, rules, kind, difficulty, seed } = flags;
  const isNew = (difficulty ?? kind ?? seed) !== undefined;
  if (isNew && input !== undefined)
    throw new InputError('--difficulty, --kind and --seed make a new puzzle, so give none');
  const screen = findScreen();
  if (isNew) {
    const game = newGame({ size, box: box && formatBox(box), rules, kind, difficulty, seed });
    return play(await awaited(game, 'making a puzzle'), screen, flags);
  }
  if (input !== undefined || !isTerminal(STDIN))
    return play(await readGame(input ?? '-', flags), screen, flags);
  const layout = boxedLayout(size ?? (box ? box.rows * box.columns : 9), box, rules);
  return play(startState(puzzleOf(layout, new Uint8Array(layout.size ** 2))), screen, flags);
}

/** Opens a game that another command has made, with a word to the player. */
export function playFrom(
  { puzzle, progress, solution }: { puzzle: Puzzle; progress: GameProgress; solution: Grid },
  notice: string,
  output?: string,
): Promise<void> {
  return play({ ...startState(puzzle, progress, solution), notice }, findScreen(), { output });
}

/** After this long without a board, the player is told why. */
const PATIENCE_MS = 500;

async function awaited(game: Promise<PlayState>, work: string): Promise<PlayState> {
  const say = (): unknown => canRedraw(STDERR) && showStatusLine(`solve: ${work}; Ctrl-C gives up`);
  const timer = setTimeout(say, PATIENCE_MS);
  try {
    return await game;
  } finally {
    clearTimeout(timer);
    clearStatusLine();
  }
}

async function readGame(input: string, flags: PlayFlags): Promise<PlayState> {
  const sources = puzzleSources(sudoku, isStandardInput(input) ? [] : [input]);
  for await (const batch of readBatches(sudoku, sources, { reading: flags })) {
    const [item] = itemsOf(batch);
    const { entry } = item;
    if (entry.kind === 'invalid') throw new InputError(`${placeOf(item)}: ${entry.message}`);
    for (const text of pictureRemarks(entry)) note(`${placeOf(item)}: ${text}`);
    const game = finishInTurns(openGame(entry.puzzle, entry.progress));
    const state = await awaited(game, 'checking that the puzzle has one solution');
    const notice = item.alone
      ? (entry.picture?.remarks.map(capitalised).join('. ') ?? greeting(entry.puzzle))
      : 'This is the first of several puzzles in the input.';
    return notice ? { notice, ...state } : state;
  }
  throw new InputError(`found no puzzle in ${sources[0].name}`);
}

/** The title and the setter's rules stand beside the board until the first key. */
const greeting = (puzzle: Puzzle): string => [byline(puzzle) ?? [], setterLines(puzzle)].flat().join('\n');

async function newGame(options: GenerateSudokuOptions): Promise<PlayState> {
  const [request] = requestsOf(options);
  for await (const { puzzles } of generateBatches(request, 1, { threads: 1 })) {
    if (puzzles.length === 0) continue;
    const [{ layout = request.layout, clues, solution }] = puzzles;
    return startState(puzzleOf(layout, clues), undefined, solution);
  }
  throw new Error('the generator ended without a puzzle');
}

/** What to ask for to get another puzzle like one with this layout. Only a classic one has a level by default. */
export function optionsLike(layout: Layout, difficulty?: Level): GenerateSudokuOptions {
  const { size, box, rules, regions } = layout;
  const types = constraintsOf(layout).map(({ type }) => type);
  const isOfKind = (kind: PuzzleKind): boolean => kind.types.some((type) => types.includes(type));
  return {
    size,
    box: box && formatBox(box),
    rules,
    kind: KIND_NAMES.filter((name) => (name === 'jigsaw' ? regions : isOfKind(PUZZLE_KINDS[name]))),
    difficulty: difficulty ?? (isClassic(layout) ? 'easy' : undefined),
  };
}

function play(start: PlayState, descriptor: number, flags: PlayFlags): Promise<void> {
  let state = start;
  let isDrawDue = false;
  let isGenerating = false;
  let replaced = 0;
  const screen = new FullScreen(descriptor, {
    onKey(key) {
      const command = commandFor(key, state.puzzle.symbols);
      if (command) obey(command);
    },
    onDamage: drawSoon,
    onClose: () => save(state, flags.output),
  });
  const palette = paletteOf(coloursFor(true), screen.colour);

  /** Keys that come together, as in a paste, are drawn once. */
  function drawSoon(): void {
    if (isDrawDue) return;
    isDrawDue = true;
    setImmediate(() => {
      isDrawDue = false;
      screen.draw(screenLines(state, screen.size, palette));
    });
  }

  function obey(command: KeyCommand): void {
    switch (command.kind) {
      case 'quit':
        quit();
        break;
      case 'link': {
        const link = orFault(() => exportPuzzle(state.puzzle, 'sudokupad'));
        // The board would cut so long a line, and the ordinary screen keeps it whole for copying.
        if (link instanceof Fault) state = { ...state, notice: `${capitalised(link.message)}.` };
        else quit(link);
        break;
      }
      case 'interrupt':
        // Raw mode turns Ctrl-C into a key.
        process.emit('SIGINT', 'SIGINT');
        break;
      case 'suspend':
        screen.suspend();
        break;
      case 'new':
        if (!isGenerating) void replacePuzzle();
        break;
      case 'redraw':
        break;
      default:
        if (isGenerating) break;
        if (command.kind === 'hint' && !state.hint)
          screen.interruptibly(() => {
            state = update(state, command);
          });
        else state = update(state, command);
    }
    drawSoon();
  }

  function quit(link?: string): void {
    screen.close();
    if (link) tell(`solve: the puzzle in SudokuPad, without your digits and marks:\n${link}`);
    // The generator may still be running.
    process.exit();
  }

  async function replacePuzzle(): Promise<void> {
    const { layout, clues } = state.puzzle;
    if (!isSolved(state) && (state.solution || clues.some((clue) => clue !== 0))) {
      state = {
        ...state,
        notice: 'A new puzzle would lose this one. Solve it, or press q to keep its position.',
      };
      return;
    }
    isGenerating = true;
    state = { ...state, notice: 'Making a puzzle…' };
    try {
      const { difficulty } = flags;
      state = await newGame(optionsLike(layout, difficulty?.[++replaced % difficulty.length]));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      state = { ...state, notice: `No new puzzle: ${error.message}.` };
    }
    isGenerating = false;
    drawSoon();
  }

  drawSoon();
  // The game ends with the process.
  return new Promise(() => {});
}

/** It runs as the process ends, so it cannot wait for a stream. If the file fails, the position is printed. */
function save({ puzzle, progress, solution }: PlayState, path: string | undefined): void {
  // An empty board is no position, and must not replace a saved one.
  if (
    !puzzle.clues.some((clue) => clue !== 0) &&
    !solution &&
    puzzle.layout.cages.length + puzzle.layout.constraints.length === 0
  )
    return;
  const text = savedGameText(puzzle, progress);
  if (path !== undefined && path !== '-') {
    try {
      const file = new OutputFile(path);
      void file.write(isGzipName(path) ? process.getBuiltinModule('node:zlib').gzipSync(text) : text);
      file.commit();
      note(`saved the position; "solve sudoku play ${path} -o ${path}" goes on with it`);
      return;
    } catch (error) {
      note((error as Error).message);
      raiseStatus(Status.badInput);
    }
  }
  try {
    if (isTerminal(STDOUT)) note('your position; "play" and "hint" read it from a file or in single quotes');
    writeSync(STDOUT, text);
  } catch {
    // The terminal or the pipe has gone, and there is nowhere left to say so.
  }
}

/** The puzzle's JSON on one line, with whatever the player has written. */
export const savedGameText = (puzzle: Puzzle, progress: GameProgress): string =>
  jsonLine({ ...puzzleRecord(puzzle), unread: puzzle.unread, ...progressField(puzzle, progress) });
