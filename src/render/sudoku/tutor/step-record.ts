import type { Puzzle } from '../../../sudoku/puzzle.ts';
import type { StepLinkEnd, SudokuStep, SudokuStepPattern } from '../../../sudoku/records/tutor.ts';
import type { Moment } from '../../../sudoku/tutor/lesson.ts';
import { type LinkEnd, patternOf } from '../../../sudoku/tutor/pattern.ts';
import { Names } from '../names.ts';
import { stepLines, stepTitle } from './step-text.ts';

export function stepRecord(moment: Moment, puzzle: Puzzle): SudokuStep & SudokuStepPattern {
  const { technique, rating, placements, eliminations } = moment.move;
  const { cells, candidates, houses, links } = patternOf(moment);
  const { cell, record } = new Names(puzzle);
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
  };
}
