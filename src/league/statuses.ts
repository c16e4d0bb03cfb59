import { isTypoFor } from '../common/names.js';
import { clip } from '../common/words.js';
import { absenceNamed } from '../parse/notation/absences.js';
import type { Diagnose, LeagueLine } from './input/lines.js';

const STATUSES = { forfeit: /^forfeit/i, postponed: /^postpone/i, 'roll-off': /^roll\W?off/i };
const WORDS = [...Object.keys(STATUSES), 'absent', 'vacant', 'injured', 'pacer', 'blind'];

export function hasStatus({ status }: LeagueLine, word: keyof typeof STATUSES): boolean {
  return status !== '' && STATUSES[word].test(status);
}

/** Other words are the league's own, and mean nothing here. */
export function warnOfNearStatuses(lines: readonly LeagueLine[], diagnose: Diagnose): void {
  for (const line of lines) {
    const { status } = line;
    if (status === '' || absenceNamed(status)) continue;
    if (Object.values(STATUSES).some((pattern) => pattern.test(status))) continue;
    const near = WORDS.find(
      (word) =>
        (word === 'forfeit' && /^f[or]*f/i.test(status)) ||
        (word[0] === status[0]?.toLowerCase() && isTypoFor(word, status)) ||
        (word in STATUSES && status.toLowerCase().includes(word)),
    );
    if (near) {
      diagnose(line, {
        code: 'unknown-status',
        proposes: 'it means nothing',
        message: `the status "${clip(status)}" is not known`,
        hint: `If it means "${near}", write just that.`,
      });
    }
  }
}
