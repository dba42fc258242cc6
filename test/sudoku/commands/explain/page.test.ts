import { expect, it } from 'vitest';
import { explainSudoku } from '../../../../src/sudoku/commands/explain/api.ts';
import { solve } from '../../../support/command.ts';
import { UNIQUE } from '../../../support/samples.ts';

it('is one page with a picture for each step, from the command and the library alike', () => {
  const { html, steps } = explainSudoku(UNIQUE, { html: true, style: 'player' });
  expect(html).toMatch(/^<!doctype html>.*<\/html>$/s);
  expect(html.match(/<svg /g)).toHaveLength(steps.length + 2);
  expect(html).not.toMatch(/\b(src=|href="[^#])|url\(|@import/);
  expect(solve(['sudoku', 'explain', UNIQUE, '--format', 'html']).stdout).toBe(`${html}\n`);
});

it("keeps the user's text as text", () => {
  const { html } = explainSudoku({ puzzle: UNIQUE, rules: ['<b>bold</b>'] }, { html: true });
  expect(html).toContain('&lt;b&gt;bold');
  expect(html).not.toContain('<b>');
});
