import { type Answer, flagsOf } from './answers.js';
import { groupBy } from './groups.js';
import { type Accepted, type Concern, idOf, OTHER_READINGS, takes } from './readings.js';

/** Every code and its kind. A question's severity is `error`. docs/diagnostics.md has a row for each. */
export const KINDS = {
  'bad-ball': 'error',
  'too-many-pins': 'error',
  'misplaced-mark': 'error',
  'missing-ball': 'error',
  'extra-ball': 'error',
  'missing-fill-ball': 'error',
  'unearned-fill-ball': 'error',
  'bad-frame': 'error',
  'frame-skipped': 'error',
  'frame-repeated': 'error',
  'player-count': 'error',
  'no-frames': 'error',
  'stray-data': 'error',
  'bad-total': 'error',
  'bad-row': 'error',
  'bad-name': 'error',
  'bad-json': 'error',
  'bad-scoring': 'error',
  'empty-file': 'error',
  'no-games': 'error',
  'binary-file': 'error',
  'other-format': 'error',
  'bad-workbook': 'error',
  'workbook-too-big': 'error',
  'own-report': 'error',
  'not-writable': 'error',
  'bad-setting': 'error',
  'bad-roster': 'error',
  'bad-carried': 'error',
  'unknown-name': 'error',
  'no-week': 'error',
  'bad-line-up': 'error',
  'bad-match': 'error',
  'too-many-players': 'error',
  'name-too-long': 'error',
  'date-too-long': 'error',
  'line-too-long': 'error',
  'table-too-big': 'error',
  'json-too-big': 'error',
  'bad-encoding': 'question',
  'bad-header': 'question',
  'unknown-column': 'question',
  'unknown-player': 'question',
  'sum-or-player': 'question',
  'sum-or-game': 'question',
  'aside-or-games': 'question',
  'hidden-tab': 'question',
  'name-above': 'question',
  'series-differs': 'question',
  'total-differs': 'question',
  'lost-number': 'question',
  'date-order': 'question',
  'unknown-order': 'question',
  'ambiguous-ten': 'question',
  'ambiguous-name': 'question',
  'zero-total': 'question',
  'passed-over': 'question',
  'short-row': 'question',
  'negative-frame': 'question',
  'assumed-absent': 'question',
  'bad-date': 'question',
  'team-among-bowlers': 'question',
  'repeated-games': 'question',
  'files-disagree': 'question',
  'unknown-scoring': 'question',
  'short-line-up': 'question',
  'unlikely-score': 'question',
  'assumed-team': 'question',
  'bowls-twice': 'question',
  'several-byes': 'question',
  'assumed-bye': 'question',
  'roster-column': 'question',
  'missing-team': 'question',
  'carried-twice': 'question',
  'half-carried': 'question',
  'unknown-status': 'question',
  'unlikely-date': 'question',
  'unlikely-week': 'question',
  'unlikely-average': 'question',
  'unlikely-carried': 'question',
  'unlikely-setting': 'question',
  'legal-line-up': 'question',
  'stray-cell': 'question',
  'one-person': 'question',
  'similar-names': 'question',
  'strike-without-zero': 'warning',
  'no-frame-numbers': 'warning',
  'padded-tenth': 'warning',
  'tenth-number-missing': 'warning',
  'unfinished-game': 'warning',
  'impossible-split': 'warning',
  'total-mismatch': 'warning',
  'mixed-scoring': 'warning',
  'typed-figure': 'warning',
  'assumed-forfeit': 'warning',
} as const;

export type DiagnosticCode = keyof typeof KINDS;

/** A stretch of one line of input. Lines and columns count from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
  readonly length: number;
  /** The whole line. */
  readonly text: string;
  /** In a workbook, the cell, such as `C7`. The line is then its row. */
  readonly cell?: string;
}

/** A diagnostic before it has a source and a severity. One about the whole file has no place. */
export interface Draft {
  readonly code: DiagnosticCode;
  readonly message: string;
  /** The change to the file that would settle it. */
  readonly hint: string;
  readonly place?: Place;
  readonly answers?: readonly Answer[];
  /** The reading that `--accept` takes, in words. */
  readonly proposes?: string | undefined;
  /** Its other reading, in words: the file as it is written, which is offered first, or one that is offered last. */
  readonly asWritten?: string;
  readonly otherwise?: string;
  /** What an accepted reading is of, where the message says too much or too little. */
  readonly about?: string;
  /** The same for the questions of one code that one reply settles. */
  readonly cause?: string | undefined;
}

interface Message {
  readonly severity: 'error' | 'warning';
  readonly code: DiagnosticCode;
  readonly source: string;
  readonly message: string;
  /** What to do about it: the change to the file, and then the flags of its answers. */
  readonly hint: string;
  readonly place?: Place;
  /** Each has options to read the input again with. */
  readonly answers?: readonly Answer[];
  /** @internal The hint without its flags, where it has any. */
  readonly change?: string;
  /** @internal */
  readonly cause?: string | undefined;
}

/** The input has two readings with different figures. */
interface Question extends Message {
  readonly isQuestion: true;
  readonly answers: readonly Answer[];
}

/** An error, question or warning about input. */
export type Diagnostic = Question | (Message & { readonly isQuestion?: undefined });

function concernOf({ code, about, message, proposes = '' }: Draft): Concern {
  return { code, about: about ?? `${message} ${proposes}` };
}

/** @internal The hint with the flags of its answers. */
export function offering(
  change: string,
  answers: readonly Answer[],
): Required<Pick<Message, 'hint' | 'change' | 'answers'>> {
  const ways = answers.map(({ label, options }) => `${flagsOf(options)} (${label})`);
  return { answers, change, hint: `${change} Or run again with ${ways.join(', or ')}.` };
}

/** @internal */
export function toDiagnostic(draft: Draft, source: string, strict: boolean): Diagnostic {
  const { code, message, hint, place, cause } = draft;
  const accepting = (reading: string | undefined, label: string | undefined): Answer[] =>
    reading && label
      ? [{ label, options: { accept: [`${reading}:${idOf(concernOf(draft))}`] } }]
      : [];
  const answers = [
    ...accepting(OTHER_READINGS[code], draft.asWritten),
    ...accepting(code, draft.proposes),
    ...(draft.answers ?? []),
    ...accepting(OTHER_READINGS[code], draft.otherwise),
  ];
  const found: Message = {
    severity: KINDS[code] === 'warning' && !strict ? 'warning' : 'error',
    source,
    code,
    message,
    hint,
    ...(place && { place }),
    ...(cause !== undefined && { cause }),
    ...(answers.length > 0 && offering(hint, answers)),
  };
  return KINDS[code] === 'question' ? { ...found, isQuestion: true, answers } : found;
}

/** @internal Whether the user has taken the reading that it proposes. */
export function isAccepted(draft: Draft, accept: Accepted | undefined): boolean {
  return draft.proposes !== undefined && takes(draft.code, concernOf(draft), accept);
}

export function isError({ severity }: Diagnostic): boolean {
  return severity === 'error';
}

/** @internal An error that is no question. */
export function isPlainError({ code }: Diagnostic): boolean {
  return KINDS[code] === 'error';
}

/** Those of each source together. */
export function inLineOrder(diagnostics: Iterable<Diagnostic>): Diagnostic[] {
  return [...groupBy(diagnostics, ({ source }) => source).values()].flatMap((own) =>
    own.sort((a, b) => (a.place?.line ?? 0) - (b.place?.line ?? 0)),
  );
}
