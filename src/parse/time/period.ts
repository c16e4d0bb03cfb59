/** The first and last days whose games are wanted, as YYYY-MM-DD. */
export interface Period {
  readonly since?: string | undefined;
  readonly until?: string | undefined;
}

export function isAllTime({ since, until }: Period): boolean {
  return since === undefined && until === undefined;
}

/** `days` are those that a game's date may be. Undefined with none, or when they fall on either side. */
export function isInPeriod(days: readonly string[], { since, until }: Period): boolean | undefined {
  const answers = new Set(days.map((day) => day >= (since ?? day) && day <= (until ?? day)));
  return answers.size === 1 ? answers.has(true) : undefined;
}

/** "from 2026-01-01 to 2026-03-31", or `""` for all time. */
export function periodInWords({ since, until }: Period): string {
  if (since && until) return `from ${since} to ${until}`;
  return since ? `${since} or later` : until ? `${until} or earlier` : '';
}
