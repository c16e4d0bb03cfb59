import { clip, listOf } from '../../common/words.js';
import { absenceNamed } from '../../parse/notation/absences.js';
import { atCell, type Diagnose, type LeagueLine } from './lines.js';

const STATUSES = {
  forfeit: /^forfeit/i,
  postponed: /^postpone/i,
  'roll-off': /^roll\W?off/i,
  'not counted': /^not\W?counted$/i,
};
/** These say only that the row's games were bowled. */
const PLAIN =
  /^(subs?|substitute|present|bowled|pre\W?bowl(ed)?|make\W?up|made\W?up|complete|unfinished|total-only|-)$/i;

export function hasStatus({ status }: LeagueLine, word: keyof typeof STATUSES): boolean {
  return status !== '' && STATUSES[word].test(status);
}

export function askOfStatuses(lines: readonly LeagueLine[], diagnose: Diagnose): void {
  for (const line of lines) {
    const { status } = line;
    if (status === '' || absenceNamed(status) || PLAIN.test(status)) continue;
    if (Object.values(STATUSES).some((pattern) => pattern.test(status))) continue;
    diagnose(atCell(line, 'status'), {
      code: 'unknown-status',
      message: `what does the status "${clip(status)}" mean?`,
      hint: `Write ${listOf([...Object.keys(STATUSES), 'absent'], 'or')}, or move it to a column headed Notes.`,
      proposes: 'it means nothing',
      about: status.toLowerCase(),
      cause: status.toLowerCase(),
    });
  }
}
