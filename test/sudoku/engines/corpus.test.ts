import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { generalEngine } from '../../../src/sudoku/engines/general/engine.late.ts';
import { readPuzzles } from '../../../src/sudoku/input/reader.ts';
import { gridText, startingCandidates } from '../../../src/sudoku/model/puzzle.ts';
import { corpusLines, corpusPath, hasCorpus } from '../../support/corpus.ts';
import { listSolutions } from '../../support/searches.ts';
import { faultIn } from '../../support/verifier.ts';

const filesIn = (folder, ending) =>
  hasCorpus ? readdirSync(corpusPath(folder)).filter((name) => name.endsWith(ending)) : [];

/** For each puzzle of a file, its solution if unique, and else its verdict. */
function outcomes(...path) {
  return readPuzzles(readFileSync(corpusPath(...path), 'utf8')).map(({ puzzle }) => {
    const candidates = startingCandidates(puzzle);
    const solutions = listSolutions(generalEngine, puzzle.layout, candidates, 2);
    for (const grid of solutions) expect(faultIn(puzzle.layout, grid, candidates)).toBeUndefined();
    if (solutions.length === 1) return gridText(solutions[0], puzzle.symbols);
    return solutions.length === 0 ? 'none' : 'multiple';
  });
}

describe.skipIf(!hasCorpus)('the general engine on published puzzles', () => {
  test.each(filesIn('sizes', '.txt'))('sizes/%s', (name) => {
    expect(outcomes('sizes', name)).toEqual(corpusLines('sizes', `${name}.expected`));
  });

  test.each(filesIn('variants', '.jsonl'))('variants/%s', (name) => {
    const solutions = corpusLines('variants', name).map((line) => JSON.parse(line).solution);
    expect(outcomes('variants', name)).toEqual(solutions);
  });

  test('hard killers', () => {
    const solutions = corpusLines('variants', 'killer-strings.tsv').map((line) => line.split('\t')[1]);
    expect(outcomes('variants', 'killer-strings.tsv')).toEqual(solutions);
  });
});
