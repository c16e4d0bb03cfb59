import type { Diagnostic } from '../common/diagnostic.js';
import type { Declared } from '../parse/settle/declared.js';
import { isoDateOf } from '../parse/time/day-numbers.js';
import { readDates, type SeasonDates } from '../parse/time/season-days.js';
import type { Scoring } from '../score/rules.js';
import { areKnown } from './ahead/dates.js';
import type { Planning } from './ahead/draw-order.js';
import { withMadeFixtures } from './ahead/schedule.js';
import { askOfHalfCarried, askOfOverlap, askOfPins, askOfPoints } from './checks/carried.js';
import { askOfDates } from './checks/dates.js';
import { askOfScores, askOfRepeats, scoringOfLeague } from './checks/figures.js';
import { Findings } from './checks/findings.js';
import { askOfLegalLineUp, askOfLineUps, commonestLineUp } from './checks/line-ups.js';
import { askOfSimilarNames } from './checks/names.js';
import { askOfStrayStatuses, askOfWeeks } from './checks/weeks.js';
import { pointsANight } from './scoring/points.js';
import { LeagueSeason } from './scoring/season.js';
import { sheetOf } from './scoring/sheet-of.js';
import type { LeagueSheet } from './sheet.js';
import { carriedOf, nightsCarried } from './typed/carried.js';
import type { LeagueInput } from './typed/lines.js';
import { Roster } from './typed/roster.js';
import { firstDateRow, readRules } from './typed/rules.js';
import { askOfStatuses } from './typed/statuses.js';
import { usualGames, type Week, weeksOf } from './typed/week.js';
import { linesByWeek } from './typed/which-week.js';

export interface SheetOptions extends Omit<Declared, 'scoring'> {
  /** For a league whose rules give none. */
  readonly name?: string | undefined;
  /** Leave out the weeks after this one. */
  readonly week?: number | undefined;
  /** Whether the season ends with its latest week. */
  readonly isFinal?: boolean;
  /** For a league whose rules give none. */
  readonly scoring?: Scoring | undefined;
}

/** For a league that has bowled nothing but forfeits, or nothing yet. */
const USUAL_GAMES = 3;

/** The rules' first date as YYYY-MM-DD, if its day is known, and the season's dates read together with it. */
function firstDateOf(
  input: LeagueInput,
): { day: string | undefined; dates: SeasonDates } | undefined {
  const { settings, lines, calendar } = input;
  const row = firstDateRow(settings);
  if (!row) return undefined;
  const [only, other] = calendar.daysOf(row.value, row.source);
  const dates = readDates([{ date: row.value, source: row.source, week: 1 }, ...lines], calendar);
  const shown = areKnown(dates) ? dates.days.get(row.value) : undefined;
  const day = other === undefined ? only : undefined;
  return { dates, day: day ?? (shown === undefined ? undefined : isoDateOf(shown)) };
}

/** The weeks before the first that most teams have rows in. With no such week, the carried points tell how many. */
function weeksCarriedBy(nights: ReadonlyMap<string, number>, weeks: readonly Week[]): number {
  const first = weeks.find(({ pairs }) => pairs.flat().length * 2 > nights.size);
  return nights.size === 0 ? 0 : first ? first.week - 1 : Math.max(...nights.values());
}

/** Works the whole league out afresh. The sheet is to be trusted only when no diagnostic is an error. */
export function workOutLeague(
  input: LeagueInput,
  options: SheetOptions,
): { sheet: LeagueSheet; planning: Planning; diagnostics: Diagnostic[] } {
  const { lines, weeksOff } = input;
  const findings = new Findings(options);
  const { diagnose } = findings;
  const dates = readDates(lines, input.calendar);
  const first = firstDateOf(input);
  const written = readRules(input.settings, first?.day, options.scoring, diagnose);
  const rules = { ...written, scoring: scoringOfLeague(lines, written.scoring, diagnose) };
  const roster = new Roster(input.roster, diagnose);
  const setup = { rules, roster, diagnose };
  const weeks = weeksOf(linesByWeek(lines, dates, diagnose), dates.days, setup);
  const carried = carriedOf(input.carried, weeks[0]?.week ?? 0, setup);
  const size = rules.teamSize ?? commonestLineUp(weeks.flatMap(({ finished }) => finished.flat()));
  const games = usualGames(weeks, rules) ?? USUAL_GAMES;
  const nights = nightsCarried(carried, pointsANight(games, size ?? 0, rules));
  const weeksCarried = weeksCarriedBy(nights, weeks);
  const span = { size, games, lastWeek: options.week, weeksCarried, weeksOff };
  const season = new LeagueSeason(weeks, dates.days, setup, span);
  const league = { ...setup, season, carried, weeksCarried };

  askOfLineUps(league);
  askOfSimilarNames(setup, lines, options);
  askOfStatuses(lines, diagnose);
  askOfStrayStatuses(league);
  askOfDates(lines, league);
  askOfWeeks(league);
  askOfRepeats(league);
  askOfOverlap(league, nights);
  askOfHalfCarried(league);
  askOfPoints(league);
  askOfScores(league);
  // A team's pins are judged by its points and its bowlers' figures, so those must be right first.
  if (!findings.has('unlikely-average') && !findings.has('unlikely-carried')) askOfPins(league);
  if (rules.legalLineUp === undefined) askOfLegalLineUp(league);

  const sheet = sheetOf(league, options.name ?? 'League', options.isFinal ?? false);
  const ranked = sheet.standings[0]?.teams.map(({ team }) => team) ?? [];
  // The first date may give the others their year.
  const ahead = areKnown(dates) ? dates : (first?.dates ?? dates);
  const planning = { ...league, teams: roster.teams, ranked, dates: ahead };
  return {
    sheet: { ...sheet, fixtures: withMadeFixtures(sheet.fixtures, planning) },
    planning,
    diagnostics: findings.diagnostics(),
  };
}
