import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';

function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const paths = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const path = process.env.SOLVE_CHROMIUM ?? paths.find((candidate) => existsSync(candidate));
  if (!path) throw new Error('these tests need Chromium on the PATH, or named in SOLVE_CHROMIUM');
  return path;
}

/** Starts Chromium for the tests of a file. Returns a function that opens a page; any error on it fails the test. */
export function useBrowser() {
  let browser: Awaited<ReturnType<typeof chromium.launch>>;
  beforeAll(async () => {
    const args = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-sync'];
    browser = await chromium.launch({ executablePath: findChromium(), args });
  });
  afterAll(() => browser?.close());

  return async (url, options = {}) => {
    const page = await browser.newPage(options);
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.goto(url);
    return page;
  };
}

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

/** Where a page must work, and how a control is pressed there. */
export const SCREENS = [
  {
    name: 'a laptop',
    options: { viewport: { width: 1366, height: 650 } },
    press: (control) => control.click(),
  },
  { name: 'a phone', options: PHONE, press: (control) => control.tap() },
];

/** Whether all of an element shows, in the window and in whatever scrolls round it. */
export const isInSight = (locator) =>
  locator.evaluate(
    (element) =>
      new Promise((resolve) =>
        new IntersectionObserver(([{ intersectionRatio }]) => resolve(intersectionRatio > 0.95)).observe(
          element,
        ),
      ),
  );
