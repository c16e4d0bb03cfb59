import { expect, test } from '@jest/globals';
import { build } from 'esbuild';
import { openPage } from './support/browser.js';
import { fixture } from './support/games.js';

const PROGRAM = `
import * as library from 'bowl-card';
window.result = (async () => {
  const lane = new library.BowlingLane();
  lane.dropPins(9);
  const file = new File(['Name,Score\\n"Lee, Ann",150\\n山田,160\\nBo,301'], 'week.csv');
  const { games, diagnostics } = library.readGames(await file.arrayBuffer());
  return [
    lane.highestPossibleScore(),
    library.writeCsv(games).includes('"Lee, Ann"'),
    library.drawScoreCard(games[0].players).includes('| 山田         |'),
    library.formatDiagnostic(diagnostics[0]).includes('[bad-total]'),
    library.standings(games)[0].average,
    library.runningTotals([['X'], [3, 4]]),
    (await library.readGamesAsync(new Uint8Array([${[...fixture('layouts/season.xlsx')]}]))).games.length,
  ];
})();`;

test('a bundle of the whole library runs in a browser, with no set-up', async () => {
  const stdin = { contents: PROGRAM, resolveDir: process.cwd() };
  const { outputFiles } = await build({ stdin, bundle: true, write: false });
  const page = await openPage('sheet');
  await page.addScriptTag({ content: outputFiles[0].text });
  expect(await page.evaluate('window.result')).toEqual([290, true, true, true, 160, [17, 24], 6]);
});
