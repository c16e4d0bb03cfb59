import { groupBy, sumOf } from '../../common/groups.js';
import { listOf } from '../../common/words.js';
import { TRADITIONAL } from '../../score/scorings.js';
import { doByesBowl, missingFrom } from '../checks/weeks.js';
import type { GroupLists, Leader, LeagueSheet } from '../sheet.js';
import { Bests, highsOf, leadersAmong } from './leaders.js';
import { playersOf } from './players.js';
import type { League } from './season.js';
import { standingsOf } from './standings.js';
import { fixturesOf, waitsOf } from './unfinished.js';

const AVERAGES_SHOWN = 5;

/** The leaders of a list of averages. The fraction of a pin decides their order, and is not shown. */
function inWholePins(all: readonly Leader[]): Leader[] {
  return leadersAmong(all, AVERAGES_SHOWN).map((one) => ({
    ...one,
    figure: Math.floor(one.figure),
  }));
}

/** Matches of the latest week that have no rows yet. */
function untyped(league: League): string[] {
  const { latest } = league.season;
  const missing = latest ? missingFrom(latest, league) : [];
  return missing.length > (doByesBowl(league) ? 0 : 1)
    ? [
        `In week ${latest?.week ?? ''}, ${listOf(missing)} ${missing.length > 1 ? 'have' : 'has'} no scores yet`,
      ]
    : [];
}

/** `isFinal` ends a season of no set length at the last week that has been bowled. */
export function sheetOf(league: League, name: string, isFinal: boolean): LeagueSheet {
  const { season, roster, rules, carried, weeksCarried } = league;
  const { played, bowled, latest, averages } = season;
  const matches = played.map(({ result }) => result);
  const lastNights = played.filter(({ result }) => result.week === latest?.week);
  const [bests, lastBests] = [new Bests(played), new Bests(lastNights)];
  for (const one of carried) bests.carry(one.team, one);
  for (const bowler of roster.all) if (bowler.carried) bests.carry(bowler, bowler.carried);
  const byWeek = groupBy(
    played.filter(({ result }) => weeksCarried === 0 || result.week > weeksCarried),
    ({ result }) => result.week,
  );
  const gamesSoFar =
    weeksCarried * season.games + sumOf([...byWeek.values()].map(([{ night }]) => night.length));
  const minimumGames = rules.minimumGames ?? Math.ceil((2 * gamesSoFar) / 3);
  const { percent, basis } = rules.handicap ?? {};
  const limit = rules.handicapLimit;

  const usesHandicap = { team: percent !== undefined, bowler: basis !== undefined };
  const listsOf = (group?: string): Omit<GroupLists, 'group'> => {
    const qualified = roster.all
      .filter((bowler) => bowler.group === (group ?? bowler.group))
      .map((bowler) => ({ bowler, name: bowler.name, ...averages.recordOf(bowler) }))
      .filter(({ games }) => games >= Math.max(1, minimumGames));
    const gains = qualified.map(({ bowler, name, games, pins }) => ({
      name,
      figure: (pins - games * (averages.startOf(bowler) ?? Infinity)) / games,
    }));
    return {
      highs: highsOf(lastBests, bests, usesHandicap, weeksCarried, group),
      highAverages: inWholePins(
        qualified.map(({ name, games, pins }) => ({ name, figure: pins / games })),
      ),
      mostImproved: inWholePins(gains.filter(({ figure }) => figure >= 1)),
    };
  };
  const { highs, highAverages, mostImproved } = listsOf();
  const week = latest?.week ?? (weeksCarried || undefined);
  const waits = [...waitsOf(season), ...untyped(league)];
  const lastSheet =
    bowled.findLast((one) => one.week < (week ?? 0) && !season.isOutOfTurn(one.week, one.day))
      ?.day ?? -Infinity;
  const isOverBy = (last: number): boolean =>
    (last === Infinity ? isFinal && bowled.at(-1) === latest : season.nextWeek > last) &&
    !season.weeks.some(
      (one) =>
        one.week <= Math.min(last, week ?? 0) && one.waiting.some(({ length }) => length > 1),
    ) &&
    !(last >= (week ?? 0) && untyped(league).length > 0);
  return {
    name: rules.name ?? name,
    week,
    date: latest?.date,
    handicap: percent === undefined || basis === undefined ? undefined : { percent, basis, limit },
    standings: standingsOf(roster.teams, matches, carried, rules, isOverBy),
    matches,
    fixtures: fixturesOf(season),
    highs,
    minimumGames,
    highAverages,
    mostImproved,
    players: playersOf(league, lastNights, bests),
    teamHandicap: percent === undefined || basis !== undefined ? undefined : { percent, limit },
    waits,
    scoring: (rules.scoring ?? TRADITIONAL).name,
    groups: [...new Set(roster.all.flatMap(({ group }) => group ?? []))].map((group) => ({
      group,
      ...listsOf(group),
    })),
    weeks: rules.weeks,
    madeUp: matches.filter(
      (one) => one.isOutOfTurn && one.week !== week && (season.days.get(one.date) ?? 0) > lastSheet,
    ),
  };
}
