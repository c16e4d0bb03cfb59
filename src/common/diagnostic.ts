import { groupBy } from './groups.js';

/** Every code and its severity. docs/diagnostics.md has a row for each. */
export const SEVERITIES = {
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
  'bad-header': 'error',
  'season-figures': 'error',
  'bad-row': 'error',
  'bad-name': 'error',
  'bad-json': 'error',
  'bad-scoring': 'error',
  'empty-file': 'error',
  'no-games': 'error',
  'binary-file': 'error',
  'bad-encoding': 'error',
  'other-format': 'error',
  'bad-workbook': 'error',
  'workbook-too-big': 'error',
  'own-report': 'error',
  'not-writable': 'error',
  'bad-setting': 'error',
  'bad-roster': 'error',
  'unknown-name': 'error',
  'no-week': 'error',
  'bad-line-up': 'error',
  'bad-match': 'error',
  'too-many-players': 'error',
  'name-too-long': 'error',
  'date-too-long': 'error',
  'too-many-titles': 'error',
  'line-too-long': 'error',
  'json-too-big': 'error',
  'strike-without-zero': 'warning',
  'no-frame-numbers': 'warning',
  'padded-tenth': 'warning',
  'tenth-number-missing': 'warning',
  'unfinished-game': 'warning',
  'ambiguous-ten': 'warning',
  'ambiguous-name': 'warning',
  'impossible-split': 'warning',
  'total-mismatch': 'warning',
  'zero-total': 'warning',
  'nameless-row': 'warning',
  'error-cell': 'warning',
  'passed-over': 'warning',
  'unknown-player': 'warning',
  'possible-summary': 'warning',
  'short-row': 'warning',
  'negative-frame': 'warning',
  'assumed-absent': 'warning',
  'assumed-game': 'warning',
  'assumed-night': 'warning',
  'bad-date': 'warning',
  'team-among-bowlers': 'warning',
  'repeated-games': 'warning',
  'files-disagree': 'warning',
  'mixed-scoring': 'warning',
  'unknown-scoring': 'warning',
  'short-line-up': 'warning',
  'typed-figure': 'warning',
  'unlikely-score': 'warning',
  'assumed-team': 'warning',
  'bowls-twice': 'warning',
  'several-byes': 'warning',
  'assumed-bye': 'warning',
  'assumed-forfeit': 'warning',
  'assumed-entering': 'warning',
  'unknown-status': 'warning',
  'unlikely-date': 'warning',
  'unlikely-week': 'warning',
  'unlikely-average': 'warning',
  'stray-cell': 'warning',
  'similar-names': 'warning',
} as const;

export type DiagnosticCode = keyof typeof SEVERITIES;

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

/** Their headings, each with the heading of ours to take it for, or `""` to ignore it. */
export type ColumnChoices = readonly (readonly [theirs: string, ours: string])[];

/** What a page offers in place of the flags that a hint names. */
export interface Offer {
  /** The remedy, with no flag in it. */
  readonly hint: string;
  /** A menu for each column of the table, with these suggested. */
  readonly columns?: ColumnChoices;
  /** Names that may be declared to be people. */
  readonly players?: readonly string[];
  readonly asksScoring?: boolean;
}

/** A diagnostic before it has a source and a severity. One about the whole file has no place. */
export interface Draft {
  readonly code: DiagnosticCode;
  readonly message: string;
  /** What to do about it. */
  readonly hint: string;
  readonly place?: Place;
  /** @internal */
  readonly offer?: Offer | undefined;
}

/** An error or warning about input. */
export interface Diagnostic extends Draft {
  readonly severity: 'error' | 'warning';
  readonly source: string;
}

export function toDiagnostic(draft: Draft, source: string, strict: boolean): Diagnostic {
  return { severity: strict ? 'error' : SEVERITIES[draft.code], source, ...draft };
}

export function isError({ severity }: Diagnostic): boolean {
  return severity === 'error';
}

/** Those of each source together. */
export function inLineOrder(diagnostics: Iterable<Diagnostic>): Diagnostic[] {
  return [...groupBy(diagnostics, ({ source }) => source).values()].flatMap((own) =>
    own.sort((a, b) => (a.place?.line ?? 0) - (b.place?.line ?? 0)),
  );
}
