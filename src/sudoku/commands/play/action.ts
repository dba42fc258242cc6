/** `solve sudoku play`: finds the puzzle, joins the keys, the state and the screen, and saves the position. */

import { writeSync } from 'node:fs';
import type { SolveCommand } from '../../../cli/command.ts';
import { isStandardInput } from '../../../cli/input.ts';
import { isGzipName } from '../../../cli/output.ts';
import { OutputFile } from '../../../cli/output-file.ts';
import { puzzleSources } from '../../../cli/sources.ts';
import { raiseStatus, Status } from '../../../cli/status.ts';
import { isTerminal, note, STDIN, STDOUT } from '../../../cli/terminal.ts';
import { coloursFor } from '../../../draw/colours.ts';
import { placeOf } from '../../../pipeline/batch.ts';
import { readBatches } from '../../../pipeline/stream.ts';
import { InputError } from '../../../runtime/errors.ts';
import { jsonLine } from '../../../text/records.ts';
import { itemsOf } from '../../batch.ts';
import { sudoku } from '../../game.ts';
import type { Level } from '../../logic/catalogue.ts';
import { boxedLayout, formatBox, isClassic, type Layout } from '../../model/layout.ts';
import type { GameProgress } from '../../model/progress.ts';
import { defaultSymbols, gridText, marksText, type Puzzle } from '../../model/puzzle.ts';
import { puzzleRecord } from '../../output/record.ts';
import type { PuzzleFlags } from '../flags.ts';
import { generateBatches } from '../generate/batches.ts';
import { requestsOf } from '../generate/request.ts';
import { paletteOf } from './board.ts';
import { FullScreen, findScreen } from './full-screen.ts';
import { commandFor, type KeyCommand } from './keys.ts';
import { screenLines } from './screen.ts';
import { check, isSolved, type PlayState, startState, withOwnMarks } from './state.ts';
import { update } from './update.ts';

export interface PlayFlags extends PuzzleFlags {
  readonly difficulty?: Level;
  readonly seed?: number;
}

/** A given puzzle may take this long to prove unique. */
const PROOF_SECONDS = 30;

export async function playAction(
  input: string | undefined,
  flags: PlayFlags,
  command: SolveCommand,
): Promise<void> {
  const isNew = flags.difficulty !== undefined || flags.seed !== undefined;
  if (isNew && input !== undefined)
    throw new InputError('--difficulty and --seed make a new puzzle, so give none');
  const screen = findScreen();
  if (!isNew && (input !== undefined || !isTerminal(STDIN)))
    return play(await readGame(input ?? '-', flags, command), screen, flags);
  const { box, rules } = flags;
  const layout = boxedLayout(flags.size ?? (box ? box.rows * box.columns : 9), box, rules);
  if (isNew) return play(await newGame(layout, flags), screen, flags);
  const clues = new Uint8Array(layout.size ** 2);
  return play(startState({ layout, clues, symbols: defaultSymbols(layout.size) }), screen, flags);
}

async function readGame(input: string, flags: PlayFlags, command: SolveCommand): Promise<PlayState> {
  const sources = puzzleSources(sudoku, { inputs: isStandardInput(input) ? [] : [input], command });
  for await (const batch of readBatches(sudoku, sources, { reading: flags })) {
    const [item] = itemsOf(batch);
    const { entry } = item;
    if (entry.kind === 'invalid') throw new InputError(`${placeOf(item)}: ${entry.message}`);
    const { puzzle, progress } = entry.progress ? entry : withOwnMarks(entry.puzzle);
    const { verdict, solution } = check(puzzle, PROOF_SECONDS);
    const state = startState(puzzle, progress, verdict === 'unique' ? solution : undefined);
    return item.alone ? state : { ...state, notice: 'This is the first of several puzzles in the input.' };
  }
  throw new InputError(`found no puzzle in ${sources[0].name}`);
}

/** Only classic puzzles are rated, so only they have a level by default. */
async function newGame(like: Layout, { difficulty, seed }: PlayFlags): Promise<PlayState> {
  const box = like.box && formatBox(like.box);
  const [request] = requestsOf({ size: like.size, box, rules: like.rules, difficulty, seed });
  for await (const { puzzles } of generateBatches(request, 1, { threads: 1 })) {
    if (puzzles.length === 0) continue;
    const [{ clues, solution }] = puzzles;
    return startState(
      { layout: request.layout, clues, symbols: defaultSymbols(like.size) },
      undefined,
      solution,
    );
  }
  throw new Error('the generator ended without a puzzle');
}

function play(start: PlayState, descriptor: number, flags: PlayFlags): Promise<void> {
  let state = start;
  let isDrawDue = false;
  let isGenerating = false;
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
        screen.close();
        // The generator may still be running.
        process.exit();
        break;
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
        if (!isGenerating) state = update(state, command);
    }
    drawSoon();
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
      const difficulty = isClassic(layout) ? (flags.difficulty ?? 'easy') : undefined;
      state = await newGame(layout, { difficulty });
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

/** The puzzle's JSON on one line, with the player's entries and pencil marks beside it if there are any. */
export function savedGameText(puzzle: Puzzle, progress: GameProgress): string {
  const { symbols } = puzzle;
  const marks = Array.from(progress.marks, (mask) => marksText(mask, symbols));
  const hasMarks = marks.some((text) => text !== '');
  if (!hasMarks && !progress.entries.some((digit) => digit !== 0)) return jsonLine(puzzleRecord(puzzle));
  const saved = { entries: gridText(progress.entries, symbols), ...(hasMarks && { marks: marks.join(',') }) };
  return jsonLine({ ...puzzleRecord(puzzle), progress: saved });
}
