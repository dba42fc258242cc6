import { expect, it } from 'vitest';
import { coloursFor } from '../../../src/draw/colours.ts';
import { rateSudokus, showSudoku, solveSudoku, solveSudokus } from '../../../src/index.ts';
import { range } from '../../../src/runtime/range.ts';
import { savedGameText } from '../../../src/sudoku/commands/play/action.ts';
import { paletteOf } from '../../../src/sudoku/commands/play/canvas.ts';
import { screenLines } from '../../../src/sudoku/commands/play/screen.ts';
import { startState } from '../../../src/sudoku/commands/play/state.ts';
import { readPuzzles } from '../../../src/sudoku/input/reader.ts';
import { noProgress } from '../../../src/sudoku/model/progress.ts';
import { wrapLine } from '../../../src/text/wording.ts';
import { solve } from '../../support/command.ts';
import { UNIQUE } from '../../support/samples.ts';
import { fpuzzles, jsonOfLink, THERMO } from './support.ts';

const TEXTS = {
  title: '<b>"Ünï"</b> & 🎲 1–6 x²',
  author: "O'Brien",
  prose: `Digits rise.\n\n# rules: diagonal\nnone\nSee https://sudokupad.app/abc and .Cage~3~R1C1~R1C2\n${UNIQUE}`,
};
const DESCRIBED = { ...THERMO, ...TEXTS };
const puzzleIn = (text) => readPuzzles(text)[0].puzzle;

it.each(['grid', 'line', 'dict', 'csv', 'json', 'fpuzzles', 'sudokupad'])(
  'title, author and prose come through %s twice, without a note',
  (format) => {
    const twice = showSudoku(showSudoku(DESCRIBED, { format }), { format });
    const entries = readPuzzles(twice);
    expect(entries.map(({ puzzle }) => puzzle.description)).toEqual([TEXTS]);
    expect(entries[0].annotations).toBeUndefined();
    expect(solveSudoku(twice)).toMatchObject({ ...TEXTS, verdict: 'unique' });
  },
);

it('leaves a kept title as it came', () => {
  const record = { puzzle: UNIQUE, title: 1984, author: 'A  B' };
  const result = solveSudoku(record, { keep: true });
  expect(result).toMatchObject(record);
  expect(Object.keys(result).join()).not.toContain('input_');
});

it('comes through filter with its own puzzle', () => {
  const text = showSudoku(DESCRIBED, { format: 'line' });
  const { stdout } = solve(['sudoku', 'filter', '--verdict', 'unique'], {
    input: `# title: Gone\n${'.'.repeat(16)}\n${text}\n`,
  });
  expect(readPuzzles(stdout).map(({ puzzle }) => puzzle.description)).toEqual([TEXTS]);
});

it('keeps a classic puzzle on one line', () => {
  expect(showSudoku({ puzzle: UNIQUE, ...TEXTS }, { format: 'line' })).toBe(UNIQUE);
});

it('gives a header to the next puzzle, and a collection its author but not its title', () => {
  const descriptions = (text) => readPuzzles(text).map((entry) => entry.puzzle?.description);
  expect(descriptions(`# title: Old\n# Title: New\n#ARuud\n${UNIQUE}\n${UNIQUE}\n# title: End\n`)).toEqual([
    { title: 'New', author: 'Ruud' },
    undefined,
  ]);
  const book = {
    title: 'Book',
    author: 'Me',
    puzzles: [{ puzzle: UNIQUE, title: 'One' }, { puzzle: UNIQUE }],
  };
  expect(descriptions(JSON.stringify(book))).toEqual([{ title: 'One', author: 'Me' }, { author: 'Me' }]);
});

it('doubts prose that names a rule beside nothing but digits', () => {
  const { notes } = solveSudoku({ puzzle: UNIQUE, prose: 'Anti-knight applies.' });
  expect(notes).toEqual([expect.stringContaining('Anti-knight applies.')]);
});

it('warns of a link of ours whose rules were changed', () => {
  const json = jsonOfLink(showSudoku(THERMO, { format: 'fpuzzles' }));
  expect(solveSudoku(json).notes).toBeUndefined();
  expect(solveSudoku({ ...json, ruleset: `${json.ruleset} Corners are odd.` }).notes).toEqual([
    expect.stringContaining('Corners are odd.'),
  ]);
});

const FOREIGN = fpuzzles(
  {
    title: 'Knights',
    ruleset: 'Mind the knights.',
    thermometer: [{ lines: [['R1C1', 'R1C2', 'R2C2', 'R2C1']] }],
    circle: [{ cells: ['R4C4'] }],
  },
  THERMO.puzzle,
);

it('shows prose that was not read, and says what is left out', () => {
  const puzzle = puzzleIn(JSON.stringify(FOREIGN));
  const saved = puzzleIn(savedGameText(puzzle, noProgress(puzzle)));
  const palette = paletteOf(coloursFor(false), false);
  const [text, html] = ['text', 'html'].map(
    (format) => solve(['sudoku', 'explain', '-f', format, JSON.stringify(FOREIGN)]).stdout,
  );
  for (const face of [
    showSudoku(FOREIGN, { format: 'svg' }).replace(/<[^>]*>/g, ' '),
    Object.values(jsonOfLink(showSudoku(FOREIGN, { format: 'sudokupad' }))).join(),
    text,
    html,
    screenLines({ ...startState(saved), showsHelp: true }, { columns: 80, rows: 50 }, palette).join(' '),
  ])
    expect(face.replace(/\s+/g, ' ')).toMatch(
      /Knights.*Mind the knights\..*Not read, and not shown here: 1 drawn circle/,
    );
});

it('still warns of unread prose after it has been through a link of ours', () => {
  expect(solveSudoku(showSudoku(FOREIGN, { format: 'fpuzzles' }))).toEqual(solveSudoku(FOREIGN));
});

it.each([['show'], ['show', '-f', 'svg'], ['show', '-f', 'json'], ['explain'], ['explain', '-f', 'html']])(
  'text stays text in %s %s %s',
  (...args) => {
    const text = '<img src=x>\u001b[2J\u009b\u202e';
    const { stdout, stderr } = solve([
      'sudoku',
      ...args,
      JSON.stringify({ ...FOREIGN, title: text, author: text, ruleset: text }),
    ]);
    expect(stdout).toContain('src=x');
    for (const code of ['\u001b', '\u009b', '\u202e']) expect(stdout + stderr).not.toContain(code);
    if (/svg|html/.test(args.join())) expect(stdout).not.toContain('<img');
  },
);

it('counts a wide character as two columns', () => {
  expect(wrapLine('数独数独数', 4)).toEqual(['数独', '数独', '数']);
});

// The first titles come late, when the reader has long since learnt the look of the lines.
const TITLES = range(700).map((at) =>
  at >= 40 && at % 3 > 0 ? `Day ${at}${at > 600 ? ' é' : ''}` : undefined,
);

it.each([
  ['JSON Lines', '', (title) => JSON.stringify({ puzzle: UNIQUE, title })],
  ['CSV', 'puzzle,source,title\n', (title = '') => `${UNIQUE},web,${title}`],
  ['headers', '', (title) => (title ? `# title: ${title}\n${UNIQUE}` : UNIQUE)],
  ['remarks among others', '', (title) => `${UNIQUE} # ${title ? `title = ${title}` : 'easy'}`],
  ['remarks', '', (title) => (title ? `${UNIQUE} # title: ${title}` : UNIQUE)],
])('each classic puzzle of many keeps its own title, from %s', async (_, header, write) => {
  const input = `${header}${TITLES.map(write).join('\n')}\n`;
  const [solved, rated] = [[], []];
  for await (const record of solveSudokus(input)) solved.push(record);
  for await (const record of rateSudokus(input)) rated.push(record);
  expect(solved.map(({ title }) => title)).toEqual(TITLES);
  expect(rated.map(({ title }) => title)).toEqual(TITLES);

  const lines = solved.map(({ index, line, title }) => ({
    ...solveSudoku({ puzzle: UNIQUE, title }),
    index,
    line,
  }));
  const { stdout } = solve(['sudoku', '--format', 'json'], { input });
  expect(stdout).toBe(lines.map((record) => `${JSON.stringify(record)}\n`).join(''));
});
