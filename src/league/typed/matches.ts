import { groupBy } from '../../common/groups.js';
import { clip, listOf } from '../../common/words.js';
import { narrow } from '../../parse/notation/numbers.js';
import { atCell, atRows, type Diagnose, type LeagueLine } from './lines.js';
import type { Side } from './team-night.js';
import { BYE } from './whose-team.js';

/** Two teams that meet, or one with the bye. */
export type Pair = readonly [Side] | readonly [Side, Side];

/** As written. */
export function laneOf({ lines }: Side): string | undefined {
  return lines.find(({ lane }) => lane !== '')?.lane;
}

export function laneNumberOf(side: Side): number | undefined {
  const digits = /\d+/.exec(laneOf(side) ?? '')?.[0];
  return digits === undefined ? undefined : Number(digits);
}

export function isByeSaid({ lines }: Side): boolean {
  return lines.some(({ lane, opponent }) => BYE.test(lane) || BYE.test(opponent));
}

/** Whether a team that is alone has bowled a bye, and is not waiting for a match. */
export function needsNoOpponent({ hasResult, awaits, isPostponed }: Side): boolean {
  return hasResult && awaits === undefined && !isPostponed;
}

/** The first lane of the pair that `3`, `4` or `3-4` is in. */
function firstLane(line: LeagueLine, diagnose: Diagnose): number | undefined {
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
    diagnose(atCell(line, 'lane'), {
      code: 'bad-match',
      message: `"${clip(line.lane)}" is not a lane`,
      hint,
    });
  }
  return undefined;
}

/** Two teams meet when their meetings have the same key. */
interface Meeting {
  readonly key: string;
  /** Both teams, where one names the other as its opponent. */
  readonly named?: readonly string[];
}

/** What shows who meets: an opponent's name, else the pair of lanes, else a card that they share. */
function meetingOf(side: Side, week: number, diagnose: Diagnose): Meeting {
  const { team, lines } = side;
  const named = lines.find(({ opponent }) => opponent !== '');
  const opponent = side.awaits;
  const lanes = [...groupBy(lines, ({ lane }) => lane).values()].flatMap(([line]) => {
    const lane = firstLane(line, diagnose);
    return lane === undefined ? [] : { line, lane };
  });
  const moved = lanes.find(({ lane }) => lane !== lanes[0]?.lane)?.line;
  if (moved) {
    const message = `${team} is on lane ${laneOf(side) ?? ''} and on lane ${moved.lane} in week ${week}`;
    diagnose(atCell(moved, 'lane'), {
      code: 'bad-match',
      message,
      hint: 'Correct the lane, the team or the week.',
    });
  }
  if (opponent !== undefined) {
    if (named && side.hasResult && opponent === team) {
      const hint = 'Correct the opponent. Write "bye" for none.';
      diagnose(atCell(named, 'opponent'), {
        code: 'bad-match',
        message: `${team} is its own opponent in week ${week}`,
        hint,
      });
    }
    const teams = [team, opponent].sort();
    return { key: JSON.stringify(teams), named: teams };
  }
  const alone = { key: `team ${team}` };
  if (named || BYE.test(laneOf(side) ?? '')) return alone;
  if (lanes[0]) return { key: `lane ${lanes[0].lane}` };
  const card = lines.find(({ game }) => game)?.game?.card;
  return card === undefined ? alone : { key: `card ${card}` };
}

/** The week's matches, by lane. */
export function pairsOf(sides: readonly Side[], week: number, diagnose: Diagnose): Pair[] {
  const laneNumber = (side: Side): number => laneNumberOf(side) ?? 1000;
  const inOrder = sides.toSorted(
    (a, b) => laneNumber(a) - laneNumber(b) || (a.team < b.team ? -1 : 1),
  );
  const meetings = new Map(inOrder.map((side) => [side, meetingOf(side, week, diagnose)]));
  const distinct = [...groupBy(meetings.values(), ({ key }) => key).values()].map(([one]) => one);
  for (const [side, meeting] of meetings) {
    // It is enough for one of the two to name the other.
    const claims = distinct.filter(({ named }) => named?.includes(side.team));
    meetings.set(side, claims[0] ?? meeting);
    if (claims.length < 2) continue;
    const others = claims.flatMap(({ named = [] }) => named).filter((team) => team !== side.team);
    diagnose(atRows(side.lines, 'opponent'), {
      code: 'bad-match',
      message: `${side.team} meets both ${listOf(others)} in week ${week}`,
      hint: 'Correct the opponent that is wrong.',
    });
  }
  const pairs = [...groupBy(inOrder, (side) => meetings.get(side)?.key).values()].map(
    ([first, second, third]): Pair => {
      if (second && third) {
        const isOnLanes = laneOf(third) !== undefined;
        diagnose(atRows(third.lines, 'lane'), {
          code: 'bad-match',
          message: `${listOf([first.team, second.team, third.team])} are ${isOnLanes ? 'on one pair of lanes' : 'listed together with no lanes'} in week ${week}`,
          hint: isOnLanes ? 'Correct the lane that is wrong.' : 'Add a Lane or an Opponent column.',
        });
      }
      return second ? [first, second] : [first];
    },
  );
  return pairs;
}
