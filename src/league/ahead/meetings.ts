/** The teams on the odd and the even lane of a pair, by number. */
export type Meeting = readonly [odd: number, even: number];

/** Some weeks paired by hand leave no way to finish the round, and proving so could take for ever. */
const MOST_STEPS = 20_000;

/** The circle method. Odd and even lanes go by turns, and each round swaps those of the last. */
export function circleMeetings(week: number, teams: number): Meeting[] {
  const circle = teams - 1;
  const [turn, round] = [week % circle, Math.floor(week / circle)];
  return Array.from({ length: teams / 2 }, (_, step) => {
    const [a, b] = [(turn + step) % circle, step === 0 ? circle : (turn + circle - step) % circle];
    return ((step === 0 ? turn : step) + round) % 2 === 0 ? [a, b] : [b, a];
  });
}

export function isAmong(meetings: readonly Meeting[], [a, b]: Meeting): boolean {
  return meetings.some((meeting) => meeting.includes(a) && meeting.includes(b));
}

/**
 * The weeks of one round, with the typed meetings where they were typed. The others are found week by week,
 * going back when stuck. Where no way is found, teams that have not met are paired first.
 */
export function roundAround(typed: readonly (readonly Meeting[])[], teams: number): Meeting[][] {
  const everyone = Array.from({ length: teams }, (_, team) => team);
  const met = everyone.map(() => Array<number>(teams).fill(0));
  const tally = (meetings: readonly Meeting[], by: number): void => {
    for (const [a, b] of meetings.flatMap(([a, b]): Meeting[] => [
      [a, b],
      [b, a],
    ])) {
      (met[a] as number[])[b] = timesMet(a, b) + by;
    }
  };
  const timesMet = (a: number, b: number): number => met[a]?.[b] ?? 0;
  let steps = 0;

  /** The team with the fewest new opponents chooses first, and is the first taken for a repeat. */
  function* pairings(
    free: readonly number[],
    mayRepeat: boolean,
  ): Generator<Meeting[], void, undefined> {
    const newTo = (team: number): number[] =>
      free.filter((other) => other !== team && timesMet(team, other) === 0);
    const counts = free.map((team) => newTo(team).length);
    const team = free[counts.indexOf(Math.min(...counts))];
    if (team === undefined) {
      yield [];
      return;
    }
    const others = free.filter((other) => other !== team);
    const countOf = (one: number): number => counts[free.indexOf(one)] ?? 0;
    const repeats = mayRepeat ? others.toSorted((a, b) => countOf(a) - countOf(b)) : [];
    for (const opponent of [...newTo(team), ...repeats]) {
      if (!mayRepeat && ++steps > MOST_STEPS) return;
      const rest = others.filter((other) => other !== opponent);
      for (const meetings of pairings(rest, mayRepeat)) yield [[team, opponent], ...meetings];
    }
  }

  const from = (week: number, mayRepeat: boolean): Meeting[][] | undefined => {
    const own = typed[week];
    if (!own) return [];
    const seated = new Set(own.flat());
    const free = everyone.filter((team) => !seated.has(team));
    for (const meetings of pairings(free, mayRepeat)) {
      tally(meetings, 1);
      const later = from(week + 1, mayRepeat);
      if (later) return [[...own, ...meetings], ...later];
      tally(meetings, -1);
    }
    return undefined;
  };
  tally(typed.flat(), 1);
  return from(0, false) ?? from(0, true) ?? [];
}
