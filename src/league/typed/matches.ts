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

/** What a team shares with its opponent when neither names the other: a pair of lanes, or else a card. */
function meetingPlaceOf(side: Side, week: number, diagnose: Diagnose): string {
  const { team, lines } = side;
  const lanes = [...groupBy(lines, ({ lane }) => lane).values()].flatMap(([line]) => {
    const lane = firstLane(line, diagnose);
    return lane === undefined ? [] : { line, lane };
  });
  const moved = lanes.find(({ lane }) => lane !== lanes[0]?.lane)?.line;
  if (moved) {
    diagnose(atCell(moved, 'lane'), {
      code: 'bad-match',
      message: `${team} is on lane ${laneOf(side) ?? ''} and on lane ${moved.lane} in week ${week}`,
      hint: 'Correct the lane, the team or the week.',
    });
  }
  const alone = `team ${team}`;
  if (lines.some(({ opponent }) => opponent !== '') || BYE.test(laneOf(side) ?? '')) return alone;
  if (lanes[0]) return `lane ${lanes[0].lane}`;
  const card = lines.find(({ game }) => game)?.game?.card;
  return card === undefined ? alone : `card ${card}`;
}

/** The week's matches, by lane. It is enough for one of two teams to name the other. */
export function pairsOf(sides: readonly Side[], week: number, diagnose: Diagnose): Pair[] {
  const laneNumber = (side: Side): number => laneNumberOf(side) ?? 1000;
  const inOrder = sides.toSorted(
    (a, b) => laneNumber(a) - laneNumber(b) || (a.team < b.team ? -1 : 1),
  );
  const namedBy = groupBy(inOrder, ({ awaits }) => awaits);
  const meetings = groupBy(inOrder, (side) => {
    const place = meetingPlaceOf(side, week, diagnose);
    const opponent = side.awaits ?? namedBy.get(side.team)?.[0].team;
    return opponent === undefined ? place : JSON.stringify([side.team, opponent].sort());
  });
  return [...meetings.values()].map(([first, second, third]): Pair => {
    if (second && third) {
      const isOnLanes = laneOf(third) !== undefined;
      diagnose(atRows(third.lines, 'lane'), {
        code: 'bad-match',
        message: `${listOf([first.team, second.team, third.team])} are ${isOnLanes ? 'on one pair of lanes' : 'listed together with no lanes'} in week ${week}`,
        hint: isOnLanes ? 'Correct the lane that is wrong.' : 'Add a Lane or an Opponent column.',
      });
    } else if (!second && sides.some(({ team }) => team === first.awaits)) {
      diagnose(atRows(first.lines, 'opponent'), {
        code: 'bad-match',
        message: `${first.team} names ${first.awaits ?? ''} as its opponent in week ${week}, but that team is not free to meet it`,
        hint: 'Correct the opponent that is wrong. Write "bye" for none.',
      });
    }
    return second ? [first, second] : [first];
  });
}
