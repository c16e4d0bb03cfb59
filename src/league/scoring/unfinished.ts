import type { Fixture } from '../sheet.js';
import { fixtureOf, typedMatch } from '../typed/seats.js';
import type { LeagueSeason } from './season.js';

/** The matches that were put off, then those of the next week. */
export function fixturesOf(season: LeagueSeason): Fixture[] {
  const next = season.weeks.find(({ week, pairs }) => week >= season.nextWeek && pairs.length > 0);
  const due = season.weeks.filter(({ week }) => week <= (next?.week ?? Infinity));
  return due.flatMap((week) =>
    [...week.waiting, ...(week === next && week.week > season.lastWeek ? week.finished : [])].map(
      (pair) => fixtureOf(week, typedMatch(pair)),
    ),
  );
}

/** A sentence for each match that has scores, and waits for more. */
export function waitsOf(season: LeagueSeason): string[] {
  return season.weeks
    .filter(({ week }) => week <= season.lastWeek)
    .flatMap(({ week, waiting }) =>
      waiting.flatMap((pair) => {
        const [side, rival] = pair.filter(({ hasResult }) => hasResult);
        if (side && rival) {
          return `In week ${week}, ${side.team} and ${rival.team} have games still to bowl, and have no points or pins until then`;
        }
        const other = pair.find((one) => one !== side)?.team ?? side?.awaits ?? 'its opponent';
        return side
          ? `In week ${week}, ${side.team} waits for the scores${side.isAwarded ? ' or points' : ''} of ${other}, and has no points or pins until then`
          : [];
      }),
    );
}
