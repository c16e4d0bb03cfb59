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
