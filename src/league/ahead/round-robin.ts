/** The teams on the odd and the even lane of a pair, by number. */
export type Meeting = readonly [odd: number, even: number];

const MOST_VISITS_A_ROUND = 3;

/** The circle method. Odd and even lanes go by turns, and each round swaps those of the last. */
function meetingsIn(week: number, teams: number): Meeting[] {
  const circle = teams - 1;
  const [turn, round] = [week % circle, Math.floor(week / circle)];
  return Array.from({ length: teams / 2 }, (_, step) => {
    const [a, b] = [(turn + step) % circle, step === 0 ? circle : (turn + circle - step) % circle];
    return ((step === 0 ? turn : step) + round) % 2 === 0 ? [a, b] : [b, a];
  });
}

/** Gives each meeting one of its choices of pair, moving others along where it must. */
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

/** Each week's meetings, by pair of lanes, for an even number of teams. A week depends only on those before it. */
export function roundRobin(teams: number, weeks: number): Meeting[][] {
  const pairs = Array.from({ length: teams / 2 }, (_, pair) => pair);
  const made: Meeting[][] = [];
  let visits: number[] = [];
  for (let week = 0; week < weeks; week++) {
    if (week % (teams - 1) === 0) visits = Array<number>(teams * pairs.length).fill(0);
    const visitsTo = (pair: number, meeting: Meeting): number =>
      Math.max(...meeting.map((team) => visits[team * pairs.length + pair] ?? 0));
    const meetings = meetingsIn(week, teams);
    const within = (most: number): Meeting[] | undefined =>
      seated(meetings, (meeting) =>
        pairs
          .filter((pair) => visitsTo(pair, meeting) < most)
          .filter((pair) => !made.at(-1)?.[pair]?.some((team) => meeting.includes(team)))
          .sort((a, b) => visitsTo(a, meeting) - visitsTo(b, meeting)),
      );
    // Four teams cannot avoid a repeat.
    const own =
      within(MOST_VISITS_A_ROUND - 1) ??
      within(MOST_VISITS_A_ROUND) ??
      within(Infinity) ??
      (week % 2 ? meetings.toReversed() : meetings);
    own.forEach((meeting, pair) => {
      for (const team of meeting) {
        visits[team * pairs.length + pair] = 1 + (visits[team * pairs.length + pair] ?? 0);
      }
    });
    made.push(own);
  }
  return made;
}
