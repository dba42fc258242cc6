import { expect, it } from 'vitest';
import { canonicalizeSudoku, shuffleSudoku } from '../../../src/index.ts';
import { solve } from '../../support/command.ts';
import { CLASHING, FOUR_SOLUTIONS, GUESSY, SOLUTION, UNIQUE, UNSOLVABLE } from '../../support/samples.ts';

const sudoku = (args, lines) => solve(['sudoku', ...args.split(' ')], { input: `${lines.join('\n')}\n` });
const linesOf = ({ stdout }) => stdout.split('\n').slice(0, -1);
const twins = Array.from({ length: 60 }, (_, seed) => shuffleSudoku(UNIQUE, { seed }).puzzle);

it('gives plain lines their forms in bulk, and a clash among them its note', () => {
  const { canonical } = canonicalizeSudoku(UNIQUE);
  const run = sudoku('canonical', [...twins, CLASHING, ...twins]);
  expect(linesOf(run)).toEqual([...twins.map(() => canonical), 'invalid', ...twins.map(() => canonical)]);
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining('line 61: the clues clash') });
});

it.each([
  ['a table', ['ID;Puzzle;note', `1;${UNIQUE};"a\nb"`, `2;${twins[0]};`, `3;${GUESSY};=1+1`], 2],
  ['JSON Lines', [UNIQUE, twins[0], GUESSY].map((puzzle) => `{ "puzzle": "${puzzle}", "n": 1.0 }`), 1],
  ['lines', [`${UNIQUE} first`, twins[0], GUESSY.replaceAll('.', '0')], 1],
])('filters %s as it came', (_, lines, dropped) => {
  expect(sudoku('filter --distinct --verdict unique', lines)).toEqual({
    status: 0,
    stdout: `${lines.toSpliced(dropped, 1).join('\n')}\n`,
    stderr: 'solve: kept 2 of 3 puzzles; dropped 1 by --distinct\n',
  });
});

it('gives plain lines their verdicts in bulk', () => {
  const lines = [...twins, FOUR_SOLUTIONS, GUESSY, UNSOLVABLE, CLASHING, ...twins];
  const run = sudoku('filter --clues 18+ --verdict multiple,none', lines);
  expect(linesOf(run)).toEqual([FOUR_SOLUTIONS, UNSOLVABLE]);
  expect(run.stderr).toBe('solve: kept 2 of 124 puzzles; dropped 1 by --clues, 121 by --verdict\n');
});

it('loses no rule with the puzzle that filter drops', () => {
  const [few, more] = ['...4......2....3', '1..4......2....3'];
  const lines = [
    '# rules: diagonal',
    few,
    `${more} with a remark`,
    '# rules: none',
    more,
    '# rules: diagonal',
    `{"puzzle":"${more}"}`,
  ];
  expect(linesOf(sudoku('filter --clues 4', lines))).toEqual(lines.toSpliced(1, 1));
});

it('keeps columns after ours, renames those that clash, and keeps text as text', () => {
  const lines = ['id,puzzle,Level,note,score', `7,${UNIQUE},mine,"=A1,\n2",-0.5`];
  expect(sudoku('rate -f csv --keep', lines).stdout).toBe(
    'puzzle,verdict,solution,rating,level,technique,id,input_Level,note,score\n' +
      `${UNIQUE},unique,${SOLUTION},1.2,easy,hidden-single,7,mine,"'=A1,\n2",-0.5\n`,
  );
});

it('gives a column to a field that only later records have', () => {
  const lines = [`{"puzzle":"${UNIQUE}","a":1}`, `{"puzzle":"${UNIQUE}","b":[1,2],"verdict":"mine"}`];
  expect(sudoku('-f csv --keep', lines)).toMatchObject({
    status: 0,
    stdout:
      'puzzle,verdict,solution,a,b,input_verdict\n' +
      `${UNIQUE},unique,${SOLUTION},1,,\n${UNIQUE},unique,${SOLUTION},,"[1,2]",mine\n`,
  });
});

it('keeps the fields of rows that are too short or too long', () => {
  const lines = ['id,puzzle,note', `1,${UNIQUE}`, `2,${UNIQUE},x`, `3,${UNIQUE},y,z`];
  const kept = linesOf(sudoku('-f csv --keep', lines)).map((line) => line.split(',').slice(3).join());
  expect(kept).toEqual(['id,note,column_4', '1,,', '2,x,', '3,y,z']);
  expect(linesOf(sudoku('filter', lines))).toEqual(lines);
});

it('finds the columns of the inputs after one that cannot be read', () => {
  const run = sudoku('filter no-such-file - --clues 18+ -f csv --keep', ['id,puzzle', `1,${UNIQUE}`]);
  expect(run).toMatchObject({ status: 2, stdout: `puzzle,verdict,solution,id\n${UNIQUE},,,1\n` });
});

it.each(['explain', 'hint', 'candidates', 'minimize'])('%s checks a solution too', (command) => {
  const run = sudoku(`${command} --check -f json`, [`${UNIQUE},8${SOLUTION.slice(1)}`]);
  expect([run.status, JSON.parse(run.stdout).check]).toEqual([1, 'wrong']);
});

it('keeps a field that comes too late for a column, and warns once', () => {
  const comments = Array(110).fill(`# ${'-'.repeat(50_000)}`);
  const late = `{"puzzle":"${UNIQUE}","a":2,"b":3}`;
  const run = sudoku('-f csv --keep', [`{"puzzle":"${UNIQUE}","a":1}`, ...comments, late, late]);
  const kept = linesOf(run).map((line) => line.split(',').slice(3).join());
  expect(kept).toEqual(['a', '1', '2,"{""b"":3}"', '2,"{""b"":3}"']);
  expect(run.stderr.match(/line \d+: warning: the field "b"/g)).toEqual(['line 112: warning: the field "b"']);
  expect(run.status).toBe(0);
});

it.each([
  ['a table', ['\ufeffid;puzzle;note', `1;${UNIQUE};"a\nb"`, `2;${twins[0]};`, `3;${GUESSY};é`], 2],
  ['lines', ['# rules: diagonal', '1..4......2....3', '# rules: none', UNIQUE, GUESSY, GUESSY], 6],
])('filters %s with its own line ends', (name, lines, dropped) => {
  const ended = lines.map((line) => `${line}\r`);
  const run = sudoku(name === 'lines' ? 'filter' : 'filter --distinct', ended);
  expect(run.stdout).toBe(`${ended.toSpliced(dropped, 1).join('\n')}\n`);
});

it('counts a repeat under --distinct, whichever thread has given it a verdict', () => {
  const lines = [CLASHING, FOUR_SOLUTIONS, ...twins, FOUR_SOLUTIONS, CLASHING, GUESSY];
  for (const test of ['--verdict unique', '--verdict unique --rating 1+']) {
    expect(sudoku(`filter --distinct ${test}`, lines)).toMatchObject({
      stdout: `${twins[0]}\n${GUESSY}\n`,
      stderr: 'solve: kept 2 of 65 puzzles; dropped 60 by --distinct, 3 by --verdict\n',
    });
  }
});

it('ends with status 1 for a wrong solution, and 2 if there is none to check', () => {
  const run = sudoku('--check --stats -f csv', [`${UNIQUE},${SOLUTION}`, `${UNIQUE},8${SOLUTION.slice(1)}`]);
  expect(linesOf(run).map((line) => line.split(',').slice(3).join())).toEqual([
    'check,nodes,guesses,prunings',
    expect.stringMatching(/^right,\d+,0,\d+$/),
    expect.stringMatching(/^wrong,\d+,0,\d+$/),
  ]);
  expect(run).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/line 2: .*8 in r1c1, which must be 4/),
  });
  expect(sudoku('--check', [UNIQUE]).status).toBe(2);
});

it.each(['shuffle -n 100', 'minimize'])(
  '%s gives the same for a seed on any number of threads',
  (command) => {
    const [one, two] = [1, 2].map((threads) =>
      sudoku(`${command} --seed 5 --threads ${threads}`, [...twins, ...twins]),
    );
    expect(one.stdout).toBe(two.stdout);
    expect(new Set(linesOf(one)).size).toBe(command === 'minimize' ? 120 : 12_000);
  },
);
