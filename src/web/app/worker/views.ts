import { type Choices, mergeChoices } from '../../../common/answers.js';
import type { Diagnostic } from '../../../common/diagnostic.js';
import { capitalised, count } from '../../../common/words.js';
import type { Run } from '../../../input/run.js';
import { makeWorkbook, writeCards } from '../../../jobs/cards.js';
import { makeLeague } from '../../../jobs/league.js';
import type { Made } from '../../../jobs/made.js';
import { makeStandings } from '../../../jobs/standings.js';
import type { Extra } from '../../../league/reports/report.js';
import { parseDate } from '../../../parse/notation/dates.js';
import { declaredBy } from '../../../parse/settle/declared.js';
import { periodInWords } from '../../../parse/time/period.js';
import { gamesReport, GamesWriter } from '../../../render/games.js';
import type { Pieces } from '../../../render/report.js';
import type { Game } from '../../../score/game.js';
import { Player } from '../../../score/player.js';
import type { Asked, Format, Outcome, View } from '../protocol.js';
import type { Files } from './files.js';
import { Headers } from './headers.js';

// Each view is a command's job, with what the page needs beside its report.

interface Shown extends Omit<Made, 'pieces'> {
  readonly pieces?: Pieces | Iterable<string> | undefined;
  readonly weeks?: readonly number[];
  /** What tells its file from the others of this view: its week, or its player. */
  readonly which?: string | undefined;
  readonly kinds?: Outcome['kinds'] | undefined;
}

export interface MadeView extends Shown {
  readonly diagnostics: readonly Diagnostic[];
  readonly choices: Choices;
  readonly seen: Seen;
}

/** Notices what about the games makes a view or a choice matter. */
class Seen {
  hasBalls: boolean = false;
  /** Whether anyone has bowled more than one game. */
  hasSeries: boolean = false;
  /** A source whose dates read two ways. */
  inDoubt: string | undefined;
  private readonly names: Set<string> = new Set();

  get hasGames(): boolean {
    return this.names.size > 0;
  }

  watch({ players }: Game): void {
    this.hasBalls ||= players.some((player) => player instanceof Player);
    if (this.hasSeries) return;
    this.hasSeries = players.some((player) => this.names.has(player.getName()));
    for (const player of players) this.names.add(player.getName());
  }
}

/** People open a CSV file in a spreadsheet. */
const FOR_EXCEL = { excel: true };
const NO_GAMES = 'no game could be read';
const NO_SCORES_YET =
  "there are no scores yet. Print the Recap sheets, and paste Next week's rows into your scores. Type the games there, save, and drop the file here again";

async function cards(run: Run, format: Format, most: number): Promise<Shown> {
  const texts: string[] = [];
  const report = format !== 'xlsx' && gamesReport(format, FOR_EXCEL, undefined);
  const writer = report && new GamesWriter(report, (text) => texts.push(text));
  const made = await (writer ? writeCards(run, writer, { most }) : makeWorkbook(run, FOR_EXCEL));
  const { games } = made.intake;
  if (games === 0) return { ...made, withheld: NO_GAMES };
  if (!writer) return made;
  const withheld = `only the first ${most} of ${count(games, 'card')} are shown and printed. What you save has them all`;
  return { ...made, pieces: texts, ...(games > most && { withheld }) };
}

async function standings(
  run: Run,
  format: Format,
  choices: Asked['standings'],
  seen: Seen,
): Promise<Shown> {
  const { season, ...made } = await makeStandings(run, {
    ...choices,
    ...FOR_EXCEL,
    format,
    listsColumns: true,
  });
  const { games, hasOtherDates } = made.intake;
  seen.inDoubt = season.nights.all.find(
    ({ date = '', day }) => day === undefined && parseDate(date)?.dayFirst,
  )?.part.source;
  const none = hasOtherDates
    ? `no game is dated ${periodInWords(choices)}`
    : games > 0
      ? 'nobody has finished a game'
      : NO_GAMES;
  // The report has the notes in it.
  return {
    ...(!made.pieces && { withheld: none }),
    ...made,
    notes: [],
    which: choices.player,
    kinds: season.details?.kinds(),
  };
}

async function league(
  run: Run,
  view: Extra | 'league',
  format: Format,
  which: { name: string; week: number | undefined },
  seen: Seen,
): Promise<Shown> {
  const report = view === 'league' ? undefined : view;
  const orderRemedy = 'Choose under Dates which comes first';
  const { sheet, planning, ...made } = await makeLeague(run, {
    ...which,
    ...FOR_EXCEL,
    report,
    format,
    orderRemedy,
  });
  const { dates, season } = planning;
  const dated = season.weeks.flatMap(({ pairs }) => pairs.flat()).find(({ date }) => date);
  if (dates.isInDoubt || !dates.isOrderKnown) seen.inDoubt = dated?.lines[0].source;
  const week =
    view === 'schedule' ? undefined : /next|recap/.test(view) ? season.nextWeek : sheet.week;
  return {
    ...made,
    ...(view === 'league' && { notes: made.pieces && week === undefined ? [NO_SCORES_YET] : [] }),
    weeks: season.weeks.flatMap((one) => (one.finished.length > 0 ? one.week : [])),
    which: week === undefined ? undefined : `week ${week}`,
  };
}

/** `mostCards` keeps a page short enough to show. */
export async function make(
  view: View,
  format: Format,
  files: Files,
  asked: Asked,
  mostCards: number = Infinity,
  headers: Headers = new Headers(files.tables, asked),
): Promise<MadeView> {
  const choices = files.withSaved(
    asked.inForce.map((one) => one.choices).reduce(mergeChoices, headers.choices),
  );
  const { since, until } = view === 'standings' ? asked.standings : {};
  const seen = new Seen();
  const run = files.runUnder({ ...declaredBy(choices), since, until }, (game) => seen.watch(game));
  const shown = await (view === 'cards'
    ? cards(run, format, mostCards)
    : view === 'standings'
      ? standings(run, format, asked.standings, seen)
      : league(run, view, format, { name: files.name, week: asked.week }, seen));
  return { ...shown, diagnostics: run.diagnostics, choices, seen };
}

/** Why there is no report, or only a part of one. */
export function shortfallOf({ failure, withheld }: Shown): string | undefined {
  const why = failure ?? withheld;
  return why && `${capitalised(why)}.`;
}
