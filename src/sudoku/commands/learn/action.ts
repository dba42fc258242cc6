import type { ChalkInstance } from 'chalk';
import { withOutput } from '../../../cli/output.ts';
import { coloursFor } from '../../../draw/colours.ts';
import { InputError } from '../../../runtime/errors.ts';
import { jsonLine } from '../../../text/record-lines.ts';
import { listSudokuTechniques } from './api.ts';
import type { Exercise } from './exercise.ts';
import {
  exerciseFor,
  FIRST_SEED,
  lessonLines,
  lessonRecord,
  lessonSvg,
  techniqueListLines,
  techniqueRecord,
} from './lesson.ts';
import { techniqueNamed } from './names.ts';

export interface LearnFlags {
  readonly seed?: number;
  readonly play?: boolean;
  readonly format: 'text' | 'json' | 'svg';
  readonly output?: string;
}

export async function learnAction(name: string | undefined, flags: LearnFlags): Promise<void> {
  const exercise =
    name === undefined ? undefined : exerciseFor(techniqueNamed(name), flags.seed ?? FIRST_SEED);
  if (!exercise && (flags.play || flags.seed !== undefined || flags.format === 'svg'))
    throw new InputError('name a technique, as in "solve sudoku learn x-wing"');
  if (exercise && flags.play) {
    const { playFrom } = await import('../play/action.ts');
    const { title, idea } = techniqueRecord(exercise.technique);
    return playFrom(exercise, `Find the next step. ${title}: ${idea}`, flags.output);
  }
  await withOutput(flags.output, (output) => {
    const colours = coloursFor(output.colour);
    return output.write(exercise ? lessonOutput(exercise, flags, colours) : listOutput(flags, colours));
  });
}

function listOutput({ format }: LearnFlags, colours: ChalkInstance): string {
  if (format === 'json') return listSudokuTechniques().map(jsonLine).join('');
  return [...techniqueListLines(colours), 'To learn one: solve sudoku learn x-wing', ''].join('\n');
}

function lessonOutput(
  exercise: Exercise,
  { format, seed = FIRST_SEED }: LearnFlags,
  colours: ChalkInstance,
): string {
  if (format === 'json') return jsonLine(lessonRecord(exercise, seed));
  if (format === 'svg') return `${lessonSvg(exercise)}\n`;
  const play = (own: number): string => `solve sudoku learn ${exercise.technique} --seed ${own} --play`;
  const offers = [`Play on from here:  ${play(seed)}`, `Find one yourself:  ${play(seed + 1)}`];
  return [...lessonLines(exercise, colours), ...offers, ''].join('\n');
}
