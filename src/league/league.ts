import { type Diagnostic, toDiagnostic } from '../common/diagnostic.js';
import { byFrequency, groupBy, sumOf } from '../common/groups.js';
import type { Diagnose, LeagueInput } from './input/lines.js';
import { Bests, highsOf, leadersAmong } from './leaders.js';
import { type Bowler, Roster } from './roster.js';
import { readRules, type Rules } from './rules.js';
import { LeagueSeason, type Played } from './season.js';
import type { LeaguePlayer, LeagueSheet } from './sheet.js';
import { standingsOf } from './standings.js';
import { linesByWeek } from './weeks.js';

export interface SheetOptions {
  /** For a league whose rules give none. */
  readonly name?: string | undefined;
  /** Leave out the weeks after this one. */
  readonly week?: number | undefined;
  readonly strict?: boolean | undefined;
}

const AVERAGES_SHOWN = 5;

function weekScoresIn(nights: readonly Played[]): Map<Bowler | undefined, string[]> {
  const scoresOf = new Map<Bowler | undefined, string[]>();
  for (const { night } of nights) {
    night.forEach((lineUp, game) => {
      for (const { bowler, kind, scratch } of lineUp) {
        const scores = scoresOf.get(bowler) ?? night.map(() => '');
        // One who is absent from their own team may bowl for another.
        if (kind === 'bowled') scores[game] = String(scratch);
        else if (scores[game] === '') scores[game] = `${kind.charAt(0)}${scratch}`;
        scoresOf.set(bowler, scores);
      }
    });
  }
  return scoresOf;
}

/** Where no roster gives teams, each bowler's is the one that they have most often been listed for. */
function teamsBowledFor(nights: readonly Played[]): Map<Bowler | undefined, string | undefined> {
  const listed = nights.flatMap(({ night, result: { team } }) =>
    night.flat().map(({ bowler }) => ({ bowler, team })),
  );
  return new Map(
    [...groupBy(listed, ({ bowler }) => bowler)].map(([bowler, own]) => [
      bowler,
      byFrequency(own.map(({ team }) => team))[0],
    ]),
  );
}

function playersOf(
  roster: Roster,
  { played, averages }: LeagueSeason,
  lastNights: readonly Played[],
  bests: Bests,
): LeaguePlayer[] {
  const weekScores = weekScoresIn(lastNights);
  const teams = roster.all.some(({ team }) => team !== undefined)
    ? undefined
    : teamsBowledFor(played);
  return roster.all
    .filter((bowler) => roster.isGiven || teams?.has(bowler))
    .map((bowler) => {
      const [{ games, pins }, inForce] = [averages.recordOf(bowler), averages.inForce(bowler)];
      return {
        player: bowler.name,
        team: teams ? teams.get(bowler) : bowler.team,
        entering: bowler.entering,
        games,
        pins,
        average: games > 0 ? Math.floor(pins / games) : undefined,
        handicap: inForce === undefined ? undefined : averages.handicapFor(inForce),
        isOnEntering: averages.isOnEntering(bowler),
        highGame: bests.game.get(bowler)?.scratch,
        highSeries: bests.series.get(bowler)?.scratch,
        weekScores: weekScores.get(bowler) ?? [],
      };
    });
}

function sheetOf(season: LeagueSeason, roster: Roster, rules: Rules, name: string): LeagueSheet {
  const { played, latest } = season;
  const matches = played.map(({ result }) => result);
  const lastNights = played.filter(({ result }) => result.week === latest?.week);
  const bests = new Bests(played);
  const players = playersOf(roster, season, lastNights, bests);
  const gamesSoFar = sumOf(
    [...groupBy(matches, ({ week }) => week).values()].map(([{ games }]) => games.length),
  );
  const minimumGames = rules.minimumGames ?? Math.ceil((2 * gamesSoFar) / 3);
  const qualified = players.filter(({ games }) => games >= Math.max(1, minimumGames));
  const exact = qualified.map(({ player, pins, games }) => ({
    name: player,
    figure: pins / games,
  }));
  const gains = qualified.map(({ player, average = 0, entering = Infinity }) => ({
    name: player,
    figure: average - entering,
  }));
  return {
    name: rules.name ?? name,
    week: latest?.week,
    date: latest?.date,
    handicap: rules.handicap && { ...rules.handicap, limit: rules.handicapLimit },
    standings: standingsOf(roster.teams, matches, rules.secondHalfStarts),
    matches,
    fixtures: season.fixtures(),
    highs: highsOf(new Bests(lastNights), bests, rules.handicap !== undefined),
    minimumGames,
    highAverages: leadersAmong(exact, AVERAGES_SHOWN).map((leader) => ({
      ...leader,
      figure: Math.floor(leader.figure),
    })),
    mostImproved: leadersAmong(
      gains.filter(({ figure }) => figure > 0),
      AVERAGES_SHOWN,
    ),
    players,
  };
}

/** Works the whole league out afresh. The sheet is to be trusted only when no diagnostic is an error. */
export function workOutLeague(
  { settings, roster: rows, lines, calendar }: LeagueInput,
  options: SheetOptions,
): { sheet: LeagueSheet; diagnostics: Diagnostic[] } {
  // A row of three games is met three times, and is reported once.
  const found = new Map<string, Diagnostic>();
  const diagnose: Diagnose = (at, draft) => {
    const place = at.place();
    const key = `${at.source}\0${place.line}\0${draft.message}`;
    found.set(key, toDiagnostic({ ...draft, place }, at.source, options.strict ?? false));
  };
  const rules = readRules(settings, diagnose);
  const roster = new Roster(rows, diagnose);
  const season = new LeagueSeason(
    linesByWeek(lines, calendar, diagnose),
    rules,
    roster,
    diagnose,
    options.week,
  );
  roster.warnOfSimilarNames();
  const all = [...groupBy(found.values(), ({ source }) => source).values()].flatMap((own) =>
    own.sort((a, b) => (a.place?.line ?? 0) - (b.place?.line ?? 0)),
  );
  // After an error, the figures that warnings go by may be wrong.
  const errors = all.filter(({ severity }) => severity === 'error');
  return {
    sheet: sheetOf(season, roster, rules, options.name ?? 'League'),
    diagnostics: errors.length > 0 ? errors : all,
  };
}
