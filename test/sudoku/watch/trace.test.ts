import { describe, expect, it } from 'vitest';
import { showSudoku } from '../../../src/sudoku/commands/show/api.ts';
import { boxedLayout } from '../../../src/sudoku/model/layout.ts';
import { causesOf } from '../../../src/sudoku/watch/causes.ts';
import { sudokuTraceStyle } from '../../../src/sudoku/watch/trace.ts';
import { TextbookWords } from '../../../src/sudoku/watch/words.ts';
import { explore } from '../../../src/textbook/sudoku/search.ts';
import { strategiesFor } from '../../../src/textbook/sudoku/strategies.ts';
import { puzzleOf } from '../../support/puzzles.ts';
import { EMPTY, GUESSY, UNIQUE, UNSOLVABLE } from '../../support/samples.ts';

/** The first events of a search. */
function searchOf(puzzle) {
  const words = new TextbookWords(puzzle);
  const events = [];
  for (const event of explore(words.start, words.board, strategiesFor(words.board)))
    if (events.push(event) === 400) break;
  return { words, events, lines: events.flatMap(sudokuTraceStyle(puzzle).lines) };
}

const small = (fields = {}) => puzzleOf('.'.repeat(16), { ...boxedLayout(4), ...fields });

describe.each([
  ['a classic puzzle', puzzleOf(GUESSY)],
  ['one without a solution', puzzleOf(UNSOLVABLE)],
  ['a deep search', puzzleOf(EMPTY)],
  ['a rule', puzzleOf(EMPTY, { ...boxedLayout(9), rules: ['anti-knight'] })],
  ['a cage', small({ cages: [{ sum: 4, cells: [0, 1] }] })],
  ['a thermometer', small({ constraints: [{ type: 'thermo', cells: [0, 1, 6] }] })],
])('the trace of %s', (_, puzzle) => {
  const { words, events, lines } = searchOf(puzzle);

  it('fits 80 columns', () => {
    expect(lines.filter(({ length }) => length > 80)).toEqual([]);
  });

  it('has causes that add up to each pass', () => {
    for (const pass of events.filter(({ kind }) => kind === 'pass')) {
      const ends = (changes) => Object.fromEntries(changes.map(({ cell, after }) => [cell, after]));
      const causes = causesOf(pass, pass.before, words);
      expect(ends(causes.flatMap(({ changes }) => changes))).toEqual(ends(pass.changes));
    }
  });
});

it('names the unit of an only choice, and twins with theirs', () => {
  expect(searchOf(puzzleOf(GUESSY)).lines).toEqual(
    expect.arrayContaining([
      'only-choice: F2 is the only place for 4 in column 2, so F2 456789 -> 4',
      'guess G2 = 8 (8 or 9)',
      '| naked-twins: G1 and G3 are twins (2 or 9) in row G, so G5 459 -> 45,',
      '| naked-twins: G1 and G3 are twins (2 or 9) in box 7, so H2 679 -> 67,',
    ]),
  );
});

it("is written in the puzzle's symbols", () => {
  const style = sudokuTraceStyle({ ...small(), symbols: 'ABCD' });
  const guess = { kind: 'guess', depth: 2, cell: 'B3', digit: '1', candidates: '14' };
  expect(style.lines(guess)).toEqual(['| | guess B3 = A (A or D)']);
  expect(style.lines({ ...guess, depth: 30 })).toEqual([`+22 ${'| '.repeat(8)}guess B3 = A (A or D)`]);
});

it('strikes out, in a picture, what the last pass of --after removes', () => {
  const left = (after) => showSudoku(UNIQUE, { after, format: 'line' }).replaceAll('.', '').length;
  const removed = left(['eliminate']) - left(['eliminate', 'only-choice']);
  const svg = showSudoku(UNIQUE, { after: ['eliminate', 'only-choice'], format: 'svg' });
  expect(/<path d="([^"]*)" fill="none" stroke="#b3261e"/.exec(svg)[1].match(/M/g)).toHaveLength(removed);
  expect(svg).toContain(`removes ${removed} candidates`);
});
