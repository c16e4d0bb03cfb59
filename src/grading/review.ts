import { count } from '../common/words.js';
import type { Verdict } from './verdict.js';

/** These were seen on the card. Any other flaw may only be the reader's. */
const SEEN = /^(wrong-total|wrong-winner|later-card|same-scores|crashed|timed-out|flooded)$/;
/** One or two cards may have every right total by chance. */
const BEYOND_CHANCE = 3;

function opensWindow({ flaw }: Verdict): boolean {
  return flaw?.opensWindow === true;
}

/** The failures whose cards have every right total, though not where it was looked for, or may be in a window. None, unless they put the mark in doubt. */
export function unreadIn(verdicts: readonly Verdict[]): Verdict[] {
  if (verdicts.some(opensWindow)) return verdicts.filter(opensWindow);
  const failed = verdicts.filter(
    ({ flaw, case: { badNames } }) => flaw && (flaw.mayBeRight || !badNames),
  );
  // Scores that change places on most cards really are given to the wrong players.
  const areSwapped =
    failed.filter(({ flaw }) => flaw?.kind === 'wrong-player').length * 2 >= verdicts.length;
  const unread = failed.filter(
    ({ flaw }) => flaw?.mayBeRight && !SEEN.test(flaw.kind) && !areSwapped,
  );
  return unread.length >= Math.min(BEYOND_CHANCE, failed.length / 2) ? unread : [];
}

/** Why a person should look, if one should. */
export function reviewOf(verdicts: readonly Verdict[]): string | undefined {
  if (verdicts.some(opensWindow)) {
    return 'the program may be right: it opens a window, which cannot be tested';
  }
  const { length } = unreadIn(verdicts);
  return length === 0
    ? undefined
    : `the card may be right: in ${count(length, 'case')} it has every right total, in a layout that could not be read`;
}
