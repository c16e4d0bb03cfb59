import { highest } from '../common/groups.js';
import type { Report } from '../render/report.js';
import { nameKey } from '../common/names.js';
import { paragraph } from '../common/terminal-text.js';
import { clip } from '../common/words.js';
import { escapeHtml, PAGE_END, pageStart } from '../render/html/page.js';
import { STYLES } from '../render/html/styles.js';
import { htmlTable } from '../render/html/table.js';
import { jsonTable } from '../render/json.js';
import { type Column, type Shown, shownColumns, tableOf } from '../render/table.js';
import { textTable } from '../render/text-table.js';
import { replay } from '../score/replay.js';
import type { Bowler } from './bowlers.js';
import { scoreChart } from './chart.js';
import { NoMatch } from './choices.js';
import { BALL_COLUMNS, GROUP_COLUMN, isKnownIn, STANDINGS_COLUMNS, TREND } from './columns.js';
import { caveatsHtml, groupTitle, type Ranked } from './page.js';
import { framesOf, type Played } from './played.js';
import type { Season } from './season.js';
import type { Chosen } from './selection.js';
import { highSeriesOf } from './series.js';
import { type Listed, standingOf } from './standing.js';

// One bowler's figures beside the team's, and every game.

interface GameRow {
  readonly player: string;
  readonly date: string | undefined;
  readonly week: number | undefined;
  readonly source: string;
  readonly game: number;
  readonly total: number;
  readonly average: number;
  readonly marks: string | undefined;
  readonly group: string | undefined;
}

const GAME_COLUMNS: readonly Column<GameRow>[] = [
  { name: 'player', holds: 'text', value: (row) => row.player },
  { name: 'date', heading: 'Date', holds: 'text', value: (row) => row.date },
  { name: 'week', heading: 'Week', value: (row) => row.week },
  { name: 'source', holds: 'text', value: (row) => row.source },
  { name: 'game', value: (row) => row.game },
  { name: 'total', heading: 'Score', value: (row) => row.total },
  { name: 'average', heading: 'Avg so far', value: (row) => row.average },
  { name: 'marks', holds: 'marks', value: (row) => row.marks },
];

const FIGURES: readonly Column<Listed>[] = [
  ...STANDINGS_COLUMNS.filter(({ heading }) => heading).slice(2),
  TREND,
  ...BALL_COLUMNS,
  { name: 'clean_games', heading: 'Clean games', value: (row) => row.cleanGames },
];

const STYLES_OF_PLAYER = `
.sides { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr)); gap: 1rem; align-items: start; }
.games { display: grid; grid-template-columns: repeat(auto-fill, minmax(10rem, 1fr)); gap: 0.8rem; align-items: start; }
.games .standings :is(th, td) { padding: 0.15rem 0.3rem; font-size: 0.8rem; font-weight: 400; white-space: nowrap; }
.games .standings thead th { white-space: normal; }
@media print {
  h2 { margin: 0.8rem 0 0.4rem; }
  .games { grid-template-columns: repeat(4, 1fr); }
  .games .standings :is(th, td) { padding-block: 0; font-size: min(8pt, calc(9.5cm / var(--rows))); line-height: 1.25; }
}
`;

const [LISTS_ACROSS, SHORTEST_LIST] = [4, 12];

interface Part {
  readonly title: string | undefined;
  readonly row: Listed;
  readonly figures: Shown[];
  readonly games: readonly GameRow[];
  readonly chosen: Chosen;
}

function gamesOf({ bowler, games }: Chosen, group: string | undefined, season: Season): GameRow[] {
  const { timeline } = season;
  let pins = 0;
  return (timeline.inOrder(games) ?? games).map((game, at) => {
    const { total, balls, card } = game;
    const { date, week, part } = card.night;
    pins += total;
    return {
      player: bowler.name,
      date: timeline.momentOf(game).day ?? date,
      week,
      source: part.source,
      game: card.number,
      total,
      average: Math.floor(pins / (at + 1)),
      marks:
        balls === '' ? undefined : replay('', framesOf(game), card.scoring).getMarks().join(' '),
      group,
    };
  });
}

/** The figures of the team that the bowler last bowled for or, with none, of everyone. */
function teamOf(chosen: Chosen, { players }: Ranked, season: Season): Listed {
  const team = (season.timeline.inOrder(chosen.games) ?? chosen.games).findLast(
    ({ who }) => who.team,
  )?.who.team;
  const isTheirs = ({ who }: Played): boolean =>
    team === undefined || nameKey(who.team ?? '') === nameKey(team);
  const own = players.map(({ games }) => games.filter(isTheirs));
  const highSeries = highest(own.map((games) => highSeriesOf(games, season.choices.series)));
  return { ...standingOf(team ?? 'Everyone', own.flat()), highSeries };
}

function partOf(bowler: Bowler, group: Ranked, season: Season): Part[] {
  const chosen = group.players.find((one) => one.bowler === bowler);
  const row = group.rows.find(({ player }) => player === bowler.name);
  if (!chosen || !row) return [];
  const both = [row, teamOf(chosen, group, season)];
  const shown = shownColumns(
    FIGURES.filter((column) => isKnownIn([row], column)),
    both,
  );
  const figures = [
    { heading: 'Figure', isText: true, cells: shown.map(({ heading }) => heading) },
    ...both.map(({ player }, at) => ({
      heading: clip(player),
      isText: false,
      cells: shown.map(({ cells }) => cells[at] ?? ''),
    })),
  ];
  const title = group.name === undefined ? undefined : groupTitle(group.name, season);
  return [{ title, row, figures, chosen, games: gamesOf(chosen, group.name, season) }];
}

/** A week is shown only where there is no date. */
function shownGames(games: readonly GameRow[], all: readonly GameRow[] = games): Shown[] {
  const when = (['date', 'week'] as const).find((name) =>
    all.some((game) => game[name] !== undefined),
  );
  return shownColumns(
    GAME_COLUMNS.filter(({ name }) => !/^(date|week)$/.test(name) || name === when),
    games,
  );
}

function partHtml({ title, row, figures, games, chosen }: Part, season: Season): string {
  const rows = Math.max(SHORTEST_LIST, Math.ceil(games.length / LISTS_ACROSS));
  const lists = Array.from({ length: Math.ceil(games.length / rows) }, (_, at) =>
    htmlTable(
      `${title ?? 'Games'}, from number ${at * rows + 1}`,
      shownGames(games.slice(at * rows, (at + 1) * rows), games),
    ),
  );
  return `${title ? `<h2>${escapeHtml(title)}</h2>\n` : ''}<div class="sides">
${htmlTable(`${title ?? 'Figures'} of ${row.player}`, figures)}${scoreChart(row, chosen.games, season)}</div>
<h2>Every game</h2>
<div class="games" style="--rows: ${rows}">
${lists.join('')}</div>
`;
}

export function playerReport(
  bowler: Bowler,
  groups: readonly Ranked[],
  season: Season,
  notes: readonly string[],
): Report {
  const parts = groups.flatMap((group) => partOf(bowler, group, season));
  if (parts.length === 0) throw new NoMatch(`${bowler.name} has none of those games`);
  const games = parts.flatMap((part) => part.games);
  const grouping = season.choices.by === undefined ? [] : [GROUP_COLUMN];
  const columns = [...GAME_COLUMNS, ...grouping];
  return {
    tables: () => ({
      Games: tableOf(columns, games),
      Standings: tableOf(
        [...STANDINGS_COLUMNS, ...grouping],
        parts.map(({ row }) => row),
      ),
    }),
    text: () =>
      [
        ...parts.map(
          ({ title, figures, games: own }) =>
            `${title ? paragraph(title) : ''}${textTable(figures)}\n${textTable(shownGames(own))}`,
        ),
        ...(notes.length > 0 ? [notes.map(paragraph).join('')] : []),
      ].join('\n'),
    json: () => jsonTable('player', columns, games),
    html: () =>
      [
        pageStart(escapeHtml(bowler.name), STYLES + STYLES_OF_PLAYER),
        caveatsHtml(season, true),
        notes.length > 0 ? `<p class="note">${escapeHtml(notes.join(' '))}</p>\n` : '',
        ...parts.map((part) => partHtml(part, season)),
        PAGE_END,
      ].join(''),
  };
}
