import { groupBy } from '../../common/groups.js';
import { count, listOf } from '../../common/words.js';
import { totalOf } from '../../score/game.js';
import { PERFECT_GAME, type Scoring } from '../../score/rules.js';
import type { League } from '../scoring/season.js';
import { atTyped, type Diagnose, type LeagueLine, type TypedCell } from '../typed/lines.js';
import { atGame } from '../typed/team-night.js';

// Figures that can be used, but are more likely a slip.

interface Games {
  readonly games: number;
  readonly pins: number;
}

/** An entering average is trusted as much as this many games. */
const ENTERING_GAMES = 6;

/** A high series may average a little under its bowler, whose best games may be from part of a night. */
const NEAR_AVERAGE = 10;

/** The fewer the games, the further two averages may be apart: 82 pins over 3 games each, and 43 over 30. */
function areFarApart(one: Games, other: Games): boolean {
  const gap = Math.abs(one.pins / one.games - other.pins / other.games);
  return gap > 25 + 70 * Math.sqrt(1 / one.games + 1 / other.games);
}

function inWords({ games, pins }: Games): string {
  return `${count(games, 'game')} average${games === 1 ? 's' : ''} ${Math.floor(pins / games)}`;
}

/**
 * Compares a bowler's entering average, carried games and games since, and asks about the odd one.
 * Returns the bowlers in doubt, each with the average of the games since.
 */
function askOfAverages({ roster, season, diagnose }: League): Map<unknown, number> {
  const inDoubt = new Map<unknown, number>();
  for (const bowler of roster.all) {
    const { name, entering = NaN, carried, row } = bowler;
    if (!row || !carried) continue;
    const all = season.averages.recordOf(bowler);
    const since = { games: all.games - carried.games, pins: all.pins - carried.pins };
    const before = { games: ENTERING_GAMES, pins: entering * ENTERING_GAMES };
    const ask = (cell: TypedCell | undefined, message: string): void => {
      inDoubt.set(bowler, Math.floor(since.pins / since.games));
      diagnose(atTyped(row, cell), {
        code: 'unlikely-average',
        proposes: 'it is right',
        about: `${name} ${cell?.text ?? ''}`,
        message,
        hint: 'Check it.',
      });
    };
    const isFarFromSince = areFarApart(carried, since);
    const isEnteringOdd = areFarApart(before, since) && !isFarFromSince;
    if (isFarFromSince || (areFarApart(carried, before) && !isEnteringOdd)) {
      const other = isFarFromSince
        ? `since then ${inWords(since)}`
        : `the entering average is ${entering}`;
      ask(
        carried.games % season.games === 0 ? row.figures.pins : row.figures.games,
        `${name} carries in ${carried.pins} pins, so ${inWords(carried)}, but ${other}`,
      );
    } else if (areFarApart(before, all)) {
      ask(row.figures.entering, `${name}'s entering average is ${entering}, but ${inWords(all)}`);
    }
    const least = carried.pins / carried.games - NEAR_AVERAGE;
    for (const high of ['highGame', 'highSeries'] as const) {
      const pins = carried[high] ?? NaN;
      const games = high === 'highGame' ? 1 : season.games;
      if (pins > games * PERFECT_GAME || pins < games * least) {
        ask(row.figures[high], `${name}'s high is carried in as ${pins}, and ${inWords(carried)}`);
      }
    }
  }
  return inDoubt;
}

/**
 * A better bowler's games vary more, so a game is compared with the average by their square roots.
 * With an average of 180, a game of 90 or less is asked about. With 70, it takes 19 or 158.
 */
const [FAR_BELOW, FAR_ABOVE] = [3.9, 4.2];

/** Asks about the averages, and then about each total that is far from its bowler's. A 0 has been asked about already. */
export function askOfScores(league: League): void {
  const inDoubt = askOfAverages(league);
  for (const place of league.season.played.flatMap(({ night }) => night.flat())) {
    const { bowler, line, scratch } = place;
    const average = inDoubt.get(bowler) ?? place.average;
    const gap = Math.sqrt(scratch) - Math.sqrt(average);
    if (line?.game?.result.kind !== 'total-only' || scratch === 0) continue;
    if (gap > -FAR_BELOW && gap < FAR_ABOVE) continue;
    league.diagnose(atGame(line), {
      code: 'unlikely-score',
      proposes: 'the score is right',
      about: [line.name, line.week ?? line.date, line.game.number, scratch].join(),
      message: `did ${line.name}, who averages ${average}, bowl ${scratch}?`,
      hint:
        gap > 0 ? 'Correct it.' : `Correct it or, for a bowler who was hurt, write i${scratch}.`,
    });
  }
}

/** With fewer games, or games all alike, a night equals another by chance. */
const TELLING_GAMES = 3;

/** Asks about games that were pasted from an earlier week or from the row above. On a night of under three games, whole teams are compared. */
export function askOfRepeats({ season, diagnose }: League): void {
  const earlier = new Map<string, { name: string; week: number; line: LeagueLine }[]>();
  for (const { week, pairs } of season.weeks) {
    for (const { team, lineUps, spots } of pairs.flat()) {
      const byName = groupBy(
        spots.filter(({ result }) => result.kind !== 'not-bowled'),
        ({ bowler }) => (lineUps.length < TELLING_GAMES ? team : (bowler?.name ?? team)),
      );
      for (const [name, own] of byName) {
        const totals = own.map(({ result }) => totalOf(result));
        if (totals.length < TELLING_GAMES || totals.every((total) => total === totals[0])) continue;
        const { line } = own[0];
        const key = totals.join();
        const alike = earlier.get(key) ?? [];
        earlier.set(key, [...alike, { name, week, line }]);
        const first = alike.find((one) =>
          one.week === week
            ? Math.abs(one.line.place().line - line.place().line) === 1
            : one.name === name,
        );
        if (!first) continue;
        const at = { ...atGame(line), isChecked: own.some((spot) => spot.line.isChecked) };
        diagnose(at, {
          code: 'repeated-games',
          message: `did ${name} bowl ${listOf(totals.map(String))} in week ${week}, as ${first.week === week ? `${first.name} did` : `in week ${first.week}`}?`,
          hint: 'If the row was pasted, type over its scores.',
          proposes: 'they were bowled again',
          cause: `${week} ${first.week}`,
        });
      }
    }
  }
}

/** The scoring that was set, or else that of the first game. Games whose files name another are warned of. */
export function scoringOfLeague(
  lines: readonly LeagueLine[],
  set: Scoring | undefined,
  diagnose: Diagnose,
): Scoring | undefined {
  const byScoring = groupBy(lines, ({ game }) =>
    game && 'player' in game.result ? game.result.player.getScoring() : undefined,
  );
  const own = set ?? [...byScoring.keys()].find(Boolean);
  for (const [scoring, [first]] of byScoring) {
    if (!scoring || !own || scoring === own) continue;
    diagnose(first, {
      code: 'mixed-scoring',
      message: `this file's games are ${scoring.name}, and the league's are ${own.name}`,
      hint: 'Each was scored as its file says. Correct the file, or "scoring" in the rules.',
    });
  }
  return own;
}
