import { byFrequency, groupBy } from '../common/groups.js';
import { isWithinTypos, nameKey, personKey, withoutRole } from '../common/names.js';
import { similarNames } from '../common/similar-names.js';
import { clip } from '../common/words.js';
import type { Declared } from '../parse/settle/declared.js';
import { PERFECT_GAME } from '../score/rules.js';
import { isAmong } from '../parse/settle/declared.js';
import type { Diagnose, LeagueLine, Located, RosterRow } from './input/lines.js';
import { parseAverage, warnOfColumns, warnOfTeamsOfOne } from './roster-rows.js';

export interface Bowler {
  readonly name: string;
  /** Undefined for a substitute, and for everyone in a league with no roster. */
  readonly team: string | undefined;
  readonly entering: number | undefined;
  /** Their row of the roster. */
  readonly row?: RosterRow;
}

/** A league has few teams, so even short names are alike. */
const SHORTEST_TEAM = 2;
const SUBSTITUTE = /^(subs?|substitutes?|none|-)?$/i;

function hintFor(
  key: string,
  known: Iterable<readonly [key: string, name: string]>,
  otherwise: string,
): string {
  const all = [...known];
  const near =
    [1, 2, 3].flatMap((typos) =>
      all.filter(([other]) => typos * 3 <= key.length && isWithinTypos(other, key, typos)),
    )[0] ?? all.find(([other]) => other.includes(key) || key.includes(other));
  return near
    ? `Did you mean "${near[1]}"? If not, ${otherwise}.`
    : `Correct the name, or ${otherwise}.`;
}

/** Who is in the league. Without rows, it is whoever the scores name. */
export class Roster {
  readonly isGiven: boolean;
  private readonly bowlers: Map<string, Bowler[]> = new Map();
  private readonly teamNames: Map<string, string> = new Map();
  private readonly hasTeams: boolean;
  /** The names that the scores brought in, with where each was first met. */
  private readonly met: Record<'bowlers' | 'teams', (Located & { key: string; name: string })[]> = {
    bowlers: [],
    teams: [],
  };
  private readonly rostered: Roster['met']['teams'] = [];
  private readonly unknown: Set<string> = new Set();
  /** In the roster's order. */
  readonly all: Bowler[] = [];

  constructor(
    rows: readonly RosterRow[],
    private readonly diagnose: Diagnose,
  ) {
    for (const row of rows) this.add(row);
    warnOfTeamsOfOne(rows, diagnose);
    this.isGiven = rows.length > 0;
    this.hasTeams = this.teamNames.size > 0;
  }

  get teams(): string[] {
    return [...this.teamNames.values()];
  }

  /** The team's name as first written. */
  team(typed: string, at: Located): string | undefined {
    const key = nameKey(typed);
    if (!this.teamNames.has(key) && !this.hasTeams) {
      this.teamNames.set(key, typed);
      this.met.teams.push({ ...at, key, name: typed });
    }
    const team = this.teamNames.get(key);
    if (team === undefined && this.isNews(`team ${key}`)) {
      const hint = hintFor(
        key,
        this.teamNames,
        'add its bowlers to the roster, or a row named Vacant for a dummy team',
      );
      this.diagnose(at, {
        code: 'unknown-name',
        message: `the team "${clip(typed)}" is not on the roster`,
        hint,
      });
    }
    return team;
  }

  /** The team of the one bowler with this name. */
  teamOf(name: string): string | undefined {
    const namesakes = this.bowlers.get(personKey(name));
    return namesakes?.length === 1 ? namesakes[0]?.team : undefined;
  }

  /** The bowler whom the name means when it bowls for the team. */
  bowler(name: string, team: string | undefined, at: Located): Bowler | undefined {
    const key = personKey(name);
    const namesakes = this.bowlers.get(key) ?? (this.isGiven ? [] : this.welcome(name, at));
    const found =
      namesakes.length === 1
        ? namesakes[0]
        : (namesakes.find((one) => one.team === team) ??
          namesakes.find((one) => one.team === undefined));
    if (found || !this.isNews(`${key} ${namesakes.length > 0 ? (team ?? '') : ''}`)) return found;
    if (namesakes.length === 0) {
      const known = this.all.map((one) => [personKey(one.name), one.name] as const);
      const hint = hintFor(
        key,
        known,
        'add the bowler to the roster, with no team for a substitute',
      );
      this.diagnose(at, { code: 'unknown-name', message: `"${name}" is not on the roster`, hint });
    } else if (team !== undefined) {
      const message = `the roster has ${namesakes.length} bowlers named "${name}", and none is on ${team}`;
      this.diagnose(at, {
        code: 'unknown-name',
        message,
        hint: 'Give them names that differ, here and on the roster.',
      });
    }
    return found;
  }

  /**
   * Asks about likely typos. Without a roster, a typo creates a new bowler or team; in the roster, a
   * mistyped team shows up as an unusually small one.
   */
  askOfSimilarNames(lines: readonly LeagueLine[], { players }: Declared): void {
    const sizes = groupBy(this.all, ({ team }) => team);
    const sizeOf = ({ name }: { name: string }): number => sizes.get(name)?.length ?? 0;
    const [usual = 0] = byFrequency(this.rostered.map(sizeOf).sort((a, b) => b - a));
    // "Owls A" and "Owls B" are two teams.
    const teams = this.rostered.filter(({ name }) => !/(^|\s)\S$/.test(name));
    const small = teams.filter((team) => sizeOf(team) * 2 <= usual + 1);
    const others = teams.filter((team) => !small.includes(team));
    const weeksOf = (key: string): Set<unknown> =>
      new Set(
        lines.filter(({ name }) => personKey(name) === key).map(({ week, date }) => week ?? date),
      );
    const isDeclared = (...both: { name: string }[]): boolean =>
      both.some(({ name }) => isAmong(players, name));
    const meet = (one: { key: string }, other: { key: string }): boolean => {
      const weeks = weeksOf(other.key);
      return [...weeksOf(one.key)].some((week) => weeks.has(week));
    };
    const found = [
      ...similarNames(this.met.bowlers, (one, other) => isDeclared(one, other) || meet(one, other)),
      // A team's name that is mistyped on one row is there in the same week as the right one.
      ...[this.met.teams, [...others, ...small]].flatMap((teams) =>
        similarNames(teams, isDeclared, SHORTEST_TEAM),
      ),
    ];
    for (const [at, question] of found) if (!others.includes(at)) this.diagnose(at, question);
  }

  /** An unknown name is reported where it is first met. */
  isNews(key: string): boolean {
    return this.unknown.size < this.unknown.add(key).size;
  }

  private welcome(name: string, { source, place }: Located): Bowler[] {
    const bowler = { name: withoutRole(name), team: undefined, entering: undefined };
    this.met.bowlers.push({ source, place, key: personKey(name), name: bowler.name });
    return this.enrol(bowler);
  }

  private enrol(bowler: Bowler): Bowler[] {
    const namesakes = [...(this.bowlers.get(personKey(bowler.name)) ?? []), bowler];
    this.bowlers.set(personKey(bowler.name), namesakes);
    this.all.push(bowler);
    return namesakes;
  }

  private add(row: RosterRow): void {
    const typedTeam = SUBSTITUTE.test(row.team) ? undefined : row.team;
    const team = typedTeam && (this.teamNames.get(nameKey(typedTeam)) ?? typedTeam);
    if (team && !this.teamNames.has(nameKey(team))) {
      this.teamNames.set(nameKey(team), team);
      this.rostered.push({ source: row.source, place: row.place, key: nameKey(team), name: team });
    }
    warnOfColumns(row, this.diagnose);
    if (/^(vacan(t|cy)(?![a-z])|$)/i.test(row.name)) return;
    // An entering average of 0 is how some lists say "none".
    const entering = parseAverage(row.entering) || undefined;
    if (entering === undefined && !/^(0|-|new|none|n\/?a)?$/i.test(row.entering)) {
      const hint = `An average is a number up to ${PERFECT_GAME}. Leave it empty for a bowler who has none.`;
      this.diagnose(row, {
        code: 'bad-roster',
        message: `${row.name}'s entering average is "${clip(row.entering)}"`,
        hint,
      });
    }
    if (this.bowlers.get(personKey(row.name))?.some((one) => one.team === team)) {
      const hint = 'Remove one row or, if they are two people, give them names that differ.';
      this.diagnose(row, {
        code: 'bad-roster',
        message: `${row.name} is on the roster twice, ${team ? `for ${team}` : 'as a substitute'}`,
        hint,
      });
    } else this.enrol({ name: withoutRole(row.name), team, entering, row });
  }
}
