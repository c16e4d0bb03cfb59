// Every file can be got into the web page, and a coach can ask it questions.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from '@jest/globals';
import { after, downloaded, give, press, words } from '../support/app.js';
import { openPage, SCREENS, scrollsSideways, violations } from '../support/browser.js';
import { folderWith, programNamed } from '../support/command.js';
import { button } from '../support/sheet.js';

test('a folder that is really dropped on a page from disk is read', async () => {
  const page = await openPage('webapp');
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [resolve('data/season')], dragOperationsMask: 1 };
  await after(page, async () => {
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
    }
  });
  expect(await words(page, '#report')).toContain('1 Ann Lee 188');
});

test("a file with a sample's name is not mixed with the sample", async () => {
  const page = await openPage('webapp');
  await press(page, 'A league');
  await give(page, { 'scores.csv': 'Name,G1,G2\nZed,150,160' });
  expect(await words(page, '#report table')).toMatch(/^Rank .* Series 1 Zed 155 2 310 160 ?$/);
});

test('every column has a menu, with as many games as there are', async () => {
  const page = await openPage('webapp');
  await give(page, {
    'a.csv': `Wer,${',Spiel'.repeat(6)}\nAnna,101,102,103,104,105,106,107\nBernd,111,112,113,114,115,116,117`,
  });
  const menus = page.locator('.columns select');
  expect(await menus.count()).toBe(8);
  await menus.first().selectOption('player');
  for (let game = 1; game <= 7; game++) await menus.nth(game).selectOption(`Game ${game}`);
  await press(page, 'Read it this way');
  expect(await words(page, '#report')).toMatch(/Bernd 114 \+4 7 798 .* Anna 104 \+4 7 728/);
  await page.emulateMedia({ media: 'print' });
  expect(await words(page, '#report')).toContain('"Wer" is read as player');
});

test('a refusal is seen from the foot of the page', async () => {
  const page = await openPage('webapp', SCREENS[1]);
  await press(page, 'A league');
  await page.evaluate('scrollTo(0, 1e6)');
  await page.setInputFiles('#files', {
    name: 'big.csv',
    mimeType: '',
    buffer: Buffer.alloc(21 << 20),
  });
  const { y } = await page.getByText('this page takes 20 MB at most').boundingBox();
  expect(y > 0 && y < 640).toBe(true);
});

test("a saved sheet's name has its week", async () => {
  const page = await openPage('webapp');
  await press(page, 'A league');
  await after(page, () => page.getByLabel('As of').selectOption('5'));
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save page').click(),
  ]);
  expect(download.suggestedFilename()).toBe('league weekly sheet week 5.html');
  await press(page, 'Next roster');
  const [roster] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save CSV').click(),
  ]);
  expect(roster.suggestedFilename()).toBe('league next roster week 5.csv');
});

test('an empty file, and a league with no scores, are told what to do next', async () => {
  const page = await openPage('webapp');
  await give(page, { 'a.csv': '' });
  expect(await words(page, '#messages')).toContain(
    'The file is empty. Type the games in it, and save it.',
  );
  await give(page, {
    'roster.csv': 'Bowler,Team\nAnn,Owls\nBo,Hawks',
    'scores.csv': 'Week,Lane,Team,Bowler,G1',
  });
  expect(await words(page, '#messages')).toMatch(
    /^There are no scores yet\. Print the Recap sheets/,
  );
});

test('a refused game is named on the printed page', async () => {
  const page = await openPage('webapp');
  await give(page, { 'a.csv': 'Name,G1,G2\nAnn,150,160\nBo,150,16o' });
  await page.emulateMedia({ media: 'print' });
  expect(await words(page, '#report')).toMatch(
    /1 game was left out.*a.csv, line 3: Bo has a total of "16o"/,
  );
});

test('the example workbook gets a week in LibreOffice, and is dropped again', async () => {
  const [page, cwd] = [await openPage('webapp'), folderWith()];
  const convert = (from, to) =>
    spawnSync(
      programNamed('soffice', 'SOFFICE'),
      [`-env:UserInstallation=file://${cwd}/own`, '--headless', '--convert-to', to, from],
      { cwd },
    );
  writeFileSync(join(cwd, 'league.xlsx'), await downloaded(page, 'Get a league workbook'));
  convert('league.xlsx', 'fods');
  // Week 3 has only its lanes. Each team's row becomes one for each of its bowlers.
  const TEAMS = {
    'Spare Parts': ['Gus Walsh', 'Hana Sato'],
    'Pin Pals': ['Ann Lee', 'Bo Diaz'],
    'Split Ends': ['Cy Park', 'Dee Okafor'],
    'Gutter Gang': ['Eli Novak', 'Fay Rossi'],
  };
  const cell = (value) =>
    `<table:table-cell office:value-type="${typeof value === 'number' ? `float" office:value="${value}` : 'string'}"><text:p>${value}</text:p></table:table-cell>`;
  const rows = Object.entries(TEAMS).flatMap(([team, bowlers], lane) =>
    bowlers.map(
      (name, place) =>
        `<table:table-row>${[3, '2026-09-22', lane + 1, team, name, 150 + place, 160, 170].map(cell).join('')}</table:table-row>`,
    ),
  );
  const flat = readFileSync(join(cwd, 'league.fods'), 'utf8').replace(
    /<table:table-row[^]*?<\/table:table-row>/g,
    (row) => (row.includes('2026-09-22') ? rows.splice(0).join('') : row),
  );
  writeFileSync(join(cwd, 'typed.fods'), flat);
  convert('typed.fods', 'xlsx');
  await give(page, { 'typed.xlsx': readFileSync(join(cwd, 'typed.xlsx')) });
  expect([await words(page, '#messages'), await words(page, '#report')]).toEqual([
    '',
    expect.stringContaining('standings after week 3, 2026-09-22'),
  ]);
}, 120_000);

test.each(SCREENS)("a coach's questions, at $viewport.width pixels", async (screen) => {
  const page = await openPage('webapp', screen);
  const choose = (label, value) => after(page, () => page.getByLabel(label).selectOption(value));
  const table = () => words(page, '#report table tbody >> nth=0');
  await give(page, {
    'a.csv':
      'Date,Type,Name,G1,G2\n2026-10-13,Match,Ann,150,170\n2026-10-13,Match,Bo,100,200\n2026-10-06,Practice,Ann,120,130',
  });
  await press(page, 'Games');
  expect(await table()).toMatch(/^1 Ann 142 4 .* 2 Bo 150 2 /);
  await choose('Last', '2');
  expect(await table()).toMatch(/^1 Ann 160 2 .* 1 Bo 150 2 /);
  await page.getByText('Only: all games').click();
  await after(page, () => page.getByLabel('Practice').click());
  await page.getByText('Dates, handicap, series and minimum').click();
  await after(page, () =>
    page
      .getByLabel('Handicap %')
      .fill('100')
      .then(() => page.keyboard.press('Tab')),
  );
  expect(await table()).toMatch(/^1 Ann 125 2 250 95 130 ?$/);
  await after(page, () => page.getByLabel('Practice').click());
  await choose('Group by', 'Type');
  expect([await page.locator('#report h2').allTextContents(), await violations(page)]).toEqual([
    ['Type: Match', 'Type: Practice'],
    [],
  ]);
  await choose('Group by', 'nothing');
  await press(page, 'Bo');
  expect([
    await page.textContent('#report h1'),
    await scrollsSideways(page),
    await violations(page),
  ]).toEqual(['Bo', false, []]);
  await press(page, 'All bowlers');
  await after(page, () => page.getByLabel('To', { exact: true }).fill('2026-10-07'));
  expect(await table()).toMatch(/^1 Ann 125 [^B]*$/);
});
