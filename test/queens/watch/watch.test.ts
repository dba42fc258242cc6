import { expect, it } from 'vitest';
import { drawQueensTree } from '../../../src/queens/watch/api.ts';
import { solve } from '../../support/command.ts';

const headingsOf = ({ text }) => Array.from(text.matchAll(/<h3>(.*?)<\/h3>/g), ([, heading]) => heading);
const count = (headings, pattern) => headings.filter((heading) => pattern.test(heading)).length;

it.each([8, 9, 13])('has a trace for %i queens that fits 80 columns', (n) => {
  const { stderr } = solve(['queens', String(n), '--one', '--trace']);
  expect(stderr).toContain('pruned by the queen');
  expect(stderr.split('\n').filter(({ length }) => length > 80)).toEqual([]);
});

it('has a page with every test, push and pop up to the first solution of 8 queens', () => {
  const page = drawQueensTree(8, { one: true, format: 'html' });
  const headings = headingsOf(page);
  expect([/^Test/, /^Push/, /pop/].map((pattern) => count(headings, pattern))).toEqual([876, 113, 105]);
  expect(headings.slice(-3)).toEqual(['Push 3', 'A solution', 'The search is over']);
  expect(page.note).toBeUndefined();
});

it('holds all of 7 queens on a page, and says so where a search is cut short', () => {
  expect(count(headingsOf(drawQueensTree(7, { format: 'html' })), /A solution/)).toBe(40);
  const page = drawQueensTree(8, { format: 'html' });
  expect(page).toMatchObject({
    nodes: 15_721,
    solutions: 92,
    note: expect.stringContaining('too many for one page'),
  });
  expect(headingsOf(page).at(-1)).toContain('the search went on');
});

it('folds a page at a depth', () => {
  const page = drawQueensTree(4, { format: 'html', depth: 1 });
  expect(headingsOf(page).slice(1, 5)).toEqual(['Test (0, 0): safe', 'Push 0', 'Folded', 'Backtrack: pop 0']);
  expect(page.text).toContain('Below lie 12 nodes and 1 solution.');
});
