import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { folderWith, programNamed, runBuilt } from './command.js';

let browser;
let troubles = [];

beforeAll(async () => {
  const executablePath = programNamed('chromium', 'CHROMIUM');
  browser = await chromium.launch({ executablePath, args: ['--disable-background-networking'] });
});

afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  const seen = troubles;
  troubles = [];
  expect(seen).toEqual([]);
});

afterAll(() => browser?.close());

/** Writes a page with the built command and opens it. A script error or a request fails the test. */
export async function openPage(words, { files, before, status = 0, ...options } = {}) {
  const cwd = folderWith(files);
  expect(runBuilt(`${words} -o page.html`, { cwd }).status).toBe(status);
  const url = pathToFileURL(join(cwd, 'page.html')).href;
  const page = await (await browser.newContext(options)).newPage();
  page.setDefaultTimeout(10_000);
  page.on('pageerror', (error) => troubles.push(error.message));
  page.on(
    'request',
    (request) =>
      request.url() === url || request.url().startsWith('blob:') || troubles.push(request.url()),
  );
  if (before) await page.addInitScript(before);
  await page.goto(url);
  return page;
}

export async function violations(page) {
  await page.evaluate(axe.source);
  const result = await page.evaluate('axe.run()');
  return result.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

export function scrollsSideways(page) {
  return page.evaluate('document.documentElement.scrollWidth > innerWidth');
}

export const SCREENS = [
  { colorScheme: 'light', viewport: { width: 1100, height: 800 } },
  { colorScheme: 'dark', viewport: { width: 360, height: 640 } },
];
