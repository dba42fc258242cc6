import { describe, expect, it } from 'vitest';
import { freeNames } from '../../src/pipeline/extras.late.ts';
import { range } from '../../src/runtime/range.ts';
import { scratchFolder, solve } from '../support/command.ts';
import { UNIQUE } from '../support/samples.ts';

it.each([
  ['queens 4 -o a.png', /a\.png is written in the format "\w+", not as PNG; --format svg/],
  ['queens 4 -f svg -o a.PNG', /in the format "svg", not as PNG\n/],
  [`sudoku show ${UNIQUE} -o a.svg.gz`, /in the format "grid", not as SVG/],
  [`sudoku explain ${UNIQUE} -o a.html`, /not as HTML; --format html writes HTML/],
  [`sudoku ${UNIQUE} -f svg -o a.svg`, /^$/],
])('%s notes a name that promises another format', (command, note) => {
  expect(solve(command.split(' '), { cwd: scratchFolder() })).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(note),
  });
});

it.each(['show', 'candidates', 'shuffle'])(
  '%s writes control codes in regions as letters, which read back',
  (command) => {
    const regions = '0001201122312333'.replace(/./g, (label) => '\x1b\x9b\u202e\0'[label]);
    const { stdout } = solve(['sudoku', command], {
      input: JSON.stringify({ puzzle: '1'.padEnd(16, '.'), regions }),
    });
    expect(stdout).toMatch(/^# regions: [a-d]{16}$/m);
    expect(stdout).not.toMatch(/[^\P{C}\n]/u);
    const count = (input) => solve(['sudoku', '--count'], { input }).stdout;
    expect(count(stdout)).toBe(count(`# regions: 0001201122312333\n${'1'.padEnd(16, '.')}`));
  },
);

describe('--keep', () => {
  it('numbers the prefix of a name that repeats often', () => {
    const names = freeNames([...Array(5000).fill('a'), 'input_9_a'], []);
    expect(names.slice(0, 3)).toEqual(['a', 'input_a', 'input_input_a']);
    expect([names[9], ...names.slice(-2)]).toEqual(['input_10_a', 'input_5000_a', 'input_9_a']);
    expect(new Set(names).size).toBe(5001);
  });

  it('keeps every digit of 3,000 long integers', () => {
    const digits = (at) => String(2n ** 60n + BigInt(at));
    const input = `{"puzzle":"${UNIQUE}",${range(3000).map((at) => `"f${at}":${digits(at)}`)}}`;
    const [, row] = solve(['sudoku', '-f', 'csv', '--keep'], { input }).stdout.split('\n');
    expect(row.split(',').slice(3)).toEqual(range(3000).map(digits));
  });

  it('stops adding columns for records that each have a key of their own', () => {
    const input = range(1010)
      .map((at) => `{"puzzle":"${UNIQUE}","f${at}":1}\n`)
      .join('');
    const lines = solve(['sudoku', '-f', 'csv', '--keep'], { input }).stdout.trimEnd().split('\n');
    expect(lines[0]).toMatch(/,f1000$/);
    expect(lines.at(-1)).toMatch(/,"\{""f1009"":1\}"$/);
  });
});
