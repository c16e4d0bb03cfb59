import { circleMeetings, type Meeting, Round } from './meetings.js';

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
  let round: Round | undefined;
  for (let week = 0; week < weeks; week++) {
    const turn = week % (teams - 1);
    if (turn === 0 || !round) {
      visits = Array<number>(teams * pairs.length).fill(0);
      round = new Round(
        week,
        teams,
        Array.from({ length: teams - 1 }, (_, at) => typed[week + at] ?? []),
      );
    }
    const meetings = round.followsCircle
      ? circleMeetings(week, teams)
      : round
          .meetingsIn(turn)
          .map(([a, b]): Meeting => ((oddNights[a] ?? 0) <= (oddNights[b] ?? 0) ? [a, b] : [b, a]));
    const lastPairs: number[] = [];
    made.at(-1)?.forEach((meeting, pair) => meeting.forEach((team) => (lastPairs[team] = pair)));
    /** The pairs that neither team was on last week, those least visited first. */
    const choicesOf = ([a, b]: Meeting, most: number): number[] => {
      const byVisits: number[][] = [];
      for (const pair of pairs) {
        const times = Math.max(
          visits[a * pairs.length + pair] ?? 0,
          visits[b * pairs.length + pair] ?? 0,
        );
        if (times < most && pair !== lastPairs[a] && pair !== lastPairs[b]) {
          (byVisits[times] ??= []).push(pair);
        }
      }
      return byVisits.reduce((all, some) => all.concat(some), []);
    };
    const within = (most: number): Meeting[] | undefined =>
      seated(meetings, (meeting) => choicesOf(meeting, most));
    // Four teams cannot avoid a repeat.
    const drawn =
      within(MOST_VISITS_A_ROUND - 1) ??
      within(MOST_VISITS_A_ROUND) ??
      within(Infinity) ??
      (week % 2 ? meetings.toReversed() : meetings);
    const byHand =
      !round.followsCircle && typed[week]?.length === pairs.length ? typed[week] : undefined;
    const own = byHand?.some(([team], pair) => !drawn[pair]?.includes(team)) ? byHand : drawn;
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
