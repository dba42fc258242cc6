/** A technique's lesson: its idea and an exercise, as text and as a record. */

import type { ChalkInstance } from 'chalk';
import { coloursFor } from '../../../draw/colours.ts';
import { figuresSvg } from '../../../draw/sheet.ts';
import { Random } from '../../../runtime/random.ts';
import { capitalised } from '../../../text/wording.ts';
import type { Item } from '../../batch.ts';
import { describeConstraint } from '../../constraints/describe.ts';
import { constraintsBesideCages } from '../../constraints/index.ts';
import { entryOf } from '../../input/entry.ts';
import { readWhole } from '../../input/reader.ts';
import { progressField } from '../../input/saved-game.ts';
import { LEVEL_NAMES } from '../../logic/catalogue.ts';
import { digitBit, type Puzzle } from '../../model/puzzle.ts';
import { puzzleRecord } from '../../output/record.ts';
import type { Moment } from '../../tutor/moment.ts';
import { wrapped } from '../../tutor/words/scene.ts';
import { boardLegend, highlightsOf, markedBoard } from '../../tutor/words/step-board.ts';
import { stepParagraphs } from '../../tutor/words/step-text.ts';
import { techniqueTitle } from '../../tutor/words/titles.ts';
import { hintFigures, hintRecord } from '../hint/text.ts';
import { shufflerOf } from '../shuffle/shuffler.ts';
import EXAMPLES from './examples.json' with { type: 'json' };
import { type Exercise, findExercise } from './exercise.ts';
import { TECHNIQUE_IDEAS } from './ideas.ts';
import type { SudokuLesson, SudokuTechnique } from './record.ts';
import { LEARNABLE, type LearnableTechnique, levelOfTechnique } from './techniques.ts';

export const techniqueRecord = (technique: LearnableTechnique): SudokuTechnique => ({
  technique,
  title: techniqueTitle(technique, 'player'),
  level: levelOfTechnique(technique),
  idea: TECHNIQUE_IDEAS[technique],
});

export const FIRST_SEED = 1;

/** A shuffle changes the order in which steps are met, so now and then one loses the technique's position. */
const MOST_SHUFFLES = 20;

/** Some techniques take minutes to meet by chance, so each has a stored puzzle, which the seed shuffles. */
export function exerciseFor(technique: LearnableTechnique, seed: number): Exercise {
  const example = readWhole(EXAMPLES[technique], {});
  if (example.kind === 'puzzle') {
    const shuffled = shufflerOf(example.puzzle);
    const random = new Random(seed);
    for (let tries = 0; tries < MOST_SHUFFLES; tries++) {
      const exercise = findExercise(technique, shuffled(random));
      if (exercise) return exercise;
    }
  }
  throw new Error(`the stored puzzle does not lead to ${technique}`);
}

const exerciseItem = ({ puzzle }: Exercise): Item => ({
  source: 'learn',
  index: 1,
  alone: true,
  entry: entryOf(puzzle),
});

/** A saved game, with the hint for it. */
export function lessonRecord(exercise: Exercise, seed: number): SudokuLesson {
  const { technique, puzzle, progress, advice } = exercise;
  const hint = hintRecord(exerciseItem(exercise), { answer: { verdict: 'unique' }, result: advice }, 3);
  const { index, line, verdict, steps = [] } = hint;
  const text = lessonLines(exercise, coloursFor(false)).join('\n');
  return {
    index,
    line,
    ...puzzleRecord(puzzle),
    ...progressField(puzzle, progress),
    verdict,
    ...techniqueRecord(technique),
    seed,
    steps,
    text,
  };
}

export const lessonSvg = (exercise: Exercise): string =>
  figuresSvg(
    hintFigures(exerciseItem(exercise), { answer: { verdict: 'unique' }, result: exercise.advice }, 3),
  );

/** The idea comes last, so that it is still on the screen after a tall board or a long chain. */
export function lessonLines(
  { technique, puzzle, progress, advice }: Exercise,
  colours: ChalkInstance,
): string[] {
  const { title, level, idea } = techniqueRecord(technique);
  const [moment] = advice.moments;
  // A position without pencil marks shows only the digit that is found.
  const candidates = progress.marks.slice();
  for (const { cell, digit } of moment.move.placements) candidates[cell] |= digitBit(digit);
  return [
    markedBoard({ grid: moment.position.grid, candidates }, highlightsOf(moment), puzzle, colours),
    boardLegend(colours),
    ...wrapped(rulesAtWork(moment, puzzle)),
    ...stepParagraphs(moment, puzzle, colours, wrapped),
    '',
    ...wrapped([`${title} (${level}): ${idea}`]).map((line, at) =>
      at === 0 ? line.replace(title, colours.bold(title)) : line,
    ),
  ];
}

/** The rules that the step may use and a board of text cannot show. */
function rulesAtWork({ move: { evidence } }: Moment, { layout }: Puzzle): string[] {
  const constraints = evidence.kind === 'constraint' ? [evidence.constraint] : constraintsBesideCages(layout);
  return constraints.map((constraint) => describeConstraint(constraint, layout));
}

export function techniqueListLines(colours: ChalkInstance): string[] {
  const width = Math.max(...LEARNABLE.map(({ length }) => length));
  return LEVEL_NAMES.flatMap((level) => [
    colours.bold(capitalised(level)),
    ...LEARNABLE.filter((technique) => levelOfTechnique(technique) === level).map(
      (technique) => `  ${technique.padEnd(width)}  ${techniqueTitle(technique, 'player')}`,
    ),
    '',
  ]);
}
