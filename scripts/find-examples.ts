/**
 * Keeps the puzzles of `learn` true: after a build, `npx tsx scripts/find-examples.ts [TECHNIQUE...]` generates one for
 * each technique that has none, or whose puzzle no longer leads to it. Of the first few that do, it takes the one with the
 * shortest explanation.
 */

import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { Random } from '../src/runtime/random.ts';
import { range } from '../src/runtime/range.ts';
import { findExercise } from '../src/sudoku/commands/learn/exercise.ts';
import {
  LEARNABLE,
  type LearnableTechnique,
  levelOfTechnique,
} from '../src/sudoku/commands/learn/techniques.ts';
import { shufflerOf } from '../src/sudoku/commands/shuffle/shuffler.ts';
import { readWhole } from '../src/sudoku/input/reader.ts';
import { gridText, type Puzzle } from '../src/sudoku/model/puzzle.ts';
import { layoutHeader } from '../src/sudoku/output/layout-header.ts';
import { stepLines } from '../src/sudoku/tutor/words/step-text.ts';

const SOLVE = fileURLToPath(new URL('../bin/solve.js', import.meta.url));
const FILE = new URL('../src/sudoku/commands/learn/examples.json', import.meta.url);

/** The search for a technique ends with this many puzzles, or after so long once it has any. */
const ENOUGH = { puzzles: 8, milliseconds: 3000 };

/** The flags of `generate` whose puzzles are likely to need the technique. */
function flagsFor(technique: LearnableTechnique): string {
  const level = levelOfTechnique(technique);
  const variant = (flags: string): string => `${flags} --difficulty ${level}`;
  // A puzzle that is made for a level never needs a what-if.
  if (technique === 'forcing-net') return '--rules non-consecutive --clues 9-12';
  // An easy puzzle seldom has a step that places nothing.
  if (technique === 'cage-combination') return '--kind killer --difficulty medium';
  if (technique === 'constraint') return '--kind thermo --difficulty medium';
  if (technique === 'set-equivalence') return '--rules anti-king';
  if (technique === 'equal-cells') return variant('--kind jigsaw');
  if (technique === 'common-conflict') return variant('--kind kropki');
  if (/combined-sum|sum-bounds|digit-count/.test(technique)) return variant('--kind arrow');
  if (/cage|innie|sum|45/.test(technique)) return variant('--kind killer');
  if (technique.startsWith('constraint')) return variant('--kind arrow');
  if (technique === 'law-of-leftovers') return variant('--kind jigsaw');
  if (technique === 'common-peer') return variant('--rules diagonal');
  return level === 'easy' ? '--difficulty medium' : `--technique ${technique}`;
}

/** The length of the explanation, if the puzzle leads to the technique however it is shuffled. */
function wordiness(technique: LearnableTechnique, puzzle: Puzzle): number | undefined {
  const exercise = findExercise(technique, puzzle);
  const survives = (seed: number): boolean =>
    findExercise(technique, shufflerOf(puzzle)(new Random(seed))) !== undefined;
  if (!exercise || !range(4).every(survives)) return undefined;
  return stepLines(exercise.advice.moments[0], puzzle).join().length;
}

async function findExample(technique: LearnableTechnique): Promise<Puzzle> {
  const command = `sudoku generate -n 1000000 --seed 1 --format json ${flagsFor(technique)}`;
  const generator = spawn(process.execPath, [SOLVE, ...command.split(' ')], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const found: { puzzle: Puzzle; length: number }[] = [];
  const end = Date.now() + ENOUGH.milliseconds;
  for await (const line of createInterface(generator.stdout)) {
    const entry = readWhole(line, {});
    if (entry.kind === 'invalid') throw new Error(entry.message);
    const length = wordiness(technique, entry.puzzle);
    if (length !== undefined) found.push({ puzzle: entry.puzzle, length });
    if (found.length >= (Date.now() < end ? ENOUGH.puzzles : 1)) break;
  }
  generator.kill();
  if (found.length === 0) throw new Error(`no puzzle leads to ${technique}`);
  return found.sort((a, b) => a.length - b.length)[0].puzzle;
}

const read = (): Partial<Record<string, string>> => JSON.parse(readFileSync(FILE, 'utf8'));

for (const technique of LEARNABLE) {
  if (process.argv.length > 2 && !process.argv.includes(technique)) continue;
  const old = readWhole(read()[technique] ?? '', {});
  if (old.kind === 'puzzle' && wordiness(technique, old.puzzle) !== undefined) continue;
  const puzzle = await findExample(technique);
  const examples = { ...read(), [technique]: layoutHeader(puzzle) + gridText(puzzle.clues, puzzle.symbols) };
  writeFileSync(FILE, `${JSON.stringify(examples, [...LEARNABLE], 2)}\n`);
  console.log(`found a puzzle for ${technique}`);
}
