import { expect, test } from 'vitest';
import { parseConstraintLine } from '../../../src/sudoku/constraints/text.late.ts';

test('a line gives a constraint for each part between semicolons', () => {
  expect(parseConstraintLine('whisper r1c1 r1c2; difference=4 r2c1 r2c2;')).toEqual([
    { type: 'whisper', cells: ['r1c1', 'r1c2'] },
    { type: 'whisper', difference: 4, cells: ['r2c1', 'r2c2'] },
  ]);
});

test('an unknown type is passed on, for the check of the JSON to name', () => {
  expect(parseConstraintLine('spiral r1c1')).toEqual([{ type: 'spiral' }]);
});

test.each([
  ['{"type": "thermo"', 'the JSON of a constraint is damaged'],
  ['whisper difference=4 difference=5 r1c1 r1c2', 'a whisper constraint has "difference" twice'],
])('%s is refused', (line, message) => {
  expect(() => parseConstraintLine(line)).toThrow(message);
});
