interface Reason {
  readonly because: string;
  /** `told` is for figures that were checked against the games, or that a message has covered. */
  readonly level?: 'told' | 'name says why';
}

/** Every sure reason to leave out a figure that could be a score. The closing note gives those that are not `told`. */
export const REASONS = {
  'running-totals': { level: 'told', because: 'running totals, which were checked' },
  merged: { level: 'told', because: 'merged with the row above' },
  'like-those-above': { level: 'told', because: 'more of what was left out above' },
  label: { level: 'name says why', because: 'labelled as a summary' },
  'other-figures': { level: 'name says why', because: 'figures other than games' },
  declared: { because: 'as you said' },
  sum: { because: 'the sum of the rows above' },
  'figure-of-rows': { because: 'worked out from the rows above' },
  counts: { because: 'counts, not games' },
  'with-handicap': { because: 'the game above, with handicap' },
  'repeats-totals': { because: 'totals that the games above make' },
  'not-bowled': { because: 'not bowled' },
  title: { because: 'a title' },
  remark: { because: 'a figure in its remark' },
  'hash-row': { because: 'a comment' },
  'season-figures': { because: 'a row for each player or team, not for each game' },
  'no-games': { because: 'no game was found' },
  empty: { because: 'empty' },
  'own-report': { because: 'written by bowl-card' },
  'for-league': { because: 'only a league uses these' },
  'other-workbook': { because: 'save it as .xlsx to have it read' },
} as const satisfies Record<string, Reason>;

export type ReasonCode = keyof typeof REASONS;
