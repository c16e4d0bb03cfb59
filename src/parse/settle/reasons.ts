/** Every sure reason to leave out a figure that could be a score, in the closing note's words. */
export const REASONS = {
  label: 'labelled as a summary',
  'other-figures': 'figures other than games',
  declared: 'as you said',
  'no-game-figures': 'its figures cannot be games',
  'only-series': 'a series with no games',
  'not-bowled': 'not bowled',
  word: "in a game's place",
  names: 'its names are not used',
  title: 'a title',
  comment: 'a comment',
  'no-games': 'no game was found',
  empty: 'empty',
  'own-report': 'written by bowl-card',
  'for-league': 'only a league uses these',
  'other-workbook': 'save it as .xlsx to have it read',
  'other-file': 'not a kind that is read from a folder',
} as const;

export type ReasonCode = keyof typeof REASONS;

/** Undefined where the name, such as "Total", makes it plain. */
export function becauseOf(reason: ReasonCode): string | undefined {
  return reason === 'label' || reason === 'other-figures' ? undefined : REASONS[reason];
}
