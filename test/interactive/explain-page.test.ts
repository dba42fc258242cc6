import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { explainSudoku } from '../../src/sudoku/commands/explain/api.ts';
import { useBrowser } from '../support/browser.ts';
import { scratchFolder, solve } from '../support/command.ts';
import { FOUR_SOLUTIONS, GUESSY, UNIQUE } from '../support/samples.ts';

const openPage = useBrowser();

const MARKUP = '<img src=x onerror=alert(1)></pre><script>alert(2)</script>';

function pageOf(puzzles) {
  const file = join(scratchFolder(), 'steps.html');
  solve(['sudoku', 'explain', '--format', 'html', '-o', file], { input: puzzles.join('\n') });
  return pathToFileURL(file).href;
}

const shown = (page) => page.locator('.step:visible').innerText();

it('steps through a solve by mouse and by keys', async () => {
  const { steps } = explainSudoku(GUESSY, { style: 'player' });
  const stepName = (number) => `Step ${number} of ${steps.length}`;
  const page = await openPage(pageOf([GUESSY]));
  expect(await shown(page)).toContain('Rating: ');
  expect(await page.locator('.step svg').count()).toBe(steps.length + 2);
  expect(await page.getByLabel('Puzzle').isVisible()).toBe(false);

  await page.getByRole('button', { name: 'Next' }).click();
  expect(await shown(page)).toContain(stepName(1));
  await page.locator('figure:visible').click();
  await page.keyboard.press('ArrowRight');
  await page.getByRole('button', { name: 'Back' }).click();
  expect(await shown(page)).toContain(stepName(2));
  await page.locator('nav button').nth(9).click();
  await page.reload();
  expect(await shown(page)).toContain(stepName(9));
  expect(await shown(page)).toContain(steps[8].title);

  for (const key of ['Home', 's', 'ArrowRight']) await page.keyboard.press(key);
  const firstHarder = steps.findIndex(({ technique }) => !/single|full-house/.test(technique));
  expect(await shown(page)).toContain(stepName(firstHarder + 1));
  for (const key of ['End', 'ArrowRight']) await page.keyboard.press(key);
  expect(await shown(page)).toContain('Solution');
});

it('holds several puzzles, good and bad, and shows their text as text', async () => {
  const page = await openPage(pageOf([UNIQUE, FOUR_SOLUTIONS, JSON.stringify({ puzzle: [MARKUP] })]));
  for (const key of ['End', 'ArrowRight']) await page.keyboard.press(key);
  expect(await shown(page)).toContain('more than one solution');
  await page.getByLabel('Puzzle').selectOption('Puzzle 3');
  expect(await shown(page)).toContain(MARKUP);
  expect([await page.locator('img').count(), await page.locator('script').count()]).toEqual([0, 1]);
  expect(await page.evaluate(() => performance.getEntriesByType('resource').length)).toBe(0);
});

it('fits a phone, and lists every step without its script', async () => {
  const url = pageOf([UNIQUE]);
  const phone = await openPage(`${url}#1-5`, { viewport: { width: 360, height: 640 } });
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  const plain = await openPage(url, { javaScriptEnabled: false });
  expect(await plain.locator('.step:visible').count()).toBe(49 + 2);
});
