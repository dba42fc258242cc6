import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as vite from 'vite';
import { beforeAll, describe, expect, it } from 'vitest';
import { isInSight, useBrowser } from '../support/browser.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const openPage = useBrowser();

let url: string;
beforeAll(async () => {
  const root = mkdtempSync(join(tmpdir(), 'solve-example-'));
  const filter = (path) => !path.includes('node_modules', ROOT.length);
  cpSync(join(ROOT, 'examples/web'), root, { recursive: true, filter });
  mkdirSync(join(root, 'node_modules'));
  symlinkSync(ROOT, join(root, 'node_modules/solve-puzzles'));
  await vite.build({ root, logLevel: 'error' });
  const server = await vite.preview({ root, logLevel: 'error', preview: { host: '127.0.0.1', port: 0 } });
  url = `${server.resolvedUrls.local[0]}?seed=7`;
  return async () => {
    await server.close();
    rmSync(root, { recursive: true });
  };
});

describe.each([
  ['with a mouse', { viewport: { width: 1366, height: 650 } }],
  ['by touch', { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true }],
])('the example game, %s', (_, device) => {
  async function start() {
    const page = await openPage(url, device);
    await page.getByText('Choose a cell').waitFor();
    const touch = (locator) => (device.hasTouch ? locator.tap() : locator.click());
    return {
      page,
      press: (name) => touch(page.getByRole('button', { name, exact: true })),
      /** Chooses an empty cell, and gives a function that reads it. */
      async choose(selector = '[data-cell]:not(.given)') {
        const name = await page.locator(selector).first().getAttribute('data-cell');
        const cell = page.locator(`[data-cell=${name}]`);
        await touch(cell);
        return async () => /: (\w+)/.exec(await cell.getAttribute('aria-label'))[1];
      },
      board: () => page.locator('#board text').allTextContents(),
    };
  }

  it('keeps the game over a reload, and Undo takes back a new puzzle', async () => {
    const { page, press, choose, board } = await start();
    const read = await choose();
    await press('5');
    const played = await board();
    await page.reload();
    expect([await read(), await board()]).toEqual(['5', played]);

    await press('New puzzle');
    await page.getByText('Undo brings').waitFor();
    expect(await board()).not.toEqual(played);
    await page.reload();
    await press('Undo');
    expect(await board()).toEqual(played);
  });

  it('keeps its settings over a reload', async () => {
    const { page, board } = await start();
    await page.getByLabel('Kind').selectOption('killer');
    await page.getByLabel('Difficulty').selectOption('easy');
    await page.getByLabel('Pencil marks').check();
    const marked = await board();
    await page.reload();
    expect(await page.getByLabel('Kind').inputValue()).toBe('killer');
    expect(await page.getByLabel('Difficulty').inputValue()).toBe('easy');
    expect(await board()).toEqual(marked);
  });

  it.each(['classic', 'thermo'])(
    'shows a %s with its coordinates, controls and hint at once',
    async (kind) => {
      const { page, press } = await start();
      await page.getByLabel('Kind').selectOption({ label: kind });
      await page.getByLabel('Difficulty').selectOption('easy');
      await press('New puzzle');
      await page.getByText('Undo brings').waitFor();
      await press('Hint');
      expect((await page.locator('.coordinate').allTextContents()).join('')).toBe('112233445566778899');
      for (const part of ['#new', '#board svg', '#digits', '#undo', '#hint', '#message'])
        expect(await isInSight(page.locator(part)), part).toBe(true);
    },
  );

  it('starts afresh from a damaged save', async () => {
    const { page, board } = await start();
    const fresh = await board();
    await page.evaluate(() => localStorage.setItem(localStorage.key(0), '[{"puzzle": "1"}]'));
    await page.reload();
    await page.getByText('Choose a cell').waitFor();
    expect(await board()).toEqual(fresh);
  });

  it('hears keys after any button, and leaves shortcuts to the browser', async () => {
    const { page, press, choose } = await start();
    const read = await choose();
    for (const [at, button] of ['Hint', '9', 'Erase', 'Undo'].entries()) {
      await press(button);
      await page.keyboard.press(String(at + 1));
      expect(await read()).toBe(String(at + 1));
    }
    for (const shortcut of ['Control+0', 'Alt+3', 'Meta+2']) await page.keyboard.press(shortcut);
    expect(await read()).toBe('4');
    const chosen = await page.locator('.selected').getAttribute('data-cell');
    await page.keyboard.press('ArrowDown');
    expect(await page.locator('.selected').getAttribute('data-cell')).toBe(`r2${chosen.slice(2)}`);
  });

  it('writes nothing while no cell is chosen', async () => {
    const { page, press, board } = await start();
    const before = await board();
    await press('5');
    expect(await page.getByRole('status').innerText()).toBe('Choose a cell first.');
    expect(await board()).toEqual(before);
  });

  it('shows a clash by a sign and in words', async () => {
    const { page, press, choose } = await start();
    const [given, digit] = (await page.locator('.given').first().getAttribute('aria-label')).split(': ');
    await choose(`[data-cell^=${given.slice(0, 3)}]:not(.given)`);
    await press(digit);
    expect(await page.locator('.warning:visible').count()).toBeGreaterThan(1);
    expect(await page.getByRole('status').innerText()).toMatch(new RegExp(`${given}.* clash`));
    await press('Erase');
    expect(await page.locator('.warning, .wrong').count()).toBe(0);
  });

  it.each([320, 360, 390])('fits a width of %i', async (width) => {
    const { page, press } = await start();
    await page.setViewportSize({ width, height: 720 });
    await press('Hint');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    const { y, height } = await page.locator('#hint').boundingBox();
    expect(y + height).toBeLessThan(720);
  });

  it.each(['classic', 'killer'])('is played to the end by hints as a %s', async (kind) => {
    const { page, press } = await start();
    await page.getByLabel('Kind').selectOption({ label: kind });
    await page.getByLabel('Difficulty').selectOption('easy');
    await press('New puzzle');
    await page.getByText('Undo brings').waitFor();
    expect(await page.locator('#board [stroke-dasharray]').count()).toBe(kind === 'killer' ? 1 : 0);
    await press('Hint');
    expect(await page.locator('.target').count()).toBeGreaterThan(0);
    await press('Apply');
    await page.evaluate(() => {
      for (let move = 0; move < 81; move++)
        for (const id of ['hint', 'apply']) document.getElementById(id).click();
    });
    expect(await page.getByRole('status').innerText()).toContain('Solved.');
  });
});
