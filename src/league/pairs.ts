import { narrow } from '../notation/numbers.js';
import { clip, listOf } from '../text/words.js';
import { groupBy } from './groups.js';
import type { Report, ScoreLine } from './input.js';
import type { Roster } from './roster.js';
import type { Side } from './sides.js';
import { BYE } from './teams.js';

/** Two teams that meet, or one with the bye. */
export type Pair = readonly [Side] | readonly [Side, Side];

/** As written. */
export function laneOf({ lines }: Side): string | undefined {
  return lines.find(({ lane }) => lane !== '')?.lane;
}

/** The first lane of the pair that `3`, `4` or `3-4` is in. */
function firstLane(line: ScoreLine, report: Report): number | undefined {
  const [, first, second] =
    /^(?:lanes? ?)?(\d{1,3})(?:\.0+)?(?: ?(?:[-–/&+,]|and) ?(\d{1,3}))?$/i.exec(
      narrow(line.lane),
    ) ?? [];
  const lane = Number(first);
  if (first !== undefined) {
    return second === undefined ? lane - 1 + (lane % 2) : Math.min(lane, Number(second));
  }
  if (line.lane !== '' && !BYE.test(line.lane)) {
    const hint =
      'Write 3, or 3-4 for the pair. A spreadsheet turns 3-4 into a date unless the column is formatted as text.';
    report(line, { code: 'bad-match', message: `"${clip(line.lane)}" is not a lane`, hint });
  }
  return undefined;
}

/** What shows who meets: an opponent's name, else the pair of lanes, else a card that they share. */
function meetingOf(
  side: Side,
  sides: readonly Side[],
  week: number,
  roster: Roster,
  report: Report,
): string {
  const { team, lines } = side;
  const named = lines.find(({ opponent }) => opponent !== '');
  const opponent =
    named && !BYE.test(named.opponent) ? roster.team(named.opponent, named) : undefined;
  const lanes = [...groupBy(lines, ({ lane }) => lane).values()].flatMap(([line]) => {
    const lane = firstLane(line, report);
    return lane === undefined ? [] : { line, lane };
  });
  const moved = lanes.find(({ lane }) => lane !== lanes[0]?.lane)?.line;
  if (moved) {
    const message = `${team} is on lane ${laneOf(side) ?? ''} and on lane ${moved.lane} in week ${week}`;
    report(moved, { code: 'bad-match', message, hint: 'Correct the lane, the team or the week.' });
  }
  if (opponent !== undefined) {
    if (
      named &&
      side.hasResult &&
      (opponent === team || !sides.some((other) => other.team === opponent))
    ) {
      const hint =
        'Add its scores, or a row with the status "forfeit". Write "bye" for no opponent.';
      report(named, {
        code: 'bad-match',
        message: `${opponent}, the opponent of ${team}, has no rows of its own in week ${week}`,
        hint,
      });
    }
    return [team, opponent].sort().join('\0');
  }
  if (named || BYE.test(laneOf(side) ?? '')) return team;
  const card = lines.find(({ game }) => game)?.game?.card;
  return lanes[0] ? `\0lane ${lanes[0].lane}` : card === undefined ? team : `\0card ${card}`;
}

/** The week's matches, by lane. */
export function pairsOf(
  sides: readonly Side[],
  week: number,
  roster: Roster,
  report: Report,
): Pair[] {
  const laneNumber = (side: Side): number => Number(/\d+/.exec(laneOf(side) ?? '')?.[0] ?? 1000);
  const inOrder = sides.toSorted(
    (a, b) => laneNumber(a) - laneNumber(b) || (a.team < b.team ? -1 : 1),
  );
  const meetings = new Map(
    inOrder.map((side) => [side, meetingOf(side, sides, week, roster, report)]),
  );
  const named = [...new Set(meetings.values())].filter((meeting) => /^[^\0]+\0/.test(meeting));
  for (const [side, meeting] of meetings) {
    // It is enough for one of the two to name the other.
    const claims = named.filter((other) => other.split('\0').includes(side.team));
    meetings.set(side, claims[0] ?? meeting);
    if (claims.length < 2) continue;
    const others = claims
      .flatMap((claim) => claim.split('\0'))
      .filter((team) => team !== side.team);
    report(side.lines[0], {
      code: 'bad-match',
      message: `${side.team} meets both ${listOf(others)} in week ${week}`,
      hint: 'Correct the opponent that is wrong.',
    });
  }
  const pairs = [...groupBy(inOrder, (side) => meetings.get(side)).values()].map(
    ([first, second, third]): Pair => {
      if (second && third) {
        const isOnLanes = laneOf(third) !== undefined;
        report(third.lines[0], {
          code: 'bad-match',
          message: `${listOf([first.team, second.team, third.team])} are ${isOnLanes ? 'on one pair of lanes' : 'listed together with no lanes'} in week ${week}`,
          hint: isOnLanes ? 'Correct the lane that is wrong.' : 'Add a Lane or an Opponent column.',
        });
      }
      return second ? [first, second] : [first];
    },
  );
  const [bye, ...others] = pairs.flatMap(([side, opponent]) => {
    if (opponent) return [];
    const isSaid = side.lines.some(({ lane, opponent: typed }) => BYE.test(lane) || typed !== '');
    return side.hasResult && !isSaid ? side : [];
  });
  if (bye && others[0]) {
    const message = `${listOf([bye, ...others].map(({ team }) => team))} each have a bye in week ${week}`;
    report(others[0].lines[0], {
      code: 'several-byes',
      message,
      hint: 'Lanes 1 and 2 are a match, 3 and 4 the next. Write the lane as "bye" if that is meant.',
    });
  }
  return pairs;
}
