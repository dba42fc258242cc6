/** The one list of commands, in the order of the help. Only those that the arguments can reach are loaded. */

import type { Command } from 'commander';

export interface CommandEntry {
  readonly name: string;
  /** What it stands under in the help. */
  readonly heading?: string;
  /** An input that only this command takes, by which it is suggested when none was named. */
  readonly takes?: RegExp;
  load(): Promise<{ define(command: Command): void }>;
  readonly subcommands?: readonly CommandEntry[];
}

const STUDY = 'Look at a puzzle, or play it:';
const MAKE = 'Make puzzles:';
const COLLECT = 'Work on collections:';

const SUDOKU_COMMANDS: readonly CommandEntry[] = [
  { name: 'show', heading: STUDY, load: () => import('../sudoku/commands/show/cli.ts') },
  { name: 'hint', heading: STUDY, load: () => import('../sudoku/commands/hint/cli.ts') },
  { name: 'explain', heading: STUDY, load: () => import('../sudoku/commands/explain/cli.ts') },
  { name: 'learn', heading: STUDY, load: () => import('../sudoku/commands/learn/cli.ts') },
  { name: 'play', heading: STUDY, load: () => import('../sudoku/commands/play/cli.ts') },
  { name: 'rate', heading: STUDY, load: () => import('../sudoku/commands/rate/cli.ts') },
  { name: 'candidates', heading: STUDY, load: () => import('../sudoku/commands/candidates/cli.ts') },
  { name: 'generate', heading: MAKE, load: () => import('../sudoku/commands/generate/cli.ts') },
  { name: 'print', heading: MAKE, load: () => import('../sudoku/commands/print/cli.ts') },
  { name: 'filter', heading: COLLECT, load: () => import('../sudoku/commands/filter/cli.ts') },
  { name: 'canonical', heading: COLLECT, load: () => import('../sudoku/commands/canonical/cli.ts') },
  { name: 'shuffle', heading: COLLECT, load: () => import('../sudoku/commands/shuffle/cli.ts') },
  { name: 'minimize', heading: COLLECT, load: () => import('../sudoku/commands/minimize/cli.ts') },
];

const REGIONS_COMMANDS: readonly CommandEntry[] = [
  { name: 'explain', load: () => import('../regions/commands/explain/cli.ts') },
  { name: 'hint', load: () => import('../regions/commands/hint/cli.ts') },
  { name: 'generate', load: () => import('../regions/commands/generate/cli.ts') },
  { name: 'print', load: () => import('../regions/commands/print/cli.ts') },
];

const QUEENS_COMMANDS: readonly CommandEntry[] = [
  {
    name: 'check',
    takes: /^[[(](\d+, ?){0,30}\d+[\])]$/,
    load: () => import('../queens/commands/check/cli.ts'),
  },
  { name: 'merge', load: () => import('../queens/commands/merge/cli.ts') },
  {
    name: 'regions',
    takes: /^[A-Z]+([\s/][A-Z]+){3,}$/,
    load: () => import('../regions/commands/solve/cli.ts'),
    subcommands: REGIONS_COMMANDS,
  },
];

export const COMMANDS: readonly CommandEntry[] = [
  {
    name: 'queens',
    takes: /^\d{1,8}$/,
    load: () => import('../queens/commands/solve/cli.ts'),
    subcommands: QUEENS_COMMANDS,
  },
  { name: 'sudoku', load: () => import('../sudoku/commands/solve/cli.ts'), subcommands: SUDOKU_COMMANDS },
];
