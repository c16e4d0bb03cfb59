import { expect, test } from '@jest/globals';
import { openPage, SCREENS, scrollsSideways, violations } from '../support/browser.js';
import { runBuilt } from '../support/command.js';
import { fixture, MARKS } from '../support/games.js';
import {
  ball,
  button,
  choose,
  focused,
  frameButton,
  isOpen,
  names,
  saved,
  scores,
  type,
} from '../support/sheet.js';

const GAMES = [
  'x x x x x x x x x xxx',
  '8/ 54 9- x x 5/ 53 63 9/ 9/x',
  'x x x 72 8*/ f9 x 7/ 9- xx8',
  '10 91 55 72 x x x 90 82 9110',
];

test('a whole four-player game by keyboard, saved and read back', async () => {
  const page = await openPage('sheet');
  expect(await page.textContent('#turn')).toBe('Up next: Player 1, frame 1');
  for (let frame = 0; frame < 10; frame++)
    await type(page, GAMES.map((game) => game.split(' ')[frame]).join(' '));
  expect(await page.locator('td.total').allTextContents()).toEqual(['300', '149', '180', '187']);
  expect(await page.textContent('#turn')).toBe('Winner: Player 1 (300)');
  expect(await page.getByRole('status').textContent()).toBe(
    'Player 4, frame 10: 9 spare strike, total 187. Winner: Player 1 (300).',
  );
  expect(await violations(page)).toEqual([]);
  const { stdout, stderr } = runBuilt('- --format json', { input: await saved(page) });
  const [{ players }] = JSON.parse(stdout).games;
  expect([players.map(({ total }) => total), players[2].marks[4], stderr]).toEqual([
    [300, 149, 180, 187],
    '(8)/',
    '',
  ]);
});

test('the keypad enters a frame by thumb, and fades keys that cannot be right', async () => {
  const page = await openPage('sheet', { ...SCREENS[1], hasTouch: true });
  await button(page, 'Enter score').tap();
  expect(await page.locator('.unlikely').allTextContents()).toEqual(['/ spare', 'Split']);
  await button(page, '8').tap();
  await button(page, 'Split').tap();
  expect(await button(page, '3').getAttribute('class')).toBe('unlikely');
  await button(page, '1').tap();
  expect(await page.textContent('#preview')).toBe('Total: 9');
  await button(page, 'Submit').tap();
  expect(await frameButton(page, 'Player 1', 1).locator('.unseen').textContent()).toBe(
    'Player 1, frame 1: split 8 1, total 9',
  );
  expect(await page.locator('td.total').first().textContent()).toBe('9 max 279');
  expect(await focused(page)).toBe('frame-1-1');
});

test.each([
  ['Cancel', (page) => button(page, 'Cancel').click()],
  ['Escape', (page) => page.keyboard.press('Escape')],
  ['a click outside', (page) => page.mouse.click(5, 5)],
])(
  '%s closes the form with nothing changed, and typing goes to whoever is up',
  async (_, close) => {
    const page = await openPage('sheet');
    await frameButton(page, 'Player 2', 1).click();
    expect(await focused(page)).toBe('ball-1');
    await page.keyboard.type('72');
    await page.click('#frame-title');
    expect(await isOpen(page)).toBe(true);
    await close(page);
    expect([await isOpen(page), await scores(page, 1), await focused(page)]).toEqual([
      false,
      '',
      'frame-0-1',
    ]);
    await type(page, '9-');
    expect([await scores(page), await scores(page, 1)]).toEqual(['9', '']);
  },
);

test.each([
  ['11', '', 1, 'only 10 pins'],
  ['q', '', 1, 'from 0 to 10'],
  ['/', '', 1, 'before the /'],
  ['', '', 1, 'Enter this ball'],
  ['', '4', 1, 'Enter this ball'],
  ['6', '7', 2, 'at most 4 pins'],
  ['0', 'X', 2, 'write /'],
])('refuses %j then %j beside the field', async (first, second, field, message) => {
  const page = await openPage('sheet');
  await button(page, 'Enter score').click();
  await ball(page, 1).fill(first);
  await ball(page, 2).fill(second);
  await button(page, 'Submit').click();
  expect(await page.textContent('#frame-error')).toContain(message);
  expect([
    await isOpen(page),
    await focused(page),
    await ball(page, field).getAttribute('aria-invalid'),
  ]).toEqual([true, `ball-${field}`, 'true']);
});

test('offers a second or third ball only when there is one', async () => {
  const page = await openPage('sheet a.txt', { files: { 'a.txt': `Ann: ${MARKS}` } });
  const offered = () => page.locator('.field:visible').count();
  await frameButton(page, 'Ann', 1).click();
  expect(await offered()).toBe(1);
  await page.keyboard.press('Escape');
  await frameButton(page, 'Ann', 10).click();
  expect(await offered()).toBe(3);
  await ball(page, 1).fill('7');
  expect([await offered(), await page.textContent('#preview')]).toEqual([2, 'Final score: 154']);
});

test('a correction keeps later frames, must be whole, and survives a reload', async () => {
  const page = await openPage('sheet a.txt', { files: { 'a.txt': 'Ann: X 72 33' } });
  await frameButton(page, 'Ann', 1).click();
  await page.keyboard.type('4\n');
  expect(await isOpen(page)).toBe(true);
  await page.keyboard.type('4\n');
  expect([await scores(page), await focused(page)]).toEqual(['8 17 23', 'frame-0-4']);
  await type(page, '7');
  await page.reload();
  await type(page, '1');
  expect(await scores(page)).toBe('8 17 23 31');
});

test('players are renamed, added and removed, and a part game saves and opens', async () => {
  const name = '# </script><b>"7": X';
  const page = await openPage('sheet');
  await type(page, '81');
  await button(page, 'Player 1').click();
  await page.keyboard.type('player 2\n');
  expect(await page.textContent('#player-error')).toContain('Another player');
  await page.getByLabel('Name', { exact: true }).fill(name);
  await button(page, 'Submit').click();
  await button(page, 'Player 3').click();
  await button(page, 'Remove').click();
  await button(page, 'Add player').click();
  await page.keyboard.type('Eve\n');
  const text = await saved(page);
  const other = await openPage('sheet');
  await choose(other, 'game.txt', text);
  await button(other, 'Eve').waitFor();
  const started = await openPage('sheet a.txt', { files: { 'a.txt': text } });
  for (const each of [page, other, started])
    expect([await names(each), await scores(each)]).toEqual([
      [name, 'Player 2', 'Player 4', 'Eve'],
      '9',
    ]);
});

test('a ball too many leaves the frame as it was, and is not passed over by a quick Enter', async () => {
  const page = await openPage('sheet');
  await type(page, '703');
  expect(await page.textContent('#frame-error')).toBe(
    'A frame ends with a strike or with its second ball; remove the rest. Clear or Backspace takes it back.',
  );
  await type(page, ' 81');
  expect(await isOpen(page)).toBe(true);
  for (const key of ['Backspace', 'Enter']) await page.keyboard.press(key);
  expect(await scores(page)).toBe('7');
});

test('a key that cannot be right says why, keeps the focus on the ball, and is not saved', async () => {
  const page = await openPage('sheet');
  for (const name of ['Enter score', '7', '5']) await button(page, name).click();
  expect([await page.textContent('#frame-error'), await focused(page)]).toEqual([
    'After a 7, at most 3 pins are standing. Clear or Backspace takes it back.',
    'ball-2',
  ]);
  await button(page, 'Submit').click();
  expect(await isOpen(page)).toBe(true);
  for (const name of ['1', 'Submit', 'Clear', '2', 'Submit']) await button(page, name).click();
  expect(await scores(page)).toBe('9');
});

test('the second tap of a double tap does nothing in the form that the first opens', async () => {
  const page = await openPage('sheet', { viewport: { width: 390, height: 720 }, hasTouch: true });
  for (const cell of await page.locator('#sheet button').all()) {
    await cell.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await cell.boundingBox();
    await page.keyboard.press('Shift');
    for (const clickCount of [1, 2]) {
      await page.mouse.click(x + width * 0.8, y + height / 2, { clickCount });
    }
    expect([await isOpen(page), await ball(page, 1).inputValue()]).toEqual([true, '']);
    await page.keyboard.press('Escape');
  }
  expect(await names(page)).toHaveLength(4);
});

test('typing goes to the name or frame that has the focus, which the arrows move', async () => {
  const page = await openPage('sheet a.txt', {
    files: { 'a.txt': 'Ann: | 11 | 22 |\nBo: | 33 | 44 |' },
  });
  await button(page, 'Ann').focus();
  await type(page, 'Xavier');
  await button(page, 'Xavier').focus();
  await type(page, 'x');
  expect(await page.textContent('#player-error')).toContain('This box is for a name.');
  for (const key of ['Escape', 'ArrowDown', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowRight']) {
    await page.keyboard.press(key);
  }
  await type(page, '7/ 5');
  await page.keyboard.type('3');
  for (const key of ['Backspace', 'Backspace']) await page.keyboard.press(key);
  await type(page, '61');
  expect([await names(page), await scores(page), await scores(page, 1)]).toEqual([
    ['Xavier', 'Bo'],
    '2 6 13',
    '14 22',
  ]);
});

test.each([
  [844, 340],
  [375, 553],
  [320, 568],
])('at %i by %i every key stays put and in view, and so does the player', async (width, height) => {
  const files = { 'a.txt': [...'ABCDEF'].map((name) => `${name}o: X X X X X X X X X`).join('\n') };
  const page = await openPage('sheet a.txt', { files, viewport: { width, height } });
  const boxes = (selector) =>
    page
      .locator(selector)
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  await page.evaluate('scrollTo(0, 9999)');
  await page.keyboard.type('7');
  const keys = await boxes('#frame-dialog button');
  expect(keys.filter(({ top, bottom }) => top < 0 || bottom > height)).toEqual([]);
  await page.keyboard.type('/x5');
  expect(await boxes('#frame-dialog button')).toEqual(keys);
  await page.keyboard.press('Escape');
  await page.evaluate('scrollTo(0, 9999)');
  await type(page, '7');
  const [[bar], [row]] = [await boxes('#bar'), await boxes('#sheet tbody tr')];
  expect([row.top >= 0, row.bottom <= bar.top]).toEqual([true, true]);
  const gaps = await page.locator('.score').evaluateAll((cells) =>
    cells.map((cell) => {
      const text = new Range();
      text.selectNodeContents(cell);
      return cell.clientWidth - text.getBoundingClientRect().width;
    }),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(4);
});

test.each([
  ['{"version":1,"game":"Ann: | X | 72 |\\nBo: |\\n"}', '19 28', /^$/],
  ['{"version":1,"game":"Ann: | X | 72 |\\nBo: | 99 |\\n"}', '', /damaged/],
  ['{"version":2,"game":"Ann: | X | 72 |\\n"}', '', /damaged/],
  [
    '{"version":2,"date":"2026-03-05","games":[{"marks":"Ann: | X | 72 |\\nBo: |\\n","gone":[false,false],"missed":[0,0]}],"shown":0}',
    '19 28',
    /^$/,
  ],
  ['{"version":3,"games":[]}', '', /damaged/],
  ['{not json', '', /damaged/],
])('opens with %s stored, and works', async (state, expected, notice) => {
  const page = await openPage('sheet');
  await type(page, '81');
  await page.evaluate((text) => localStorage.setItem(localStorage.key(0), text), state);
  await page.reload();
  expect([await scores(page), await page.textContent('#storage-notice')]).toEqual([
    expected,
    expect.stringMatching(notice),
  ]);
  await type(page, '22');
  expect(await page.locator('.score', { hasText: /^4$/ }).count()).toBe(1);
});

const storedIn = (release) =>
  JSON.parse(fixture(`version-${release}/sheet-states.json`)).map((one) => [
    release,
    one.words,
    one,
  ]);

test.each([1, 2, 3, 4].flatMap(storedIn))(
  'finds what release %i stored for the page of "%s"',
  async (_, words, { key, state, ...shown }) => {
    const files = {
      'games/mixed.txt': fixture('version-1/games/mixed.txt'),
      'games/no-tap.txt': fixture('version-3/games/no-tap.txt'),
    };
    const page = await openPage(words, { files });
    const stored = [key.replace('PATH', new URL(page.url()).pathname), state];
    await page.evaluate(([name, value]) => localStorage.setItem(name, value), stored);
    await page.reload();
    await button(page, 'Game 1').click();
    const frames = await page.locator('button.frame .unseen').allTextContents();
    expect({ words, names: await names(page), frames }).toEqual(shown);
  },
);

test('says so when storage is blocked, and works', async () => {
  const page = await openPage('sheet', {
    before: 'Object.defineProperty(window, "localStorage", { get() { throw new Error("no"); } })',
  });
  await type(page, '81');
  expect([await scores(page), await page.textContent('#storage-notice')]).toEqual([
    '9',
    expect.stringContaining('will not store'),
  ]);
});

test.each(SCREENS)(
  'is accessible and fits a $colorScheme screen $viewport.width px wide',
  async (screen) => {
    const page = await openPage('sheet', screen);
    await type(page, 'x 7/ 8*1');
    expect([await violations(page), await scrollsSideways(page)]).toEqual([[], false]);
    await page.keyboard.type('67');
    expect(await violations(page)).toEqual([]);
    await page.keyboard.press('Escape');
    await button(page, 'Player 1').click();
    expect(await violations(page)).toEqual([]);
  },
);
