import type { Draft } from '../common/diagnostic.js';
import { groupBy } from '../common/groups.js';
import { nameKey, personKey } from '../common/names.js';
import { type Declared, isAmong, spellingOf } from '../parse/settle/declared.js';
import type { Finding, Played } from './played.js';

// Who is who. One name is one person, on any team.

export interface Bowler {
  readonly key: string;
  /** As it is first written. */
  readonly name: string;
  /** In the order that they were read. */
  readonly games: readonly [Played, ...Played[]];
}

/** Titles or files that share more names than this on one occasion are events, and not teams. */
const MOST_NAMESAKES = 3;

/** With no date or week, an occasion is one card. */
export function occasionOf({ card }: Played): unknown {
  return card.night.occasion === '' ? card : card.night.series;
}

function sideOf({ who, card }: Played): string {
  return who.team ?? who.section ?? card.night.part.source;
}

/** "Bo (sub)" is Bo, unless both bowl on one occasion. */
function withSubstitutesApart(bowler: Bowler): Bowler[] {
  const { games } = bowler;
  if (games.every(({ who }) => who.written === who.name)) return [bowler];
  const meetings = [...groupBy(games, occasionOf).values()].filter(
    (own) => new Set(own.map(({ who }) => nameKey(who.written))).size > 1,
  );
  const apart = new Set(
    meetings.flat().flatMap(({ who }) => (who.written === who.name ? [] : nameKey(who.written))),
  );
  const byName = groupBy(games, ({ who }) =>
    apart.has(nameKey(who.written)) ? nameKey(who.written) : bowler.key,
  );
  return [...byName].map(([key, own]) => ({
    key,
    name: key === bowler.key ? bowler.name : own[0].who.written,
    games: own,
  }));
}

/** One name that bowls the same game for two sides on one occasion. */
interface Clash {
  readonly series: string;
  readonly games: readonly [Played, ...Played[]];
  /** Whether both sides are teams, and the file shows that it is the same game. */
  readonly isSure: boolean;
}

function clashesOf(nights: ReadonlyMap<string, [Played, ...Played[]]>): Clash[] {
  return [...nights].flatMap(([series, own]) => {
    if (own.every((game) => sideOf(game) === sideOf(own[0]))) return [];
    const sides = [...groupBy(own, (game) => nameKey(sideOf(game))).values()];
    const slots = sides.flatMap((side) =>
      [
        ...groupBy(side.entries(), ([at, { card }]) =>
          card.night.isNumbered ? card.number : at + 1,
        ),
      ].map(([slot, [[, game]]]) => ({ slot, game })),
    );
    const same = [...groupBy(slots, ({ slot }) => slot).values()].find(({ length }) => length > 1);
    if (!same) return [];
    const games = same.map(({ game }) => game) as [Played, ...Played[]];
    const isSure = games.every(
      ({ who, card }) =>
        who.team !== undefined && (card.night.isNumbered || card === games[0].card),
    );
    return { series, games, isSure };
  });
}

function nameWithSide({ name }: Bowler, game: Played): string {
  return `${name} (${sideOf(game)})`;
}

function oneOrTwo(bowler: Bowler, { games }: Clash): Finding {
  const sides = games.map((game) => `"${sideOf(game)}"`).join(' and ');
  const question: Draft = {
    code: 'one-person',
    message: `is "${bowler.name}" one person? On one occasion the name has games under both ${sides}`,
    hint: 'If they are two, give each a name of their own.',
    proposes: 'it is one person',
    about: bowler.key,
    answers: [
      {
        label: 'they are two',
        options: { players: games.map((game) => nameWithSide(bowler, game)) },
      },
    ],
  };
  return [games[0].card.night.part.file, question];
}

function bySide(bowler: Bowler, declared: Declared): Bowler[] {
  const nameOf = (game: Played): string => spellingOf(nameWithSide(bowler, game), declared);
  return [...groupBy(bowler.games, (game) => personKey(nameOf(game)))].map(([key, games]) => ({
    key,
    name: nameOf(games[0]),
    games,
  }));
}

/**
 * A name is two people if it bowls the same game for two teams on most of the occasions that either
 * bowls. If it does so only now and then, or under two titles, it is asked about.
 */
export function bowlersIn(
  games: readonly Played[],
  declared: Declared,
): { bowlers: Bowler[]; questions: Finding[] } {
  const named = [...groupBy(games, ({ who }) => who.key)]
    .flatMap(([key, own]) => withSubstitutesApart({ key, name: own[0].who.name, games: own }))
    .map((bowler) => {
      const hasOneSide = bowler.games.every((game) => sideOf(game) === sideOf(bowler.games[0]));
      const nights = groupBy(hasOneSide ? [] : bowler.games, ({ card }) => card.night.series);
      return { bowler, nights: nights.size, clashes: clashesOf(nights) };
    });
  const clashing = groupBy(
    named.flatMap(({ clashes }) => clashes),
    ({ series }) => series,
  );
  const present = groupBy(clashing.size > 0 ? games : [], ({ card }) => card.night.series);
  const isTelling = ({ series, games: own }: Clash): boolean => {
    const shared = clashing.get(series)?.length ?? 0;
    const areTeams = own.every(({ who }) => who.team !== undefined);
    return (
      areTeams ||
      (shared <= MOST_NAMESAKES &&
        shared * 2 < new Set(present.get(series)?.map(({ who }) => who.key)).size)
    );
  };
  const questions: Finding[] = [];
  const bowlers = named.flatMap(({ bowler, nights, clashes }) => {
    const clash = clashes.find(isTelling);
    if (!clash) return bowler;
    const isSaid = clash.games.some((game) =>
      isAmong(declared.players, nameWithSide(bowler, game)),
    );
    if (isSaid || clashes.filter(({ isSure }) => isSure).length * 2 > nights) {
      return bySide(bowler, declared);
    }
    questions.push(oneOrTwo(bowler, clash));
    return bowler;
  });
  return { bowlers, questions };
}
