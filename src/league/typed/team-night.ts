import { byFrequency, groupBy } from '../../common/groups.js';
import { personKey } from '../../common/names.js';
import { clip } from '../../common/words.js';
import { absenceInName } from '../../parse/notation/absences.js';
import type { Role } from '../../parse/notation/headings.js';
import { parseTotal } from '../../parse/notation/numbers.js';
import { type Result, totalOf } from '../../score/game.js';
import { PERFECT_GAME } from '../../score/rules.js';
import { atCell, atRows, type Diagnose, type LeagueLine, type Located } from './lines.js';
import type { Bowler, Setup } from './roster.js';
import { hasStatus } from './statuses.js';
import { BYE } from './whose-team.js';

/** One place in one game's line-up, as it was written. */
export interface Spot {
  readonly line: LeagueLine;
  readonly result: Result;
  /** Undefined for a vacancy, and for a row named only "Blind". */
  readonly bowler: Bowler | undefined;
}

/** One team's night. */
export interface Side {
  readonly team: string;
  readonly lines: readonly [LeagueLine, ...LeagueLine[]];
  /** By game, from 0. */
  readonly lineUps: readonly (readonly Spot[] | undefined)[];
  /** Those of every game. */
  readonly spots: readonly Spot[];
  readonly bakerGames: readonly number[];
  /** The day that most of it bowled, or that it is booked for. */
  readonly date: string | undefined;
  readonly isForfeit: boolean;
  /** Whether it forfeits only for having too few present. */
  readonly lacksBowlers: boolean;
  readonly isPostponed: boolean;
  /** Whether its points were set by hand. */
  readonly isOverridden: boolean;
  /** The same, for a night that it did not bowl. */
  readonly isAwarded: boolean;
  /** Whether all its bowlers are named Vacant. */
  readonly isDummy: boolean;
  /** The opponent that it names. */
  readonly awaits: string | undefined;
  /** False while it is only booked. */
  readonly hasResult: boolean;
}

export function atGame(line: LeagueLine): Located {
  return atCell(line, 'game', line.game?.number ?? 1);
}

export function atSides(sides: readonly Side[], role: Role): Located {
  return atRows(sides.flatMap(({ lines }) => lines) as [LeagueLine], role);
}

function absenceOf({ game }: LeagueLine): string | undefined {
  return game?.result.kind === 'not-bowled' ? game.result.absence : undefined;
}

/** Whether the line shows that the team has bowled. A Vacant row does not: it is typed in advance. */
export function isScore(line: LeagueLine): boolean {
  return line.game !== undefined && absenceOf(line) !== 'vacant';
}

/**
 * A match that is made up or bowled early may be typed as new rows, with the empty ones that booked it
 * left in place. The empty rows are dropped once as many bowlers have scores on another date, unless
 * only the empty rows give the lane or the opponent.
 */
export function withoutOldBooking(lines: Side['lines']): Side['lines'] {
  if (lines.every(({ date }) => date === lines[0].date)) return lines;
  const dates = [...groupBy(lines, ({ date }) => date).values()];
  const namesIn = (own: Side['lines']): number => new Set(own.map(({ name }) => name)).size;
  const isPlaced = (own: Side['lines']): boolean =>
    own.some(({ lane, opponent }) => lane + opponent !== '');
  const isEmpty = (line: LeagueLine): boolean =>
    !isScore(line) &&
    line.baker.length === 0 &&
    line.override === '' &&
    !line.isChecked &&
    !hasStatus(line, 'forfeit');
  const old = dates.filter(
    (own) =>
      own.every(isEmpty) &&
      dates.some(
        (bowled) =>
          bowled.some(isScore) &&
          namesIn(bowled) >= namesIn(own) &&
          (isPlaced(bowled) || !isPlaced(own)),
      ),
  );
  const gone = new Set(old.flat());
  return lines.filter((line) => !gone.has(line)) as [LeagueLine];
}

/** Without numbers, each card is a game, unless the rows go bowler by bowler. */
function gameNumbers(lines: readonly LeagueLine[], numbered: readonly number[]): number[] {
  if (lines.every(({ game }) => game?.number !== undefined)) {
    return lines.map(({ game }) => numbered.indexOf(game?.number ?? 0));
  }
  const cards = [...new Set(lines.map(({ game }) => game?.card))];
  const bowlers = [...groupBy(lines, ({ name }) => personKey(name)).values()];
  const isByCard = bowlers.some((own) => own.length >= cards.length);
  return lines.map((line) =>
    isByCard
      ? cards.indexOf(line.game?.card)
      : (bowlers.find((own) => own.includes(line))?.indexOf(line) ?? 0),
  );
}

function spotOf(line: LeagueLine, result: Result, team: string, { roster, diagnose }: Setup): Spot {
  const lacksScore =
    result.kind === 'not-bowled'
      ? result.absence === 'injured' && result.standIn === undefined
      : totalOf(result) === undefined;
  if (lacksScore) {
    const hint = "Finish the game, or write an injured bowler's score as i173.";
    diagnose(atGame(line), {
      code: 'bad-line-up',
      message: `${line.name}'s game has no total`,
      hint,
    });
  }
  const isNobody =
    absenceOf(line) === 'vacant' ||
    (result.kind === 'not-bowled' && absenceInName(line.name) !== false);
  return { line, result, bowler: isNobody ? undefined : roster.bowler(line.name, team, line) };
}

/** A Baker column's figure may be on one of the team's rows, or the same on each. */
function bakerGamesOf(team: string, lines: readonly LeagueLine[], diagnose: Diagnose): number[] {
  // The lines of one row share one list of Baker cells, which must count once.
  const rows = groupBy(
    lines.filter(({ baker }) => baker.length > 0),
    ({ baker }) => baker,
  );
  const cells = [...rows.values()].flatMap(([line]) =>
    line.baker.map((cell) => ({ ...cell, line })),
  );
  cells.sort((a, b) => (a.number ?? 0) - (b.number ?? 0));
  return [...groupBy(cells, (cell) => cell.number ?? cell).values()].map((own) => {
    const pins = parseTotal(own[0].text) ?? Infinity;
    const bad = own.find(({ text }) => pins > PERFECT_GAME || parseTotal(text) !== pins);
    if (bad) {
      const hint = `A Baker game has one score for the whole team, from 0 to ${PERFECT_GAME}.`;
      diagnose(bad.line, {
        code: 'bad-line-up',
        message: `a Baker game of ${team} cannot be "${clip(bad.text)}"`,
        hint,
      });
    }
    return bad ? 0 : pins;
  });
}

export function isPresent({ result }: Spot): boolean {
  return result.kind !== 'not-bowled' || result.absence === 'injured';
}

/**
 * `numbered` has the game numbers that the week's files use, in order. The team forfeits if it has
 * fewer than `fewest` bowlers present in every game.
 */
export function sideOf(
  team: string,
  lines: Side['lines'],
  numbered: readonly number[],
  fewest: number,
  setup: Setup,
): Side {
  const counting = lines.filter((line) => line.game && absenceOf(line) !== 'pacer');
  const numbers = gameNumbers(counting, numbered);
  const lineUps: Spot[][] = [];
  counting.forEach((line, at) => {
    if (!line.game) return;
    (lineUps[numbers[at] ?? 0] ??= []).push(spotOf(line, line.game.result, team, setup));
  });
  const bakerGames = bakerGamesOf(team, lines, setup.diagnose);
  const isConceded = lines.some((line) => hasStatus(line, 'forfeit'));
  const isPostponed = lines.some((line) => hasStatus(line, 'postponed'));
  const hasScores = counting.some(isScore) || bakerGames.length > 0;
  const present = Math.max(0, ...lineUps.flatMap((lineUp) => lineUp.filter(isPresent).length));
  const isAway = isPostponed && present + bakerGames.length === 0;
  // A night of only Baker games lists nobody, and is no forfeit.
  const lacksBowlers = present < fewest && !isConceded && !isAway && counting.some(isScore);
  const isOverridden = lines.some(({ override }) => override !== '');
  const named = lines.find(({ opponent }) => opponent !== '' && !BYE.test(opponent));
  return {
    team,
    lines,
    lineUps,
    spots: lineUps.flat(),
    bakerGames,
    date:
      byFrequency(counting.map(({ date }) => date)).find(Boolean) ??
      lines.find(({ date }) => date)?.date,
    isForfeit: isConceded || lacksBowlers,
    lacksBowlers,
    isPostponed,
    isOverridden,
    isAwarded: isOverridden && !isConceded && counting.length + bakerGames.length === 0,
    isDummy:
      !hasScores &&
      counting.length > 0 &&
      lines.every(({ game, name, team: typed }) => game ?? ['', typed].includes(name)),
    awaits: named && setup.roster.team(named.opponent, atCell(named, 'opponent')),
    hasResult: isConceded || (hasScores && !isAway) || isOverridden,
  };
}
