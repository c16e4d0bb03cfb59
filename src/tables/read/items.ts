import type { Draft } from '../../common/diagnostic.js';
import type { Row } from '../../parse/notation/row.js';
import type { ScoringNote } from '../../parse/notation/scorings.js';
import type { ReasonCode } from '../../parse/settle/reasons.js';
import type { Occasion } from '../../parse/time/occasion.js';
import type { Panel } from '../plan/plan.js';
import type { Label } from '../words/labels.js';

/** All that a row takes from the rows above it. */
export interface Context {
  /** From titles between the rows. */
  readonly titles: Label;
  /** The last date and week, team, lane and scoring that were written in a row. */
  readonly when: Occasion;
  readonly team: string;
  readonly lane: string;
  readonly scoring: ScoringNote | undefined;
  /** The row that starts its run. A header, a title, a summary or a new night starts one. */
  readonly run: Row;
  /** The row that gave its date or week. */
  readonly first: Row | undefined;
}

/** A row that is someone's, with or without games. */
export interface Entry {
  readonly kind: 'entry';
  readonly row: Row;
  readonly panel: Panel;
  /** As written, or `""`. */
  readonly name: string;
  readonly context: Context;
}

/** What one row of a panel is. */
export type Item =
  | Entry
  | (Omit<Entry, 'kind'> & { readonly kind: 'left out'; readonly reason: ReasonCode })
  | { readonly kind: 'title' | 'running totals'; readonly row: Row }
  | { readonly kind: 'refused'; readonly error: Draft }
  | { readonly kind: 'blank' };
