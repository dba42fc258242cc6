import type { Puzzle } from '../../model/puzzle.ts';
import type { Moment } from '../moment.ts';
import { type LinkEnd, patternOf } from '../pattern.ts';
import type { StepLinkEnd, SudokuStep, SudokuStepPattern } from '../records.ts';
import { eurekaOf } from './eureka.ts';
import { Scene } from './scene.ts';
import { stepLines } from './step-text.ts';
import { stepTitle } from './titles.ts';

export function stepRecord(moment: Moment, puzzle: Puzzle): SudokuStep & SudokuStepPattern {
  const { technique, rating, placements, eliminations } = moment.move;
  const { cells, candidates, houses, links, parts } = patternOf(moment);
  const scene = new Scene(puzzle, moment.position);
  const { cell, record } = scene;
  const eureka = eurekaOf(moment.move, scene);
  const endRecord = (end: LinkEnd): StepLinkEnd => ({
    ...record(end),
    ...(end.group && { group: end.group.map(cell) }),
  });
  return {
    technique,
    rating: rating / 10,
    text: stepLines(moment, puzzle).join('\n'),
    placements: placements.map(record),
    eliminations: eliminations.map(record),
    title: stepTitle(moment),
    cells: cells.map(cell),
    candidates: candidates.map(record),
    houses: houses.map(({ kind, index, cells }) => ({ kind, number: index + 1, cells: cells.map(cell) })),
    links: links.map(({ from, to, strong }) => ({ from: endRecord(from), to: endRecord(to), strong })),
    ...(parts.length > 0 && {
      parts: parts.map(({ name, candidates }) => ({ name, candidates: candidates.map(record) })),
    }),
    ...(eureka && { eureka }),
  };
}
