import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Deadline } from '../../../../src/runtime/deadline.ts';
import { solveEntry } from '../../../../src/sudoku/engines/solve.ts';
import { TECHNIQUES } from '../../../../src/sudoku/logic/catalogue.ts';
import { nestedStep } from '../../../../src/sudoku/logic/chains/find.late.ts';
import { nextStep } from '../../../../src/sudoku/logic/next-step.ts';
import { Position } from '../../../../src/sudoku/logic/position.ts';
import { checkEvidence } from './evidence.ts';

/** `{ text, rating, technique }`, the rating in tenths. */
export const EXAMPLES = readFileSync(new URL('fixtures/rated.txt', import.meta.url), 'utf8')
  .split(/\r?\n/)
  .filter((line) => /^[.\d]/.test(line))
  .map((line) => line.split(' '))
  .map(([text, rating, technique]) => ({ text, rating: Math.round(rating * 10), technique }));

export const answerTo = (puzzle, goal = 'prove') =>
  solveEntry({ kind: 'puzzle', line: 1, puzzle }, { goal }, Deadline.never);

/** Holds a step against the solution and against its own evidence. */
export function checkStep(step, position, solution) {
  const { technique, rating, placements, eliminations } = step;
  assert.equal(placements.length + Math.sign(eliminations.length), 1, technique);
  for (const { cell, digit } of [...placements, ...eliminations])
    assert(position.has(cell, digit), technique);
  for (const { cell, digit } of placements) assert.equal(solution[cell], digit, technique);
  for (const { cell, digit } of eliminations) assert.notEqual(solution[cell], digit, technique);
  assert(rating >= TECHNIQUES[technique].lowest, technique);
  checkEvidence(step, position);
}

/** The steps as far as they go, each checked. With `full` they include nested chains. */
export function checkedSteps(puzzle, ceiling?, full = false) {
  const { solution } = answerTo(puzzle);
  const position = Position.of(puzzle);
  const next = () =>
    nextStep(position, Deadline.never, ceiling) ??
    (full && !position.solved && nestedStep(position, Deadline.never));
  const steps = [];
  for (let step = next(); step; step = next()) {
    checkStep(step, position, solution);
    steps.push(step);
    position.apply(step);
  }
  return steps;
}
