import { expect, test } from '@jest/globals';
import { openPage, SCREENS, scrollsSideways, violations } from '../support/browser.js';
import { runBuilt } from '../support/command.js';
import { classFile, classWith } from '../support/games.js';
import { button, choose, isOpen, names, press, saved, scores, type } from '../support/sheet.js';

const NINE = '9- 9- 9- 9- 9- 9- 9- 9- 9-';
const turn = (page) => page.textContent('#turn');
const series = (page) => page.locator('#series tbody tr').allInnerTexts();

test('three games across midnight are one dated file and one series, and open again', async () => {
  const page = await openPage('sheet a.txt', { files: { 'a.txt': 'Ann: |' }, ...SCREENS[1] });
  await page.clock.setFixedTime('2026-03-05T22:00:00');
  await type(page, `${NINE} 9-`);
  await page.clock.setFixedTime('2026-03-06T00:30:00');
  for (const tenth of ['8-', '7-']) {
    await button(page, 'Next game').click();
    await type(page, `${NINE} ${tenth}`);
  }
  await page.reload();
  await button(page, 'Game 1').click();
  expect([await scores(page), await series(page), await page.textContent('#saved')]).toEqual([
    '9 18 27 36 45 54 63 72 81 90',
    ['Ann\t90\t89\t88\t267'],
    'Not saved',
  ]);
  expect([await violations(page), await scrollsSideways(page)]).toEqual([[], false]);
  for (const name of ['Game 3', 'Next game']) await button(page, name).click();
  const text = await saved(page);
  expect(await page.textContent('#saved')).toBe('Saved');
  expect(runBuilt('standings - --format csv --until 2026-03-05', { input: text })).toMatchObject({
    stdout: expect.stringContaining('\n1,Ann,3,267,89,90,267,'),
    stderr: '',
  });

  const other = await openPage('sheet');
  await choose(other, 'any.txt', text);
  await button(other, 'Game 3').waitFor();
  const started = await openPage('sheet a.txt', { files: { 'a.txt': text } });
  for (const each of [other, started]) {
    expect([await each.inputValue('#date'), await series(each)]).toEqual([
      '2026-03-05',
      ['Ann\t90\t89\t88\t267'],
    ]);
  }
  await other.fill('#date', '2026-03-04');
  expect(await other.textContent('#saved')).toBe('Not saved');
  expect(await saved(other)).toBe(text.replace('03-05', '03-04'));
});

test('New night and Open ask only when something would be lost, and offer to save', async () => {
  const page = await openPage('sheet');
  await button(page, 'Player 1').click();
  await type(page, 'Al');
  await choose(page, 'good.txt', classFile().replace('Bo', 'Ann'));
  await page.getByText('The names on this sheet have not been saved.').waitFor();
  await button(page, 'Cancel').click();
  await type(page, '81');
  await button(page, 'New night').click();
  expect(await saved(page, 'Save first')).toContain('\nAl: | 81 |\n');
  expect([(await names(page))[0], await scores(page)]).toEqual(['Al', '']);
  await choose(page, 'good.txt', classFile().replace('Bo', 'Ann'));
  await button(page, 'Discard').click();
  expect(await page.locator('td.total').allTextContents()).toEqual(['115', '142']);
  await button(page, 'New night').click();
  expect([await isOpen(page), await names(page), await scores(page)]).toEqual([
    false,
    ['Ann', 'Ann 2'],
    '',
  ]);
});

test.each([
  [classWith({ 4: '4 6 7 4 5' }), /^a.txt was not opened.Line 7, error: Ann knocks down 13 pins/],
  [
    `Ann: ${NINE} 9- = 91`,
    /It has no clear date, so today's is shown.Line 1, warning: Ann's total/,
  ],
  [
    '2026-03-05 Ann: X 7/ 9-\n2026-03-05 Ann: X 7/ 8-\n2026-03-12 Ann: X 7/ 7-',
    /^Opened 2 games from a.txt. A sheet holds one night, so 1 game of other nights stayed out.$/,
  ],
])('Open says what it made of file %#', async (text, notice) => {
  const page = await openPage('sheet');
  await choose(page, 'a.txt', text);
  expect(await page.locator('#notice:not(:empty)').textContent()).toMatch(notice);
});

test('the turn passes over a leaver and goes round a latecomer, and the others get a winner', async () => {
  const files = { 'a.txt': `Ann: ${NINE}\nPlayer 4: ${NINE}\nCy: ${NINE}` };
  const page = await openPage('sheet a.txt', { files });
  await button(page, 'Add player').click();
  await page.keyboard.press('Enter');
  await button(page, 'Skip').click();
  expect(await turn(page)).toBe('Up next: Player 4, frame 10');
  for (const name of ['Cy', 'Mark as gone']) await button(page, name).click();
  await type(page, '8- 22');
  expect(await turn(page)).toBe('Up next: Ann, frame 10');
  await type(page, '9-');
  expect(await turn(page)).toBe('Up next: Player 5, frame 2');
  for (const name of ['Player 5', 'Mark as gone']) await button(page, name).click();
  const other = await openPage('sheet');
  await choose(other, 'a.txt', await saved(page));
  await button(other, 'Cy').waitFor();
  for (const each of [page, other]) {
    expect([await turn(each), await scores(each, 2)]).toEqual([
      'Winner: Ann (90)',
      '9 18 27 36 45 54 63 72 81',
    ]);
  }
  await button(page, 'Next game').click();
  expect(await saved(page)).not.toContain('Game 2');
  await type(page, '9- 9-');
  expect(await turn(page)).toBe('Up next: Ann, frame 2');
});

test("another tab's change closes a half-typed form, and says so", async () => {
  const page = await openPage('sheet');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await page.keyboard.type('7');
  await other.locator('#frame-1-1').click();
  await type(other, '81');
  expect(await page.locator('#notice:not(:empty)').textContent()).toBe(
    'Another tab changed this night, so the form was closed with nothing entered.',
  );
  await type(page, '71');
  expect([await scores(page), await scores(page, 1)]).toEqual(['8', '9']);
});

test('with scripts off the page says what to do, and offers no buttons', async () => {
  const page = await openPage('sheet', { javaScriptEnabled: false });
  expect(await page.locator('main').innerText()).toMatch(/scripts are off.*static web host/s);
  expect(await page.getByRole('button').count()).toBe(0);
});

test('a typed date is kept whole, and Enter goes back to the frame that is up', async () => {
  const page = await openPage('sheet', { locale: 'en-US' });
  await page.focus('#date');
  await type(page, '03052026 72');
  expect([await page.inputValue('#date'), await scores(page)]).toEqual(['2026-03-05', '9']);
});

test("a file keeps the turn and whoever has gone, and no name takes another's games", async () => {
  const text = `Date: 2026-03-05\n\nGame 1\nAnn: | X |\nBo: | 72 | # gone\nEd: | 81 |\n\nGame 2\nAnn: | X | # missed 1\n# gone: Bo\nCy: | X |\n`;
  const page = await openPage('sheet');
  await choose(page, 'a.txt', text);
  await button(page, 'Cy').click();
  await type(page, 'Ann');
  expect(await page.textContent('#player-error')).toContain('Another player has this name.');
  await page.getByLabel('Name', { exact: true }).fill('Ed');
  await page.keyboard.press('Enter');
  expect(await page.textContent('#confirm-title')).toBe('Is Cy the same person as Ed?');
  await page.keyboard.press('Escape');
  expect([await turn(page), await names(page), await saved(page)]).toEqual([
    'Up next: Cy, frame 2',
    ['Ann', 'Bo', 'Cy'],
    text,
  ]);
  await button(page, 'Bo').click();
  await page.keyboard.type('Bob');
  await press(page, 'Mark as back');
  expect(await page.textContent('#player-error')).toBe('Submit the new name first.');
  await press(page, 'Submit', 'Bob', 'Mark as back');
  expect(await saved(page)).toContain('\nBob: | # missed 1\n');
});

test('a key that is no ball opens the form, which says so', async () => {
  const page = await openPage('sheet');
  await type(page, 'g5');
  expect(await page.textContent('#frame-error')).toContain('A ball is a whole number');
});

test('players named like summaries, with no ball yet, outlast a reload', async () => {
  const page = await openPage('sheet');
  await type(page, '9-');
  for (const [old, name] of [
    ['Player 2', 'Scratch'],
    ['Player 3', 'Team'],
  ]) {
    await button(page, old).click();
    await type(page, name);
  }
  await page.reload();
  expect([await names(page), await scores(page)]).toEqual([
    ['Player 1', 'Scratch', 'Team', 'Player 4'],
    '9',
  ]);
});

test('a new night may be no-tap, which its stored state, its file and the next night keep', async () => {
  const page = await openPage('sheet a.txt', { files: { 'a.txt': 'Ann: |' } });
  await page.getByLabel('Scoring').selectOption('no-tap');
  await page.locator('#frame-0-1').focus();
  await type(page, '9 9 72 8/ 9');
  await page.reload();
  await type(page, 'x 81 9 9 999');
  expect([
    await scores(page),
    await page.locator('option', { hasText: 'traditional' }).isDisabled(),
  ]).toEqual(['27 46 55 75 103 122 131 161 191 221', true]);
  expect(await violations(page)).toEqual([]);
  const text = await saved(page);
  expect(runBuilt('- --strict', { input: text }).stdout).toContain('|   221 |');
  await button(page, 'New night').click();
  expect(await page.getByLabel('Scoring').inputValue()).toBe('no-tap');
  const other = await openPage('sheet --scoring current-frame');
  await type(other, 'x');
  expect(await scores(other)).toBe('30');
  await choose(other, 'a.txt', text);
  await button(other, 'Discard').click();
  expect(await scores(other)).toMatch(/^27 .* 221$/);
});
