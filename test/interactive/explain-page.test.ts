import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { explainSudoku } from '../../src/sudoku/commands/explain/api.ts';
import { isInSight, PHONE, SCREENS, useBrowser } from '../support/browser.ts';
import { scratchFolder, solve } from '../support/command.ts';
import { FOUR_SOLUTIONS, GUESSY, HARD, UNIQUE } from '../support/samples.ts';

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

/** A chain with more words than any of these screens has room for. */
const LONG_STEP = explainSudoku(HARD, { style: 'player' }).steps.reduce(
  (longest, { text }, at) =>
    text.length > longest.length ? { number: at + 1, length: text.length } : longest,
  { number: 0, length: 0 },
).number;

describe.each(SCREENS)('on $name', ({ options, press }) => {
  it('links to the hardest step, of a region board too', async () => {
    const regions = join(scratchFolder(), 'regions.html');
    solve([
      'queens',
      'regions',
      'explain',
      'AABBBC/AAACCC/ADAEEE/DDAEAE/AAAAAE/AFFEEE',
      '-f',
      'html',
      '-o',
      regions,
    ]);
    for (const url of [pageOf([GUESSY]), pathToFileURL(regions).href]) {
      const page = await openPage(url, options);
      const link = page.locator('.step:visible a');
      const [, title, number] = /(.*) \(step (\d+)\)/.exec(await link.innerText());
      await press(link);
      await expect.poll(() => shown(page)).toContain(`Step ${number} of`);
      expect(await shown(page)).toContain(title);
    }
  });

  it('keeps the conclusion of a long step in sight, and starts each step at its top', async () => {
    const page = await openPage(`${pageOf([HARD])}#1-${LONG_STEP}`, options);
    const words = page.locator('.words:visible');
    expect(await isInSight(page.locator('.conclusion:visible'))).toBe(true);
    await words.evaluate((element) => element.scrollTo(0, 1e6));
    expect(await isInSight(page.locator('h3:visible'))).toBe(false);
    for (const name of ['Next', 'Back']) await press(page.getByRole('button', { name }));
    expect(await isInSight(page.locator('h3:visible'))).toBe(true);
    expect(await isInSight(page.locator('figure:visible'))).toBe(true);
    expect(await words.innerText()).toContain('dashed arrow: if the first is true');
  });

  it('goes on with Space, whatever was pressed last', async () => {
    const page = await openPage(`${pageOf([UNIQUE])}#1-5`, options);
    await press(page.getByRole('button', { name: 'Back' }));
    await page.keyboard.press('Space');
    for (const _ of [1, 2]) await press(page.getByLabel('Skip singles'));
    await page.keyboard.press('Space');
    expect(await shown(page)).toContain('Step 6 of');
    expect(await page.getByLabel('Skip singles').isChecked()).toBe(false);
  });

  it('has a key to the arrows and the colours', async () => {
    const key = await (await openPage(pageOf([GUESSY]), options)).locator('.key:visible').innerText();
    for (const word of ['solid arrow', 'dashed arrow', 'blue', 'purple', 'green', 'red'])
      expect(key).toContain(word);
  });
});

it("has a menu of steps on a phone, where a killer's candidates can be read", async () => {
  const killer = solve([
    'sudoku',
    'generate',
    '--kind',
    'killer',
    '--difficulty',
    'easy',
    '--seed',
    '1',
    '-f',
    'json',
  ]);
  const page = await openPage(pageOf([killer.stdout]), PHONE);
  await page.getByLabel('Go to a step').selectOption({ index: 2 });
  expect(await shown(page)).toContain('Step 2 of');
  const markPixels = () =>
    page
      .locator('figure:visible g[fill="#333333"]')
      .evaluate((marks) => marks.getAttribute('font-size') * marks.getScreenCTM().a);
  expect(await markPixels()).toBeGreaterThan(9);
  await page.getByRole('button', { name: 'Zoom' }).tap();
  expect(await markPixels()).toBeGreaterThan(15);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
