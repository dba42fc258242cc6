import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratchFolder, solve, startSolve } from '../../../support/command.ts';

const queens = (line, options?) => solve(['queens', ...line.split(' ')], options);

describe('solve queens', () => {
  it.each([
    ['4', '[[1, 3, 0, 2], [2, 0, 3, 1]]\n', 0],
    ['3', '[]\n', 1],
    ['4 --format line --engine reference', '[1, 3, 0, 2]\n[2, 0, 3, 1]\n', 0],
    ['4 --format board', '. Q . .\n. . . Q\nQ . . .\n. . Q .\n\n. . Q .\nQ . . .\n. . . Q\n. Q . .\n', 0],
    ['8 --count --limit 5', '5+\n', 0],
    ['3 --count --engine reference', '0\n', 0],
    ['8 --place 3,1 --place 4,3 --count', '2\n', 0],
    ['check [1, 3, 0, 2]', 'valid\n', 0],
    ['check 1 3 0 2', 'valid\n', 0],
    ['check 1;3;0;2', 'valid\n', 0],
    ['check --base 1 2 4 1 3', 'valid\n', 0],
    ['check 1,3,0,2 2,0,3,1', 'valid\nvalid\n', 0],
    ['32 --timeout 0.001 --engine reference', '', 3],
  ])('%s', (line, stdout, status) => expect(queens(line)).toMatchObject({ stdout, status }));

  it.each([
    ['-3', 'N must be a whole number from 1'],
    ['8.5', 'N must be a whole number'],
    ['8 --place 0,0 --place 7,7', '(0, 0) and (7, 7) attack'],
    ['8 --count --format board', '--count prints a number'],
    ['8 --all --format svg', '--format svg draws one board'],
    ['8 --place 3', 'a row and a column, counted from 0'],
    ['--count', 'give the size of the board'],
    ['8 --shard 1/2', 'add --count'],
    ['8 --count --trace --shard 1/2', 'whole counts by the fast engine'],
    ['33 --count --trace', 'for N up to 32'],
    ['2000 --format svg', 'up to N = 1,000'],
    ['check [1,3', 'closing bracket'],
    ['check Q🐸\n..', 'found "🐸"'],
  ])('refuses %s', (line, message) => {
    expect(queens(line)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  });

  it('gives one placement above N = 32, and says so', () => {
    const { stdout, stderr } = queens('33');
    expect(JSON.parse(stdout)).toHaveLength(1);
    expect(stderr).toContain('one of many');
  });

  it('warns of the size of a list with constraints, if it is large', () => {
    expect(queens('20 --block 0,0 --timeout 0.001').stderr).toMatch(/roughly [34]\d,000,000,000 placements/);
    expect(queens('16 --place 0,0 --place 1,2 --place 2,4 --place 3,1').stderr).toBe('');
  });

  it('keeps the old file of -o if the timeout comes before any placement', () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'old'), 'kept');
    expect(queens('32 --one --engine reference --timeout 0.01 -o old', { cwd }).status).toBe(3);
    expect(readFileSync(join(cwd, 'old'), 'utf8')).toBe('kept');
  });

  it('reports class sizes', () => {
    expect(queens('8 --fundamental --stats').stderr).toContain('11 classes of 8 and 1 class of 4');
  });

  it('traces the tree', () => {
    expect(queens('2 --trace --block 0,1').stderr.split('\n').slice(0, 5)).toEqual([
      '├─ try (0, 0): placed',
      '│  ├─ try (1, 0): pruned by the queen at (0, 0), same column',
      '│  ├─ try (1, 1): pruned by the queen at (0, 0), same diagonal',
      '│  └─ popped (0, 0)',
      '├─ try (0, 1): pruned, not allowed on this board',
    ]);
  });

  it('takes a board from a file, and more constraints from flags', () => {
    const input = Buffer.from('\ufeff{"n": 8, "queens": [[3, 1]]}', 'utf16le');
    expect(JSON.parse(queens('--from - --place 4,3', { input }).stdout)).toHaveLength(2);
  });

  it('checks its own output, and says what is wrong with another', () => {
    const input = `${queens('11').stdout}[0, 2, 0]`;
    const { stdout, status } = queens('check', { input });
    const complaint = 'invalid: the queens at (0, 0) and (2, 0) attack each other on the same column\n';
    expect({ stdout, status }).toEqual({ stdout: 'valid\n'.repeat(2680) + complaint, status: 1 });
  });

  it('fails a damaged answer, and goes on', () => {
    expect(queens('check', { input: 'id,placement,ms\n2,failed,3\n3,,3\n4,1 3 0 2,3\n' })).toMatchObject({
      stdout: '2: invalid: "failed" is not a placement\n3: invalid: the placement is missing\n4: valid\n',
      status: 1,
    });
  });

  it.each([
    ['a closed pipe', (child) => child.stdout.destroy(), 0],
    ['Ctrl-C', (child) => child.kill('SIGINT'), null],
  ])('ends an endless list at %s', async (_, stop, status) => {
    const child = startSolve(['queens', '22']);
    await once(child.stdout, 'data');
    stop(child);
    expect((await once(child, 'exit'))[0]).toBe(status);
  });
});
