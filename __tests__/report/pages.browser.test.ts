import { describe, expect, test } from '@jest/globals';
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

test('a chart has labelled axes, and a score of 300 is on the top line', async () => {
  const chart = (await openPage('standings <i>.txt', { files })).locator('svg').first();
  expect(await chart.locator('text').allTextContents()).toEqual([
    '0',
    '100',
    '200',
    '300',
    '1',
    '2',
    'Score',
    'Game',
  ]);
  expect(await chart.locator('circle').last().getAttribute('cy')).toBe(
    await chart.locator('line').nth(3).getAttribute('y1'),
  );
});

describe("a league's page", () => {
  const quoted = `"${NAME.replace('"', '""')}"`;
  const league = {
    'l/rules.csv': `Setting,Value\nname,${quoted}\nhandicap,90% of 220`,
    'l/s.csv': `Week,Lane,Team,Bowler,G1,G2,G3,G4\n1,1,${quoted},${quoted},150,160,a,180\n1,2,${'W'.repeat(60)},${'M'.repeat(60)},1,2,3,4\n2,1,${quoted},,,,,`,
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

  test('has nothing cut off at the width of A4', async () => {
    const page = await openPage('league l', {
      files: league,
      viewport: { width: 703, height: 1000 },
    });
    await page.emulateMedia({ media: 'print' });
    const overflowing = await page
      .locator('.scroll')
      .evaluateAll(
        (boxes) => boxes.filter((box) => box.firstChild.offsetWidth > box.clientWidth + 1).length,
      );
    expect(overflowing).toBe(0);
  });
});
