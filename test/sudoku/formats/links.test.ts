import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import lzString from 'lz-string';
import { describe, expect, it } from 'vitest';
import { range } from '../../../src/runtime/range.ts';
import { solveSudoku } from '../../../src/sudoku/commands/solve/api.ts';
import { MAX_UNPACKED, unpack } from '../../../src/sudoku/formats/lz.ts';
import { scratchFolder, solve } from '../../support/command.ts';
import { fpuzzles, packed, THERMO, THERMO_SOLUTION } from './support.ts';

const JSON_FORM = fpuzzles({ thermometer: [{ lines: [['R1C1', 'R1C2', 'R2C2', 'R2C1']] }] }, THERMO.puzzle);
const PAYLOAD = packed(JSON_FORM);
const LINK = `https://www.f-puzzles.com/?load=${PAYLOAD}`;

/** The payload of a text of `a`s in which each code is the phrase that it adds, so that n codes give n² / 2 characters. */
function bomb(codes) {
  const lowFirst = (value, width) =>
    range(width)
      .map((bit) => (value >> bit) & 1)
      .join('');
  const widthOf = (code) => 32 - Math.clz32(code);
  const phrases = range(codes).map((at) => lowFirst(at + 4, widthOf(at + 4)));
  const bits = `00${lowFirst(123, 8)}${phrases.join('')}${lowFirst(2, widthOf(codes + 4))}`;
  const bytes = bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2));
  return Buffer.from(bytes).toString('base64');
}

describe('a payload', () => {
  it('unpacks as lz-string packs it, in either alphabet', () => {
    fc.assert(
      fc.property(
        fc.string({ minLength: 1, unit: 'binary' }),
        fc.integer({ min: 1, max: 30 }),
        (text, times) => {
          const long = text.repeat(times);
          expect(unpack(lzString.compressToBase64(long))).toBe(long);
          expect(unpack(lzString.compressToEncodedURIComponent(long))).toBe(long);
        },
      ),
      { seed: 1, numRuns: 200 },
    );
  });

  it('is refused just past the limit, and when it would fill the memory', () => {
    expect(unpack(bomb(1412))).toBe('{'.repeat(998_991));
    expect(998_991 + 1414).toBeGreaterThan(MAX_UNPACKED);
    for (const codes of [1413, 100_000]) {
      const { verdict, message } = solveSudoku(`https://sudokupad.app/fpuzzles${bomb(codes)}`);
      expect([verdict, message]).toEqual(['invalid', 'the link unpacks to over 1,000,000 characters']);
    }
  });

  it.each([
    [LINK.slice(0, -30), /damaged or cut short/],
    [`https://sudokupad.app/fpuzzles${packed('a'.repeat(50_000))}`, /damaged or cut short/],
    ['sclN4', /damaged or cut short/],
    ['https://f-puzzles.com/?load=N4', /damaged or cut short/],
    [`https://sudokupad.app/scl${packed({ greeting: 'no puzzle is in here' })}`, /holds no puzzle of/],
    [`fpuz${packed(`{"grid":${'['.repeat(9000)}${']'.repeat(9000)}}`)}`, /nested more than/],
  ])('says what is wrong with it: %#', (link, message) => {
    expect(solveSudoku(link).message).toMatch(message);
  });
});

describe('a link', () => {
  it.each([
    LINK,
    `f-puzzles.com/?load=${encodeURIComponent(PAYLOAD)}`,
    `https://sudokupad.app/fpuzzles${PAYLOAD}?setting-nogrid=1`,
    `https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuz${PAYLOAD}`,
    `Try <https://sudokupad.app/sudoku/fpuz${PAYLOAD}>`,
    PAYLOAD,
    `fpuzzles${PAYLOAD}`,
    JSON.stringify(JSON_FORM),
    JSON.stringify(JSON_FORM, undefined, 2),
    JSON.stringify({ puzzle: LINK }),
    'https://sigh.github.io/Interactive-Sudoku-Solver/?q=.Shape%7E4x4.Thermo~R1C1~R1C2~R2C2~R2C1.~R1C3_3~R3C3_1~R3C4_2',
  ])('is read in each form: %#', (input) => {
    expect(solveSudoku(input)).toMatchObject({ ...THERMO, verdict: 'unique', solution: THERMO_SOLUTION });
  });

  it('is mended where a double slash has been collapsed', () => {
    const payloads = range(40).map((at) => packed({ ...JSON_FORM, title: `${'a'.repeat(at)}\uffff` }));
    const collapsed = payloads.find((payload) => /[^/]\/\/[^/]/.test(payload)).replace('//', '/');
    expect(solveSudoku(`https://sudokupad.app/fpuz${collapsed}`).solution).toBe(THERMO_SOLUTION);
  });

  it.each([
    ['https://sudokupad.app/abc123', 'https://sudokupad.app/api/puzzle/abc123'],
    ['https://app.crackingthecryptic.com/sudoku/Nb3T', 'https://sudokupad.app/api/puzzle/Nb3T'],
    ['https://f-puzzles.com/?id=yabc', 'Open With Link'],
    ['https://tinyurl.com/abc', 'the long link that it leads to'],
  ])('is invalid if it is short: %s', (link, advice) => {
    const { verdict, message } = solveSudoku(link);
    expect([verdict, message]).toEqual(['invalid', expect.stringContaining(advice)]);
  });

  it('is an argument or a line of a file, and its notes go to standard error', () => {
    const stale = fpuzzles({ ...JSON_FORM, ruleset: 'More rules.\x1b[2J', solution: '2134432134122143' });
    const file = join(scratchFolder(), 'links.txt');
    writeFileSync(file, `${LINK}\n.Shape~4x4.~R1C1_1~R1C1_2\nfpuz${packed(stale)}\n`);
    const { status, stdout, stderr } = solve(['sudoku', LINK, file, '--format', 'line', '--threads', '1']);
    expect([status, stdout.split('\n')]).toEqual([
      1,
      [THERMO_SOLUTION, THERMO_SOLUTION, 'none', THERMO_SOLUTION, ''],
    ]);
    expect(stderr).toContain(
      "line 3: note: the verdict is for the puzzle's data alone; not read: the rules in prose",
    );
    expect(stderr).toContain(
      'line 3: warning: the solution that came with the puzzle disagrees with ours in 2 cells',
    );
  });
});
