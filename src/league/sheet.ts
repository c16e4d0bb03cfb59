import type { ScoringName } from '../score/rules.js';

// All that a league's sheet shows. It is what the library returns, and JSON has it in snake case.

export interface TeamStanding {
  readonly rank: number;
  readonly team: string;
  readonly won: number;
  readonly lost: number;
  readonly unearned: number;
  readonly winPercent: number | undefined;
  readonly scratchPins: number;
  /** With handicap. */
  readonly totalPins: number;
  readonly highGame: number | undefined;
  readonly highSeries: number | undefined;
}

/** One team's night. */
export interface MatchResult {
  readonly week: number;
  readonly date: string | undefined;
  readonly lane: string | undefined;
  readonly team: string;
  /** Undefined for a bye. */
  readonly opponent: string | undefined;
  /** With handicap. Empty where points were set by hand for a night that was not bowled. */
  readonly games: readonly number[];
  readonly total: number;
  readonly scratchGames: readonly number[];
  readonly points: number;
  readonly lost: number;
  readonly unearned: number;
  readonly isForfeit: boolean;
  /** The games, from 1, that it forfeited by themselves, with too few present. */
  readonly forfeitedGames: readonly number[];
  /** Whether the points were set by hand. */
  readonly isOverridden: boolean;
  /** How many of the games, at their end, were Baker games. */
  readonly bakerGames: number;
  /** Whether it was bowled after a later week, or before an earlier one. */
  readonly isOutOfTurn: boolean;
  /** Whether a typed figure was used in place of the rules' own. */
  readonly hasTypedFigures: boolean;
}

/** A match that is still to be bowled. */
export interface Fixture {
  readonly week: number;
  readonly date: string | undefined;
  readonly lanes: string | undefined;
  readonly team: string;
  readonly opponent: string | undefined;
}

export interface Leader {
  readonly name: string;
  readonly figure: number;
}

/** The best three of one kind, and any who tie with the third. */
export interface Highs {
  readonly of: 'team' | 'bowler';
  readonly kind: 'game' | 'series';
  readonly hasHandicap: boolean;
  readonly week: readonly Leader[];
  readonly season: readonly Leader[];
  /** The first week that `season` covers, where earlier weeks were carried in without these highs. */
  readonly sinceWeek: number | undefined;
}

export interface LeaguePlayer {
  readonly player: string;
  /** Undefined for a substitute. */
  readonly team: string | undefined;
  readonly entering: number | undefined;
  readonly games: number;
  readonly pins: number;
  readonly average: number | undefined;
  /** Next week's. */
  readonly handicap: number | undefined;
  /** Whether that handicap comes from the entering average. */
  readonly isOnEntering: boolean;
  readonly highGame: number | undefined;
  readonly highSeries: number | undefined;
  /** For each game of the week: `"182"`, `"a140"`, `"i173"` or `""`. */
  readonly weekScores: readonly string[];
  /** Undefined in a league with no bowler points. */
  readonly points: number | undefined;
  readonly group: string | undefined;
}

export interface GroupLists extends Pick<LeagueSheet, 'highs' | 'highAverages' | 'mostImproved'> {
  readonly group: string;
}

export interface LeagueSheet {
  readonly name: string;
  /** The week that it is as of. Undefined before any has been bowled. */
  readonly week: number | undefined;
  readonly date: string | undefined;
  readonly handicap:
    | { readonly percent: number; readonly basis: number; readonly limit: number | undefined }
    | undefined;
  /** The part of the season that is being bowled comes first. */
  readonly standings: readonly {
    readonly part: 'season' | 'first half' | 'second half';
    readonly firstWeek: number;
    readonly teams: readonly TeamStanding[];
    /** Whether all its weeks have been bowled. Teams that are level in points for first then share rank 1, and need a play-off. */
    readonly isOver: boolean;
  }[];
  /** Of every week so far, with each team next to its opponent. */
  readonly matches: readonly MatchResult[];
  /** Next week's, after any that were put off. */
  readonly fixtures: readonly Fixture[];
  readonly highs: readonly Highs[];
  /** The games needed for the next two lists. */
  readonly minimumGames: number;
  readonly highAverages: readonly Leader[];
  /** Pins gained on the entering average or, with none, on that of the first 21 games. */
  readonly mostImproved: readonly Leader[];
  readonly players: readonly LeaguePlayer[];
  /** In place of `handicap`, where it is a share of the difference between two line-ups. */
  readonly teamHandicap:
    { readonly percent: number; readonly limit: number | undefined } | undefined;
  /** A sentence for each match that has scores, and waits for more. */
  readonly waits: readonly string[];
  readonly scoring: ScoringName;
  /** The bowlers' lists again, for each group of the roster. */
  readonly groups: readonly GroupLists[];
  /** The length of the season, where the rules give it. */
  readonly weeks: number | undefined;
  /** Those of earlier weeks' matches that have been bowled since the last sheet. */
  readonly madeUp: readonly MatchResult[];
}
