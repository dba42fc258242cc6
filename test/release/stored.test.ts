/** Files that a release wrote keep their meaning. `releases.ts` describes the fixtures. */
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  countQueens,
  countQueensShard,
  hintSudoku,
  listSudokuSolutions,
  mergeQueensShards,
  showSudoku,
  solveRegionBoard,
  solveSudoku,
} from 'solve-puzzles';
import { describe, expect, it } from 'vitest';
import { scratchFolder } from '../support/command.ts';
import { RELEASES } from './releases.ts';

const PUZZLE_FIELDS = ['puzzle', 'box', 'rules', 'regions', 'cages', 'constraints', 'candidates', 'symbols'];
const BOARD_FIELDS = ['regions', 'queens', 'crosses', 'solution'];

/** Other programs' formats may state a rule in other terms, so a puzzle is known there by its solutions. */
const EXPORT_FORMATS = ['fpuzzles', 'sudokupad', 'iss', 'hodoku'];

const pick = (record, fields) => Object.fromEntries(fields.map((field) => [field, record[field]]));
const solutionsOf = (puzzle) =>
  Array.from(listSudokuSolutions(puzzle, { limit: 100 }), ({ solution }) => solution).sort();

describe.each(RELEASES)('release $commit', ({ path, text, json, records }) => {
  it.each(records('puzzles.jsonl'))('the puzzle $name reads back', ({ puzzle, count, written }) => {
    const result = solveSudoku(puzzle, { count: true });
    expect(pick(result, [...PUZZLE_FIELDS, 'count'])).toEqual({ ...puzzle, count });
    const solutions = solutionsOf(puzzle);
    for (const [format, stored] of Object.entries(written)) {
      const forms = { 'as stored': stored, 'as written today': showSudoku(puzzle, { format }) };
      for (const [when, form] of Object.entries(forms)) {
        const label = `${format}, ${when}`;
        const read = solveSudoku(form);
        if (EXPORT_FORMATS.includes(format)) {
          expect([read.puzzle, solutionsOf(form)], label).toEqual([puzzle.puzzle, solutions]);
        } else expect(pick(read, PUZZLE_FIELDS), label).toEqual(puzzle);
      }
    }
  });

  it.each(records('games.jsonl'))('saved game %# keeps its position', ({ saved, puzzle, hint, mistakes }) => {
    const result = hintSudoku(saved);
    expect(pick(result, PUZZLE_FIELDS)).toEqual(puzzle);
    expect(result).toMatchObject({ hint, ...(mistakes && { mistakes }) });
  });

  it.each(records('boards.jsonl'))('the region board $name reads back', ({ written, board }) => {
    expect(pick(solveRegionBoard(written), BOARD_FIELDS)).toEqual(board);
  });

  /** The job of a stored checkpoint, and a copy of the file to go on with. */
  function resumable(name) {
    const checkpoint = join(scratchFolder(), 'count.json');
    copyFileSync(path(`counts/${name}.checkpoint`), checkpoint);
    return { ...json(`counts/${name}.checkpoint`), checkpoint };
  }

  const { shards, whole } = json('counts.json');

  it.each(Object.entries(whole))('the checkpoint %s is finished', async (name, total) => {
    const { n, queens, blocked, fundamental, checkpoint } = resumable(name);
    const fractions = [];
    const onProgress = ({ fraction }) => fractions.push(fraction);
    expect(await countQueens(n, { queens, blocked, fundamental, checkpoint, onProgress })).toBe(
      BigInt(total),
    );
    // The release did more than a third of the work, which is not done again.
    expect(fractions[0]).toBeGreaterThan(1 / 3);
  });

  // Of three shards, the release finished the first and began the second.
  it.each(Object.entries(shards))('the shards of %s are finished and merged', async (name, total) => {
    const { n, queens, blocked, fundamental, split, checkpoint } = resumable(`${name}.shard-2`);
    // Every other split is what a shard gets by default, and must stay so.
    const options = { queens, blocked, fundamental, ...(split === 'quadrants-1' && { split }) };
    const shardRecords = [
      text(`counts/${name}.shard-1.json`),
      await countQueensShard(n, 2, 3, { ...options, checkpoint }),
      await countQueensShard(n, 3, 3, options),
    ];
    expect(mergeQueensShards(shardRecords)).toBe(BigInt(total));
  });
});
