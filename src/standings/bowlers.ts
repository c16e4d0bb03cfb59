import { groupBy } from '../common/groups.js';
import { nameKey, personKey, withoutRole } from '../common/names.js';
import { type Declared, spellingOf } from '../parse/settle/declared.js';
import type { Entry } from '../score/game.js';
import { BallCounts } from './counts.js';
import type { Nights } from './occasions.js';
import type { Scores } from './scores.js';

/** The games under one name, for one team or for none. */
export interface Bowler {
  readonly key: string;
  /** As first written, and where. */
  readonly name: string;
  readonly source: string;
  /** With any remark, such as "(sub)". */
  readonly written: string;
  readonly team: string | undefined;
  readonly counts: BallCounts;
  scores: number[];
}

/** Who is who. Games are kept by name and team until all are in, when it shows which names are one person's. */
export class Bowlers {
  private readonly ids: Map<string, number> = new Map();
  private readonly bySpelling: Map<string, Bowler> = new Map();
  private readonly byKey: Map<string, Bowler> = new Map();

  constructor(
    private readonly scores: Scores,
    private readonly nights: Nights,
    private readonly declared: Declared,
  ) {}

  of({ name: written, team }: Entry, source: string): Bowler {
    const spelling = team === undefined ? written : `${written}\0${team}`;
    let bowler = this.bySpelling.get(spelling);
    if (bowler) return bowler;
    const spelt = spellingOf(written, this.declared);
    const name = withoutRole(spelt);
    const remark = name === spelt ? '' : nameKey(spelt);
    const key = `${personKey(name)}\0${nameKey(team ?? '')}\0${remark}`;
    bowler = this.byKey.get(key) ?? {
      key: personKey(name),
      name,
      written: spelt,
      source,
      team,
      counts: new BallCounts(),
      scores: [],
    };
    this.byKey.set(key, bowler);
    this.bySpelling.set(spelling, bowler);
    return bowler;
  }

  /** The same for one name on any team. */
  idOf({ key }: Bowler): number {
    if (!this.ids.has(key)) this.ids.set(key, this.ids.size);
    return this.ids.get(key) ?? 0;
  }

  /** By key. One name on two teams on one occasion is two people, each shown with the team. */
  people(): Map<string, Bowler> {
    const byName = (all: Iterable<Bowler>): Bowler[][] => [
      ...groupBy(all, ({ key }) => key).values(),
    ];
    const apart = byName(this.byKey.values()).flatMap((own) =>
      own.map((one) => this.apartFrom(one, own)),
    );
    const named = byName(apart).flatMap((own) => {
      const onTeams = own.filter(({ team }) => team !== undefined);
      const areTwo = onTeams.some((one, at) =>
        onTeams
          .slice(at + 1)
          .some(
            (other) =>
              nameKey(one.team ?? '') !== nameKey(other.team ?? '') && this.bowlApart(one, other),
          ),
      );
      return own.map((one) => {
        if (!areTwo || one.team === undefined) return one;
        const name = spellingOf(`${one.name} (${one.team})`, this.declared);
        return { ...one, name, key: personKey(name) };
      });
    });
    const people = new Map<string, Bowler>();
    for (const [key, [first, ...others]] of groupBy(named, (one) => one.key)) {
      for (const other of others) first.counts.add(other.counts);
      // Scores rise in the order that they were read.
      if (others.length > 0) {
        first.scores = [first, ...others].flatMap(({ scores }) => scores).sort((a, b) => a - b);
      }
      people.set(key, first);
    }
    return people;
  }

  /** "Bo (sub)" is Bo, unless the two are on one card. */
  private apartFrom(one: Bowler, namesakes: readonly Bowler[]): Bowler {
    if (one.written === one.name || namesakes.length < 2) return one;
    const cards = new Set(one.scores.map((score) => this.scores.cardOf(score)));
    const isAnother = namesakes.some(
      (other) =>
        nameKey(other.written) !== nameKey(one.written) &&
        other.scores.some((score) => cards.has(this.scores.cardOf(score))),
    );
    return isAnother ? { ...one, name: one.written, key: nameKey(one.written) } : one;
  }

  bowlTogether(one: Bowler, other: Bowler): boolean {
    const own = new Set(one.scores.map(this.occasionOf));
    return other.scores.some((score) => own.has(this.occasionOf(score)));
  }

  /** Whether namesakes have games of their own on one occasion. Equal ones in two files are one bowler's, whose team was corrected. */
  private bowlApart(one: Bowler, other: Bowler): boolean {
    const { scores } = this;
    const own = groupBy(one.scores, this.occasionOf);
    const totalsOf = (games: readonly number[]): string =>
      games.map((score) => scores.totalOf(score)).join();
    return [...groupBy(other.scores, this.occasionOf)].some(([occasion, theirs]) => {
      const ours = own.get(occasion);
      if (!ours) return false;
      const [night, theirNight] = [scores.nightOf(ours[0]), scores.nightOf(theirs[0])];
      const isTelling = ours.length > 1 || night.digest === theirNight.digest;
      return (
        night.source === theirNight.source || !isTelling || totalsOf(ours) !== totalsOf(theirs)
      );
    });
  }

  /** With no date or week, an occasion is one card. */
  private readonly occasionOf = (score: number): string | number =>
    this.scores.hasOccasion(score)
      ? this.nights.seriesKey(this.scores.nightOf(score))
      : this.scores.cardOf(score);
}
