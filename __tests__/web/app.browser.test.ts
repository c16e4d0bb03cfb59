import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from '@jest/globals';
import { readXlsx } from 'hucre';
import { after, downloaded, give, press, words } from '../support/app.js';
import { openPage, SCREENS, scrollsSideways, violations } from '../support/browser.js';
import { folderWith, runBuilt } from '../support/command.js';
import { fixture, MARKS } from '../support/games.js';
import { button } from '../support/sheet.js';

const LEAGUE = Object.fromEntries(
  ['roster', 'rules', 'scores'].map((name) => [
    `${name}.csv`,
    readFileSync(`data/league/${name}.csv`, 'utf8'),
  ]),
);
const GERMAN = 'Spieler;Datum;Spiel 1;Spiel 2\nAnna;3.4.2026;150;160\nBernd;3.4.2026;120;171\n';

test('from an empty page to a printed week, with two typos mended', async () => {
  const page = await openPage('webapp');
  const typed = LEAGUE['scores.csv']
    .replace('Cy Park', 'Cy Prak')
    .replace(/(Bo Diaz),\d+/, '$1,14o');
  await give(page, { ...LEAGUE, 'scores.csv': typed });
  expect(await words(page, '#messages')).toMatch(
    /^2 errors Error in scores.csv, line \d+ Bo Diaz has a total of "14o".*Did you mean "Cy Park"\?/,
  );
  expect(await page.locator('mark').allTextContents()).toEqual(['14o', 'Cy Prak']);
  expect(await button(page, 'Print').isVisible()).toBe(false);

  await give(page, { 'scores.csv': LEAGUE['scores.csv'] });
  await after(page, () => page.getByLabel('As of').selectOption('week 4'));
  expect(await words(page, '#messages')).toBe('');
  await page.emulateMedia({ media: 'print' });
  const theirs = await openPage('league . --week 4', { files: LEAGUE });
  await theirs.emulateMedia({ media: 'print' });
  const [ours, expected] = [
    await page.screenshot({ fullPage: true }),
    await theirs.screenshot({ fullPage: true }),
  ];
  expect(ours.equals(expected)).toBe(true);
});

test("the league workbook that it offers opens, and each download is the command's", async () => {
  const page = await openPage('webapp');
  const workbook = await downloaded(page, 'Get a league workbook');
  await give(page, { 'tuesday.xlsx': workbook });
  const cwd = folderWith({ 'tuesday.xlsx': workbook });
  const written = (flags, name) => {
    runBuilt(`league tuesday.xlsx${flags} -o ${name}`, { cwd });
    return readFileSync(join(cwd, name));
  };
  const cells = async (bytes) =>
    (await readXlsx(bytes)).sheets.map(({ name, rows }) => [name, rows]);
  for (const [view, flag] of [
    ['Weekly sheet', ''],
    ["Next week's rows", ' --report next'],
  ]) {
    await press(page, view);
    expect(String(await downloaded(page, 'Save page'))).toBe(String(written(flag, 'out.html')));
    expect(String(await downloaded(page, 'Save CSV'))).toBe(
      String(written(`${flag} --excel`, 'out.csv')),
    );
    // A browser packs a zip with its own compressor.
    expect(await cells(await downloaded(page, 'Save workbook'))).toEqual(
      await cells(written(flag, 'out.xlsx')),
    );
  }
});

test('an error in a workbook names its tab and cell', async () => {
  const cwd = folderWith({ 'a.csv': 'Name,Score\nAnn,150' });
  runBuilt('a.csv -o a.xlsx', { cwd });
  const page = await openPage('webapp');
  await give(page, {
    'a.xlsx': readFileSync(join(cwd, 'a.xlsx')),
    'roster.csv': 'Bowler,Team,Entering\nBo,Owls,150',
  });
  await press(page, 'Weekly sheet');
  expect(await words(page, '#messages')).toMatch(
    /Error in a.xlsx, tab "Games", cell D2 .* Row 2: a.csv \| 1/,
  );
});

test('a folder is read as the command reads it, and a drop as a choice is', async () => {
  const page = await openPage('webapp');
  await after(page, () => page.setInputFiles('#folder', resolve('data/season')));
  expect(String(await downloaded(page, 'Save CSV'))).toBe(
    runBuilt('standings season --format csv --excel', { cwd: 'data' }).stdout,
  );
  await after(page, () =>
    page.evaluate(`{
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(['<b>Ann</b>: ${MARKS}'], '<img src=x>.txt'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    }`),
  );
  expect(await words(page, 'body')).toMatch(/<img src=x>.txt, game 1.*<b>Ann<\/b>.* 168/);
});

test.each(SCREENS)(
  'columns are chosen by keyboard and remembered, accessibly, on a $colorScheme screen $viewport.width px wide',
  async (screen) => {
    const page = await openPage('webapp', screen);
    const isSound = async () =>
      expect([await violations(page), await scrollsSideways(page)]).toEqual([[], false]);
    await isSound();
    await give(page, { 'verein.csv': GERMAN });
    expect(await page.getByLabel('What "Spieler" holds').inputValue()).toBe('player');
    await isSound();
    await page.getByLabel('What "Spiel 2" holds').focus();
    await page.keyboard.type('Ignore');
    await page.keyboard.press('Tab');
    await after(page, () => page.keyboard.press('Enter'));
    await press(page, 'Standings');
    await after(page, () => page.getByLabel('Dates').selectOption('3 April'));
    await isSound();

    await page.reload();
    await give(page, { 'later.csv': GERMAN.replace('150', '155') });
    await press(page, 'Standings');
    await page.locator('#messages summary').click();
    expect(await words(page, 'body')).toMatch(
      /"Spiel 2" is ignored. Forget Dates have the day first. Forget.* Anna 155 1 155 .*2026-04-03/,
    );
    await isSound();
    await after(page, () => button(page, 'Forget').first().click());
    expect(await words(page, '#messages')).toMatch(/^1 error/);

    await button(page, 'Close').click();
    await press(page, 'A league');
    for (const view of [
      'Weekly sheet',
      'Schedule',
      'Recap sheets',
      'Final standings',
      'Next roster',
    ]) {
      await press(page, view);
      await isSound();
    }
  },
);

test.each([
  [3, /Anna 155 2 310 .*Max Total 145 2 291 .*2026-04-03/],
  [4, /Anna 155 2 310 .*Max Total 145 2 291 .*Bo 140 1 140 /],
  [5, /Anna 155 2 310 .*Max Total 145 2 291 .*Bo 140 1 140 /],
])('the choices that release %i stored still apply', async (release, standings) => {
  const { key, state, text } = JSON.parse(fixture(`version-${release}/page-choices.json`));
  const page = await openPage('webapp');
  await page.evaluate(([name, value]) => localStorage.setItem(name, value), [key, state]);
  await page.reload();
  await give(page, { 'verein.csv': text });
  // That release did not store what a 0 is.
  if (release === 4) await press(page, 'It was not bowled');
  expect(await words(page, '#report')).toMatch(standings);
});

test('a name is said to be a player, and a game to be no-tap', async () => {
  const page = await openPage('webapp');
  await give(page, { 'a.csv': 'Name,G1,G2\nAnn,150,160\nMax Total,101,99' });
  await press(page, '"Max Total" is a bowler');
  expect(await words(page, '#report')).toContain('Max Total 100 2 200');
  await give(page, { 'b.txt': 'Ann: 9 9 72 8/ 9 X 81 9 9 999' });
  expect(await words(page, '#messages')).toContain('Under no-tap scoring the game would be whole.');
  await after(page, () => page.getByLabel('Scoring').selectOption('no-tap'));
  expect(await words(page, '#report')).toContain('221');
  await give(page, { 'c.txt': `Ann: ${MARKS}` });
  expect(await page.getByLabel('Scoring').inputValue()).toBe('traditional');
});

test('a large file shows progress and can be given up, and one past the limit is refused', async () => {
  const page = await openPage('webapp');
  await press(page, 'One game');
  const cwd = folderWith({
    'large.txt': `Ann: ${MARKS}\n`.repeat(400_000),
    'huge.txt': Buffer.alloc(21 * 2 ** 20, 'x'),
  });
  await page.setInputFiles('#files', join(cwd, 'large.txt'));
  await page.getByText(/^Reading large.txt: [\d,]+ games so far/).waitFor();
  await button(page, 'Close').click();
  await page.setInputFiles('#files', join(cwd, 'huge.txt'));
  await page.getByText('That is 21 MB, and this page takes 20 MB at most.').waitFor();
  expect(await page.locator('#progress').isVisible()).toBe(false);
});

test('with scripts off the page says what to do, and offers no buttons', async () => {
  const page = await openPage('webapp', { javaScriptEnabled: false });
  expect(await page.innerText('body')).toMatch(/scripts are off.*static web host/s);
  expect(await page.getByRole('button').count()).toBe(0);
});

test('two files of one name are refused, and a save waits for the work in hand', async () => {
  const page = await openPage('webapp');
  const file = (name, text) => ({ name, mimeType: '', buffer: Buffer.from(text) });
  await page.setInputFiles('#files', [
    file('a.txt', `Ann: ${MARKS}`),
    file('a.txt', `Bo: ${MARKS}`),
  ]);
  expect(await page.locator('#status:not(:empty)').textContent()).toBe(
    'Two of those files are named "a.txt". Rename one, or give a folder that holds both.',
  );
  await give(page, { 'a.txt': `Ann: ${MARKS}` });
  let status;
  await after(page, async () => {
    status = await page.evaluate(`{
      const press = (name) => [...document.querySelectorAll('button')].find((one) => one.textContent === name).click();
      ['Standings', 'Save CSV'].forEach(press);
      document.querySelector('#status').textContent;
    }`);
  });
  expect(status).toBe('Still working. Save when it has finished.');
  expect(await words(page, '#report')).toContain('Ann 168 1 168');
});

test('choices made in two tabs are both remembered', async () => {
  const page = await openPage('webapp');
  const other = await page.context().newPage();
  await other.goto(page.url());
  const [a, b] = ['Name', 'Bowler'].map((name) => ({
    'a.csv': `${name},G1,G2\nAnn,150,160\nMax Total,101,99`,
  }));
  for (const [tab, files] of [
    [page, a],
    [other, b],
  ]) {
    await give(tab, files);
    await press(tab, '"Max Total" is a bowler');
  }
  await other.reload();
  await give(other, a);
  expect(await words(other, '#messages')).toBe('Read with 1 answer that you gave');
});

test('each question has a button for each answer, and the standings wait for them', async () => {
  const page = await openPage('webapp');
  const scores =
    'Week,Bowler,G1,G2,Series\n1,Zoë Baker,150,160,301\n2,Zoë Bakre,170,180,350\n3,Zoë Baker,100,101,201';
  await give(page, { 'a.csv': Buffer.from(scores, 'latin1') });
  for (const answer of ['It reads "Zoë"', 'The games are right', 'It is "Zoë Baker"']) {
    expect(await words(page, '#report')).toContain('Nothing to show yet');
    await press(page, answer);
  }
  expect(await words(page, '#report')).toContain('Zoë Baker 143 -33 6 861');
});

const FAMILY = 'Name,G1,G2\nTim,60,71\nSue,55,49\nDad,115,120';

test('an answer is remembered for its own question, is saved as a file, and is forgotten', async () => {
  const page = await openPage('webapp');
  await give(page, { 'ours.csv': FAMILY });
  await press(page, '"Dad" is no bowler');
  await page.reload();
  await give(page, { 'theirs.csv': 'Name,G1,G2\nKim,90,81\nDad,150,120' });
  expect(await words(page, '#report')).toContain('Dad 135 2 270');

  await give(page, { 'ours.csv': FAMILY });
  expect(await words(page, '#report')).not.toContain('Dad 117');
  await page.locator('#messages summary').click();
  expect(await words(page, '.choice')).toMatch(
    /^Is "Dad" a bowler\? .* "Dad" is no bowler. Forget$/,
  );
  const saved = await downloaded(page, 'Save answers');
  expect(JSON.parse(saved)).toEqual({ version: 1, notPlayers: ['Dad'] });
  await press(page, 'Forget');
  expect(await words(page, '#messages')).toMatch(/^1 error/);

  await give(page, { 'ours.csv': FAMILY, 'bowl-card.answers.json': saved });
  expect(await words(page, 'body')).toMatch(/answers.json were used.*Tim 65 2 131/);
});

test('Only takes several values, and Back returns from a bowler', async () => {
  const page = await openPage('webapp');
  await give(page, {
    'log.csv':
      'Week,Type,Home,Name,G1,G2\n1,Match,x,Ann,150,160\n2,Practice,,Ann,100,110\n3,Final,,Ann,170,180\n3,Final,,Bo,120,',
  });
  await page.locator('#only summary').click();
  const tick = (name) => after(page, () => page.getByLabel(name, { exact: true }).click());
  await tick('Match');
  await tick('Final');
  expect(await words(page, '#report')).toMatch(/Ann 165 4 660 .* Bo 120 1 120/);
  await tick('x');
  expect(await words(page, '#report')).toContain('Ann 155 2 310');
  await tick('x');
  await press(page, 'Ann');
  expect(await words(page, '#report')).toContain('Figure');
  await after(page, () => page.goBack());
  expect(await words(page, '#report')).toMatch(/Ann 165 4 660 .* Bo 120 1 120/);
});
