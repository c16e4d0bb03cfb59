import {
  type Diagnostic,
  inLineOrder,
  isAccepted,
  isPlainError,
  onceForEachCause,
  toDiagnostic,
} from '../common/diagnostic.js';
import { groupBy, sumOf } from '../common/groups.js';
import type { Declared } from '../parse/settle/declared.js';
import { readDates } from '../parse/time/season-days.js';
import type { Scoring } from '../score/rules.js';
import { TRADITIONAL } from '../score/scorings.js';
import { type Planning, withMadeFixtures } from './ahead/schedule.js';
import { warnOfDates } from './date-slips.js';
import type { Diagnose, LeagueInput } from './input/lines.js';
import { Bests, highsOf, leadersAmong } from './leaders.js';
import { mostImprovedOf, playersOf } from './players.js';
import { Roster } from './roster.js';
import { readRules } from './rules.js';
import { LeagueSeason } from './season.js';
import type { Rules } from './settings.js';
import type { LeaguePlayer, LeagueSheet } from './sheet.js';
import {
  scoringOfLeague,
  warnOfEntering,
  warnOfStrayStatuses,
  warnOfUnreadAverages,
  warnOfWeeks,
} from './slips.js';
import { standingsOf } from './standings.js';
import { warnOfNearStatuses } from './statuses.js';
import { weeksOf } from './week.js';
import { linesByWeek } from './weeks.js';

export interface SheetOptions extends Omit<Declared, 'scoring'> {
  /** For a league whose rules give none. */
  readonly name?: string | undefined;
  /** Leave out the weeks after this one. */
  readonly week?: number | undefined;
  /** For a league whose rules give none. */
  readonly scoring?: Scoring | undefined;
}

const AVERAGES_SHOWN = 5;

function sheetOf(season: LeagueSeason, roster: Roster, rules: Rules, name: string): LeagueSheet {
  const { played, latest } = season;
  const matches = played.map(({ result }) => result);
  const lastNights = played.filter(({ result }) => result.week === latest?.week);
  const bests = new Bests(played);
  const players = playersOf(roster, rules, played, season.averages, lastNights, bests);
  const gamesSoFar = sumOf(
    [...groupBy(played, ({ result }) => result.week).values()].map(([{ night }]) => night.length),
  );
  const minimumGames = rules.minimumGames ?? Math.ceil((2 * gamesSoFar) / 3);
  const qualified = players.filter(({ games }) => games >= Math.max(1, minimumGames));
  const exact = qualified.map(({ player, pins, games }) => ({
    name: player,
    figure: pins / games,
  }));
  const { percent, basis } = rules.handicap ?? {};
  const limit = rules.handicapLimit;
  return {
    name: rules.name ?? name,
    week: latest?.week,
    date: latest?.date,
    handicap: percent === undefined || basis === undefined ? undefined : { percent, basis, limit },
    standings: standingsOf(roster.teams, matches, rules.secondHalfStarts),
    matches,
    fixtures: season.fixtures(),
    highs: highsOf(new Bests(lastNights), bests, {
      team: percent !== undefined,
      bowler: basis !== undefined,
    }),
    minimumGames,
    highAverages: leadersAmong(exact, AVERAGES_SHOWN).map((leader) => ({
      ...leader,
      figure: Math.floor(leader.figure),
    })),
    mostImproved: mostImprovedOf(roster, season.averages, minimumGames, AVERAGES_SHOWN),
    players,
    teamHandicap: percent === undefined || basis !== undefined ? undefined : { percent, limit },
    waits: season.waits(),
    scoring: (rules.scoring ?? TRADITIONAL).name,
  };
}

/** Works the whole league out afresh. The sheet is to be trusted only when no diagnostic is an error. */
export function workOutLeague(
  { settings, roster: rows, lines, calendar }: LeagueInput,
  options: SheetOptions,
): { sheet: LeagueSheet; planning: Planning; diagnostics: Diagnostic[] } {
  // A row of three games is met three times, and is reported once.
  const found = new Map<string, Diagnostic>();
  const diagnose: Diagnose = (at, draft) => {
    if (isAccepted(draft, options.accept)) return;
    const place = at.place();
    const key = `${at.source}\0${place.line}\0${draft.message}`;
    found.set(key, toDiagnostic({ ...draft, place }, at.source, options.strict ?? false));
  };
  const written = readRules(settings, calendar, options.scoring, diagnose);
  const rules = { ...written, scoring: scoringOfLeague(lines, written.scoring, diagnose) };
  const roster = new Roster(rows, diagnose);
  const dates = readDates(lines, calendar);
  const weeks = weeksOf(linesByWeek(lines, dates, diagnose), dates.days, rules, roster, diagnose);
  const season = new LeagueSeason(weeks, dates.days, rules, roster, diagnose, options.week);
  roster.askOfSimilarNames(lines, options);
  warnOfNearStatuses(lines, diagnose);
  warnOfStrayStatuses(weeks, diagnose);
  warnOfDates(lines, season, rules, diagnose);
  warnOfWeeks(weeks, rules, roster, diagnose);
  warnOfEntering(roster, season.averages, diagnose);
  if (rules.handicap) warnOfUnreadAverages(roster, season.averages, diagnose);
  const all = inLineOrder(found.values()).filter(onceForEachCause());
  // After an error, the figures that questions and warnings go by may be wrong.
  const errors = all.filter(isPlainError);
  const sheet = sheetOf(season, roster, rules, options.name ?? 'League');
  const ranked = sheet.standings[0]?.teams.map(({ team }) => team) ?? [];
  const players = (): LeaguePlayer[] =>
    playersOf(roster, rules, season.played, season.averagesForNextWeek(), [], new Bests([]));
  const planning = { season, rules, teams: roster.teams, ranked, dates, players };
  return {
    sheet: { ...sheet, fixtures: withMadeFixtures(sheet.fixtures, planning) },
    planning,
    diagnostics: errors.length > 0 ? errors : all,
  };
}

/** A score that was refused leaves a hole, which the league would ask about again. */
export function afterReading(
  found: readonly Diagnostic[],
  wasRefused: boolean,
): readonly Diagnostic[] {
  return wasRefused ? found.filter(isPlainError) : found;
}
