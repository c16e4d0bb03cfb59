// A full season of a large league, and ten times its weeks.
import { mkdirSync, writeFileSync } from 'node:fs';
import { madeLeague } from './made-league.js';
import { at, CARD, race, versus } from './measure.js';

for (const weeks of [36, 360]) {
  mkdirSync(at(`league${weeks}`));
  for (const [name, text] of Object.entries(madeLeague({ teams: 24, size: 5, weeks }))) {
    writeFileSync(
      at(`league${weeks}/${name}`),
      name === 'rules.csv' ? `${text}weeks,${weeks + 1}\n` : text,
    );
  }
}
mkdirSync(at('unplayed'));
const { 'roster.csv': roster } = madeLeague({ teams: 24, size: 5, weeks: 0 });
writeFileSync(at('unplayed/roster.csv'), roster);
writeFileSync(at('unplayed/rules.csv'), 'Setting,Value\nweeks,36\nfirst date,2026-09-08\n');
const [season, decade, schedule, bare] = race(
  15,
  [CARD, 'league', 'league36'],
  [CARD, 'league', 'league360'],
  [CARD, 'league', 'unplayed', '--report', 'schedule'],
  ['-e', '0'],
);
versus('league, 24 teams for 36 weeks', [season, bare], 'node -e 0');
versus('the same for 360 weeks', [decade, season], '36 weeks');
versus('its schedule, before any score', [schedule, bare], 'node -e 0');
