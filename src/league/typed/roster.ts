import { isWithinTypos, nameKey, personKey, withoutRole } from '../../common/names.js';
import { clip } from '../../common/words.js';
import { PERFECT_GAME } from '../../score/rules.js';
import { atCell, atTyped, type Diagnose, type Located, type RosterRow } from './lines.js';
import {
  askOfColumns,
  askOfTeamsOfOne,
  type CarriedGames,
  carriedGamesOf,
  parseAverage,
} from './roster-rows.js';
import type { Rules } from './settings.js';

export interface Bowler {
  readonly name: string;
  /** Undefined for a substitute, and for everyone in a league with no roster. */
  readonly team: string | undefined;
  readonly entering: number | undefined;
  readonly group?: string | undefined;
  readonly carried?: CarriedGames;
  /** Their row of the roster. */
  readonly row?: RosterRow;
}

/** What a league's scores are read with, and where their faults are reported. */
export interface Setup {
  readonly rules: Rules;
  readonly roster: Roster;
  readonly diagnose: Diagnose;
}

const SUBSTITUTE = /^(subs?|substitutes?|none|-)?$/i;

/** With more unknown names than this, the roster is the wrong one, and to search it for each takes too long. */
const MOST_SUGGESTIONS = 50;

function nearest(typed: string, names: readonly string[]): string | undefined {
  const key = personKey(typed);
  const within = (typos: number): string | undefined =>
    names.find((name) => typos * 3 <= key.length && isWithinTypos(personKey(name), key, typos));
  const isPart = (name: string): boolean =>
    personKey(name).includes(key) || key.includes(personKey(name));
  return within(1) ?? within(2) ?? names.find(isPart);
}

/** Who is in the league. Without rows, it is whoever the scores name. */
export class Roster {
  readonly isGiven: boolean;
  private readonly bowlers: Map<string, Bowler[]> = new Map();
  private readonly teamNames: Map<string, string> = new Map();
  private readonly groupNames: Map<string, string | undefined> = new Map();
  private readonly hasTeams: boolean;
  private readonly suggestions: Map<string, string | undefined> = new Map();
  /** The names that the scores brought in, with where each was first met. */
  readonly met: Record<'bowlers' | 'teams', (Located & { key: string; name: string })[]> = {
    bowlers: [],
    teams: [],
  };
  readonly rostered: Roster['met']['teams'] = [];
  /** In the roster's order. */
  readonly all: Bowler[] = [];

  constructor(
    rows: readonly RosterRow[],
    private readonly diagnose: Diagnose,
  ) {
    for (const row of rows) this.add(row);
    askOfTeamsOfOne(rows, diagnose);
    askOfColumns(rows, diagnose);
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
    if (team === undefined) {
      const remedy = 'add its bowlers to the roster, or a row named Vacant for a dummy team';
      this.diagnose(at, {
        code: 'unknown-name',
        message: `the team "${clip(typed)}" is not on the roster`,
        hint: this.hintFor(typed, () => this.teams, remedy),
        cause: `team ${key}`,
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
    if (found) return found;
    if (namesakes.length === 0) {
      const remedy = 'add the bowler to the roster, with no team for a substitute';
      this.diagnose(at, {
        code: 'unknown-name',
        message: `"${name}" is not on the roster`,
        hint: this.hintFor(name, () => this.all.map((one) => one.name), remedy),
        cause: key,
      });
    } else if (team !== undefined) {
      const message = `the roster has ${namesakes.length} bowlers named "${name}", and none is on ${team}`;
      this.diagnose(at, {
        code: 'unknown-name',
        message,
        hint: 'Give them names that differ, here and on the roster.',
        cause: `${key} ${team}`,
      });
    }
    return found;
  }

  private hintFor(typed: string, known: () => string[], remedy: string): string {
    const { suggestions } = this;
    if (!suggestions.has(typed) && suggestions.size < MOST_SUGGESTIONS) {
      suggestions.set(typed, nearest(typed, known()));
    }
    const near = suggestions.get(typed);
    return near ? `Did you mean "${near}"? If not, ${remedy}.` : `Correct the name, or ${remedy}.`;
  }

  private welcome(name: string, at: Located): Bowler[] {
    const bowler = { name: withoutRole(name), team: undefined, entering: undefined };
    this.met.bowlers.push({ ...at, key: personKey(name), name: bowler.name });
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
      this.rostered.push({ ...atCell(row, 'team'), key: nameKey(team), name: team });
    }
    if (/^(vacan(t|cy)(?![a-z])|$)/i.test(row.name)) return;
    // An entering average of 0 is how some lists say "none".
    const text = row.figures.entering?.text ?? '';
    const entering = parseAverage(text) || undefined;
    if (entering === undefined && !/^(0|-|new|none|n\/?a)?$/i.test(text)) {
      this.diagnose(atTyped(row, row.figures.entering), {
        code: 'bad-roster',
        message: `${row.name}'s entering average is "${clip(text)}"`,
        hint: `An average is a number up to ${PERFECT_GAME}. Leave it empty for a bowler who has none.`,
      });
    }
    if (this.bowlers.get(personKey(row.name))?.some((one) => one.team === team)) {
      const hint = 'Remove one row or, if they are two people, give them names that differ.';
      this.diagnose(row, {
        code: 'bad-roster',
        message: `${row.name} is on the roster twice, ${team ? `for ${team}` : 'as a substitute'}`,
        hint,
      });
    } else {
      const group = this.groupNames.get(nameKey(row.group)) ?? (row.group || undefined);
      this.groupNames.set(nameKey(row.group), group);
      this.enrol({
        name: withoutRole(row.name),
        team,
        entering,
        group,
        carried: carriedGamesOf(row, this.diagnose),
        row,
      });
    }
  }
}
