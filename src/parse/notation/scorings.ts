import type { Draft } from '../../common/diagnostic.js';
import { isTypoFor } from '../../common/names.js';
import { clip, listOf } from '../../common/words.js';
import type { Scoring } from '../../score/rules.js';
import { SCORING_NAMES, SCORINGS, TRADITIONAL } from '../../score/scorings.js';

/** A scoring as people spell it: "no-tap", "No Tap 8", "9-pin no-tap", "current frame". */
export function parseScoring(text: string): Scoring | undefined {
  const words = text.toLowerCase().replace(/[^a-z\d]|pins?|scoring/g, '');
  const spelt = words.replace(/^(\d)(notap)$/, '$2$1').replace(/^notap9$/, 'notap');
  return SCORINGS.find(({ name }) => name.replaceAll('-', '') === spelt);
}

/** What follows the word in a line such as "Scoring: no-tap", which holds for the games below it. */
export function afterScoring(text: string): string {
  return /^[\W_]*scoring\b\W*(.{1,60})$/is.exec(text.replace(/[\s,;]+$/, ''))?.[1] ?? '';
}

export function scoringInTitle(text: string): Scoring | undefined {
  return parseScoring(afterScoring(text));
}

/** For what is nearly one of ours. "Scoring: handicap" is about something else. */
export function nearScoringWarning(text: string, inForce: Scoring): Draft | undefined {
  const isNear =
    (/tap|frame|world|\d.?pin/i.test(text) && !/10.?pin/i.test(text)) ||
    SCORING_NAMES.some((name) => isTypoFor(name, text));
  if (!isNear || parseScoring(text)) return undefined;
  const { message, hint } = unknownScoring(text);
  return {
    code: 'unknown-scoring',
    message: `${message}, so the games were scored as ${inForce.name}`,
    hint,
  };
}

/** For a game that was read as traditional, the first of `others` that fits it. It is never scored so unasked. */
export function otherScoring(
  scoring: Scoring,
  others: readonly Scoring[],
  fits: (other: Scoring) => boolean,
): Scoring | undefined {
  return scoring === TRADITIONAL ? others.find(fits) : undefined;
}

/** Adds to the hint what would come of the game under another scoring, such as "be whole". */
export function pointingTo(other: Scoring | undefined, outcome: string, draft: Draft): Draft {
  if (!other) return draft;
  const lead = `${draft.hint} Under ${other.name} scoring the game would ${outcome}: if it was bowled so,`;
  return {
    ...draft,
    hint: `${lead} add --scoring ${other.name}.`,
    offer: { hint: `${lead} choose that under Scoring.`, asksScoring: true },
  };
}

export function unknownScoring(text: string): Draft {
  return {
    code: 'bad-scoring',
    message: `there is no scoring "${clip(text)}"`,
    hint: `Write ${listOf(SCORING_NAMES, 'or')}.`,
  };
}
