import { count } from '../common/words.js';
import type { Flaw } from './flaws.js';
import type { Grade } from './grade.js';
import type { Verdict } from './verdict.js';

/** These flaws are certain. Any other may only mean that the card's layout was misread. */
const CERTAIN = /^(wrong-total|wrong-winner|later-card|same-scores)$/;
/** One or two cards may have every right total by chance. */
const BEYOND_CHANCE = 3;

const DOUBTS: Partial<Record<Flaw['kind'], string>> = {
  crashed: 'has every right total, and then the program crashes',
  'timed-out': 'was cut short when time ran out. Try a longer --timeout',
};

function opensWindow({ flaw }: Verdict): boolean {
  return flaw?.opensWindow === true;
}

/** A program that never read a case's file has shown nothing about scoring. */
function neverReads(all: readonly Verdict[]): boolean {
  // Where several names are typed, one that skips the first still gets its file.
  const verdicts = all.filter((one) => !one.case.badNames);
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
  const unread = unreadIn(verdicts);
  const kind = unread[0]?.flaw?.kind;
  const what =
    kind && (DOUBTS[kind] ?? 'has every right total, in a layout that could not be read');
  return what && `the card may be right: in ${count(unread.length, 'case')} it ${what}`;
}
