import type { Report } from '../render/report.js';
import { paragraph } from '../common/terminal-text.js';
import { capitalised, count, listOf } from '../common/words.js';
import { isAllTime, type Period, periodInWords } from '../parse/time/period.js';
import { jsonTable } from '../render/json.js';
import { shownColumns, tableOf } from '../render/table.js';
import { textTable } from '../render/text-table.js';
import type { Scoring } from '../score/rules.js';
import { choosesGames, type StandingsChoices } from './choices.js';
import { GROUP_COLUMN, mainColumns, moreColumns, STANDINGS_COLUMNS } from './columns.js';
import { groupTitle, type Ranked, standingsHtml } from './page.js';
import { playerReport } from './player-report.js';
import { rankedIn, sortColumn } from './ranking.js';
import type { Season } from './season.js';
import { type Chosen, type Group, playerNamedIn, type Selection } from './selection.js';

/** What the command and the web page add to the library's choices. */
export interface ReportChoices extends Period {
  readonly minGames?: number | undefined;
}

/** For a reader who did not see the command. */
function choicesInWords(
  { last, where = {}, whereNot = {}, sort, series }: StandingsChoices,
  { notes }: Selection,
): string[] {
  const said = (columns: typeof where, is: string): string[] =>
    Object.entries(columns).map(
      ([column, values]) => `${column} ${is} ${listOf([values].flat(), 'or')}`,
    );
  const kept = [...said(where, 'is'), ...said(whereNot, 'is not')];
  return [
    kept.length > 0 && `Only games where ${listOf(kept)} are counted.`,
    ...notes.map((note) => `${note}.`),
    last && `Only each player's last ${count(last, 'game')} ${last > 1 ? 'are' : 'is'} counted.`,
    sort && `Sorted by ${sortColumn(sort).name.replaceAll('_', ' ')}.`,
    series && `A series is ${count(series, 'game')}.`,
  ].filter((note): note is string => Boolean(note));
}

function rulesInWords({ handicap }: StandingsChoices, choices: ReportChoices): string[] {
  return [
    periodInWords(choices) && `Only games dated ${periodInWords(choices)} are counted.`,
    choices.minGames && `A rank takes ${count(choices.minGames, 'game')}.`,
    handicap &&
      `Handicap is ${handicap.percent}% of the pins by which the average is under ${handicap.basis}.`,
  ].filter((note): note is string => Boolean(note));
}

function scoringsInWords(scorings: readonly Scoring[]): string[] {
  return scorings.length > 1
    ? [`These figures mix ${listOf(scorings.map(({ name }) => name))} scoring.`]
    : scorings.flatMap(({ notice }) => (notice ? `${notice}.` : []));
}

const NAMES_SHOWN = 3;

/** Says why some of these players have no trend or chart. */
export function orderNote(players: readonly Chosen[], { timeline }: Season): string | undefined {
  const unordered = players.filter(({ games }) => !timeline.inOrder(games));
  const names = [...new Set(unordered.map(({ bowler }) => bowler.name))];
  const who = names.length > NAMES_SHOWN ? count(names.length, 'player') : listOf(names);
  const why = timeline.isInDoubt
    ? 'nothing shows whether the day or the month comes first'
    : 'no date or week puts all their games in order';
  return names.length === 0 ? undefined : `there is no trend or chart for ${who}, as ${why}`;
}

/** Those with enough games are ranked among themselves, and the others are listed after them. */
function withMinGames(group: Group, least: number, season: Season): Ranked {
  const enough = group.players.filter(({ games }) => games.length >= least);
  const few = group.players.filter(({ games }) => games.length < least);
  const unranked = rankedIn({ ...group, players: few }, season).map((row) => ({
    ...row,
    rank: undefined,
  }));
  return { ...group, rows: [...rankedIn({ ...group, players: enough }, season), ...unranked] };
}

function groupText({ name, rows }: Ranked, season: Season): string {
  const main = mainColumns(rows);
  const more = moreColumns(rows, main, sortColumn(season.choices.sort ?? 'average'));
  // Together they would be wider than a terminal.
  const tables = [main, ...(more.length > 0 ? [[...main.slice(0, 2), ...more]] : [])];
  const title = name === undefined ? '' : paragraph(groupTitle(name, season));
  return title + tables.map((columns) => textTable(shownColumns(columns, rows))).join('\n');
}

/** Undefined when nobody has finished a game. It throws a `NoMatch` for a player who has none. */
export function standingsReport(
  season: Season,
  selection: Selection,
  choices: ReportChoices,
): Report | undefined {
  if (season.people.size === 0) return undefined;
  const groups = selection.groups.map((one) => withMinGames(one, choices.minGames ?? 0, season));
  const { player } = season.choices;
  const wanted = player === undefined ? undefined : playerNamedIn(season, player);
  const inText = [
    ...scoringsInWords([...season.scorings.keys()]),
    ...choicesInWords(season.choices, selection),
  ];
  const onPage = (): string[] => {
    const players = groups.flatMap((group) => group.players);
    const note = orderNote(
      players.filter(({ bowler }) => bowler === (wanted ?? bowler)),
      season,
    );
    return [
      ...inText,
      ...rulesInWords(season.choices, choices),
      ...(note ? [`${capitalised(note)}.`] : []),
    ];
  };
  if (wanted) return playerReport(wanted, groups, season, onPage());
  const rows = groups.flatMap((group) => group.rows);
  const columns =
    season.choices.by === undefined ? STANDINGS_COLUMNS : [...STANDINGS_COLUMNS, GROUP_COLUMN];
  const isChosen = choosesGames(season.choices) || !isAllTime(choices);
  return {
    tables: () => ({ Standings: tableOf(columns, rows) }),
    text: () =>
      groups.map((group) => groupText(group, season)).join('\n') + inText.map(paragraph).join(''),
    json: () => jsonTable('standings', columns, rows),
    html: () => standingsHtml(groups, season, onPage(), isChosen),
  };
}
