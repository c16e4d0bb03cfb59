import type { Draft } from '../common/diagnostic.js';
import { groupBy } from '../common/groups.js';
import { onceFor } from '../common/remember.js';
import { similarNames } from '../common/similar-names.js';
import { isPersonsName } from '../parse/notation/labels.js';
import { type Declared, isAmong } from '../parse/settle/declared.js';
import type { Scoring } from '../score/rules.js';
import { ALWAYS_A_SUM, bowlerOrNot } from '../tables/checks/odd-rows.js';
import { ROWS_TO_COMPARE, sumsUp } from '../tables/checks/sums.js';
import { gamesOrNot } from '../tables/checks/titles.js';
import { isOnlyAboutBowling } from '../tables/words/listed.js';
import { type Bowler, occasionOf } from './bowlers.js';
import type { Part } from './occasions.js';
import type { Finding, Played } from './played.js';

// Names in the standings that may be no one person's, and figures that may be no games.

function fileOf({ games }: Bowler): string {
  return games[0].card.night.part.file;
}

function isTeam({ games }: Bowler): boolean {
  // Bowler 1 of team 1 is a person.
  return games.every(({ who }) => who.team === who.written && /\p{L}/u.test(who.team));
}

function teamsAmongBowlers(bowlers: readonly Bowler[], unsaid: readonly Bowler[]): Finding[] {
  const teams = unsaid.filter(isTeam);
  const [team] = teams;
  const person = team && bowlers.find((one) => !isTeam(one));
  if (!person) return [];
  const names = teams.map(({ name }) => name);
  const question: Draft = {
    code: 'team-among-bowlers',
    message: `should the games of the team "${team.name}" be ranked among those of bowlers such as ${person.name}?`,
    hint: 'Keep the games of teams in a file of their own.',
    answers: [
      { label: 'rank them together', options: { players: names } },
      { label: 'leave the teams out', options: { notPlayers: names } },
    ],
  };
  return [[fileOf(team), question]];
}

/** "scores" stands in for the bowler in both "Ann/scores.csv" and "Bo/scores.csv". */
function standInForSeveral(bowler: Bowler): Finding[] {
  if (!/\p{L}/u.test(bowler.name) || !isOnlyAboutBowling(bowler.name)) return [];
  const sources = [...groupBy(bowler.games, ({ card }) => card.night.part.source).keys()];
  const places = sources.map((source) => source.split(/[/\\]/).at(-2) ?? '');
  const [first, second] = new Set(places.filter(isPersonsName));
  if (second === undefined) return [];
  const question: Draft = {
    code: 'unknown-player',
    message: `are "${first ?? ''}" and "${second}" two bowlers? The games in both would go to "${bowler.name}"`,
    hint: `If so, put "Bowler: ${second}" at the top of the file, and the same in the others.`,
    answers: [{ label: `they are all "${bowler.name}"'s`, options: { players: [bowler.name] } }],
  };
  return [[fileOf(bowler), question]];
}

/** Within one file, a name with a single total is not asked about, since the next file usually clears it. */
function loneSums(unsaid: readonly Bowler[], games: readonly Played[]): Finding[] {
  const cleared = new Set<string>();
  games.forEach(({ who, card, total, balls }, at) => {
    if (cleared.has(who.key)) return;
    const above = games
      .slice(Math.max(0, at - ROWS_TO_COMPARE), at)
      .filter((other) => other.card === card);
    const isSum =
      balls === '' &&
      sumsUp(
        [total],
        above.map((other) => [other.total]),
        games[at + 1]?.card !== card,
      );
    if (!isSum) cleared.add(who.key);
  });
  return unsaid
    .filter(({ games: [{ who }] }) => !cleared.has(who.key))
    .map((bowler) => [fileOf(bowler), bowlerOrNot(bowler.name, ALWAYS_A_SUM)]);
}

/** A tab of weekly totals or averages has one figure for each night whose games are in other tabs. */
function summariesOf(
  bowlers: readonly Bowler[],
  games: readonly Played[],
  { players }: Declared,
): Finding[] {
  const partOf = ({ card }: Played): Part => card.night.part;
  if (games.every((game) => partOf(game) === games[0]?.card.night.part)) return [];
  const parts = groupBy(games, partOf);
  const nights = bowlers.flatMap((one) => [...groupBy(one.games, occasionOf).values()]);
  const lone = nights.flatMap((night) => {
    const turns = [...groupBy(night, partOf).values()];
    return turns.length < night.length ? turns.filter(({ length }) => length === 1).flat() : [];
  });
  return [...groupBy(lone, partOf)]
    .filter(([{ source }]) => !isAmong(players, source))
    .filter(([part, own]) => own.length > 1 && own.length * 2 >= (parts.get(part)?.length ?? 0))
    .filter(([, own]) => own.every(({ balls, card }) => balls === '' && !card.night.isNumbered))
    .map(([{ file, source }]) => [file, gamesOrNot(source)]);
}

/** Alike names that never bowl on one occasion. The spelling with fewer games is likelier the typo. */
function alikeNames(unsaid: readonly Bowler[]): Finding[] {
  const occasionsOf = onceFor(({ games }: Bowler) => new Set(games.map(occasionOf)));
  const meet = (one: Bowler, other: Bowler): boolean =>
    one.games[0].who.key === other.games[0].who.key ||
    one.games.some((game) => occasionsOf(other).has(occasionOf(game)));
  const byGames = unsaid.toSorted((a, b) => b.games.length - a.games.length);
  return similarNames(byGames, meet, { mayBeShortened: true }).map(([bowler, question]) => [
    fileOf(bowler),
    question,
  ]);
}

export function doubtsAbout(
  bowlers: readonly Bowler[],
  games: readonly Played[],
  declared: Declared,
): Finding[] {
  const unsaid = bowlers.filter(({ name }) => !isAmong(declared.players, name));
  return [
    ...teamsAmongBowlers(bowlers, unsaid),
    ...unsaid.flatMap(standInForSeveral),
    ...loneSums(unsaid, games),
    ...summariesOf(bowlers, games, declared),
    ...alikeNames(unsaid),
  ];
}

/** `scorings` has the first file of each. */
export function mixedScorings(scorings: ReadonlyMap<Scoring, string>): Finding[] {
  const [first, ...others] = scorings;
  return others.map(([{ name }, file]) => [
    file,
    {
      code: 'mixed-scoring',
      message: `these ${name} games are averaged with the ${first?.[0].name ?? ''} games of ${first?.[1] ?? ''}`,
      hint: 'Their scores do not compare. Work out the standings of each scoring from its own files.',
    },
  ]);
}
