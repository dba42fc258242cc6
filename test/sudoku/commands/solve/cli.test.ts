import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratchFolder, solve } from '../../../support/command.ts';
import { corpusLines, corpusPath, hasCorpus } from '../../../support/corpus.ts';
import {
  CLASHING,
  EMPTY,
  FOUR_SOLUTIONS,
  HARD,
  SOLUTION,
  shifted,
  UNIQUE,
  UNSOLVABLE,
} from '../../../support/samples.ts';

const sudoku = (args, ...lines) =>
  solve(['sudoku', ...args], { input: lines.map((line) => `${line}\n`).join('') });
const linesOf = (text) => text.split('\n').slice(0, -1);
const recordsOf = (text) => linesOf(text).map((line) => JSON.parse(line));
const MIXED = [UNIQUE, FOUR_SOLUTIONS, UNSOLVABLE, CLASHING, UNIQUE.slice(1), UNIQUE];

describe('solve sudoku', () => {
  it('prints the board of a puzzle given as an argument, and nothing else', () => {
    const { status, stdout, stderr } = sudoku([UNIQUE]);
    expect(linesOf(stdout).slice(0, 5)).toEqual([
      '4 8 3 |9 2 1 |6 5 7',
      '9 6 7 |3 4 5 |8 2 1',
      '2 5 1 |8 7 6 |4 9 3',
      '------+------+------',
      '5 4 8 |1 3 2 |9 7 6',
    ]);
    expect([status, stdout.replace(/\D/g, ''), stderr]).toEqual([0, SOLUTION, '']);
  });

  it('takes a puzzle that starts with dashes for a puzzle, among flags', () => {
    const dashed = UNIQUE.replaceAll('.', '-');
    expect(sudoku([dashed, '--format', 'line', dashed]).stdout).toBe(`${SOLUTION}\n${SOLUTION}\n`);
  });

  it.each(['fast', 'reference'])('gives every puzzle its verdict, in order, on the %s engine', (engine) => {
    const { status, stdout, stderr } = sudoku(['--format', 'line', '--engine', engine], ...MIXED);
    const several = expect.stringMatching(/^895\d{78} multiple$/);
    expect(linesOf(stdout)).toEqual([SOLUTION, several, 'none', 'invalid', 'invalid', SOLUTION]);
    expect(stderr).toContain('line 4: the clues clash: 3 is twice in row 1 and in box 1, at r1c1 and r1c3');
    expect(stderr).toMatch(/line 5: .*80 cells/);
    expect(linesOf(stderr).at(-1)).toBe('solve: 6 puzzles: 2 unique, 1 multiple, 1 none, 2 invalid');
    expect(status).toBe(2);
  });

  it.each(['line', 'grid', 'dict', 'csv', 'json'])(
    'writes plain lines in bulk as it would one by one: %s',
    (format) => {
      const plain = Array.from({ length: 27 }, (_, at) => shifted(UNIQUE, at).replaceAll('.', '.0'[at % 2]));
      const lines = [...plain, UNSOLVABLE, '# a comment', ...plain.map((puzzle) => `${puzzle}  1.2`)];
      for (const goal of [[], ['--one']]) {
        const run = (engine) => sudoku(['--format', format, '--engine', engine, ...goal], ...lines);
        expect(run('fast')).toEqual(run('reference'));
      }
    },
  );

  it('writes a file of several chunks the same on any number of threads, from buffers that are used again', () => {
    const easy = Array.from({ length: 81 }, (_, at) => shifted(`.${SOLUTION.slice(1)}`, at % 27));
    const lines = Array.from({ length: 120_000 }, (_, at) =>
      at % 9973 === 9972 ? UNSOLVABLE : easy[(at * 7) % 79],
    );
    const file = join(scratchFolder(), 'many.txt');
    writeFileSync(file, lines.join('\n'));
    const solutions = new Map(easy.map((puzzle, at) => [puzzle, shifted(SOLUTION, at % 27)]));
    for (const threads of ['1', '3']) {
      const records = solve(['sudoku', file, '-f', 'json', '--threads', threads]).stdout.trim().split('\n');
      const wrong = lines.filter((puzzle, at) => {
        const record = JSON.parse(records[at]);
        const isItsOwn = record.index === at + 1 && record.line === at + 1 && record.puzzle === puzzle;
        return !isItsOwn || record.solution !== solutions.get(puzzle);
      });
      expect(wrong).toEqual([]);
    }
  });

  it.each([
    [[FOUR_SOLUTIONS], 0],
    [[FOUR_SOLUTIONS, '--require-unique'], 1],
    [[UNSOLVABLE], 1],
    [[UNSOLVABLE, '--count'], 0],
    [[], 2],
    [[CLASHING, EMPTY, '--count', '--limit', '0', '--timeout', '0.05'], 3],
  ])('exits on %j with %i', (args, status) => {
    expect(sudoku(args).status).toBe(status);
  });

  it('counts, and marks a count that hit its cap', () => {
    expect(linesOf(sudoku(['--count'], ...MIXED, EMPTY).stdout).join()).toBe(
      '1,4,0,invalid,invalid,1,1000000+',
    );
    const [record] = recordsOf(
      sudoku([FOUR_SOLUTIONS, '--count', '--limit', '3', '--format', 'json']).stdout,
    );
    expect(record).toMatchObject({ verdict: 'multiple', count: '3', capped: true });
  });

  it('lists each solution once, with a blank line between puzzles', () => {
    const { stdout } = sudoku(['--all', '--format', 'line'], FOUR_SOLUTIONS, UNSOLVABLE, UNIQUE);
    const [several, ...rest] = stdout.trimEnd().split('\n\n');
    expect(new Set(several.match(/^\d{81}$/gm)).size).toBe(4);
    expect(rest).toEqual(['none', SOLUTION]);
  });

  it('says when a list stopped short, and only then', () => {
    const list = (limit) => sudoku([FOUR_SOLUTIONS, '--all', '--limit', limit, '--format', 'json']);
    const cut = list('3');
    expect(recordsOf(cut.stdout).map(({ index, capped }) => [index, capped])).toEqual([
      [1, undefined],
      [1, undefined],
      [1, true],
    ]);
    expect(cut.stderr).toContain('stopped after 3 solutions');
    expect(list('4').stderr).toBe('');
  });

  it('does not claim uniqueness under --one', () => {
    const verdicts = recordsOf(sudoku(['--one', '--format', 'json'], UNIQUE, FOUR_SOLUTIONS).stdout);
    expect(verdicts.map(({ verdict }) => verdict)).toEqual(['solved', 'solved']);
  });

  it('diagnoses a single puzzle unasked, and a batch on request', () => {
    const diagnoses = (args, ...lines) =>
      recordsOf(sudoku(['--format', 'json', ...args], ...lines).stdout).map(
        (record) => 'diagnosis' in record,
      );
    expect(diagnoses([], UNSOLVABLE)).toEqual([true]);
    expect(diagnoses([], UNSOLVABLE, FOUR_SOLUTIONS)).toEqual([false, false]);
    expect(diagnoses(['--diagnose'], UNSOLVABLE, FOUR_SOLUTIONS)).toEqual([true, true]);
  });

  it('suggests --box when only the shape of the boxes makes clues clash', () => {
    const tall = '142536253614361425415263526341634152';
    expect(sudoku([tall]).stderr).toContain('--box 3x2');
    expect(sudoku([tall, '--box', '3x2']).status).toBe(0);
  });

  it.each(['grid', 'line', 'json', 'csv', 'dict'])(
    'reads its own %s output back, puzzle for puzzle',
    (format) => {
      const { stdout } = sudoku(['--format', format], UNIQUE, CLASHING, UNIQUE);
      expect(sudoku(['--format', 'line'], stdout).stdout).toBe(`${SOLUTION}\ninvalid\n${SOLUTION}\n`);
    },
  );

  it.each(['grid', 'json', 'csv', 'svg'])('lets no control code or formula through in %s', (format) => {
    const hostile = `=${UNIQUE.slice(0, 40)}\x1b\x9b<${UNIQUE.slice(46)}`;
    const { stdout, stderr } = sudoku(['--format', format, '--input-format', 'line'], hostile);
    expect(stdout).toContain('invalid');
    expect(stdout + stderr).not.toMatch(/(?!\n)\p{Cc}|^"?=/mu);
  });

  it('colours clues and filled digits differently, unless told not to', () => {
    const board = (env) => solve(['sudoku', UNIQUE], { env }).stdout;
    expect(board({ FORCE_COLOR: '1' })).toContain('\x1b[36m8\x1b[39m \x1b[1m3\x1b[22m');
    expect(board({ NO_COLOR: '1' })).not.toContain('\x1b');
  });

  it('gives the same output on any number of threads, and few notes for many faults', () => {
    const file = join(scratchFolder(), 'puzzles.txt');
    const puzzles = Array.from({ length: 12_000 }, (_, at) => shifted([HARD, ...MIXED][at % 7], at));
    writeFileSync(file, puzzles.join('\n'));
    const [one, three] = ['1', '3'].map((threads) =>
      sudoku([file, '--format', 'json', '--threads', threads]),
    );
    expect(three).toEqual(one);
    expect(recordsOf(one.stdout).map(({ index, line }) => [index, line])).toEqual(
      puzzles.map((_, at) => [at + 1, at + 1]),
    );
    expect(linesOf(one.stderr).length).toBeLessThan(40);
  });

  it.each([
    [['--limit', '3'], '--limit needs --all or --count'],
    [['--one', '--all'], 'cannot be used with'],
    [['--count', '--format', 'svg'], 'cannot show a count'],
    [['--trace', '--engine', 'fast'], '--trace'],
    [['--threads', '0'], 'whole number from 1'],
    [['--timeout', 'soon'], 'number of seconds'],
    [['--format', 'jsno'], 'Did you mean json?'],
    [['--fromat', 'json'], 'Did you mean --format?'],
    [['--rules', 'thermometer'], '"thermometer" is not supported'],
  ])('refuses %j', (args, cause) => {
    expect(sudoku([UNIQUE, ...args])).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });

  it('says of an argument that it is neither a puzzle nor a file, and goes on', () => {
    const { status, stdout, stderr } = sudoku(['lost.txt', UNIQUE, '--format', 'line']);
    expect([status, stdout]).toEqual([2, `${SOLUTION}\n`]);
    expect(stderr).toMatch(/not a puzzle, and no such file/);
  });
});

describe.skipIf(!hasCorpus)('solve sudoku on outside data', () => {
  it('gets right the puzzles that broke other solvers', () => {
    const reported = corpusLines('reported.txt').map((line) => line.split(' '));
    const puzzles = reported.map(([puzzle]) => puzzle);
    const records = recordsOf(sudoku(['--format', 'json'], ...puzzles).stdout);
    expect(records.map(({ verdict }) => verdict)).toEqual(reported.map(([, verdict]) => verdict));
    const counts = reported.map(([, , count]) => (count === '-' ? 'invalid' : count));
    expect(linesOf(sudoku(['--count'], ...puzzles).stdout)).toEqual(counts);
  });

  it('counts as tdoku does', () => {
    const { stdout } = sudoku([corpusPath('bench/many-solutions.txt'), '--count']);
    expect(linesOf(stdout)).toEqual(corpusLines('bench/many-solutions.counts'));
  });
});
