import {
  type Diagnostic,
  type DiagnosticCode,
  type Draft,
  toDiagnostic,
} from '../common/diagnostic.js';
import { groupBy } from '../common/groups.js';
import { nameKey, naturalKey, personKey } from '../common/names.js';
import { count } from '../common/words.js';
import { whichComesFirst } from '../parse/time/calendar.js';
import { dayOf, isoDateOf } from '../parse/time/day-numbers.js';
import type { Bowler } from './bowlers.js';
import { NoMatch, noMatch } from './choices.js';
import { PLACES } from './details.js';
import { labelOf } from './occasions.js';
import type { Played } from './played.js';
import type { Season } from './season.js';
import { ORDER_OF_FILES } from './timeline.js';

/** One player's games, of those that were chosen. */
export interface Chosen {
  readonly bowler: Bowler;
  /** In the order that they were read. */
  readonly games: readonly Played[];
}

export interface Group {
  /** Undefined without `by`, and `""` for games that have nothing there. */
  readonly name: string | undefined;
  readonly players: readonly Chosen[];
}

const OF_EVERY_GAME = ['team', 'week', 'month', ...PLACES];

/** Letter case and spaces do not matter, and a `*` stands for any text. */
function matcherOf(value: string): RegExp {
  const parts = nameKey(value).split('*');
  return new RegExp(`^${parts.map((part) => part.replace(/\W/g, '\\$&')).join('.*')}$`);
}

/** Chooses games by `where`, parts them by `by`, and keeps the `last` of each player in each group. */
export class Selection {
  readonly groups: Group[];
  readonly notes: string[] = [];
  private readonly asked: Map<DiagnosticCode, [file: string, question: Draft]> = new Map();

  /** It throws a `NoMatch` for a column or a value that no game has. */
  constructor(private readonly season: Season) {
    const { where = {}, whereNot = {}, by, last } = season.choices;
    const all = [...season.people.values()].map((bowler) => ({ bowler, games: bowler.games }));
    const tests = [
      ...Object.entries(where).map(([column, values]) =>
        this.testOf(column, [values].flat(), all, true),
      ),
      ...Object.entries(whereNot).map(([column, values]) =>
        this.testOf(column, [values].flat(), all, false),
      ),
    ];
    const kept =
      tests.length === 0 ? all : keeping(all, (game) => tests.every((test) => test(game)));
    if (kept.length === 0 && all.length > 0 && this.asked.size === 0) {
      throw new NoMatch('no one game has all of those values');
    }
    this.groups = (
      by === undefined ? [{ name: undefined, players: kept }] : this.grouped(kept, by)
    ).map(({ name, players }) => ({
      name,
      players: last === undefined ? players : players.map((one) => this.lastOf(one, last)),
    }));
  }

  get questions(): Diagnostic[] {
    return [...this.asked.values()].map(([file, draft]) => toDiagnostic(draft, file, false));
  }

  /** A game with nothing there has none. */
  private valuesOf(column: string): (game: Played) => readonly string[] {
    const { details, timeline } = this.season;
    const key = nameKey(column);
    if (!OF_EVERY_GAME.includes(key) && !details?.columns.has(key)) {
      const headings = [...(details?.columns ?? [])].filter(
        ([own]) => !OF_EVERY_GAME.includes(own),
      );
      throw noMatch(`no game has a column "${column}"`, [
        ...headings.map(([, { heading }]) => heading),
        ...OF_EVERY_GAME,
      ]);
    }
    return (game) => {
      const cells = details?.valuesOf(game, key) ?? [];
      const { week, date } = game.card.night;
      const { day, month } = timeline.momentOf(game);
      if (key === 'date') return day ? [day] : cells;
      if (key !== 'week' && key !== 'month') return cells;
      const value = key === 'month' ? month : (week ?? (day && mondayOf(day)));
      if (value === undefined && date !== undefined && timeline.isInDoubt) this.askOfDates(game);
      return value === undefined ? cells : [String(value)];
    };
  }

  /** `keeps` is false where the games with these values are left out. */
  private testOf(
    column: string,
    typed: readonly string[],
    all: readonly Chosen[],
    keeps: boolean,
  ): (game: Played) => boolean {
    const valuesOf = this.valuesOf(column);
    const values = typed.map((value) =>
      nameKey(column) === 'date' ? this.dayWritten(value, all) : value,
    );
    const written = all.flatMap(({ games }) => games.map(valuesOf));
    const found = new Set(written.flatMap((own) => (own.length > 0 ? own : '')));
    const fitting = values
      .map(matcherOf)
      .map((matcher) => [...found].filter((one) => matcher.test(nameKey(one))));
    const missing = values.find((_, at) => fitting[at]?.length === 0);
    if (missing !== undefined && all.length > 0 && this.asked.size === 0) {
      const there = written.flatMap((own) => (nameKey(column) === 'file' ? own.slice(0, 1) : own));
      throw noMatch(
        `no game has "${missing}" under ${column}`,
        [...groupBy(there, nameKey).values()].map(([first]) => first).sort(),
      );
    }
    const wanted = new Set(fitting.flat());
    if (values.includes('*')) wanted.delete('');
    const blank = written.filter(({ length }) => length === 0).length;
    if (keeps && blank > 0 && !wanted.has('')) {
      this.notes.push(
        `${count(blank, 'game')} with nothing under ${column} ${blank > 1 ? 'are' : 'is'} not counted`,
      );
    }
    return (game) => {
      const own = valuesOf(game);
      return (own.length === 0 ? wanted.has('') : own.some((one) => wanted.has(one))) === keeps;
    };
  }

  /** A date may be given as any game has it written. */
  private dayWritten(date: string, all: readonly Chosen[]): string {
    const { details, timeline } = this.season;
    const game = all
      .flatMap(({ games }) => games)
      .find((one) => nameKey(details?.valuesOf(one, 'date')[0] ?? '') === nameKey(date));
    return (game === undefined ? undefined : timeline.momentOf(game).day) ?? date;
  }

  private grouped(players: readonly Chosen[], by: string): Group[] {
    if (nameKey(by) === 'title') {
      throw new NoMatch('a game may have several titles, so they cannot group games');
    }
    const valuesOf = this.valuesOf(by);
    const { timeline } = this.season;
    const valued = players.flatMap(({ bowler, games }) =>
      games.map((game) => ({ bowler, game, value: valuesOf(game)[0] ?? '' })),
    );
    const keyOf = ({ value, game }: (typeof valued)[number]): string =>
      value === ''
        ? '\uffff'
        : naturalKey(
            nameKey(by) === 'month' ? `${timeline.momentOf(game).order ?? ''} ${value}` : value,
          );
    return [...groupBy(valued, ({ value }) => nameKey(value)).values()]
      .sort(([a], [b]) => (keyOf(a) < keyOf(b) ? -1 : 1))
      .map((own) => ({
        name: own[0].value,
        players: [...groupBy(own, ({ bowler }) => bowler)].map(([bowler, some]) => ({
          bowler,
          games: some.map(({ game }) => game),
        })),
      }));
  }

  private lastOf({ bowler, games }: Chosen, last: number): Chosen {
    const inOrder = games.length > last ? this.season.timeline.inOrder(games) : games;
    const first = games[0] as Played;
    if (!inOrder && this.season.timeline.isInDoubt) this.askOfDates(first);
    else if (!inOrder) {
      this.ask(first, {
        ...ORDER_OF_FILES,
        message: `which are the last games of ${bowler.name}? No date or week puts them all in order`,
        hint: "Give each night its date, in a Date column or in its file's name.",
        proposes: 'they were bowled in the order that they are read',
      });
    }
    const kept = new Set(inOrder?.slice(-last));
    return { bowler, games: inOrder ? games.filter((game) => kept.has(game)) : games };
  }

  private askOfDates(game: Played): void {
    this.ask(game, whichComesFirst(labelOf(game.card.night)));
  }

  private ask(game: Played, question: Draft): void {
    if (!this.asked.has(question.code)) {
      this.asked.set(question.code, [game.card.night.part.file, question]);
    }
  }
}

function keeping(players: readonly Chosen[], test: (game: Played) => boolean): Chosen[] {
  return players
    .map(({ bowler, games }) => ({ bowler, games: games.filter(test) }))
    .filter(({ games }) => games.length > 0);
}

/** A night with no week's number is in the week that starts on this day. 1970 began on a Thursday. */
function mondayOf(day: string): string {
  return isoDateOf(dayOf(day) - ((dayOf(day) + 3) % 7));
}

/** The one player whom the name means: the whole of it or, failing that, a first or last name. */
export function playerNamedIn({ people }: Season, name: string): Bowler {
  const all = [...people.values()];
  const fitting = all.filter((one) => one.name.split(/[ ,]+/).map(nameKey).includes(nameKey(name)));
  const found =
    people.get(nameKey(name)) ??
    people.get(personKey(name)) ??
    (fitting.length === 1 ? fitting[0] : undefined);
  if (found) return found;
  const what = fitting.length > 1 ? `"${name}" is not one player` : `no player is named "${name}"`;
  throw noMatch(what, (fitting.length > 1 ? fitting : all).map((one) => one.name).sort());
}
