import type { LeftOut } from '../../common/left-out.js';
import { paragraph } from '../../common/terminal-text.js';
import { escapeHtml, notCountedHtml } from '../../render/html/page.js';
import { toJson } from '../../render/json.js';
import type { Report } from '../../render/report.js';
import type { LeagueSheet } from '../sheet.js';
import { asPage, asText, box, gridFor, sectionHtml, sectionText } from './handout.js';
import { raceChart } from './race.js';
import { rosterNotes, rosterSections, rostersText } from './rosters.js';
import {
  averagesSections,
  fixturesSections,
  highsSections,
  matchesSections,
  noticesOf,
  outOfTurnSections,
  standingsSections,
  subtitleOf,
} from './sections.js';
import { type LeagueReport, leagueTable, leagueTabs } from './tables.js';

/** The most columns that fit in half the width of a page. */
const [MATCH_COLUMNS, ROSTER_COLUMNS] = [8, 9];

function inSnakeCase(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(inSnakeCase);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => [
      key.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`),
      inSnakeCase(field),
    ]),
  );
}

function leagueJson(sheet: LeagueSheet): string {
  const fields = Object.entries(inSnakeCase(sheet) as object).map(
    ([key, value]) => `"${key}": ${toJson(value)}`,
  );
  return `{"report": "bowl-card league", "version": 1,\n${fields.join(',\n')}}\n`;
}

/** `only` is the one table that CSV or a workbook is to have. */
export function weeklyReport(
  sheet: LeagueSheet,
  only: LeagueReport | undefined,
  leftOut: LeftOut,
): Report {
  const heading = { name: sheet.name, subtitle: subtitleOf(sheet), notes: noticesOf(sheet) };
  const rosters = rosterSections(sheet);
  const idOf = (team: string): string | undefined => {
    const at = rosters.findIndex(({ title }) => title === team);
    return at < 0 ? undefined : `roster${at + 1}`;
  };
  const standings = standingsSections(sheet).map((section) => ({
    ...section,
    columns: section.columns.map((column) =>
      column.isText ? { ...column, links: column.cells.map(idOf) } : column,
    ),
  }));
  const matches = [...matchesSections(sheet), ...outOfTurnSections(sheet)];
  const fixtures = fixturesSections(sheet);
  const highs = sheet.week === undefined ? [] : highsSections(sheet, sheet.week);
  const averages = averagesSections(sheet);
  const notes = rosterNotes(sheet);
  const standingsGrid = gridFor(standings);
  return {
    tables: () => (only ? { [only]: leagueTable(sheet, only) } : leagueTabs(sheet)),
    json: () => leagueJson(sheet),
    text: () =>
      asText(heading, [
        ...[...standings, ...matches, ...fixtures, ...highs, ...averages].map(sectionText),
        rostersText(rosters),
        ...(notes.length > 0 ? [notes.map(paragraph).join('')] : []),
      ]),
    html: () =>
      asPage(heading, [
        box(standingsGrid === 'grid' ? gridFor(matches, MATCH_COLUMNS) : standingsGrid, [
          box('stack', [...standings.slice(0, 1), ...matches]),
          box('stack', [raceChart(sheet), ...fixtures]),
        ]),
        box(standingsGrid, standings.slice(1)),
        box('grid narrow', averages),
        box(gridFor(highs), highs),
        `<h2>Rosters</h2>\n<p class="note">${escapeHtml(notes.join(' '))}</p>\n`,
        box(
          gridFor(rosters, ROSTER_COLUMNS),
          rosters.map((one) => sectionHtml(one, idOf(one.title))),
        ),
        notCountedHtml(leftOut),
      ]),
  };
}
