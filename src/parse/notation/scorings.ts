import type { Answer } from '../../common/answers.js';
import type { Draft } from '../../common/diagnostic.js';
import { clip, listOf } from '../../common/words.js';
import type { Scoring } from '../../score/rules.js';
import { SCORING_NAMES, SCORINGS, TRADITIONAL } from '../../score/scorings.js';

/** A scoring as people spell it: "no-tap", "No Tap 8", "9-pin no-tap", "current frame". */
export function parseScoring(text: string): Scoring | undefined {
  const words = text.toLowerCase().replace(/[^a-z\d]|pins?|scoring/g, '');
  const spelt = words.replace(/^(\d)(notap)$/, '$2$1').replace(/^notap9$/, 'notap');
  return SCORINGS.find(({ name }) => name.replaceAll('-', '') === spelt);
}

/** The value in a title such as "Scoring: no-tap" or "Week 3, scoring system: no-tap". It holds for the games below. */
function afterScoring(text: string): string {
  const [, value = ''] =
    /(?:\bscoring(?: [a-z]+)? ?[:=]|^[\W_]*scoring\b)\W*(.{1,60})/is.exec(text) ?? [];
  return value.split(/[,;|\t]| {2}| [-–] (?=\w+ \d)/)[0]?.trim() ?? '';
}

export function scoringInTitle(text: string): Scoring | undefined {
  return parseScoring(afterScoring(text));
}

/** Whether it states a scoring, as "Scoring: no-tap" does and the team "Scoring Machines" does not. */
export function isScoringLine(text: string): boolean {
  return /\bscoring(?: [a-z]+)? ?[:=] ?\S/i.test(text) || scoringInTitle(text) !== undefined;
}

/** What a title or a row says of its games' scoring. */
export type ScoringNote =
  | { readonly kind: 'stated'; readonly scoring: Scoring }
  /** As "9-pin no-tap night" does, which may or may not be how its games were scored. */
  | { readonly kind: 'mentioned'; readonly scoring: Scoring }
  | { readonly kind: 'unknown'; readonly text: string };

export function stated(text: string): ScoringNote {
  const scoring = parseScoring(text);
  return scoring ? { kind: 'stated', scoring } : { kind: 'unknown', text };
}

export function scoringNoteIn(title: string): ScoringNote | undefined {
  if (isScoringLine(title)) return stated(afterScoring(title));
  const mention = /\b(\d\W?pin\W?)?no\W?tap(\W?[78]\b)?|\bcurrent\W?frame/i.exec(title);
  const scoring = mention ? parseScoring(mention[0]) : undefined;
  return scoring && { kind: 'mentioned', scoring };
}

/** The later one holds, but a mention does not undo a statement. */
export function laterNote(
  earlier: ScoringNote | undefined,
  later: ScoringNote | undefined,
): ScoringNote | undefined {
  return later?.kind === 'mentioned' && earlier?.kind === 'stated' ? earlier : (later ?? earlier);
}

export function scoredAs({ name }: Scoring): Answer {
  return { label: `it is ${name}`, options: { scoring: name } };
}

export function whichScoring(text: string): Draft {
  return {
    ...unknownScoring(text),
    code: 'unknown-scoring',
    message: `which scoring is "${clip(text)}"?`,
    answers: SCORINGS.map(scoredAs),
    cause: text,
  };
}

/** For a game that was read as traditional, the first of `others` that fits it. This is only for a hint. */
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
  const hint = `Under ${other.name} scoring the game would ${outcome}. ${draft.hint}`;
  return { ...draft, hint, answers: [scoredAs(other)] };
}

export function unknownScoring(text: string): Draft {
  return {
    code: 'bad-scoring',
    message: `there is no scoring "${clip(text)}"`,
    hint: `Write ${listOf(SCORING_NAMES, 'or')}.`,
  };
}
