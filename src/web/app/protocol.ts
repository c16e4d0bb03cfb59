import type { Choices } from '../../common/answers.js';
import type { Diagnostic } from '../../common/diagnostic.js';
import type { ScoringName } from '../../score/rules.js';
import type { StandingsChoices } from '../../standings/choices.js';
import type { ReportChoices } from '../../standings/report.js';

// What the page and its worker say to each other.

export interface GivenFile {
  /** With the folder that it was found in, if any. */
  readonly path: string;
  /** Not a `Blob`, which Safari will not let a worker read in a page opened from disk. */
  readonly content: Uint8Array;
}

export const VIEWS = {
  league: 'Weekly sheet',
  schedule: 'Schedule',
  next: "Next week's rows",
  recap: 'Recap sheets',
  final: 'Final standings',
  roster: 'Next roster',
  standings: 'Standings',
  cards: 'Score cards',
} as const;
export type View = keyof typeof VIEWS;
export type Format = 'csv' | 'xlsx' | 'html';

/** Stands for the header of a file that has none. Its choices are not remembered. */
export const NO_HEADER = '';

/** One choice that answered a question. */
export interface Remembered {
  /** What tells that question from others. It is not known for what an earlier release stored. */
  readonly question?: string;
  readonly choice: Choices;
}

/** The remembered choices that answer one of these files' questions. */
export interface InForce {
  readonly words: string;
  readonly choices: Choices;
}

export function questionKey({ code, cause, message }: Diagnostic): string {
  return `${code} ${cause ?? message}`;
}

export interface Asked {
  readonly files: readonly GivenFile[];
  /** Undefined for the one that fits the files. */
  readonly view: View | undefined;
  readonly week: number | undefined;
  readonly standings: StandingsChoices & ReportChoices;
  readonly scoring: ScoringName | undefined;
  /** The columns and the order of dates, for the tables that have each header. */
  readonly byHeader: Readonly<Record<string, Choices>>;
  /** Each is used only when its question comes up again. */
  readonly remembered: readonly Remembered[];
  readonly inForce: readonly InForce[];
}

/** A table's first rows, to put a menu over each column. */
export interface Preview {
  readonly source: string;
  readonly header: string;
  readonly headings: readonly string[];
  /** What a choice calls each column: its heading or, if that is blank or repeated, its letter. */
  readonly names: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** What each heading means by itself, where that is known. */
  readonly known: readonly (string | undefined)[];
  readonly suggested: readonly (readonly [theirs: string, ours: string])[];
}

export type Message = Diagnostic & {
  /** That of the table which it is about. */
  readonly header: string;
  readonly preview: Preview | undefined;
};

export interface Outcome {
  readonly views: readonly View[];
  readonly view: View;
  readonly weeks: readonly number[];
  /** For the standings: the columns that sort games into kinds, with their values. */
  readonly kinds: readonly (readonly [heading: string, values: readonly string[]])[];
  readonly formats: readonly Format[];
  /** The command's page, where there is one. */
  readonly html: string | undefined;
  /** Why there is none, or only a part of it. */
  readonly shortfall: string | undefined;
  /** Errors first, and only so many. */
  readonly messages: readonly Message[];
  readonly counts: Readonly<Record<Diagnostic['severity'], number>>;
  readonly notes: readonly string[];
  /** The tables whose columns were chosen. */
  readonly chosen: readonly Preview[];
  /** Those of the files' headers that have choices. */
  readonly headers: readonly string[];
  readonly inForce: readonly InForce[];
  /** All the choices in force, as the answers file has them. */
  readonly answersFile: string;
  readonly asksScoring: boolean;
  /** That of a table whose dates read two ways. */
  readonly headerInDoubt: string | undefined;
}

export type Order =
  | { readonly kind: 'show'; readonly asked: Asked }
  | { readonly kind: 'save'; readonly asked: Asked; readonly format: Format }
  | { readonly kind: 'example' };

export type Reply =
  | { readonly kind: 'progress'; readonly text: string; readonly share: number | undefined }
  | { readonly kind: 'answer'; readonly answer: Outcome }
  | { readonly kind: 'file'; readonly name: string; readonly pieces: (string | Uint8Array)[] }
  | { readonly kind: 'failed'; readonly text: string };
