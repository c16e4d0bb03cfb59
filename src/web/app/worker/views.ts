import { isError } from '../../../common/diagnostic.js';
import { capitalised, count } from '../../../common/words.js';
import { notesAhead } from '../../../league/ahead/schedule.js';
import { afterReading, workOutLeague } from '../../../league/league.js';
import {
  type Extra,
  extraReport,
  leagueReport,
  seasonIsOver,
} from '../../../league/reports/report.js';
import { LeagueReader } from '../../../league/typed/reader.js';
import type { Job } from '../../../input/intake.js';
import { parseDate } from '../../../parse/notation/dates.js';
import { periodInWords } from '../../../parse/time/period.js';
import { exportRows } from '../../../render/export.js';
import { gamesReport, gamesTab, GamesWriter } from '../../../render/games.js';
import { type Pieces, rendered, workbookPieces } from '../../../render/report.js';
import { MAX_TAB_ROWS } from '../../../render/workbook.js';
import type { Game } from '../../../score/game.js';
import { Player } from '../../../score/player.js';
import { NoMatch } from '../../../standings/choices.js';
import { standingsReport } from '../../../standings/report.js';
import { Season } from '../../../standings/season.js';
import { Selection } from '../../../standings/selection.js';
import type { Asked, Format, Outcome, View } from '../protocol.js';
import type { Files, Reading } from './files.js';
import { Headers } from './headers.js';

// Each view is a command's job, in the order that the command does it.

export interface Made extends Reading {
  readonly pieces: Pieces | Iterable<string> | undefined;
  /** Why there are none, or not all. */
  readonly shortfall?: string | undefined;
  readonly notes?: readonly string[];
  readonly weeks?: readonly number[];
  /** What tells its file from the others of this view: its week, or its player. */
  readonly which?: string | undefined;
  readonly kinds?: Outcome['kinds'] | undefined;
  readonly seen: Seen;
}

/** Notices what about the games makes a view or a choice matter. */
export class Seen {
  hasBalls: boolean = false;
  /** Whether anyone has bowled more than one game. */
  hasSeries: boolean = false;
  /** A source whose dates read two ways. */
  inDoubt: string | undefined;
  private readonly names: Set<string> = new Set();

  watch({ players, date, day, source }: Game): void {
    this.hasBalls ||= players.some((player) => player instanceof Player);
    if (date !== undefined && day === undefined && parseDate(date)?.dayFirst) {
      this.inDoubt ??= source;
    }
    if (this.hasSeries) return;
    this.hasSeries = players.some((player) => this.names.has(player.getName()));
    for (const player of players) this.names.add(player.getName());
  }
}

/** People open a CSV file in a spreadsheet. */
const FOR_EXCEL = { excel: true };
const NO_GAMES = 'No game could be read.';
const NO_SCORES_YET =
  "There are no scores yet. Print the Recap sheets, and paste Next week's rows into your scores. Type the games there, save, and drop the file here again.";

function cards(format: Format, files: Files, headers: Headers, most: number): Made {
  const [seen, tab, texts] = [new Seen(), gamesTab(FOR_EXCEL), [] as string[]];
  const writer = new GamesWriter(
    gamesReport(format === 'csv' ? 'csv' : 'html', FOR_EXCEL, undefined),
    (text) => texts.push(text),
  );
  let taken = 0;
  const reading = files.read(headers.options(), {
    game(game) {
      seen.watch(game);
      if (format === 'xlsx') tab.add(exportRows([game], FOR_EXCEL));
      else if (++taken <= most) writer.add(game);
    },
  });
  writer.end(reading.intake.leftOut);
  const made = { ...reading, seen, pieces: undefined };
  const { games } = reading.intake;
  if (games === 0) return { ...made, shortfall: NO_GAMES };
  if (tab.rows.length > MAX_TAB_ROWS) {
    return { ...made, shortfall: 'These are too many games for a workbook. Save them as CSV.' };
  }
  if (format === 'xlsx') return { ...made, pieces: workbookPieces([tab.toTab()]) };
  const shortfall = `Only the first ${most} of ${count(games, 'card')} are shown and printed. What you save has them all.`;
  return { ...made, pieces: texts, shortfall: games > most ? shortfall : undefined };
}

function ranking(
  format: Format,
  files: Files,
  headers: Headers,
  choices: Asked['standings'],
): Made {
  const options = { ...headers.options(), since: choices.since, until: choices.until };
  const [seen, season] = [new Seen(), new Season(options, choices, true)];
  const job: Job = {
    addsUp: true,
    keepsRows: true,
    game(game, file) {
      seen.watch(game);
      season.add(game, file);
    },
  };
  const { intake, diagnostics } = files.read(options, job, season.leftOut);
  const made = {
    intake,
    diagnostics,
    seen,
    which: choices.player,
    kinds: season.details?.kinds(),
    pieces: undefined,
  };
  const isAsked = (): boolean => diagnostics.some(({ isQuestion }) => isQuestion);
  try {
    for (const found of season.diagnostics()) diagnostics.push(found);
    const selection = isAsked() ? undefined : new Selection(season);
    diagnostics.push(...(selection?.questions ?? []));
    if (!selection || isAsked()) {
      return { ...made, shortfall: 'The standings depend on the answers to the questions above.' };
    }
    const report = standingsReport(season, selection, choices);
    if (report) return { ...made, pieces: rendered(report, format, FOR_EXCEL) };
  } catch (error) {
    if (!(error instanceof NoMatch)) throw error;
    return { ...made, shortfall: `${capitalised(error.message)}.` };
  }
  if (intake.hasOtherDates) {
    return { ...made, shortfall: `No game is dated ${periodInWords(choices)}.` };
  }
  return { ...made, shortfall: intake.games > 0 ? 'Nobody has finished a game.' : NO_GAMES };
}

function leagueView(
  view: Extra | 'league',
  format: Format,
  files: Files,
  headers: Headers,
  week: number | undefined,
): Made {
  const [seen, options] = [new Seen(), headers.options()];
  const reader = new LeagueReader(options);
  const reading = files.read({ ...options, players: reader.players }, reader, undefined, (file) =>
    reader.takeOwnTables(file),
  );
  const input = reader.inputWith(reading.intake);
  const {
    sheet,
    planning,
    diagnostics: own,
  } = workOutLeague(input, { ...options, name: files.name, week, isFinal: view === 'final' });
  const diagnostics = [
    ...reading.diagnostics,
    ...afterReading([...reader.diagnostics, ...own], reading.diagnostics.some(isError)),
  ];
  seen.hasBalls = !reader.scoring && input.lines.some(({ game }) => game?.result.kind === 'bowled');
  if (planning.dates.isInDoubt || !planning.dates.isOrderKnown) {
    seen.inDoubt = input.lines.find(({ date }) => date)?.source;
  }
  const weeks = planning.season.weeks.flatMap((one) => (one.finished.length > 0 ? one.week : []));
  const shown =
    view === 'league' ? sheet.week : /next|recap/.test(view) ? planning.season.nextWeek : undefined;
  const which = shown === undefined ? undefined : `week ${shown}`;
  const made = { ...reading, diagnostics, seen, weeks, which, pieces: undefined };
  if (diagnostics.some(isError)) {
    return {
      ...made,
      shortfall: 'No sheet was made, as one bad week would spoil every later handicap.',
    };
  }
  if (planning.teams.length === 0) {
    return { ...made, shortfall: 'There are no teams or scores here.' };
  }
  if (view === 'league') {
    return {
      ...made,
      notes: sheet.week === undefined ? [NO_SCORES_YET] : [],
      pieces: rendered(leagueReport(sheet, undefined, reading.intake.leftOut), format, FOR_EXCEL),
    };
  }
  const report = extraReport(view, sheet, planning);
  if (!report) return { ...made, shortfall: `${capitalised(seasonIsOver(sheet))}.` };
  const notes = notesAhead(view, planning, 'Choose under Dates which comes first').map(
    (note) => `${capitalised(note)}.`,
  );
  return { ...made, notes, pieces: rendered(report, format, FOR_EXCEL) };
}

/** `mostCards` keeps a page short enough to show. */
export function make(
  view: View,
  format: Format,
  files: Files,
  asked: Asked,
  mostCards: number = Infinity,
  headers: Headers = new Headers(files.tables, asked),
): Made {
  if (view === 'cards') return cards(format, files, headers, mostCards);
  return view === 'standings'
    ? ranking(format, files, headers, asked.standings)
    : leagueView(view, format, files, headers, asked.week);
}
