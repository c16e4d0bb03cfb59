import type { Answer } from '../common/answers.js';
import type { Draft } from '../common/diagnostic.js';
import { groupBy } from '../common/groups.js';
import { count } from '../common/words.js';
import { fileNameOf } from '../parse/settle/origin.js';
import { labelOf, type Night, type Part } from './occasions.js';
import type { Finding, Played } from './played.js';

// Games that may have been written twice. Likeness only asks.

/** The games of one bowler that stand together, as on one row. */
type Turn = [Played, ...Played[]];

/** A turn that is equal to an earlier one. */
export interface Repeat {
  readonly first: Turn;
  readonly second: Turn;
}

/** Few sets of balls score more than this, so a good bowler may really bowl the same ones twice. */
const HIGHEST_TELLING = 250;
/** In a log of more games than this, two have the same balls by chance. */
const LONGEST_TELLING = 500;

function whenOf(night: Night): string {
  return night.occasion === ''
    ? ''
    : ` ${night.date === undefined ? 'in' : 'on'} ${labelOf(night)}`;
}

function leavingOut(...parts: readonly Part[]): Answer[] {
  return parts.map(({ source }) => ({
    label: `leave out "${source}"`,
    options: { notPlayers: [source] },
  }));
}

/** A file that numbers its games starts a new turn where the number does not rise. In any other, each game is one. */
function turnsIn(games: readonly Played[]): Turn[] {
  const turns: Turn[] = [];
  const open = new Map<string | undefined, Turn>();
  for (const game of games) {
    const turn = open.get(game.who.team);
    const last = turn?.at(-1)?.card;
    const { night, number } = game.card;
    if (night.isNumbered && game.balls === '' && last?.night === night && last.number < number) {
      turn?.push(game);
    } else {
      turns.push([game]);
      open.set(game.who.team, turns.at(-1) as Turn);
    }
  }
  return turns;
}

function isBeyondChance({ first, second }: Repeat, areNeighbours: boolean, turns: number): boolean {
  const [{ card, balls, total }] = second;
  const isDated = card.night.occasion !== '';
  if (balls !== '') return total > 0 && total <= HIGHEST_TELLING && turns <= LONGEST_TELLING;
  if (second.length > 1) return isDated || second.length > 2 || areNeighbours;
  const [{ card: other }] = first;
  const areNumbered = card.night.isNumbered && other.night.isNumbered;
  return (
    isDated && (areNumbered ? card.number === other.number : card.night.part !== other.night.part)
  );
}

/** Of one bowler's games on one occasion. */
function equalTurns(games: readonly Played[]): (Repeat & { readonly isTelling: boolean })[] {
  const turns = turnsIn(games);
  const firsts = new Map<string | number, Turn>();
  return turns.flatMap((second, at) => {
    const key =
      second.length === 1
        ? second[0].balls || second[0].total
        : second.map(({ total }) => total).join();
    const first = firsts.get(key);
    if (!first) firsts.set(key, second);
    return first
      ? {
          first,
          second,
          isTelling: isBeyondChance({ first, second }, first === turns[at - 1], turns.length),
        }
      : [];
  });
}

/** Rows that come twice on one occasion. Single games may by chance, but not a third of a night's. */
export function repeatsIn(games: readonly Played[]): Repeat[] {
  return [...groupBy(games, ({ card }) => card.night.series).values()].flatMap((night) => {
    const equal = [...groupBy(night, ({ who }) => who.key).values()]
      .filter((own) => own.length > 1)
      .flatMap(equalTurns);
    // A long log with no dates repeats many totals, so there it takes every game twice.
    const isDated = night[0].card.night.occasion !== '';
    const areMany =
      equal.length > 1 &&
      (isDated ? equal.length * 3 >= night.length : equal.length * 2 === night.length);
    return equal.filter(({ isTelling }) => isTelling || areMany);
  });
}

export function repeatQuestion({ first, second }: Repeat): Finding {
  const [{ who, card }] = second;
  const [earlier, later] = [first[0].card.night.part, card.night.part];
  const where = earlier === later ? 'twice' : `in both "${earlier.source}" and "${later.source}"`;
  const question: Draft = {
    code: 'repeated-games',
    message: `did ${who.name} bowl ${second.map(({ total }) => total).join(', ')} twice${whenOf(card.night)}? It is written ${where}`,
    hint: 'If not, remove one. If so, give each game its own number or date.',
    proposes: 'a copy counts once',
    asWritten: 'both count',
    about: [who.key, card.night.occasion, ...second.map(({ total }) => total)].join(),
    cause: `${earlier.source} ${later.source} ${earlier === later ? card.night.series : ''}`,
  };
  return [later.file, question];
}

/** Two files or tabs, and how many games they have in common. */
export interface Overlap {
  readonly parts: readonly [earlier: Part, later: Part];
  readonly shared: number;
  /** Whether one has all the games of the other. */
  readonly isWithin: boolean;
  /** The first of the later one's games that the earlier one lacks. */
  readonly differing: Played | undefined;
}

/** Gives each game a key that a copy would share, even under another date. */
function keyed(games: readonly Played[]): [string, Played][] {
  const nights = [...groupBy(games, ({ card }) => card.night.occasion).values()];
  return nights.flatMap((ofNight, night) =>
    [...groupBy(ofNight, ({ who }) => who.key)].flatMap(([key, own]) =>
      own.map((game, at): [string, Played] => [`${night} ${key} ${at} ${game.total}`, game]),
    ),
  );
}

/** Whether two files share half of the smaller one's games: at least two, or four if their nights differ. */
function shareMost(shared: number, ...both: (readonly Played[])[]): boolean {
  const nights = both.map(([first]) => first?.card.night);
  const differIn = (field: 'date' | 'week'): boolean =>
    nights.every((night) => night?.[field] !== undefined) &&
    nights[0]?.occasion !== nights[1]?.occasion;
  const fewest = differIn('date') || differIn('week') ? 4 : 2;
  return shared >= fewest && shared * 2 >= Math.min(...both.map(({ length }) => length));
}

/** Files or tabs that share most of their games, as a night and its correction do. */
export function overlapsIn(games: readonly Played[]): Overlap[] {
  const parts = groupBy(games, ({ card }) => card.night.part);
  const holders = new Map<string, Played[]>();
  return [...parts].flatMap(([later, own]) => {
    const sharers = keyed(own).flatMap(([key, game]) => {
      const earlier = holders.get(key) ?? [];
      const equal = earlier.filter(
        ({ balls }) => balls === '' || game.balls === '' || balls === game.balls,
      );
      if (earlier.push(game) === 1) holders.set(key, earlier);
      return equal;
    });
    return [...groupBy(sharers, ({ card }) => card.night.part)]
      .filter(([earlier, shared]) => shareMost(shared.length, own, parts.get(earlier) ?? []))
      .slice(0, 1)
      .map(([earlier, shared]) => {
        const known = new Set(keyed(parts.get(earlier) ?? []).map(([key]) => key));
        const differing = keyed(own).find(([key]) => !known.has(key))?.[1];
        const isWithin = !differing || shared.length === known.size;
        return { parts: [earlier, later] as const, shared: shared.length, isWithin, differing };
      });
  });
}

export function overlapQuestion({ parts: [earlier, later], shared, differing }: Overlap): Finding {
  const differs = differing ? `, though not ${differing.who.name}'s ${differing.total}` : '';
  const question: Draft = {
    code: 'files-disagree',
    message: `do both "${earlier.source}" and "${later.source}" count? They share ${count(shared, 'game')}${differs}`,
    hint: 'If one corrects the other, remove the old one.',
    proposes: 'both count',
    about: [fileNameOf(earlier.source), fileNameOf(later.source), shared].join(),
    answers: leavingOut(earlier, later),
  };
  return [later.file, question];
}
