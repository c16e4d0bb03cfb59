import { count } from '../common/words.js';
import type { Grade } from './grade.js';
import type { Verdict } from './verdict.js';

/** These flaws are certain. Any other may only mean that the card's layout was misread. */
const CERTAIN = /^(wrong-total|wrong-winner|later-card|same-scores|crashed|timed-out|flooded)$/;
/** One or two cards may have every right total by chance. */
const BEYOND_CHANCE = 3;

function opensWindow({ flaw }: Verdict): boolean {
  return flaw?.opensWindow === true;
}

/** A program that never read a case's file has shown nothing about scoring. */
function neverReads(verdicts: readonly Verdict[]): boolean {
  return (
    verdicts.length > 0 &&
    verdicts.every(({ flaw }) => flaw?.lookedElsewhere || flaw?.kind === 'not-run') &&
    verdicts[0]?.flaw?.kind !== 'not-run'
  );
}

/** The failures that put the mark in doubt: those whose cards have every right total, or could not be tested. */
export function unreadIn(verdicts: readonly Verdict[]): Verdict[] {
  if (verdicts.some(opensWindow)) return verdicts.filter(opensWindow);
  if (neverReads(verdicts)) return [...verdicts];
  const failed = verdicts.filter(
    ({ flaw, case: { badNames } }) => flaw && (flaw.mayBeRight || !badNames),
  );
  // Scores that change places on most cards really are given to the wrong players.
  const areSwapped =
    failed.filter(({ flaw }) => flaw?.kind === 'wrong-player').length * 2 >= verdicts.length;
  const unread = failed.filter(
    ({ flaw }) => flaw?.mayBeRight && !CERTAIN.test(flaw.kind) && !areSwapped,
  );
  return unread.length >= Math.min(BEYOND_CHANCE, failed.length / 2) ? unread : [];
}

/** Why a person should look, if one should. */
export function reviewOf({
  verdicts,
  doubt,
}: Pick<Grade, 'verdicts' | 'doubt'>): string | undefined {
  if (doubt) return doubt;
  if (verdicts.some(opensWindow)) {
    return 'the program may be right: it opens a window, which cannot be tested';
  }
  if (neverReads(verdicts)) {
    return 'it never reads the file whose name is typed, so its scoring could not be tested';
  }
  const { length } = unreadIn(verdicts);
  return length === 0
    ? undefined
    : `the card may be right: in ${count(length, 'case')} it has every right total, in a layout that could not be read`;
}
