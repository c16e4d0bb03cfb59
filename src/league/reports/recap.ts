import { sumOf } from '../../common/groups.js';
import { paragraph } from '../../common/terminal-text.js';
import { escapeHtml } from '../../render/html/page.js';
import { htmlTable } from '../../render/html/table.js';
import type { NextNight, NextTeam } from '../ahead/next-night.js';
import { hasBowlerPoints } from '../typed/rules.js';
import { lanesOf } from '../typed/seats.js';
import type { Rules } from '../typed/settings.js';
import { weekTitle } from './ahead.js';
import { asPage, asText, type ExtraReport, sectionText } from './handout.js';
import type { Section } from './sections.js';

// The sheet that two teams fill in and sign, one for each pair of lanes.

const SPARE_LINES = 2;
/** What a page of Letter leaves for the rows of both teams. */
const ROWS_HEIGHT = '17cm';

const RECAP_STYLES = `
.recap { max-width: 52rem; margin-top: 2em; break-inside: auto; }
.recap + .recap { break-before: page; }
.recap h2 { font-size: 1.4em; }
.recap h3 { margin-top: 1em; font-size: 1.2em; }
.recap .team { break-inside: avoid; }
.recap table { font-size: 1em; }
.recap tbody :is(th, td) { height: 2.2em; border: 1px solid var(--faint); }
.recap :is(td, thead th):not(.text) { width: 4.4em; text-align: center; }
.recap tbody + tbody { border-top: 3px solid var(--ink); }
.recap tbody th { font-weight: 400; }
.recap tbody + tbody th { font-weight: 700; }
.sign { display: flex; gap: 0.5em; margin: 1.5em 0 0; }
.sign::after { content: ''; flex: 1; border-bottom: 1px solid; }
@media print { h1, .subtitle { display: none; } .recap { max-width: none; margin: 0; font-size: 9.5pt; } .recap table .text { max-width: none; }
  .recap tbody :is(th, td) { height: min(2.2em, calc(${ROWS_HEIGHT} / var(--rows))); padding-block: 0; } }
`;

/** `blank` is a box to be written in. */
function teamSection(
  { team, lane, bowlers, handicap }: NextTeam,
  { games, bakerGames, size }: NextNight,
  rules: Rules,
  blank: string,
): Section {
  const [hasHandicap, isOwn] = [rules.handicap !== undefined, rules.handicap?.basis !== undefined];
  const isLong = size !== undefined && bowlers.length > size;
  const lines = [...bowlers, ...Array<undefined>(SPARE_LINES).fill(undefined)];
  const sums = hasHandicap
    ? [
        'Scratch total',
        isLong ? `Handicap of the first ${size}` : 'Handicap',
        'Total with handicap',
        'Points',
      ]
    : ['Total', 'Points'];
  const column = (
    heading: string,
    cells: readonly (number | string | undefined)[],
  ): Section['columns'][number] => ({
    heading,
    isText: heading === 'Bowler',
    cells: cells.map((cell) => String(cell ?? blank)),
  });
  const boxes = (heading: string): Section['columns'][number] =>
    column(
      heading,
      [...lines, ...sums].map(() => undefined),
    );
  const handicaps = [...lines.map((one) => (isOwn ? one?.handicap : '')), '', handicap, '', ''];
  return {
    title: lane === undefined ? team : `Lane ${lane}: ${team}`,
    kind: 'team',
    starts: [0, lines.length],
    columns: [
      column('Bowler', [...lines.map((one) => one?.name ?? `Sub: ${blank.repeat(3)}`), ...sums]),
      column('Avg', [...lines.map((one) => one?.average), ...sums.map(() => '')]),
      ...(hasHandicap ? [column('Hdcp', handicaps)] : []),
      ...Array.from({ length: games }, (_, at) => boxes(`G${at + 1}`)),
      // A Baker game is the team's, and nobody's own.
      ...Array.from({ length: bakerGames }, (_, at) =>
        column(`Baker ${at + 1}`, [...lines.map(() => '-'), ...sums.map(() => undefined)]),
      ),
      boxes('Total'),
      ...(hasBowlerPoints(rules) ? [boxes('Points')] : []),
    ],
  };
}

function rulesInBrief(rules: Rules, isBye: boolean): string {
  const { handicap, handicapLimit, absentPenalty, vacancyScore, gamePoints, seriesPoints } = rules;
  const { bowlerGamePoints, bowlerSeriesPoints, byeMargin } = rules;
  return [
    rules.scoring?.notice && `${rules.scoring.notice}.`,
    handicap &&
      `Handicap a game: ${handicap.percent}% of ${handicap.basis ?? "the difference between the line-ups' averages"}${handicapLimit === undefined ? '' : `, at most ${handicapLimit}`}.`,
    `Absent: the average less ${absentPenalty}. Vacant: ${vacancyScore}.`,
    `Points: ${gamePoints} a game and ${seriesPoints} for the total.`,
    hasBowlerPoints(rules) && `For each bowler: ${bowlerGamePoints} and ${bowlerSeriesPoints}.`,
    isBye &&
      `With the bye, each is earned by bowling within ${byeMargin} of the averages, for each bowler and game.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function recapReport(name: string, night: NextNight, rules: Rules): ExtraReport {
  const sheets = (blank: string): { title: string; note: string; teams: Section[] }[] =>
    night.matches.map((match) => ({
      title: [
        name,
        weekTitle(night),
        lanesOf(match) && `Lane${lanesOf(match).includes('-') ? 's' : ''} ${lanesOf(match)}`,
      ]
        .filter(Boolean)
        .join(' | '),
      note: rulesInBrief(rules, match.length === 1),
      teams: match.map((team) => teamSection(team, night, rules, blank)),
    }));
  const signature = 'Points won: ______   Captain:';
  const teamHtml = ({
    title,
    columns,
    starts,
  }: Section): string => `<div class="team"><h3>${escapeHtml(title)}</h3>
${htmlTable(title, columns, starts, 'league')}<p class="sign">${signature}</p></div>
`;
  const heading = { name, subtitle: 'League recap sheets' };
  const texts = sheets('____').flatMap(({ title, note, teams }) => [
    paragraph(title) + paragraph(note),
    ...teams.map((team) => `${sectionText(team)}\n${signature} ${'_'.repeat(30)}\n`),
  ]);
  const pages = sheets('').map(
    ({ title, note, teams }) =>
      `<section class="recap" style="--rows: ${sumOf(teams.map(({ columns }) => columns[0]?.cells.length))}">\n<h2>${escapeHtml(title)}</h2>\n<p class="note">${escapeHtml(note)}</p>\n${teams.map(teamHtml).join('')}</section>\n`,
  );
  return {
    tables: () => ({}),
    text: () => asText(heading, texts),
    html: () => asPage(heading, pages, RECAP_STYLES),
  };
}
