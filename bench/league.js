// A full season of a large league, and ten times its weeks.
import { mkdirSync, writeFileSync } from 'node:fs';
import { madeLeague } from './made-league.js';
import { at, CARD, race, versus } from './measure.js';

for (const weeks of [36, 360]) {
  mkdirSync(at(`league${weeks}`));
  for (const [name, text] of Object.entries(madeLeague({ teams: 24, size: 5, weeks }))) {
    writeFileSync(at(`league${weeks}/${name}`), text);
  }
}
const [season, decade, bare] = race(
  15,
  [CARD, 'league', 'league36'],
  [CARD, 'league', 'league360'],
  ['-e', '0'],
);
versus('league, 24 teams for 36 weeks', [season, bare], 'node -e 0');
versus('the same for 360 weeks', [decade, season], '36 weeks');
