import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkAllQueens, checkQueens, checkQueensText } from '../../../../src/queens/commands/check/api.ts';
import { renderQueens, solveQueens } from '../../../../src/queens/commands/solve/api.ts';
import { ArrangementReader } from '../../../../src/queens/input/arrangements.ts';
import { InputError } from '../../../../src/runtime/errors.ts';
import { finish } from '../../../../src/runtime/pausable.ts';
import { LineSplitter } from '../../../../src/text/lines.ts';
import { completes } from '../../support.ts';

const anyColumns = fc
  .integer({ min: 1, max: 6 })
  .chain((n) => fc.array(fc.nat(n - 1), { minLength: n, maxLength: n }));

describe('check', () => {
  it('agrees with an independent judge, in every format', () => {
    fc.assert(
      fc.property(anyColumns, fc.constantFrom('line', 'board', 'svg'), (columns, format) => {
        const check = checkQueens(columns);
        expect(check.valid).toBe(completes(columns, { n: columns.length }));
        expect(checkQueensText(renderQueens(columns, { format }).repeat(2))).toEqual([check, check]);
      }),
    );
  });

  it('names the queens and their line', () => {
    expect(checkQueens([1, 0, 3, 2]).faults[0]).toEqual({
      kind: 'attack',
      line: 'anti-diagonal',
      queens: [
        [0, 1],
        [1, 0],
      ],
    });
    expect(checkQueens([2, 4, 1, 3]).faults).toEqual([{ kind: 'off-board', queen: [1, 4] }]);
    expect(checkQueensText('[1, -3]')[0].faults).toEqual([{ kind: 'off-board', queen: [1, -3] }]);
    expect(checkQueensText('QQ\n..')[0].faults).toMatchObject([{ line: 'row' }]);
    expect(checkQueensText('Q.\n..')[0].faults).toEqual([{ kind: 'too-few', queenCount: 1 }]);
    expect(checkQueens(new Array(99).fill(0))).toMatchObject({ capped: true, faults: { length: 10 } });
  });

  it('reads the same however the text is cut', () => {
    const text = '[[1, 3, 0, 2],\r\n [2, 0, 3, 1]]\n\n# more\n10 2,0\n(0,)\n. Q\nQ x';
    for (let cut = 0; cut <= text.length; cut++) {
      const found = [];
      const reader = new ArrangementReader(({ queenCount, queenAt }) =>
        found.push(Array.from({ length: queenCount }, (_, index) => queenAt(index)[1]).join()),
      );
      const lines = new LineSplitter(reader);
      finish(lines.push(Buffer.from(text.slice(0, cut))));
      finish(lines.push(Buffer.from(text.slice(cut))));
      finish(lines.end());
      reader.end();
      expect(found).toEqual(['1,3,0,2', '2,0,3,1', '10,2,0', '0', '1,0']);
    }
  });

  it.each([
    ['[1, 3', 'closing bracket'],
    ['[1,, 3]', 'line 1: a number is missing'],
    ['[0]\n[1.5]', 'line 2: did not expect "1.5"'],
    ['[1, [2]]', 'did not expect "["'],
    ['[[1], 2]', 'outside the brackets'],
    ['[1, 👑]', 'did not expect "👑"'],
    ['[1-2]', 'did not expect "1-2"'],
    ['[1, 2)', 'did not expect ")"'],
    ['[4294967297, 3, 0, 2]', 'far too large'],
    ['. Q .\n\n', 'line 2: the board ends after 1 row'],
    ['<svg></svg>', 'no picture that solve drew'],
  ])('refuses %j', (text, message) => expect(() => checkQueensText(text)).toThrow(message));

  it.each(['\r', '\r\n'])('ends a line of bare numbers at %j', (end) => {
    expect(checkQueensText(`1 3 0 2${end}2 0 3 1${end}`)).toMatchObject([{ valid: true }, { valid: true }]);
  });

  it('meets any text with checks or an InputError', () => {
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(...'[](),- \n019Q.x<#') }), (text) => {
        try {
          expect(checkQueensText(text)).toBeInstanceOf(Array);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }),
      { numRuns: 1000 },
    );
  });
});

describe('a list of all placements', () => {
  const six = [...solveQueens(6)];

  it('is complete in any order and spelling', () => {
    const text = `${renderQueens(six[3])}\n${six.slice(0, 3).join('\n')}\n4`;
    expect(checkAllQueens(text)).toMatchObject({ complete: true, n: 6, missing: [], capped: false });
  });

  it('has what is missing and what is repeated named', () => {
    const { complete, missing, checks } = checkAllQueens([six[0], six[2], six[0], six[3]]);
    expect({ complete, missing }).toEqual({ complete: false, missing: [six[1]] });
    expect(checks.map(({ repeats }) => repeats)).toEqual([undefined, undefined, 1, undefined]);
    expect(checkAllQueens('2 4 1 3', { base: 1 }).missing).toEqual([[3, 1, 4, 2]]);
  });

  it.each([[six[1]], [[0, 1, 2, 3, 4, 5]], [[1, 3, 0, 2]]])('is spoilt by the extra %j', (extra) => {
    expect(checkAllQueens([...six, extra])).toMatchObject({ complete: false, missing: [] });
  });

  it('is not searched to its end on a large board', () => {
    expect(checkAllQueens([...solveQueens(16, { one: true })])).toMatchObject({
      capped: true,
      missing: { length: 1000 },
    });
    expect(checkAllQueens([...solveQueens(100, { one: true })])).toMatchObject({
      capped: true,
      missing: { length: 1 },
    });
  });
});
