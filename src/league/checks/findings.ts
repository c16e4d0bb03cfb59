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
import { byCause } from '../../common/causes.js';
import type { Declared } from '../../parse/settle/declared.js';
import type { Diagnose } from '../typed/lines.js';

/** These offer no reading to accept, but the word "checked" on the row answers them too. */
const ALSO_CHECKED: readonly DiagnosticCode[] = ['similar-names', 'assumed-forfeit'];

/** Gathers what is found wrong with a league. One cause is one message, which counts its cells. */
export class Findings {
  /** A row of three games is met three times, and is reported once. */
  private readonly found: Map<string, { draft: Draft; source: string }> = new Map();

  constructor(private readonly declared: Declared) {}

  readonly diagnose: Diagnose = (at, asked) => {
    const draft = { about: `${at.week ?? at.date ?? ''} ${asked.message}`, ...asked };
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

  has(code: DiagnosticCode): boolean {
    return [...this.found.values()].some(({ draft }) => draft.code === code);
  }

  /** After an error, the figures that questions and warnings go by may be wrong, so only errors are given. */
  diagnostics(): Diagnostic[] {
    const { strict = false } = this.declared;
    const found = [...this.found.values()].map(({ draft, source }) =>
      toDiagnostic(draft, source, strict),
    );
    const all = byCause(inLineOrder(found));
    return all.some(isPlainError) ? all.filter(isPlainError) : all;
  }
}
