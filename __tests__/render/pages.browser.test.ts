import { describe, expect, test } from '@jest/globals';
import { madeLeague } from '../../bench/made-league.js';
import { openPage, SCREENS, scrollsSideways, violations } from '../support/browser.js';
import { MARKS, OFFICIAL } from '../support/games.js';

const NAME = `</script><b>"&amp;'`;
const files = { '<i>.txt': `${NAME}: ${OFFICIAL}\nBo: ${MARKS}\n${NAME}: X X X X X X X X X XXX` };

describe.each(SCREENS)('on a $colorScheme screen $viewport.width px wide', (screen) => {
  test.each(['<i>.txt', 'standings <i>.txt'])(
    '"%s" is a static, accessible page where names stay text',
    async (words) => {
      const page = await openPage(words, { files, ...screen });
      expect(await page.getByRole('rowheader').first().textContent()).toBe(NAME);
      expect([
        await page.locator('script, b, i').count(),
        await violations(page),
        await scrollsSideways(page),
      ]).toEqual([0, [], false]);
    },
  );
});

test('cards have the totals and the winner', async () => {
  const page = await openPage('<i>.txt', { files });
  expect(await page.locator('td.total').allTextContents()).toEqual(['180', '168', '300']);
  expect(await page.textContent('.result')).toBe(`Winner: ${NAME} (180)`);
});

test('a chart runs from the earliest day, on a scale that fits, with a moving average', async () => {
  const log =
    'Name,Score,Date\nAl,190,3/26/2026\nAl,170,3/19/2026\nAl,150,3/12/2026\nAl,130,3/5/2026';
  const page = await openPage('standings a.csv', { files: { 'a.csv': log } });
  const labels = await page.locator('svg text').allTextContents();
  expect(labels.join(' ')).toMatch(/^130 140 150 160 170 180 190 2026-03-05 .*2026-03-\d\d$/);
  const heights = async (kind) =>
    (await page.getAttribute(kind, 'points')).split(' ').map((point) => point.split(',')[1]);
  const lines = await page
    .locator('svg line')
    .evaluateAll((all) => all.map((line) => line.getAttribute('y1')));
  expect(await heights('.scores')).toEqual([lines[0], lines[2], lines[4], lines[6]]);
  expect(await heights('.moving')).toEqual([lines[2], lines[4]]);
});

describe('standings with long names', () => {
  const names = ['Maria de los Angeles Fernandez y Gonzalez', 'Wolfeschlegelstein', 'W'.repeat(70)];
  const long = { 'a.txt': names.map((name) => `${name}: ${MARKS}\n`).join('') };
  const words = 'standings a.txt --handicap 90 --basis 230';

  test('keep the names in view on a phone, and whole', async () => {
    const page = await openPage(words, { files: long, ...SCREENS[1] });
    await page.locator('.scroll').evaluate((box) => box.scrollTo(9999, 0));
    const name = page.getByRole('rowheader', { name: names[1] });
    expect((await name.boundingBox()).x).toBeGreaterThanOrEqual(0);
    const lines = await name.evaluate((cell) => {
      const text = new Range();
      text.selectNodeContents(cell);
      return text.getClientRects().length;
    });
    expect(lines).toBe(1);
  });

  test('fit the width of A4', async () => {
    const page = await openPage(words, { files: long, viewport: { width: 680, height: 1000 } });
    await page.emulateMedia({ media: 'print' });
    expect(await scrollsSideways(page)).toBe(false);
  });
});

test('cards show what was left out above the first of them', async () => {
  const page = await openPage('a.csv', {
    files: { 'a.csv': 'Name,Score\nAl,150\nBo,360' },
    status: 1,
  });
  const top = async (selector) => (await page.locator(selector).boundingBox()).y;
  expect(await top('.left-out')).toBeLessThan(await top('section'));
  expect([await page.locator('.box').count(), await violations(page)]).toEqual([0, []]);
});

describe("a league's page", () => {
  const quoted = `"${NAME.replace('"', '""')}"`;
  const league = {
    'l/rules.csv': `Setting,Value\nname,${quoted}\nhandicap,90% of 220`,
    'l/s.csv': `Week,Lane,Team,Bowler,G1,G2,G3,G4\n1,1,${quoted},${quoted},150,160,a,180\n1,2,${'W'.repeat(60)},${'M'.repeat(60)},41,42,43,44\n2,1,${quoted},,,,,`,
  };

  test.each(SCREENS)('is static and accessible on a $colorScheme screen', async (screen) => {
    const page = await openPage('league l', { files: league, ...screen });
    expect([
      await page.title(),
      await page.locator('script, b').count(),
      await violations(page),
      await scrollsSideways(page),
    ]).toEqual([NAME, 0, [], false]);
    expect(await page.locator('.race polyline').count()).toBe(2);
  });

  const nightOf = (games) => {
    const row = (lane, team, name, score) =>
      `1,${lane},${team},${name},${Array(games).fill(score)}`;
    const rows = [
      row(1, 'WOMEN WHO WOULD MOW MEADOWS', 'Wilhelmina Featherstonehaugh', 235),
      row(1, 'WOMEN WHO WOULD MOW MEADOWS', 'Christopher Papadopoulos', 'a'),
      row(2, 'Knickerbockers', 'Maximiliane Montgomery-Ward', 205),
      row(2, 'Knickerbockers', 'Bo', 199),
    ];
    const header = `Week,Lane,Team,Bowler,${Array.from({ length: games }, (_, at) => `G${at + 1}`)}`;
    return {
      'l/rules.csv': 'Setting,Value\nhandicap,90% of 220',
      'l/s.csv': [header, ...rows].join('\n'),
    };
  };
  async function printed(words, files) {
    const page = await openPage(words, { files, viewport: { width: 703, height: 1000 } });
    await page.emulateMedia({ media: 'print' });
    return page;
  }
  const cutOff = (page) =>
    page
      .locator('.scroll')
      .evaluateAll(
        (boxes) => boxes.filter((box) => box.firstChild.offsetWidth > box.clientWidth + 1).length,
      );
  const brokenWords = (page) =>
    page.locator('tbody .text').evaluateAll((cells) =>
      cells.flatMap((cell) => {
        const text = (cell.querySelector('a') ?? cell).firstChild;
        return [...(text?.data ?? '').matchAll(/\w+/g)].flatMap(({ 0: word, index }) => {
          const range = cell.ownerDocument.createRange();
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          return range.getClientRects().length > 1 ? word : [];
        });
      }),
    );

  test('has nothing cut off at the width of A4', async () => {
    expect(await cutOff(await printed('league l', league))).toBe(0);
  });

  test.each([
    [3, 'league l'],
    [5, 'league l'],
    [5, 'league l --report recap'],
    [3, 'league l --report roster'],
  ])(
    'with %i games, an absentee and long names, "%s" prints every figure and word whole',
    async (games, words) => {
      const page = await printed(words, nightOf(games));
      expect([await cutOff(page), await brokenWords(page)]).toEqual([0, []]);
    },
  );

  test('ten teams of five, with groups and two halves, print on two pages', async () => {
    const made = madeLeague({ teams: 10, size: 5, weeks: 20 });
    let row = 0;
    const page = await printed('league .', {
      ...made,
      'rules.csv': `${made['rules.csv']}second half starts,16\nlegal line-up,2`,
      'roster.csv': made['roster.csv'].replace(
        /.+/g,
        (line) => `${line},${row++ ? ['Women', 'Men'][row % 2] : 'Group'}`,
      ),
    });
    for (const format of ['A4', 'Letter']) {
      expect(String(await page.pdf({ format })).match(/\/Type \/Page\b/g)).toHaveLength(2);
    }
  });

  test('on a phone, a long name cuts off no figure', async () => {
    const page = await openPage('league l', {
      files: nightOf(3),
      viewport: { width: 340, height: 700 },
    });
    expect(
      await page.locator('.teams .scroll').evaluate((box) => box.scrollWidth - box.clientWidth),
    ).toBe(0);
  });

  test("a team's name leads to its roster", async () => {
    const page = await openPage('league l', { files: nightOf(3), ...SCREENS[1] });
    await page.getByRole('link', { name: 'Knickerbockers' }).click();
    expect(await page.locator(':target h3').textContent()).toBe('Knickerbockers');
  });

  test.each(['schedule', 'next', 'recap'])('its %s is static and accessible', async (report) => {
    const page = await openPage(`league l --report ${report}`, { files: league, ...SCREENS[1] });
    expect([
      await page.locator('script, b').count(),
      await violations(page),
      await scrollsSideways(page),
    ]).toEqual([0, [], false]);
  });
});
