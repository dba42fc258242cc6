import { describe, expect, it } from 'vitest';
import { hintRegionBoard, solveRegionBoard } from '../../../../src/index.ts';
import { EXPERT, ROWS, SOLUTION, unsoundSteps } from '../../support.ts';

describe('hints', () => {
  it('name mistakes first, and reveal no more than was asked', () => {
    const progress = { regions: ROWS, queens: [[4, 0]], crosses: [[0, SOLUTION[0]]] };
    expect(hintRegionBoard(progress).mistakes).toEqual([
      { square: [0, SOLUTION[0]], kind: 'cross' },
      { square: [4, 0], kind: 'queen' },
    ]);
    expect(hintRegionBoard(ROWS, { progress, reveal: 1 }).mistakes).toEqual([
      { square: [0, SOLUTION[0]] },
      { square: [4, 0] },
    ]);
    const [where, how] = [1, 2].map((reveal) => hintRegionBoard(ROWS, { reveal }));
    expect(where.text).toMatch(/^Look at \w+ \w\.$/);
    expect([where.technique, how.steps, how.solution]).toEqual([undefined, undefined, undefined]);
    expect(how.technique).toBe(hintRegionBoard(ROWS).steps[0].technique);
    expect(hintRegionBoard(ROWS, { progress: EXPERT }).message).toContain('another board');
  });

  it.each([true, false])('lead to the solution (marking crosses: %s)', (marksCrosses) => {
    const { regions, solution } = solveRegionBoard(EXPERT);
    const marks = { queens: [], crosses: [] };
    for (let turn = 0; turn < 49 && marks.queens.length < 7; turn++) {
      const { steps } = hintRegionBoard({ regions, ...marks });
      expect(unsoundSteps(steps, solution)).toEqual([]);
      marks.queens.push(...steps.flatMap(({ queens }) => queens));
      if (marksCrosses) marks.crosses.push(...steps.flatMap(({ crosses }) => crosses));
    }
    expect(hintRegionBoard({ regions, ...marks }).hint).toBe('finished');
  });
});

it('takes marks as clues where the board needs them to have one solution', () => {
  const regions = ['AABB', 'AABB', 'CCDD', 'CCDD'];
  expect(hintRegionBoard(regions).verdict).toBe('multiple');
  expect(hintRegionBoard({ regions, queens: [[0, 1]] })).toMatchObject({ verdict: 'unique', hint: 'step' });
});
