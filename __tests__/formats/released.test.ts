import { expect, test } from '@jest/globals';
import { fixture, OFFICIAL, read, summary } from '../support/games.js';

// These files are as version 1 wrote them. They must keep opening, so they are never rewritten.
test.each(['export.csv', 'export.json'])("version 1's %s opens whole", (name) => {
  const bytes = fixture(`version-1/${name}`);
  expect(summary(bytes)).toMatch(/^=Zoë=180,Bo=- ; Cy=150 \d:unfinished-game$/);
  const [{ source, date, players }] = read(bytes).games;
  expect([source, date, ...players.map((player) => player.getMarks().join(' '))]).toEqual([
    '2026-03-05.txt',
    '2026-03-05',
    OFFICIAL,
    'X 7',
  ]);
});
