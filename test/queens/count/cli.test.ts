import { once } from 'node:events';
import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { scratchFolder, solve, startSolve } from '../../support/command.ts';

const count = (n, ...flags) => ['queens', String(n), '--count', ...flags];
const unitsDone = (file) => (existsSync(file) ? Number(JSON.parse(readFileSync(file, 'utf8')).done) : 0);

describe('solve queens --count', () => {
  it('prints the number alone, with status 0 even for none', () => {
    expect(solve(count(3))).toEqual({ status: 0, stdout: '0\n', stderr: '' });
  });

  it('gives the class sizes with --stats', () => {
    const { stdout, stderr } = solve(count(8, '--fundamental', '--stats'));
    expect(stdout).toBe('12\n');
    expect(stderr).toContain('11 classes of 8 and 1 class of 4');
  });

  it('warns of a long count at its start, and gives up at the timeout', () => {
    const checkpoint = join(scratchFolder(), 'count.json');
    const { status, stdout, stderr } = solve(count(32, '--timeout', '0.1', '--checkpoint', checkpoint));
    expect([status, stdout, existsSync(checkpoint)]).toEqual([3, '', true]);
    expect(stderr).toMatch(/will take roughly \d,\d00,000 years.*checkpoint.*--shard.*gave up/s);
  });

  it.each([
    [18, ['--engine', 'reference'], /take \d+ (hours|days) or more.*--checkpoint.*--shard/],
    [24, ['--limit', '108000000000'], /take 10 hours or more/],
    [24, ['--limit', '10000000'], /^solve: gave up/],
  ])('warns if finding each placement of N = %i with %j takes hours', (n, flags, message) => {
    expect(solve(count(n, ...flags, '--timeout', '0.01')).stderr).toMatch(message);
  });

  it('resumes after SIGKILL, SIGINT and SIGTERM, on any number of threads', async () => {
    const file = join(scratchFolder(), 'count.json');
    const args = count(18, '--shard', '1/2', '--checkpoint', file);
    for (const signal of ['SIGKILL', 'SIGINT', 'SIGTERM']) {
      const before = unitsDone(file);
      const child = startSolve([...args, '--threads', '1']);
      const exited = once(child, 'exit');
      while (unitsDone(file) === before) await sleep(10);
      child.kill(signal);
      expect(await exited).toEqual([null, signal]);
    }
    const { stdout, stderr } = solve([...args, '--threads', '3']);
    expect(stderr).toContain('resuming from');
    expect(JSON.parse(stdout).count).toBe('328594036');
  });

  it('never writes the total over the checkpoint through a link', () => {
    const cwd = scratchFolder();
    symlinkSync('count.json', join(cwd, 'link'));
    const { status } = solve(count(8, '--checkpoint', 'count.json', '-o', 'link'), { cwd });
    expect([status, unitsDone(join(cwd, 'count.json'))]).toEqual([2, 0]);
  });

  it.each([
    [['--checkpoint', '-'], /name of a file/],
    [['--checkpoint', 'folder/'], /name of a file/],
    [['--shard', '3'], /takes K\/M/],
    [['--shard', '0/4'], /no shard 0\/4/],
    [['--checkpoint', 'same', '-o', './same'], /different files/],
  ])('refuses %j', (flags, message) => {
    const { status, stderr } = solve(count(8, ...flags), { cwd: scratchFolder() });
    expect(status).toBe(2);
    expect(stderr).toMatch(message);
  });
});

describe('solve queens merge', () => {
  it('reads files and standard input, and names what is wrong', () => {
    const cwd = scratchFolder();
    const [one, two, three] = [1, 2, 3].map((shard) => solve(count(10, '--shard', `${shard}/3`)).stdout);
    writeFileSync(join(cwd, 'a'), one + two);
    writeFileSync(join(cwd, 'b'), JSON.stringify(JSON.parse(three), null, 2));
    writeFileSync(join(cwd, 'killed'), '');
    const merge = (files, input) => solve(['queens', 'merge', ...files], { cwd, input });

    expect(merge(['b', 'a'])).toEqual({ status: 0, stdout: '724\n', stderr: '' });
    expect(merge([], Buffer.from(`\ufeff${three}${two}${one}`, 'utf16le')).stdout).toBe('724\n');
    expect(merge(['a', 'killed'])).toEqual({
      status: 2,
      stdout: '',
      stderr: 'solve: killed is empty\nsolve: shard 3/3 is missing\n',
    });
    expect(merge(['a', '-'], two).stderr).toContain(
      '2/3 is repeated: it is in a line 2 and in standard input',
    );
  });
});
