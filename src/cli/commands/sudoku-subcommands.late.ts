import type { Command } from 'commander';
import type { SUBCOMMANDS } from '../puzzle-options.ts';
import { defineCandidates } from './sudoku-candidates.ts';
import { defineCanonical } from './sudoku-canonical.ts';
import { defineExplain } from './sudoku-explain.ts';
import { defineFilter } from './sudoku-filter.ts';
import { defineGenerate } from './sudoku-generate.ts';
import { defineHint } from './sudoku-hint.ts';
import { defineMinimize } from './sudoku-minimize.ts';
import { definePlay } from './sudoku-play.ts';
import { definePrint } from './sudoku-print.ts';
import { defineRate } from './sudoku-rate.ts';
import { defineShow } from './sudoku-show.ts';
import { defineShuffle } from './sudoku-shuffle.ts';

const STUDY = 'Look at a puzzle, or play it:';
const MAKE = 'Make puzzles:';
const COLLECT = 'Work on collections:';

/** The heading of each in the help, and its definition. */
const DEFINITIONS: Readonly<Record<(typeof SUBCOMMANDS)[number], [string, (parent: Command) => void]>> = {
  show: [STUDY, defineShow],
  hint: [STUDY, defineHint],
  explain: [STUDY, defineExplain],
  play: [STUDY, definePlay],
  rate: [STUDY, defineRate],
  candidates: [STUDY, defineCandidates],
  generate: [MAKE, defineGenerate],
  print: [MAKE, definePrint],
  filter: [COLLECT, defineFilter],
  canonical: [COLLECT, defineCanonical],
  shuffle: [COLLECT, defineShuffle],
  minimize: [COLLECT, defineMinimize],
};

export function defineSubcommands(sudoku: Command, wanted: readonly string[]): void {
  for (const [name, [heading, define]] of Object.entries(DEFINITIONS)) {
    if (wanted.includes(name)) define(sudoku.commandsGroup(heading));
  }
}
