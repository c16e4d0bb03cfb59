import {
  type Diagnostic,
  type DiagnosticCode,
  type Draft,
  inLineOrder,
  isAccepted,
  isPlainError,
  KINDS,
  toDiagnostic,
} from '../../common/diagnostic.js';
import { groupBy } from '../../common/groups.js';
import { listOf } from '../../common/words.js';
import type { Declared } from '../../parse/settle/declared.js';
import type { Diagnose } from '../typed/lines.js';

/** These have no reading to accept, but stand as they are typed. */
const ALSO_CHECKED: readonly DiagnosticCode[] = ['similar-names', 'assumed-forfeit'];

/** Where else a cause shows: "lines 7 and 12", or "cells E7 and E12". */
function alsoAt([first, ...others]: readonly Diagnostic[]): string {
  const bySource = [...groupBy(others, ({ source }) => source)].map(([source, own]) => {
    const places = own.map(({ place }) => place?.cell ?? String(place?.line ?? ''));
    const kind = `${own[0].place?.cell ? 'cell' : 'line'}${places.length > 1 ? 's' : ''}`;
    return `${kind} ${listOf(places)}${source === first?.source ? '' : ` of "${source}"`}`;
  });
  return others.length === 0 ? '' : ` It is also in ${bySource.join('; ')}.`;
}

/** Gathers what is found wrong with a league. One cause is one message, which names every cell. */
export class Findings {
  /** A row of three games is met three times, and is reported once. */
  private readonly found: Map<string, { draft: Draft; source: string }> = new Map();

  constructor(private readonly declared: Declared) {}

  readonly diagnose: Diagnose = (at, draft) => {
    const mayBeChecked =
      at.isChecked !== undefined &&
      (draft.proposes !== undefined || ALSO_CHECKED.includes(draft.code));
    if (isAccepted(draft, this.declared.accept) || (mayBeChecked && at.isChecked)) return;
    const place = at.place();
    const isAsked = mayBeChecked && KINDS[draft.code] === 'question';
    const hint = `${draft.hint}${isAsked ? ' If it is right, write checked under Status on this row.' : ''}`;
    const key = `${at.source}\0${place.line}\0${draft.message}`;
    this.found.set(key, { draft: { ...draft, hint, place }, source: at.source });
  };

  /** After an error, the figures that questions and warnings go by may be wrong, so only errors are given. */
  diagnostics(): Diagnostic[] {
    const make = (draft: Draft, source: string): Diagnostic =>
      toDiagnostic(draft, source, this.declared.strict ?? false);
    const drafts = new Map(
      [...this.found.values()].map(({ draft, source }) => [make(draft, source), draft]),
    );
    const byCause = groupBy(inLineOrder(drafts.keys()), (one) =>
      one.cause === undefined ? one : `${one.code} ${one.cause}`,
    );
    const all = [...byCause.values()].map((own) => {
      const draft = drafts.get(own[0]) as Draft;
      return make({ ...draft, hint: draft.hint + alsoAt(own) }, own[0].source);
    });
    return all.some(isPlainError) ? all.filter(isPlainError) : all;
  }
}
