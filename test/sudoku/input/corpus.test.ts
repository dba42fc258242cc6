import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { solveSudoku } from '../../../src/sudoku/commands/solve/api.ts';
import { readPuzzles } from '../../../src/sudoku/input/reader.ts';
import { puzzleRecord } from '../../../src/sudoku/output/record.ts';
import { corpusLines, corpusPath, hasCorpus } from '../../support/corpus.ts';
import { readBytes } from './support.ts';

const filesIn = (folder) =>
  hasCorpus ? readdirSync(corpusPath(folder)).map((name) => `${folder}/${name}`) : [];

/** The solution if it is unique, else the verdict. Large grids are only held against the expected solution. */
function outcomeOf(entry, expected) {
  if (entry.kind === 'invalid') return 'invalid';
  const record = puzzleRecord(entry.puzzle);
  if (entry.puzzle.layout.size > 9) {
    return new RegExp(`^${record.puzzle}$|^multiple$`).test(expected) ? expected : record.puzzle;
  }
  const { verdict, solution } = solveSudoku(record);
  return verdict === 'unique' ? solution : verdict;
}

describe.skipIf(!hasCorpus)('files as people saved them', () => {
  const files = ['formats', 'sizes', 'misread']
    .flatMap(filesIn)
    .filter((name) => !/\.expected$|\/queens-/.test(name));

  it.each(files)('%s', (name) => {
    const bytes = readFileSync(corpusPath(name));
    const entries = readBytes(bytes);
    const expected = corpusLines(`${name}.expected`);
    expect(entries.map((entry, at) => outcomeOf(entry, expected[at]))).toEqual(expected);
    expect(readBytes(bytes, 7)).toEqual(entries);
  });

  it.each(filesIn('variants').filter((name) => name.endsWith('.jsonl')))('%s keeps every field', (name) => {
    const records = corpusLines(name).map((line) => JSON.parse(line));
    const read = readBytes(readFileSync(corpusPath(name))).map(({ puzzle }) => puzzleRecord(puzzle));
    expect(read).toMatchObject(
      records.map(({ solution, box, ...rest }) => (box && box !== '3x3' ? { box, ...rest } : rest)),
    );
  });

  it("reads all of HoDoKu's positions", () => {
    const entries = readBytes(readFileSync(corpusPath('rating/technique-cases.txt')));
    expect(entries.filter(({ kind }) => kind === 'puzzle')).toHaveLength(1112);
  });

  it('gives each killer string the cages that its solution adds up to', () => {
    for (const line of corpusLines('variants/killer-strings.tsv')) {
      const [{ puzzle }] = readPuzzles(line);
      const solution = line.split('\t')[1];
      const cages = puzzle.layout.cages.filter(({ sum }) => sum > 0);
      expect(cages.length).toBeGreaterThan(0);
      for (const { sum, cells } of cages) {
        expect(cells.reduce((total, cell) => total + Number(solution[cell]), 0)).toBe(sum);
      }
      expect(puzzle.layout.rules).toEqual(line.startsWith('3x3:d:') ? ['diagonal'] : []);
    }
  });
});
