// A full season of a large league, and ten times its weeks.
import { mkdirSync, writeFileSync } from 'node:fs';
import { madeLeague } from './made-league.js';
import { at, CARD, race, versus } from './measure.js';

for (const weeks of [36, 360]) {
  mkdirSync(at(`league${weeks}`));
  for (const [name, text] of Object.entries(madeLeague({ teams: 24, size: 5, weeks }))) {
    writeFileSync(
      at(`league${weeks}/${name}`),
      name === 'rules.csv' ? `${text}weeks,${weeks + 1}\nlegal line-up,1\n` : text,
    );
  }
}
mkdirSync(at('unplayed'));
const { 'roster.csv': roster } = madeLeague({ teams: 24, size: 5, weeks: 0 });
writeFileSync(at('unplayed/roster.csv'), roster);
writeFileSync(at('unplayed/rules.csv'), 'Setting,Value\nweeks,36\nfirst date,2026-09-08\n');

// Two weeks that no circle would have paired.
for (const teams of [24, 240]) {
  const numbers = Array.from({ length: teams }, (_, team) => team);
  const rows = [1, 2].flatMap((week) =>
    numbers.map((lane) => {
      const team = (lane * [7, 11][week - 1] + week) % teams;
      return `${week},${lane + 1},Team ${team},Bowler ${team},${120 + ((team * week) % 90) + week}`;
    }),
  );
  mkdirSync(at(`paired${teams}`));
  writeFileSync(at(`paired${teams}/scores.csv`), `Week,Lane,Team,Bowler,G1\n${rows.join('\n')}\n`);
  writeFileSync(at(`paired${teams}/rules.csv`), 'Setting,Value\nweeks,36\n');
}
const [season, decade, schedule, bare] = race(
  15,
  [CARD, 'league', 'league36', '--accept', 'unlikely-score'],
  [CARD, 'league', 'league360', '--accept', 'repeated-games', '--accept', 'unlikely-score'],
  [CARD, 'league', 'unplayed', '--report', 'schedule'],
  ['-e', '0'],
);
versus('league, 24 teams for 36 weeks', [season, bare], 'node -e 0');
versus('the same for 360 weeks', [decade, season], '36 weeks');
versus('its schedule, before any score', [schedule, bare], 'node -e 0');
const paired = race(
  7,
  ...[240, 24].map((teams) => [CARD, 'league', `paired${teams}`, '--report', 'schedule']),
);
versus('the schedule of 240 teams, after two weeks paired by hand', paired, '24 teams');
