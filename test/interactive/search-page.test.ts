import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { drawQueensTree, drawSudokuTree } from '../../src/index.ts';
import { isInSight, PHONE, SCREENS, useBrowser } from '../support/browser.ts';
import { scratchFolder } from '../support/command.ts';
import { GUESSY, UNIQUE } from '../support/samples.ts';

const openPage = useBrowser();

function addressOf({ text }, step = 0) {
  const file = join(scratchFolder(), 'search.html');
  writeFileSync(file, text);
  return `${pathToFileURL(file).href}#1-${step}`;
}

const format = 'html';
const words = (page) => page.locator('.current > .words').innerText();
const lineAtWork = (page) => page.locator('#algorithm [aria-current]');
const tags = (page) => page.locator('#tree g text').allTextContents();

describe.each(SCREENS)('on $name', ({ options, press }) => {
  it('shows the test, the attacker, the push and the pop, beside the board and the growing tree', async () => {
    const page = await openPage(addressOf(drawQueensTree(4, { format })), options);
    const expected = [
      ['candidate = [], column = 0', 'isAvailable'],
      ['candidate = [0]', 'candidate.push'],
      ['The queen on (0, 0) attacks it along a column', 'isAvailable'],
    ];
    for (const [text, line] of expected) {
      await press(page.getByRole('button', { name: 'Next' }));
      expect(await words(page)).toContain(text);
      expect(await lineAtWork(page).innerText()).toContain(line);
    }
    expect(await tags(page)).toEqual(['', '0', '0']);
    for (const part of [
      '.current > figure',
      '.current p:last-child:visible',
      '#algorithm [aria-current]',
      '#tree .here',
    ])
      expect(await isInSight(page.locator(part).last()), part).toBe(true);

    for (let step = 3; step < 11; step++) await press(page.locator('.current > figure'));
    expect(await words(page)).toMatch(/pop 2.*candidate = \[0\]/s);
    expect(await lineAtWork(page).innerText()).toContain('candidate.pop');
    expect(await page.locator('#tree g.dead').allTextContents()).toEqual(['2']);
    await press(page.locator('#tree g.pruned').first());
    expect(await words(page)).toContain('Test (1, 0)');
  });

  it('plays by itself up to the first solution of 8 queens', async () => {
    const page = await openPage(addressOf(drawQueensTree(8, { format, one: true }), 1080), options);
    await page.getByLabel('Steps a second').selectOption('50');
    await press(page.getByRole('button', { name: 'Play' }));
    await page.locator('.current h3:visible', { hasText: 'A solution' }).waitFor();
    expect(await words(page)).toContain('[0, 4, 7, 5, 2, 6, 1, 3]');
    expect(await page.locator('#play').innerText()).toBe('Play');
    expect((await tags(page)).slice(-8).join('')).toBe('04752613');
  });

  it("shows a Sudoku's removals with their causes, and its guesses and retreats", async () => {
    const page = await openPage(addressOf(drawSudokuTree(GUESSY, { format }), 13), options);
    expect(await words(page)).toContain('G1 and G3 are twins (2 or 9) in row G: remove 9 from G5');
    expect(await lineAtWork(page).innerText()).toContain('naked-twins');
    await press(page.locator('.cause:visible').first());
    expect(await page.locator('.veil').count()).toBe(1);
    await page.getByLabel('Go to a step').selectOption('Node 11: G2 = 9');
    expect(await words(page)).toContain('Guess G2 = 9');
    await page.keyboard.press('ArrowLeft');
    expect(await words(page)).toContain('Take back G2 = 8');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(options.viewport.width);
  });

  it('shows only the marks of the cause that is pointed at', async () => {
    const page = await openPage(addressOf(drawSudokuTree(GUESSY, { format }), 1), options);
    async function marks(paint) {
      const paths = page.locator(`.step.current figure path[${paint}]:visible`);
      return (
        (await paths.evaluateAll((all) => all.map((path) => path.getAttribute('d')).join(''))).split('M')
          .length - 1
      );
    }
    const counts = () => Promise.all(['stroke="#b3261e"', 'fill="#f8b4ae"', 'fill="#fff3bf"'].map(marks));
    expect(await counts()).toEqual([275, 275, 17]);
    expect(await isInSight(page.locator('.step.current .cause').nth(2))).toBe(true);
    const cause = page.locator('.step.current .cause', { hasText: 'A7 is 8' });
    await press(cause);
    const losers = (await cause.innerText()).match(/[A-I]\d/g).length - 1;
    expect(await counts()).toEqual([losers, losers, 1]);
    await press(page.locator('.step.current h3'));
    expect(await counts()).toEqual([275, 275, 17]);
  });

  it.each([
    ['queens', () => drawQueensTree(8, { format, one: true })],
    ['Sudoku', () => drawSudokuTree(GUESSY, { format })],
  ])('shows the whole first step of %s, and the key to the nodes', async (_, draw) => {
    const page = await openPage(addressOf(draw()), options);
    for (const part of [
      '.current > .words > :last-child',
      '.legend',
      '#tree .here',
      '#algorithm [aria-current]',
    ])
      expect(await isInSight(page.locator(part).last()), part).toBe(true);
  });
});

it('goes back and on with a swipe', async () => {
  const page = await openPage(addressOf(drawSudokuTree(UNIQUE, { format }), 2), PHONE);
  const touch = await page.context().newCDPSession(page);
  async function swipe(...xs) {
    for (const [at, x] of xs.entries())
      await touch.send('Input.dispatchTouchEvent', {
        type: at ? 'touchMove' : 'touchStart',
        touchPoints: [{ x, y: 250 }],
      });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    return page.evaluate(() => location.hash);
  }
  expect([await swipe(100, 180, 260), await swipe(260, 180, 100)]).toEqual(['#1-1', '#1-2']);
});
