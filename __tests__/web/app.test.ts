// The web page's work, without the page. app.browser.test.ts drives the page itself.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { mendedBy } from '../../src/web/app/page/given.js';
import { answerFor } from '../../src/web/app/worker/answer.js';
import { Files } from '../../src/web/app/worker/files.js';
import { make } from '../../src/web/app/worker/views.js';
import { folderWith, run } from '../support/command.js';
import { MARKS } from '../support/games.js';

const filesIn = (folder, root = 'data') =>
  Object.fromEntries(
    readdirSync(`${root}/${folder}`).map((name) => [
      `${folder}/${name}`,
      readFileSync(`${root}/${folder}/${name}`),
    ]),
  );
const askedFor = (files, more) => ({
  files: Object.entries(files).map(([path, bytes]) => ({ path, content: Buffer.from(bytes) })),
  byHeader: {},
  remembered: [],
  inForce: [],
  standings: {},
  ...more,
});
const opened = (asked) => Files.open(asked, () => undefined);
const answer = async (files, more) => {
  const asked = askedFor(files, more);
  return answerFor(await opened(asked), asked);
};

const SEASON = {
  ...filesIn('season'),
  'season/export.csv': readFileSync('__tests__/fixtures/version-1/export.csv'),
  'season/games.xlsx': readFileSync('__tests__/fixtures/version-2/written/games.xlsx'),
  'season/dues.csv': 'Name,Paid\nAnn,120',
  'season/old/week10.txt': `Ann Lee: ${MARKS}\nBo: X 99`,
  'season/old/week9.txt': `Cy: ${MARKS}`,
};

test.each([
  ['cards', 'season', SEASON],
  ['standings', 'standings season', SEASON],
  ['league', 'league league --week 4', filesIn('league')],
  ['schedule', 'league league --week 4 --report schedule', filesIn('league')],
  ['next', 'league league --week 4 --report next', filesIn('league')],
  ['recap', 'league league --week 4 --report recap', filesIn('league')],
])('the view %s has the bytes of "bowl-card %s"', async (view, words, files) => {
  const [asked, cwd] = [askedFor(files, { view, week: 4 }), folderWith(files)];
  const { formats } = await answer(files, { view });
  expect(formats).toEqual(view === 'recap' ? ['html'] : ['csv', 'xlsx', 'html']);
  for (const format of formats.filter((one) => one !== 'xlsx')) {
    let made = '';
    const { pieces } = await make(view, format, await opened(asked), asked);
    for await (const piece of pieces) made += piece;
    const flags = `--format ${format}${format === 'csv' ? ' --excel' : ''}`;
    expect(made).toBe((await run(`${words} ${flags}`, { cwd })).stdout);
  }
});

test.each([
  ['league', filesIn('league')],
  ['league', { 'a.csv': 'Lane,Team,Bowler,G1\n1,Owls,Ann,150\n2,Hawks,Bo,140' }],
  [
    'standings',
    { 'a.csv': 'Team,Opponent,Bowler,G1,G2\nJV,North,Ann,150,160\nJV,East,Bo,140,130' },
  ],
  ['standings', filesIn('season')],
  ['standings', { 'a.csv': 'Team,Bowler,G1,G2\nOwls,Ann,150,160' }],
  ['cards', { 'a.txt': `Ann: ${MARKS}\nBo: ${MARKS}` }],
])('it opens on %s for files %#', async (view, files) => {
  expect((await answer(files)).view).toBe(view);
});

test('no message about any sample file names a flag', async () => {
  const root = '__tests__/fixtures';
  const cases = readFileSync(`${root}/messages.txt`, 'utf8')
    .split(/^=== .*\n/m)
    .map((block) => block.split('\n---\n')[0])
    .map((text) =>
      text.startsWith('>>> ')
        ? Object.fromEntries(
            text
              .split(/^>>> /m)
              .slice(1)
              .map((file) => /^(.*?)\n(.*)$/s.exec(file).slice(1)),
          )
        : { 'a.txt': text },
    );
  const samples = ['guesses', 'misreads', 'layouts'].flatMap((folder) =>
    readdirSync(`${root}/${folder}`)
      .filter((name) => statSync(`${root}/${folder}/${name}`).isFile())
      .map((name) => ({ [name]: readFileSync(`${root}/${folder}/${name}`) })),
  );
  const said = [];
  for (const files of [...cases, ...samples]) {
    const { messages, notes, shortfall } = await answer(files);
    said.push(...messages.flatMap(({ message, hint }) => [message, hint]), ...notes, shortfall);
  }
  expect(said.filter((text) => text?.includes('?')).length).toBeGreaterThan(30);
  expect(said.filter((text) => /(^|\s)--[a-z]/.test(text))).toEqual([]);
});

const GERMAN = 'Verein\nSpieler;Spiel 1;Spiel 2\nAnna;150;160\nBernd;120;171\n';

test('a table that is not understood comes with its first rows, and the choices read it', async () => {
  const [{ preview }] = (await answer({ 'a.csv': GERMAN })).messages;
  expect(preview).toMatchObject({
    headings: ['Spieler', 'Spiel 1', 'Spiel 2'],
    rows: [
      ['Anna', '150', '160'],
      ['Bernd', '120', '171'],
    ],
  });
  const byHeader = { [preview.header]: { columns: Object.fromEntries(preview.suggested) } };
  const read = await answer({ 'b.csv': GERMAN.toUpperCase() }, { byHeader });
  expect([read.messages, read.html]).toEqual([[], expect.stringMatching(/ANNA.*310/)]);
  // Under another header, the same heading is not taken to mean the same.
  const other = await answer({ 'c.csv': GERMAN.replace('Spiel 2', 'Bahn') }, { byHeader });
  expect(other.html).toBeUndefined();
});

test.each([
  [{ 'a.csv': 'Name,G1,G2\nAnn,150,160' }, false, false],
  [{ 'a.txt': `Ann: ${MARKS}` }, true, false],
  [{ 'a.txt': 'Ann: 9 9 72 8/ 9 X 81 9 9 999' }, true, false],
  [{ 'a.csv': 'Date,Name,G1,G2\n3/4/2026,Ann,150,160' }, false, true],
  [{ 'a.csv': 'Date,Name,G1,G2\n3/4/2026,Ann,150,160\n3/25/2026,Ann,151,161' }, false, false],
])(
  'the scoring and the order of dates are offered only where they matter: %j',
  async (files, ...offered) => {
    const { asksScoring, headerInDoubt } = await answer(files);
    expect([asksScoring, headerInDoubt !== undefined]).toEqual(offered);
  },
);

test("a league's roster says who is a player", async () => {
  const { messages, html } = await answer({
    'roster.csv': 'Bowler,Team,Entering\nMax Total,Owls,150\nBo,Hawks,140',
    'scores.csv': 'Lane,Team,Bowler,G1\n1,Hawks,Bo,140\n2,Owls,Max Total,150',
  });
  expect([messages, html]).toEqual([[], expect.stringContaining('Max Total')]);
});

test('only so many cards are shown, and it says so', async () => {
  const { html, shortfall } = await answer(
    { 'a.txt': `Ann: ${MARKS}\n`.repeat(201) },
    { view: 'cards' },
  );
  expect([html.match(/<section>/g).length, shortfall]).toEqual([
    200,
    'Only the first 200 of 201 cards are shown and printed. What you save has them all.',
  ]);
});

test('a file takes the place of the one with its name, and any other starts afresh', () => {
  const named = (content, ...paths) => paths.map((path) => ({ path, content }));
  const loaded = named('old', 'l/roster.csv', 'l/a/week.csv', 'l/b/week.csv');
  expect(mendedBy(named('new', 'roster.csv'), loaded)).toEqual([
    ...named('new', 'l/roster.csv'),
    ...loaded.slice(1),
  ]);
  expect(mendedBy(named('new', 'roster.csv', 'more.csv'), loaded).slice(1)).toEqual([
    ...loaded.slice(1),
    ...named('new', 'l/more.csv'),
  ]);
  for (const paths of [['week.csv'], ['more.csv'], ['l/roster.csv']]) {
    expect(mendedBy(named('new', ...paths), loaded)).toBeUndefined();
  }
});

test.each([
  ['webapp a.txt -o page.html', 'webapp takes no files'],
  ['webapp -o page.txt', 'name the page to write, as in: bowl-card webapp -o bowl-card.html'],
])('"%s" is refused', async (words, message) => {
  expect(await run(words, { cwd: folderWith({}) })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
