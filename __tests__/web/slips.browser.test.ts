// The sheet saves only what was meant.
import { expect, test } from '@jest/globals';
import { openPage, SCREENS, violations } from '../support/browser.js';
import {
  bringBack,
  ball,
  button,
  choose,
  focused,
  frameButton,
  isOpen,
  names,
  press,
  saved,
  scores,
  sheetOf,
  type,
} from '../support/sheet.js';

const NINE = '9- 9- 9- 9- 9- 9- 9- 9- 9-';
const games = (page) => page.locator('#games button').count();

test('after the last frame, stray keys start no game and change no score', async () => {
  const page = await sheetOf(`Ann: ${NINE}`);
  await type(page, '9-  8- ');
  expect([await games(page), await isOpen(page), (await scores(page)).slice(-2)]).toEqual([
    1,
    false,
    '90',
  ]);
  expect(await page.textContent('#notice')).toBe(
    'This game is over. Choose a frame to correct it, or Next game.',
  );
  expect(await button(page, 'Remove game').isVisible()).toBe(false);
  await press(page, 'Next game', 'Remove game');
  expect([await games(page), (await scores(page)).slice(-2)]).toEqual([1, '90']);
});

test('a half-thrown frame goes on however it is opened, and is corrected by choosing its ball', async () => {
  const page = await sheetOf(`Ann: ${NINE} X`);
  await frameButton(page, 'Ann', 10).click();
  await page.getByLabel('Ball 1').click();
  expect(await page.textContent('#preview')).toBe(
    'The next key replaces ball 1. To go on, choose ball 2.',
  );
  for (const name of ['7', '2', 'Submit']) await button(page, name).click();
  expect(await saved(page)).toContain('| 9- | 72 |');
  for (const name of ['Undo', 'Enter score', '7', '2', 'Submit']) await button(page, name).click();
  expect(await saved(page)).toContain('| 9- | X72 |');
  await button(page, 'Undo').click();
  await frameButton(page, 'Ann', 10).click();
  for (const name of ['8', '1', 'Submit']) await button(page, name).click();
  expect(await saved(page)).toContain('| 9- | X81 |');
});

test('Undo takes back each change in turn, but not over another tab', async () => {
  const page = await sheetOf('Ann: |\nBo: |\nCy: |');
  await type(page, '81');
  await press(page, 'Skip', 'Skip', 'Undo');
  expect([await page.textContent('#turn'), await page.textContent('#undone')]).toEqual([
    'Up next: Cy, frame 1',
    'Undone: Cy skipped.',
  ]);
  for (const name of ['Ann', 'Remove', 'Remove']) {
    await button(page, name).focus();
    await page.keyboard.press('Enter');
  }
  await page.keyboard.press('Control+z');
  expect([await names(page), await scores(page)]).toEqual([['Ann', 'Bo', 'Cy'], '9']);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await type(other, '72');
  await page.locator('#undo:disabled').waitFor();
});

test.each([
  ['Next game', (page) => button(page, 'Next game').click(), ''],
  [
    'the first ball of a game that was left empty',
    (page) => page.keyboard.type('7'),
    '\nGame 2\nAnn: |',
  ],
])('a week later, %s asks whether the night is new', async (_, begin, more) => {
  const text = `Date: 2026-03-05\nGame 1\nAnn: ${NINE} 9-${more}`;
  for (const [answer, date, count] of [
    ['Same night', '2026-03-05', 2],
    ['New night', '2026-03-12', 1],
  ]) {
    const page = await sheetOf(text);
    await page.clock.setFixedTime('2026-03-12T19:00:00');
    await begin(page);
    expect(await page.textContent('#confirm-text')).toBe(
      'The games on this sheet are from 2026-03-05, and today is 2026-03-12.',
    );
    await page.getByRole('dialog').getByRole('button', { name: answer }).click();
    expect([await page.inputValue('#date'), await games(page)]).toEqual([date, count]);
  }
});

test('the last night is kept through a reload, and changes places with this one', async () => {
  const page = await openPage('sheet');
  await type(page, '81');
  await button(page, 'New night').click();
  await saved(page, 'Save first');
  await type(page, '22');
  await page.reload();
  expect(await violations(page)).toEqual([]);
  await bringBack(page);
  await button(page, 'Undo').click();
  await page.reload();
  for (const expected of ['9', '4']) {
    await bringBack(page);
    expect(await scores(page)).toBe(expected);
  }
});

test('a stored night that cannot be read can be downloaded, long afterwards', async () => {
  const page = await openPage('sheet');
  await type(page, '81');
  const cut = '{"version":3,"date":"2026-03-05","games":[{"marks":"Ann: | X | 72 |\\nBo: | 8';
  await page.evaluate((text) => localStorage.setItem(localStorage.key(0), text), cut);
  await page.reload();
  await type(page, '22');
  await page.reload();
  expect(await saved(page, 'Download it')).toBe(
    'Date: 2026-03-05\nGame 1\nAnn: | X | 72 |\nBo: | 8',
  );
});

test('Open keeps an absent player in the line-up, as gone', async () => {
  const page = await openPage('sheet');
  await choose(page, 'a.txt', 'Date: 2026-03-05\nAnn: X 72 81\nBo: absent\nCy: 9- 9- 9-');
  await page.locator('#sheet tr', { hasText: 'Bo' }).getByText('gone').waitFor();
  expect(await names(page)).toEqual(['Ann', 'Bo', 'Cy']);
});

test('a mistyped name is corrected to that of an earlier game, and makes one series', async () => {
  const page = await sheetOf(`Game 1\nAnn: ${NINE} 9-\nGame 2\nAnm: ${NINE} 8-`);
  await button(page, 'Anm').click();
  await type(page, 'ann');
  await button(page, 'Same person').click();
  expect(await page.locator('#series tbody tr').allInnerTexts()).toEqual(['Ann\t90\t89\t179']);
});

test("typing replaces what is selected in a ball's field", async () => {
  const page = await openPage('sheet');
  await page.keyboard.type('75');
  await page.keyboard.press('Control+a');
  await page.keyboard.type('2');
  expect(await ball(page, 2).inputValue()).toBe('2');
});

test("the first name is one Tab and Enter away, and a long one leaves the frame's number in view", async () => {
  const page = await sheetOf(`${'Wolfeschlegel '.repeat(8)}: |`, SCREENS[1]);
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  expect(await focused(page)).toBe('name-0');
  await button(page, 'Enter score').click();
  const [number, form] = await Promise.all(
    ['#frame-number', '#frame-dialog'].map((id) => page.locator(id).boundingBox()),
  );
  expect(number.x + number.width).toBeLessThan(form.x + form.width);
});

test('a phone shows the trend of long names without a swipe', async () => {
  const files = {
    'a.csv': 'Name,G1,G2,G3,G4,G5,G6\nMaximiliana Featherstonehaugh,100,110,120,130,140,150',
  };
  const page = await openPage('standings a.csv --handicap 90 --basis 200', {
    files,
    ...SCREENS[1],
  });
  const { x, width } = await page.getByRole('cell', { name: '+30' }).boundingBox();
  expect(x + width).toBeLessThanOrEqual(360);
});

test('Open asks about a file that could be scored either way, and not about one that cannot', async () => {
  const page = await openPage('sheet');
  const noTap = 'Ann: 9 9 72 8/ 9 X 81 9 9 999';
  const either = `1\nAnn\n${[1, 2, 3, 4, 5, 6, 7, 8, 9].map((frame) => `${frame} 9 0\n`).join('')}10 7 2\n`;
  const total = async (wanted) => {
    await page
      .locator('.score', { hasText: new RegExp(`^${wanted}$`) })
      .first()
      .waitFor();
    return (await scores(page)).split(' ').at(-1);
  };
  await choose(page, 'a.txt', noTap);
  expect(await page.locator('#notice:not(:empty)').textContent()).toContain(
    'choose that under Scoring.',
  );
  await page.getByLabel('Scoring').selectOption('no-tap');
  await choose(page, 'a.txt', noTap);
  expect(await total(221)).toBe('221');
  await choose(page, 'b.txt', either);
  await button(page, 'No-tap').click();
  expect(await total(265)).toBe('265');
  await choose(page, 'b.txt', either);
  await button(page, 'Traditional').click();
  expect([await total(90), await page.textContent('#notice')]).toEqual([
    '90',
    "Opened 1 game from b.txt. The scoring is now traditional. It has no clear date, so today's is shown.",
  ]);
});

test('a ball can be typed straight after the scoring is chosen', async () => {
  const page = await openPage('sheet');
  await page.getByLabel('Scoring').focus();
  await page.keyboard.press('ArrowDown');
  await type(page, '72');
  expect([await scores(page), await page.getByLabel('Scoring').inputValue()]).toEqual([
    '9',
    'no-tap',
  ]);
});

test("another tab's change of scoring closes an open form", async () => {
  const page = await openPage('sheet --scoring no-tap');
  await page.keyboard.type('9');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByLabel('Scoring').selectOption('traditional');
  expect(await page.locator('#notice:not(:empty)').textContent()).toMatch(/the form was closed/);
});

test('Bring it back keeps a line-up that has no scores yet', async () => {
  const page = await sheetOf('Ann: X 81');
  await choose(page, 'b.txt', 'Zoe: |');
  await button(page, 'Zoe').waitFor();
  await bringBack(page);
  await page.reload();
  expect(await names(page)).toEqual(['Ann']);
  await bringBack(page);
  expect(await names(page)).toEqual(['Zoe']);
});
