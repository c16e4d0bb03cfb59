import { circleMeetings, isAmong, type Meeting, roundAround } from './meetings.js';

const MOST_VISITS_A_ROUND = 3;

/**
 * Assigns each meeting a pair of lanes from its choices, moving earlier meetings to make room.
 * Undefined if they cannot all fit.
 */
function seated(
  meetings: readonly Meeting[],
  choicesOf: (meeting: Meeting) => number[],
): Meeting[] | undefined {
  const choices = new Map(meetings.map((meeting) => [meeting, choicesOf(meeting)]));
  const onPair: Meeting[] = [];
  const seat = (meeting: Meeting, tried: Set<number>): boolean => {
    const own = choices.get(meeting) ?? [];
    const pair =
      own.find((one) => !onPair[one]) ??
      own.find((one) => !tried.has(one) && seat(onPair[one] as Meeting, tried.add(one)));
    if (pair !== undefined) onPair[pair] = meeting;
    return pair !== undefined;
  };
  return meetings.every((meeting) => seat(meeting, new Set())) ? onPair : undefined;
}

/**
 * Each week's meetings, by pair of lanes, for an even number of teams. A round follows the circle unless
 * the meetings `typed` for its weeks depart from it.
 */
export function roundRobin(
  teams: number,
  weeks: number,
  typed: readonly (readonly Meeting[] | undefined)[] = [],
): (readonly Meeting[])[] {
  const pairs = Array.from({ length: teams / 2 }, (_, pair) => pair);
  const made: (readonly Meeting[])[] = [];
  const oddNights = Array<number>(teams).fill(0);
  let visits: number[] = [];
  let byHand: Meeting[][] | undefined;
  for (let week = 0; week < weeks; week++) {
    const turn = week % (teams - 1);
    if (turn === 0) {
      visits = Array<number>(teams * pairs.length).fill(0);
      const round = Array.from({ length: teams - 1 }, (_, at) => typed[week + at] ?? []);
      const follows = round.every((own, at) => {
        const circle = circleMeetings(week + at, teams);
        return own.every((meeting) => isAmong(circle, meeting));
      });
      byHand = follows ? undefined : roundAround(round, teams);
    }
    const visitsTo = (pair: number, meeting: Meeting): number =>
      Math.max(...meeting.map((team) => visits[team * pairs.length + pair] ?? 0));
    const meetings =
      byHand?.[turn]?.map(([a, b]): Meeting =>
        (oddNights[a] ?? 0) <= (oddNights[b] ?? 0) ? [a, b] : [b, a],
      ) ?? circleMeetings(week, teams);
    const within = (most: number): Meeting[] | undefined =>
      seated(meetings, (meeting) =>
        pairs
          .filter((pair) => visitsTo(pair, meeting) < most)
          .filter((pair) => !made.at(-1)?.[pair]?.some((team) => meeting.includes(team)))
          .sort((a, b) => visitsTo(a, meeting) - visitsTo(b, meeting)),
      );
    // Four teams cannot avoid a repeat.
    const own =
      (byHand && typed[week]?.length === pairs.length ? typed[week] : undefined) ??
      within(MOST_VISITS_A_ROUND - 1) ??
      within(MOST_VISITS_A_ROUND) ??
      within(Infinity) ??
      (week % 2 ? meetings.toReversed() : meetings);
    own.forEach((meeting, pair) => {
      oddNights[meeting[0]] = 1 + (oddNights[meeting[0]] ?? 0);
      for (const team of meeting) {
        visits[team * pairs.length + pair] = 1 + (visits[team * pairs.length + pair] ?? 0);
      }
    });
    made.push(own);
  }
  return made;
}
