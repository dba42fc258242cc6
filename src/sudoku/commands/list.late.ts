import type { Command } from 'commander';
import { defineCandidates } from './candidates/cli.ts';
import { defineCanonical } from './canonical/cli.ts';
import { defineExplain } from './explain/cli.ts';
import { defineFilter } from './filter/cli.ts';
import type { SUBCOMMANDS } from './flags.ts';
import { defineGenerate } from './generate/cli.ts';
import { defineHint } from './hint/cli.ts';
import { defineMinimize } from './minimize/cli.ts';
import { definePlay } from './play/cli.ts';
import { definePrint } from './print/cli.ts';
import { defineRate } from './rate/cli.ts';
import { defineShow } from './show/cli.ts';
import { defineShuffle } from './shuffle/cli.ts';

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
