import { expect, it } from 'vitest';
import { closest, duration, printable, withCommas } from '../../src/text/wording.ts';

it('spells out whatever could command a terminal', () => {
  expect(printable('a\x1b[2J\x9b\n\u202eé')).toBe('a\\x1b[2J\\x9b\\x0a\\u202eé');
});

it('groups digits, also past 2^53', () => {
  expect([0, 999, 1000, 234907967154122528n].map(withCommas)).toEqual([
    '0',
    '999',
    '1,000',
    '234,907,967,154,122,528',
  ]);
});

it('gives a duration in its two largest units', () => {
  expect([0.254, 59.6, 185, 7830, 1e6].map(duration)).toEqual([
    '0.25 s',
    '1 min 0 s',
    '3 min 5 s',
    '2 h 10 min',
    '11 days',
  ]);
});

it('suggests a name only for a slip', () => {
  expect(closest('genrate', ['rate', 'generate'])).toBe('generate');
  expect(closest('answersPerPages', ['answers', 'answersPerPage'])).toBe('answersPerPage');
  expect(closest('puzzles', ['rate', 'generate'])).toBeUndefined();
});
