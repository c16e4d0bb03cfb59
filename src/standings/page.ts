import { capitalised } from '../common/words.js';
import {
  escapeHtml,
  leftOutHtml,
  notCountedHtml,
  PAGE_END,
  pageStart,
} from '../render/html/page.js';
import { htmlTable } from '../render/html/table.js';
import { shownColumns } from '../render/table.js';
import { scoreChart } from './chart.js';
import { mainColumns, moreColumns, TREND } from './columns.js';
import { sortColumn } from './ranking.js';
import type { Season } from './season.js';
import type { Group } from './selection.js';
import type { Listed } from './standing.js';

/** A group's games, and its rows in order. */
export interface Ranked extends Group {
  readonly rows: readonly Listed[];
}

const TREND_NOTE =
  "Trend is the average of the later half of a player's games less that of the earlier half. It takes six games.";

export function groupTitle(name: string, { choices: { by = '' } }: Season): string {
  return `${capitalised(by)}: ${name || '(none)'}`;
}

function tableHtml({ rows, name }: Ranked, season: Season): string {
  const main = mainColumns(rows);
  const average = main.filter((column) => column.name === 'average');
  // The average and its trend follow the name, where a phone shows them without a swipe.
  const first = main
    .filter((column) => !average.includes(column))
    .toSpliced(2, 0, ...average, TREND);
  const columns = [
    ...first,
    ...moreColumns(rows, first, sortColumn(season.choices.sort ?? 'average')),
  ];
  const shown = shownColumns(columns, rows).map((column, at) => ({
    ...column,
    sortsBy: columns[at]?.name,
  }));
  const title = name === undefined ? undefined : groupTitle(name, season);
  return (
    (title ? `<h2>${escapeHtml(title)}</h2>\n` : '') + htmlTable(title ?? 'Standings table', shown)
  );
}

function chartsHtml({ rows, players }: Ranked, season: Season): string {
  const gamesOf = new Map(players.map(({ bowler, games }) => [bowler.name, games]));
  const charts = rows.map((row) => scoreChart(row, gamesOf.get(row.player) ?? [], season)).join('');
  return charts && `<h2>Scores over the season</h2>\n<div class="charts">\n${charts}</div>\n`;
}

/** A page that has only some of the games does not say that none was left out. */
export function caveatsHtml({ leftOut }: Season, isChosen: boolean): string {
  return isChosen && leftOut.details().length === 0
    ? notCountedHtml(leftOut)
    : leftOutHtml(leftOut);
}

/** `notes` say how the games and the figures were chosen. Only a single table has charts. */
export function standingsHtml(
  groups: readonly Ranked[],
  season: Season,
  notes: readonly string[],
  isChosen: boolean,
): string {
  return [
    pageStart('Standings'),
    caveatsHtml(season, isChosen),
    ...groups.map((group) => tableHtml(group, season)),
    `<p class="note">${escapeHtml([...notes, TREND_NOTE].join(' '))}</p>\n`,
    ...groups.map((group) => (group.name === undefined ? chartsHtml(group, season) : '')),
    PAGE_END,
  ].join('');
}
