import { type Diagnostic, toDiagnostic } from '../diagnostics/diagnostic.js';
import type { Game } from '../scoring/game.js';
import { Player } from '../scoring/player.js';
import { isWithinTypos, nameKey } from '../text/names.js';
import { BallCounts } from './counts.js';
import { type HandicapRule, type Standing, standingOf } from './standing.js';

const SERIES_LENGTH = 3;
/** Comparing every pair of names stops being quick beyond this. */
const MAX_NAMES_TO_COMPARE = 1000;

/** A finished game, for a chart. */
export interface Score {
  readonly total: number;
  /** Its date, or its file where it has none. */
  readonly occasion: string;
}

interface Bowler {
  /** As first written. */
  readonly name: string;
  readonly firstSource: string;
  games: number;
  pins: number;
  highGame: number;
  highSeries: number | undefined;
  /** The series under way on each date, or in each file without one. */
  readonly openSeries: Map<string, { games: number; pins: number }>;
  readonly counts: BallCounts;
  readonly scores: Score[];
}

/** Above 0 when b's exact average is the higher. Cross-multiplying loses no fraction. */
function compareAverages(a: Bowler, b: Bowler): number {
  return b.pins * a.games - a.pins * b.games;
}

/** Adds games up, one at a time, into standings. */
export class Season {
  unfinishedGames: number = 0;
  private readonly bowlers: Map<string, Bowler> = new Map();

  /** Only with `keepsScores` does memory grow with the number of games. */
  constructor(private readonly keepsScores: boolean = false) {}

  add({ players, source, date }: Game): void {
    const occasion = date ?? source;
    for (const entry of players) {
      const total = entry.getTotal();
      if (total === undefined) {
        this.unfinishedGames++;
        continue;
      }
      const bowler = this.bowlerNamed(entry.getName(), source);
      bowler.games++;
      bowler.pins += total;
      bowler.highGame = Math.max(bowler.highGame, total);
      addToSeries(bowler, occasion, total);
      if (entry instanceof Player) bowler.counts.addGame(entry.getFrames());
      if (this.keepsScores) bowler.scores.push({ total, occasion });
    }
  }

  standings(handicap?: HandicapRule): Standing[] {
    const ranked = [...this.bowlers].sort(
      ([aKey, a], [bKey, b]) => compareAverages(a, b) || (aKey < bKey ? -1 : 1),
    );
    let rank = 0;
    return ranked.map(([, bowler], index) => {
      const above = ranked[index - 1]?.[1];
      if (!above || compareAverages(above, bowler) !== 0) rank = index + 1;
      return standingOf(bowler, rank, handicap);
    });
  }

  scoresOf(name: string): readonly Score[] {
    return this.bowlers.get(nameKey(name))?.scores ?? [];
  }

  /** A warning for each name that is one typo from an earlier one. "Team 1" and "Team 2" are not. */
  similarNames(strict: boolean): Diagnostic[] {
    if (this.bowlers.size > MAX_NAMES_TO_COMPARE) return [];
    const names = [...this.bowlers].map(([key, bowler]) => ({
      key,
      letters: key.replace(/\d/g, ''),
      unaccented: key.normalize('NFD').replace(/\p{M}/gu, ''),
      bowler,
    }));
    return names.flatMap(({ key, letters, unaccented, bowler }, index) => {
      const twin = names.find(
        (other, at) =>
          at < index &&
          other.letters !== letters &&
          (other.unaccented === unaccented || isWithinTypos(other.key, key, 1)),
      )?.bowler;
      if (!twin) return [];
      const message = `"${bowler.name}" is very like "${twin.name}" in ${twin.firstSource}`;
      const hint = 'They were counted as two players; if they are one, correct the name.';
      return [toDiagnostic({ code: 'similar-names', message, hint }, bowler.firstSource, strict)];
    });
  }

  private bowlerNamed(name: string, firstSource: string): Bowler {
    const key = nameKey(name);
    let bowler = this.bowlers.get(key);
    if (!bowler) {
      bowler = {
        name,
        firstSource,
        games: 0,
        pins: 0,
        highGame: 0,
        highSeries: undefined,
        openSeries: new Map(),
        counts: new BallCounts(),
        scores: [],
      };
      this.bowlers.set(key, bowler);
    }
    return bowler;
  }
}

function addToSeries(bowler: Bowler, occasion: string, total: number): void {
  const open = bowler.openSeries.get(occasion);
  const series = { games: (open?.games ?? 0) + 1, pins: (open?.pins ?? 0) + total };
  if (series.games < SERIES_LENGTH) {
    bowler.openSeries.set(occasion, series);
    return;
  }
  bowler.highSeries = Math.max(bowler.highSeries ?? 0, series.pins);
  bowler.openSeries.delete(occasion);
}

export interface StandingsOptions {
  readonly handicap?: HandicapRule;
}

/** Each player's figures over the finished games, best average first. */
export function standings(games: Iterable<Game>, options: StandingsOptions = {}): Standing[] {
  const { handicap } = options;
  if (
    handicap &&
    ![handicap.percent, handicap.basis].every((value) => Number.isInteger(value) && value >= 0)
  ) {
    throw new RangeError('A handicap takes whole numbers, such as { percent: 90, basis: 230 }.');
  }
  const season = new Season();
  for (const game of games) season.add(game);
  return season.standings(handicap);
}
