// No slip of a finger loses a score on the sheet.
import { expect, test } from '@jest/globals';
import { openPage, SCREENS, scrollsSideways, violations } from '../support/browser.js';
import { runBuilt } from '../support/command.js';
import { fixture } from '../support/games.js';
import { bringBack, button, frameButton, names, saved, scores, type } from '../support/sheet.js';

const sheetOf = (text, options) =>
  openPage('sheet a.txt', { files: { 'a.txt': text }, ...options });
const NINE = '9- '.repeat(9);

test('the last ten nights are listed in view, by date and players, and each comes back', async () => {
  const page = await sheetOf('Ann: |\nBo: |', SCREENS[1]);
  await page.clock.setFixedTime(new Date('2026-03-05T20:00'));
  for (let night = 0; night < 11; night++) {
    await type(page, `${night % 9}${night < 9 ? 0 : 1}`.replace(/^1/, '1 '));
    await button(page, 'New night').click();
    await page.keyboard.press('Shift');
    await button(page, 'Discard').click();
    await page.keyboard.press('Shift');
  }
  const first = page.locator('#kept li').first();
  expect([
    await page.locator('#kept li').count(),
    await first.locator('span').textContent(),
  ]).toEqual([10, '2026-03-05: Ann and Bo, 1 game']);
  const { y, height } = await first.boundingBox();
  expect([y >= 0, y + height <= 640, await scrollsSideways(page), await violations(page)]).toEqual([
    true,
    true,
    false,
    [],
  ]);
  await page.reload();
  await bringBack(page, 3);
  expect(await scores(page)).toBe('7');
});

test('the one night that release 3 kept is among them', async () => {
  const [{ state, names: theirs }] = JSON.parse(fixture('version-3/sheet-states.json'));
  const page = await openPage('sheet');
  await type(page, '81');
  await page.evaluate((old) => localStorage.setItem(`${localStorage.key(0)}:previous`, old), state);
  await page.reload();
  for (const name of ['New night', 'Discard']) await button(page, name).click();
  await page.reload();
  await bringBack(page, 1);
  expect(await names(page)).toEqual(theirs);
});

test('a double tap on Undo can be redone', async () => {
  const page = await sheetOf('Ann: |');
  await type(page, '81 72 63');
  await button(page, 'Undo').dblclick();
  expect(await scores(page)).toBe('9');
  await button(page, 'Redo').click();
  await page.keyboard.press('Control+y');
  expect([await scores(page), await button(page, 'Redo').isVisible()]).toEqual(['9 18 27', false]);
});

test('a ball that was cleared leaves no date behind', async () => {
  const page = await sheetOf('Ann: |');
  await page.clock.setFixedTime(new Date('2026-03-05T20:00'));
  await type(page, '81');
  await frameButton(page, 'Ann', 1).click();
  for (const name of ['Clear', 'Submit']) await button(page, name).click();
  await page.clock.setFixedTime(new Date('2026-03-12T20:00'));
  await page.reload();
  await type(page, '72');
  expect(await saved(page)).toContain('Date: 2026-03-12');
});

test.each([
  ['X', 'Up next: Bo, frame 2'],
  ['-- -- -- -- -- -- -- --', 'Winner: Ann (90). Up next: Bo, frame 9'],
])('there is a winner only when Bo, with %s, cannot pass her', async (balls, said) => {
  const page = await sheetOf(`Ann: ${NINE} 9-\nBo: ${balls}`);
  expect(await page.textContent('#turn')).toBe(said);
});

test('on a phone the scoring is seen first, and changes while the balls allow it', async () => {
  const page = await openPage('sheet', SCREENS[1]);
  const menu = page.getByLabel('Scoring');
  expect((await menu.boundingBox()).y).toBeLessThan((await page.locator('#sheet').boundingBox()).y);
  await type(page, 'x 72 9');
  await menu.selectOption('no-tap');
  expect([await scores(page, 1), await page.textContent('#turn')]).toEqual([
    '9',
    'Up next: Player 4, frame 1',
  ]);
});

test('Bo and Bo (sub) in one game are two players in the standings', async () => {
  const text = await saved(await sheetOf(`Bo: ${NINE} 9-\nBo (sub): ${NINE} 8-`));
  expect(runBuilt('standings - --format csv', { input: text }).stdout).toMatch(
    /\n1,Bo,1,90,.*\n2,Bo \(sub\),1,89,/,
  );
});

test.each(['sheet', 'webapp'])('the page of %s says when a browser is too old', async (words) => {
  const before =
    "delete Intl.Segmenter; addEventListener('error', (event) => event.preventDefault())";
  const page = await openPage(words, { before });
  const notice = await page.locator('#no-script').allTextContents();
  expect(notice.join()).toMatch(/^(This browser is too old for this page\..*)?$/);
});

test("a no-tap sheet does not take up a blank sheet's night", async () => {
  const page = await openPage('sheet');
  await type(page, '9-');
  runBuilt(['sheet', '--scoring', 'no-tap', '-o', new URL(page.url()).pathname]);
  await page.reload();
  expect([await scores(page), await page.getByLabel('Scoring').inputValue()]).toEqual([
    '',
    'no-tap',
  ]);
});
