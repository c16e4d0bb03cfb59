// No slip of a finger loses a score on the sheet.
import { expect, test } from '@jest/globals';
import { openPage, SCREENS, scrollsSideways, violations } from '../support/browser.js';
import { runBuilt } from '../support/command.js';
import { fixture } from '../support/games.js';
import {
  bringBack,
  button,
  choose,
  frameButton,
  names,
  press,
  saved,
  scores,
  sheetOf,
  type,
} from '../support/sheet.js';

const NINE = '9- '.repeat(9);
const PHONE = { ...SCREENS[1], hasTouch: true, isMobile: true };
const listed = (page) => page.locator('#kept li span').allTextContents();

/** Two taps on one spot of the screen, wherever the first one moves the page. */
async function tapTwice(page, target, pause = 0) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  await page.keyboard.press('Shift');
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.waitForTimeout(pause);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
}

/** Ann bowls a frame of 9 on each of these days of March. None is saved. */
async function bowlNights(page, days) {
  for (const day of days) {
    await type(page, '81');
    await page.fill('#date', `2026-03-${day}`);
    await press(page, 'New night', 'Discard');
  }
}

async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  return other;
}

test('the last ten nights are listed in view, with their scores, and each comes back', async () => {
  const page = await sheetOf('Ann: |\nBo: |', SCREENS[1]);
  await page.clock.setFixedTime(new Date('2026-03-05T20:00'));
  for (let night = 0; night < 11; night++) {
    await type(page, `${night % 9}${night < 9 ? 0 : 1}`.replace(/^1/, '1 '));
    await press(page, 'New night', 'Discard');
  }
  await press(page, 'Discard');
  const first = page.locator('#kept li').first();
  expect([
    await page.locator('#kept li').count(),
    await first.locator('span').textContent(),
  ]).toEqual([10, '2026-03-05: Ann (2 in 1 frame), Bo. Not saved']);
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
  await page.clock.setFixedTime('2027-01-07T20:00');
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
  expect([await scores(page), await button(page, 'Redo').isEnabled()]).toEqual(['9 18 27', false]);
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

test.each([
  [360, 640, 0],
  [320, 568, 600],
  [844, 340, 600],
])(
  'at %i by %i, two taps on Undo %i ms apart take back two changes, in view',
  async (width, height, pause) => {
    const lineUp = [...'ABCDEF'].map((name) => `${name}o: ${NINE}`).join('\n');
    const page = await sheetOf(lineUp, { ...PHONE, viewport: { width, height } });
    await type(page, '81 81 81 81 81');
    await frameButton(page, 'Ao', 1).click();
    await type(page, '22');
    await type(page, '72');
    await page.evaluate('scrollTo(0, 0)');
    await tapTwice(page, button(page, 'Undo'), pause);
    expect([await page.textContent('#undone'), await page.textContent('#turn')]).toEqual([
      'Undone: Ao, frame 1: 2 2, total 4.',
      'Up next: Fo, frame 10',
    ]);
    const [row, words, bar] = await Promise.all(
      ['#sheet tbody tr', '#undone', '#bar'].map((each) =>
        page.locator(each).first().boundingBox(),
      ),
    );
    expect([row.y > -1, row.y + row.height <= bar.y, words.y + words.height <= height]).toEqual([
      true,
      true,
      true,
    ]);
    await tapTwice(page, button(page, 'Redo'), pause);
    expect(await page.locator('td.total').allTextContents()).toEqual([
      '85',
      '90',
      '90',
      '90',
      '90',
      '90',
    ]);
  },
);

test('a double tap on Skip, Next game or Bring it back acts once', async () => {
  const page = await sheetOf('Ann: |\nBo: |\nCy: |', PHONE);
  await tapTwice(page, button(page, 'Skip'));
  expect(await page.textContent('#turn')).toBe('Up next: Bo, frame 1');
  await type(page, '81');
  await tapTwice(page, button(page, 'Next game'));
  expect(await button(page, 'Game 2').getAttribute('aria-pressed')).toBe('true');
  await press(page, 'New night', 'Discard');
  await type(page, '22');
  await page.click('#kept summary');
  await tapTwice(page, button(page, 'Bring it back'));
  expect(await listed(page)).toEqual([expect.stringContaining('Ann (4 in 1 frame)')]);
});

test('the oldest night is named before it goes, and can be saved first', async () => {
  const page = await sheetOf('Ann: |', PHONE);
  await bowlNights(page, [12, 11, 13, 14, 15, 16, 17, 18, 19, 20, 21]);
  expect(await page.textContent('#confirm-text')).toBe(
    '2026-03-11: Ann (9 in 1 frame). It has not been saved, and only 10 earlier nights are kept.',
  );
  await press(page, 'Cancel');
  expect([await scores(page), (await listed(page)).length]).toEqual(['9', 10]);
  await press(page, 'New night', 'Discard');
  expect(await saved(page, 'Save first')).toBe('Date: 2026-03-11\n\nGame 1\nAnn: | 81 |\n');
  await type(page, '81');
  await saved(page);
  await choose(page, 'b.txt', 'Zoe: |');
  await page.getByRole('dialog').getByText('2026-03-12: Ann').waitFor();
});

test('a night with no balls takes none of the ten places, and a saved one goes quietly', async () => {
  const page = await sheetOf('Date: 2026-03-10\nAnn: X 81');
  await press(page, 'New night');
  await bowlNights(page, [11, 12, 13, 14, 15, 16, 17, 18, 19]);
  await bringBack(page);
  expect(await listed(page)).toHaveLength(9);
  await press(page, 'New night', 'Discard', 'Ann');
  await type(page, 'Zoe');
  await bringBack(page);
  await press(page, 'New night', 'Discard');
  expect((await listed(page)).slice(9)).toEqual([
    '2026-03-10: Ann (28 in 2 frames)',
    'No date: Zoe. Not saved',
  ]);
  await bowlNights(page, [20]);
  expect((await listed(page)).slice(9)).toEqual([
    '2026-03-11: Ann (9 in 1 frame). Not saved',
    'No date: Zoe. Not saved',
  ]);
});

test('earlier nights stay newest first as they are looked through', async () => {
  const page = await sheetOf(`Date: 2026-03-12\nGame 1\nAnn: ${NINE} 9-\nGame 2\nAnn: ${NINE} 8-`);
  await press(page, 'New night');
  await bowlNights(page, [19, 10]);
  await bringBack(page, 2);
  await bringBack(page, 0);
  await press(page, 'New night', 'Discard');
  expect(await listed(page)).toEqual([
    '2026-03-19: Ann (9 in 1 frame). Not saved',
    '2026-03-12: Ann (90, 89)',
    '2026-03-10: Ann (9 in 1 frame). Not saved',
  ]);
});

test('an earlier night that cannot be read stays stored', async () => {
  const page = await sheetOf('Ann: |');
  await type(page, '81');
  const key = `${await page.evaluate('localStorage.key(0)')}:kept`;
  await page.evaluate((name) => localStorage.setItem(name, '{"version":99}'), key);
  await press(page, 'New night', 'Discard');
  expect(await page.evaluate((name) => localStorage.getItem(name), key)).toContain(
    '\n{"version":99}',
  );
});

test('looking at a game or saving in another tab leaves Undo, Redo and an open form', async () => {
  const page = await sheetOf('Game 1\nAnn: X 81\nGame 2\nAnn: |');
  await type(page, '81 72 63');
  await press(page, 'Undo');
  await page.keyboard.type('5');
  const other = await secondTab(page);
  await press(other, 'Game 1');
  await saved(other);
  await page.getByText('Saved', { exact: true }).waitFor();
  await press(page, 'Cancel', 'Redo');
  expect(await scores(page)).toBe('9 18 27');
  await press(page, 'Undo', 'Undo');
  expect(await scores(page)).toBe('9');
});
