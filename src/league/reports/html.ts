import type { LeftOut } from '../../common/left-out.js';
import { widthOf } from '../../common/terminal-text.js';
import { escapeHtml, notCountedHtml, PAGE_END, pageStart } from '../../render/html/page.js';
import { STYLES } from '../../render/html/styles.js';
import { htmlTable } from '../../render/html/table.js';
import type { LeagueSheet } from '../sheet.js';
import { raceChart } from './race.js';
import { rosterNote, rosterSections } from './rosters.js';
import {
  averagesSections,
  fixturesSections,
  highsSections,
  matchesSections,
  noticesOf,
  outOfTurnSections,
  type Section,
  standingsSections,
  subtitleOf,
} from './sections.js';
import { LEAGUE_STYLES } from './styles.js';

export function sectionHtml(
  { title, columns, starts }: Section,
  kind: string,
  id?: string,
): string {
  const level = id === undefined ? 'h2' : 'h3';
  return `<section class="${kind}"${id === undefined ? '' : ` id="${id}"`}>
<${level}>${escapeHtml(title)}</${level}>
${htmlTable(title, columns, starts, 'league')}</section>
`;
}

export function leaguePage(
  name: string,
  subtitle: string,
  parts: readonly string[],
  styles: string = '',
): string {
  return [
    pageStart(escapeHtml(name), STYLES + LEAGUE_STYLES + styles),
    `<p class="subtitle">${escapeHtml(subtitle)}</p>\n`,
    ...parts,
    PAGE_END,
  ].join('');
}

/** What fits in half the width of a page: a match of four games, a roster of three, and a word of a name. */
const [MATCH_COLUMNS, ROSTER_COLUMNS, LONGEST_WORD] = [8, 9, 13];
/** And standings with no column of unearned points. */
const TEAM_COLUMNS = 7;

function gridFor(sections: readonly Section[], most: number = Infinity): string {
  const words = sections.flatMap(({ columns }) =>
    columns.flatMap(({ cells }) => cells.join(' ').split(/[ -]/)),
  );
  const isWide =
    (sections[0]?.columns.length ?? 0) > most || words.some((word) => widthOf(word) > LONGEST_WORD);
  return isWide ? 'grid wide' : 'grid';
}

export function leagueHtml(sheet: LeagueSheet, leftOut: LeftOut): string {
  const html = (sections: readonly Section[], kind: string): string[] =>
    sections.map((section) => sectionHtml(section, kind));
  const box = (kind: string, parts: readonly string[]): string =>
    parts.some(Boolean) ? `<div class="${kind}">\n${parts.join('')}</div>\n` : '';
  const [rosters, matches, highs] = [
    rosterSections(sheet),
    matchesSections(sheet),
    highsSections(sheet),
  ];
  const ids = new Map(rosters.map(({ title }, at) => [title, `roster${at + 1}`]));
  const linked = standingsSections(sheet).map((section) => ({
    ...section,
    columns: section.columns.map((column) =>
      column.isText ? { ...column, links: column.cells.map((team) => ids.get(team)) } : column,
    ),
  }));
  const [current = '', ...otherParts] = html(linked, 'teams');
  const rosterKind = sheet.handicap ? 'roster handicaps' : 'roster';
  return leaguePage(sheet.name, subtitleOf(sheet), [
    ...noticesOf(sheet).map((notice) => `<p class="note">${escapeHtml(notice)}</p>\n`),
    box(gridFor(linked, TEAM_COLUMNS) === 'grid' ? gridFor(matches, MATCH_COLUMNS) : 'grid wide', [
      box('stack', [current, ...html([...matches, ...outOfTurnSections(sheet)], 'matches')]),
      box('stack', [raceChart(sheet), ...html(fixturesSections(sheet), 'fixtures')]),
    ]),
    box(gridFor(linked, TEAM_COLUMNS), otherParts),
    box(gridFor(highs), [...html(highs, 'highs'), ...html(averagesSections(sheet), 'averages')]),
    `<h2>Rosters</h2>\n<p class="note">${escapeHtml(rosterNote(sheet))}</p>\n`,
    box(
      gridFor(rosters, ROSTER_COLUMNS),
      rosters.map((section, at) => sectionHtml(section, rosterKind, `roster${at + 1}`)),
    ),
    notCountedHtml(leftOut),
  ]);
}
