// The other tests call the command in process. These show that the build of each one starts and works.
import { expect, test } from '@jest/globals';
import { BOWL_TOTALS, runBuilt } from '../support/command.js';

test.each([
  ['data2.txt --format csv', /,Jane Jones,.*,149,complete,/],
  ['check __tests__/fixtures/layouts/*.xls', /^1 file: .* \(8 player-games\)/],
  ['standings data/season', /^Rank.*\n +1 {2}Ann Lee +12 +2265/],
  ['league data/league', /^Tuesday Mixed\nLeague standings after week 10/],
  ['generate --seed 7 --players 2', /^2\n(.+\n){12}$/],
  [
    `grade --cases data/totals/full-game-all-strikes.json -- ${process.execPath} ${BOWL_TOTALS}`,
    /^1 of 1 case passed/,
  ],
])('bowl-card %s', (words, printed) => {
  expect(runBuilt(words)).toMatchObject({ status: 0, stdout: expect.stringMatching(printed) });
});

test('the page of "sheet" has the licence of each package inside it', () => {
  const { stdout } = runBuilt('sheet');
  expect(
    stdout.match(/(?<=\/\*! node_modules\/).*(?=\n[^*]*Permission is hereby granted)/g),
  ).toEqual(
    expect.arrayContaining([
      'normalize.css',
      'string-width',
      'strip-ansi',
      'ansi-regex',
      'get-east-asian-width',
      'wrap-ansi',
    ]),
  );
});
