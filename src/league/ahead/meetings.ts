/** The teams on the odd and the even lane of a pair, by number. */
export type Meeting = readonly [odd: number, even: number];

/** The circle method. Odd and even lanes go by turns, and each round swaps those of the last. */
export function circleMeetings(week: number, teams: number): Meeting[] {
  const circle = teams - 1;
  const [turn, round] = [week % circle, Math.floor(week / circle)];
  return Array.from({ length: teams / 2 }, (_, step) => {
    const [a, b] = [(turn + step) % circle, step === 0 ? circle : (turn + circle - step) % circle];
    return ((step === 0 ? turn : step) + round) % 2 === 0 ? [a, b] : [b, a];
  });
}

const NOBODY = -1;
/** The steps of the search, for each pair of teams. It must stop, as some rounds cannot be finished. */
const MOST_STEPS = 60;

/**
 * The weeks of one round. It starts from the circle method. Where a week was paired by hand, Dinitz and
 * Stinson's hill-climb pairs the other weeks again. A week that is bowled as printed changes nothing.
 */
export class Round {
  /** By week and team. */
  private readonly opponents: Int32Array[];
  private readonly isTyped: Uint8Array[];
  /** By the two teams: a week in which they meet. */
  private readonly weekOf: Int32Array[];
  /** Each is a week and a team with no opponent in it. Some may have got one since. */
  private gaps: (readonly [week: number, team: number])[] = [];
  private seed: number = 1;
  followsCircle: boolean = true;

  constructor(
    firstWeek: number,
    private readonly teams: number,
    typed: readonly (readonly Meeting[])[],
  ) {
    const table = (rows: number): Int32Array[] =>
      Array.from({ length: rows }, () => new Int32Array(teams).fill(NOBODY));
    [this.opponents, this.weekOf] = [table(teams - 1), table(teams)];
    this.isTyped = this.opponents.map(() => new Uint8Array(teams));
    typed.forEach((_, week) =>
      circleMeetings(firstWeek + week, teams).forEach(([a, b]) => this.join(week, a, b)),
    );
    typed.forEach((meetings, week) => {
      // Neither lanes nor the order of the rows may change the weeks to come.
      const inOrder = meetings.map((both) => both.toSorted((a, b) => a - b));
      for (const [a = 0, b = 0] of inOrder.sort(([a = 0], [b = 0]) => a - b)) this.fix(week, a, b);
      this.mend();
    });
  }

  /** Teams that are left with no new opponent meet again. */
  meetingsIn(week: number): Meeting[] {
    const own = [...(this.opponents[week] ?? [])];
    const left = own.flatMap((other, team) => (other === NOBODY ? team : []));
    return [
      ...own.flatMap((other, team): Meeting[] => (other > team ? [[team, other]] : [])),
      ...left.flatMap((team, at): Meeting[] => (at % 2 ? [[left[at - 1] ?? 0, team]] : [])),
    ];
  }

  private opponent(week: number, team: number): number {
    return this.opponents[week]?.[team] ?? NOBODY;
  }

  private set(week: number, a: number, b: number, isMeeting: boolean): void {
    for (const [team, other] of [
      [a, b],
      [b, a],
    ] as const) {
      (this.opponents[week] as Int32Array)[team] = isMeeting ? other : NOBODY;
      (this.weekOf[team] as Int32Array)[other] = isMeeting ? week : NOBODY;
      if (!isMeeting) this.gaps.push([week, team]);
    }
  }

  private join(week: number, a: number, b: number): void {
    this.set(week, a, b, true);
  }

  /** Frees the team in that week. False if its meeting was typed. */
  private free(week: number, team: number): boolean {
    const other = this.opponent(week, team);
    if (this.isTyped[week]?.[team]) return false;
    if (other !== NOBODY) this.set(week, team, other, false);
    return true;
  }

  private fix(week: number, a: number, b: number): void {
    if (this.opponent(week, a) !== b) {
      this.followsCircle = false;
      if (!this.free(week, a) || !this.free(week, b)) return;
      this.free(this.weekOf[a]?.[b] ?? NOBODY, a);
      this.join(week, a, b);
    }
    (this.isTyped[week] as Uint8Array).fill(1, a, a + 1).fill(1, b, b + 1);
  }

  private random(below: number): number {
    this.seed = (this.seed * 48_271) % 2_147_483_647;
    return this.seed % below;
  }

  /** Any team, other than `team`, whose entry in this row is empty. */
  private anyFree(row: Int32Array | undefined, team: number): number {
    const start = this.random(this.teams);
    for (const from of [start, 0]) {
      let at = row?.indexOf(NOBODY, from) ?? NOBODY;
      if (at === team) at = row?.indexOf(NOBODY, at + 1) ?? NOBODY;
      if (at >= 0) return at;
    }
    return NOBODY;
  }

  /** Each step fills a gap, with a team that is not yet met or one that is free, and may open one elsewhere. */
  private mend(): void {
    for (let step = 0; this.gaps.length > 0 && step < MOST_STEPS * this.teams ** 2; step++) {
      const at = this.random(this.gaps.length);
      const [week, team] = this.gaps[at] ?? [0, 0];
      if (this.opponent(week, team) !== NOBODY) {
        this.gaps[at] = this.gaps.at(-1) ?? [0, 0];
        this.gaps.pop();
        continue;
      }
      const wantsNew = this.random(2) === 0;
      const other = this.anyFree(wantsNew ? this.weekOf[team] : this.opponents[week], team);
      const from = wantsNew ? week : (this.weekOf[team]?.[other] ?? NOBODY);
      if (other !== NOBODY && this.free(from, other)) this.join(week, team, other);
    }
  }
}
