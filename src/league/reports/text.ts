import { paragraph } from '../../common/terminal-text.js';
import { toJson } from '../../render/json.js';
import type { Shown } from '../../render/table.js';
import { textTable } from '../../render/text-table.js';
import type { LeagueSheet } from '../sheet.js';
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

export function sectionText({ title, columns, starts = [] }: Section): string {
  const spaced = columns.map((column) => ({
    ...column,
    cells: column.cells.flatMap((cell, row) =>
      row > 0 && starts.includes(row) ? ['', cell] : cell,
    ),
  }));
  // A list beside another keeps its distance from that one's figures.
  const gap = { heading: '', isText: false, cells: [] };
  const parted = spaced.flatMap((column, at) =>
    at > 1 && column.isText && !spaced[at - 1]?.isText ? [gap, column] : column,
  );
  return `${paragraph(title.toUpperCase())}${textTable(parted)}`;
}

/** As one table, so that the teams' columns line up. Each team's name heads its bowlers. */
function rostersText(rosters: readonly Section[]): string {
  const columns = (rosters[0]?.columns ?? []).map((first, at): Shown => {
    const cells = rosters.flatMap(({ title, columns: own }) => [
      '',
      at === 0 ? title : first.heading,
      ...(own[at]?.cells ?? []).map((cell) => (at === 0 ? `  ${cell}` : cell)),
    ]);
    return { ...first, heading: cells[1] ?? '', cells: cells.slice(2) };
  });
  return `ROSTERS\n${textTable(columns)}`;
}

export function leagueText(sheet: LeagueSheet): string {
  const sections = [
    standingsSections,
    matchesSections,
    outOfTurnSections,
    fixturesSections,
    highsSections,
    averagesSections,
  ].flatMap((of) => of(sheet));
  const note = rosterNote(sheet);
  return [
    paragraph(sheet.name) + paragraph(subtitleOf(sheet)) + noticesOf(sheet).map(paragraph).join(''),
    ...sections.map(sectionText),
    rostersText(rosterSections(sheet)),
    ...(note ? [paragraph(note)] : []),
  ].join('\n');
}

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

export function leagueJson(sheet: LeagueSheet): string {
  const fields = Object.entries(inSnakeCase(sheet) as object).map(
    ([key, value]) => `"${key}": ${toJson(value)}`,
  );
  return `{"report": "bowl-card league", "version": 1,\n${fields.join(',\n')}}\n`;
}
