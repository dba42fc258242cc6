import { describe, expect, it } from 'vitest';
import { explainRegionBoard, solveRegionBoard } from '../../src/index.ts';
import { corpusLines, hasCorpus } from '../support/corpus.ts';
import { unsoundSteps } from './support.ts';

describe.skipIf(!hasCorpus)('published boards', () => {
  const boards = () => corpusLines('queens', 'regions.jsonl').map((line) => JSON.parse(line));

  it('get their counts and solutions', () => {
    for (const { regions, count, solution } of boards())
      expect(solveRegionBoard(regions, { count: true })).toMatchObject({
        count,
        ...(solution && { solution }),
      });
  });

  it('are explained soundly, nearly all without trial and error', () => {
    const explained = boards().flatMap(({ regions, count }) =>
      count === 1 ? [explainRegionBoard(regions)] : [],
    );
    for (const { steps, solution } of explained) {
      expect(unsoundSteps(steps, solution)).toEqual([]);
      expect(steps.flatMap(({ queens }) => queens)).toHaveLength(solution.length);
    }
    expect(explained.filter(({ level }) => level !== 'extreme').length / explained.length).toBeGreaterThan(
      0.99,
    );
  });
});
