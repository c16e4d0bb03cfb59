import { byFrequency, groupBy } from '../common/groups.js';
import { personKey } from '../common/names.js';
import { absenceInName } from '../parse/notation/absences.js';
import { type Result, totalOf } from '../score/game.js';
import type { Diagnose, LeagueLine } from './input/lines.js';
import type { Bowler, Roster } from './roster.js';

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
  readonly isForfeit: boolean;
  /** False while it is only booked. */
  readonly hasResult: boolean;
}

function absenceOf({ game }: LeagueLine): string | undefined {
  return game?.result.kind === 'not-bowled' ? game.result.absence : undefined;
}

/** A row named Vacant is filled in before the night is bowled. */
export function isScore(line: LeagueLine): boolean {
  return line.game !== undefined && absenceOf(line) !== 'vacant';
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

function spotOf(
  line: LeagueLine,
  result: Result,
  team: string,
  roster: Roster,
  diagnose: Diagnose,
): Spot {
  const lacksScore =
    result.kind === 'not-bowled'
      ? result.absence === 'injured' && result.standIn === undefined
      : totalOf(result) === undefined;
  if (lacksScore) {
    const hint = "Finish the game, or write an injured bowler's score as i173.";
    diagnose(line, { code: 'bad-line-up', message: `${line.name}'s game has no total`, hint });
  }
  const isNobody =
    absenceOf(line) === 'vacant' ||
    (result.kind === 'not-bowled' && absenceInName(line.name) !== undefined);
  return { line, result, bowler: isNobody ? undefined : roster.bowler(line.name, team, line) };
}

/** `numbered` has the game numbers that the week's files use, in order. */
export function sideOf(
  team: string,
  lines: Side['lines'],
  numbered: readonly number[],
  roster: Roster,
  diagnose: Diagnose,
): Side {
  const counting = lines.filter((line) => line.game && absenceOf(line) !== 'pacer');
  const numbers = gameNumbers(counting, numbered);
  const lineUps: Spot[][] = [];
  counting.forEach((line, at) => {
    if (line.game) {
      (lineUps[numbers[at] ?? 0] ??= []).push(
        spotOf(line, line.game.result, team, roster, diagnose),
      );
    }
  });
  const isForfeit = lines.some(({ status }) => /^forfeit/i.test(status));
  const hasResult =
    isForfeit || counting.some(isScore) || lines.some(({ override }) => override !== '');
  return { team, lines, lineUps, isForfeit, hasResult };
}

/** Of two sizes that are as common, the larger. */
export function commonestLineUp(sides: readonly Side[]): number {
  const sizes = sides
    .filter((side) => side.hasResult && !side.isForfeit)
    .flatMap(({ lineUps }) => lineUps.flatMap((lineUp) => lineUp?.length ?? []));
  return byFrequency(sizes.sort((a, b) => b - a))[0] ?? 1;
}

/** Reports the line-ups of a night that are too long or too short, and bowlers who are in a game twice. */
export function checkLineUps(
  sides: readonly Side[],
  week: number,
  games: number,
  size: number,
  roster: Roster,
  diagnose: Diagnose,
): void {
  for (let game = 0; game < games; game++) {
    const teamOf = new Map<Bowler, string>();
    for (const { team, lineUps } of sides) {
      const lineUp = lineUps[game] ?? [];
      const twice = lineUp.find(
        ({ bowler }, at) => bowler && lineUp.findIndex((other) => other.bowler === bowler) < at,
      );
      if (twice) {
        const hint = 'Remove the copy, or correct the name or the week.';
        diagnose(twice.line, {
          code: 'bad-line-up',
          message: `${twice.line.name} is in week ${week} twice for ${team}`,
          hint,
        });
      } else if (lineUp[size]) {
        const hint =
          'Remove one, write a pacer\'s scores as p150, or set "team size" in the rules.';
        diagnose(lineUp[size].line, {
          code: 'bad-line-up',
          message: `${team} has ${lineUp.length} bowlers in a game of week ${week}, and a team is ${size}`,
          hint,
        });
      }
      for (const { bowler, line, result } of lineUp) {
        if (!bowler || result.kind === 'not-bowled') continue;
        const other = teamOf.get(bowler) ?? team;
        teamOf.set(bowler, team);
        if (other === team) continue;
        const message = `${bowler.name} bowls for both ${other} and ${team} in week ${week}`;
        const hint = 'If they are two people, give each a row of the roster.';
        diagnose(line, { code: roster.isGiven ? 'bowls-twice' : 'bad-line-up', message, hint });
      }
    }
  }
}
