import { describe, expect, it } from 'vitest';
import { hintSudoku, InputError, learnSudoku, listSudokuTechniques } from '../../../../src/index.ts';
import { Deadline } from '../../../../src/runtime/deadline.ts';
import { TECHNIQUE_SYNONYMS, techniqueNamed } from '../../../../src/sudoku/commands/learn/names.ts';
import { readWhole } from '../../../../src/sudoku/input/reader.ts';
import { isPlayerTechnique } from '../../../../src/sudoku/logic/player/catalogue.ts';
import { easiestStep } from '../../../../src/sudoku/logic/player/ladder.ts';
import { Position } from '../../../../src/sudoku/logic/position.ts';
import { playerGrid } from '../../../../src/sudoku/model/progress.ts';
import { solve } from '../../../support/command.ts';

const TECHNIQUES = listSudokuTechniques();
const SEEDS = Array.from({ length: Number(process.env.SOLVE_ROUNDS ?? 1) }, (_, at) => at + 1);

describe('the position of a lesson', () => {
  // After a change to the logic, `scripts/find-examples.ts` replaces a puzzle that fails here.
  it.each(TECHNIQUES.map(({ technique }) => technique))('has %s as its next step', (technique) => {
    for (const seed of SEEDS) {
      const lesson = learnSudoku(technique, { seed });
      const saved = JSON.stringify(lesson);
      const hint = hintSudoku(saved, { style: 'player' });
      expect(hint).toMatchObject({ verdict: 'unique', technique, steps: lesson.steps });
      expect(lesson.steps).toHaveLength(1);

      const { puzzle, progress } = readWhole(saved, {});
      const position = Position.of(progress ? playerGrid(puzzle, progress) : puzzle);
      const easiest = easiestStep(position, { puzzle, deadline: Deadline.never });
      expect(easiest?.technique).toBe(isPlayerTechnique(technique) ? technique : undefined);
      const tooLong = lesson.text.split('\n').filter((line) => line.length > 80 && !line.includes('Eureka'));
      expect(tooLong).toEqual([]);
      const lastParagraph = lesson.text.split('\n\n').at(-1).replaceAll('\n', ' ');
      expect(lastParagraph).toBe(`${lesson.title} (${lesson.level}): ${lesson.idea}`);
    }
  });

  it('is the same for one seed, and differs between seeds', () => {
    const [first, again, other] = [undefined, 1, 2].map((seed) => learnSudoku('x-wing', { seed }));
    expect(again).toEqual(first);
    expect(other.puzzle).not.toBe(first.puzzle);
  });

  it('keeps the cells of its board apart', () => {
    const rows = learnSudoku('x-wing')
      .text.split('\n')
      .filter((line) => line.includes('|'));
    expect(rows.map((row) => row.slice(1).match(/[^ |]+/g).length)).toEqual(new Array(9).fill(9));
  });
});

describe('the name of a technique', () => {
  it.each([
    ['XWing', 'x-wing'],
    ['Simple Coloring (trap)', 'simple-colouring'],
    ['Unique rectangle type 4', 'unique-rectangle'],
    ['Locked candidates (claiming)', 'claiming'],
    ['naked-twins', 'naked-pair'],
    ['only_choice', 'hidden-single'],
    ['Pointing Pairs', 'pointing'],
    ['Locked Candidates Type 2', 'claiming'],
    ['x-wings', 'x-wing'],
    ['Y-Wing', 'xy-wing'],
  ])('may be %s', (name, technique) => expect(learnSudoku(name).technique).toBe(technique));

  it('may be any synonym, and none is claimed by another technique', () => {
    for (const [technique, names] of Object.entries(TECHNIQUE_SYNONYMS))
      for (const name of [technique, ...names]) expect(techniqueNamed(name), name).toBe(technique);
  });

  it.each([
    ['x-wnig', 'did you mean x-wing?'],
    ['', 'lists them'],
    ['direct-pointing', 'a step of the rating scale'],
    [7, 'a string'],
  ])('may not be %j', (name, message) => {
    expect(() => learnSudoku(name)).toThrow(InputError);
    expect(() => learnSudoku(name)).toThrow(message);
  });
});

describe('the command', () => {
  const learn = (...words) => solve(['sudoku', 'learn', ...words]);

  it('lists every technique', () => {
    const names = learn().stdout.match(/(?<=^ {2})[\w-]+/gm);
    expect(names).toEqual(TECHNIQUES.map(({ technique }) => technique));
  });

  it("gives the library's lesson, and a way to try it", () => {
    const { svg, ...lesson } = learnSudoku('naked-pair', { seed: 4, svg: true });
    const { stdout } = learn('naked', 'pair', '--seed', '4');
    expect(stdout).toContain(lesson.text);
    expect(stdout).toContain('solve sudoku learn naked-pair --seed 4 --play');
    expect(JSON.parse(learn('naked-pair', '--seed', '4', '-f', 'json').stdout)).toEqual(lesson);
    expect(learn('naked-pair', '--seed', '4', '-f', 'svg').stdout.trim()).toBe(svg);
  });

  it('fits the X-Wing and the next prompt in 24 rows', () => {
    expect(learn('x-wing').stdout.split('\n').length).toBeLessThanOrEqual(24);
  });

  it('needs a technique to play', () => {
    expect(learn('--play')).toMatchObject({ status: 2, stderr: expect.stringContaining('name a technique') });
  });
});
