import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import * as node from '../../src/host/node/gzip.ts';
import * as web from '../../src/host/web/gzip.ts';
import { solveSudokus } from '../../src/index.ts';
import { scratchFolder, solve } from '../support/command.ts';
import { UNIQUE } from '../support/samples.ts';

const numbered = (count) => Array.from({ length: count }, (_, at) => `${UNIQUE} ${at ** 3}\n`).join('');

describe.each([
  ['Node', node],
  ['a browser', web],
])('the decompressor of %s', (_, host) => {
  const text = numbered(20_000);
  const packed = gzipSync(text);

  async function unpack(chunks, pieces = []) {
    const gzip = host.decompressor();
    for (const chunk of chunks) for await (const piece of gzip.push(chunk)) pieces.push(piece);
    for await (const piece of gzip.end()) pieces.push(piece);
    return String(Buffer.concat(pieces));
  }

  it('gives the whole text, however the data is cut', async () => {
    expect(
      (await unpack([packed.subarray(0, 3), packed.subarray(3, -2), packed.subarray(-2)])) === text,
    ).toBe(true);
  });

  it('gives the start of data that is cut short, and then throws', async () => {
    const pieces = [];
    await expect(unpack([packed.subarray(0, packed.length / 2)], pieces)).rejects.toThrow();
    const start = String(Buffer.concat(pieces));
    expect(start.length).toBeGreaterThan(text.length / 3);
    expect(text.startsWith(start)).toBe(true);
  });
});

it('reads gzip in the library, as bytes or as a stream of single bytes', async () => {
  const packed = gzipSync(numbered(3));
  for (const source of [packed, Readable.from([...packed].map((byte) => Uint8Array.of(byte)))]) {
    const verdicts = [];
    for await (const { verdict } of solveSudokus(source)) verdicts.push(verdict);
    expect(verdicts).toEqual(['unique', 'unique', 'unique']);
  }
});

describe('the command', () => {
  it.each([
    ['sudoku -f csv --keep', `id,puzzle\n7,${UNIQUE}\n`],
    ['sudoku filter', `${UNIQUE}\r\n`],
    ['queens check', '1 3 0 2\n'],
    ['queens --from -', '.Q..\n....\n....\n....\n'],
    ['queens regions', 'AABB\nACBB\nCCDB\nCDDD\n'],
  ])('%s reads gzip as it reads the text', (command, text) => {
    const plain = solve(command.split(' '), { input: text });
    expect(plain.stdout).not.toBe('');
    expect(solve(command.split(' '), { input: gzipSync(text) })).toEqual(plain);
  });

  const one = gzipSync(numbered(1));
  it.each([
    ['two files joined', [one, one], 2, 0],
    ['zeros after the data', [one, Buffer.alloc(100_000)], 1, 0],
    ['text after the data', [one, Buffer.from(numbered(1))], undefined, 2],
    ['text after zeros', [one, Buffer.alloc(100_000), Buffer.from(UNIQUE)], 1, 2],
    ['no checksum', [gzipSync(numbered(3) + UNIQUE.slice(0, 16)).subarray(0, -8)], 3, 2],
  ])('takes a file with %s', (_, parts, lines, status) => {
    const path = join(scratchFolder(), 'puzzles');
    writeFileSync(path, Buffer.concat(parts));
    const result = solve(['sudoku', path, '-f', 'line']);
    expect(result.status).toBe(status);
    if (lines) expect(result.stdout).toMatch(new RegExp(`^(\\d{81}\\n){${lines}}$`));
    if (status) expect(result.stderr).toContain(`${path}: the gzip data is damaged or cut short`);
  });

  it('compresses the file of -o, which may be the input', () => {
    const path = join(scratchFolder(), 'puzzles.GZ');
    writeFileSync(path, gzipSync(numbered(3)));
    expect(solve(['sudoku', path, '-f', 'json', '-o', path]).status).toBe(0);
    expect(String(gunzipSync(readFileSync(path)))).toBe(
      solve(['sudoku', '-f', 'json'], { input: numbered(3) }).stdout,
    );
  });
});
