import type { Draft } from '../../common/diagnostic.js';
import { tidyName } from '../../common/names.js';
import type { Uncounted } from '../../common/not-counted.js';
import { type Line, placeIn } from '../notation/lines.js';
import { type ReasonCode, REASONS, type Subject } from './reasons.js';

/** Is told of what is left out. */
export interface Witness {
  warn(warning: Draft, subject: Subject): void;
  notCounted(item: Uncounted, reason: ReasonCode): void;
  /** For `check --verbose`. */
  explain(text: string, line?: number): void;
}

/** The one way out for a line, row, column, table, tab or file that has a possible score in it. */
export function leaveOut(witness: Witness, code: ReasonCode, subject: Subject): void {
  const [reason, { kind, name, place }] = [REASONS[code], subject];
  const what = kind === 'line' || kind === 'row' ? '' : ` the ${kind} "${name}"`;
  witness.explain(`passed over${what}: ${reason.because}`, place?.line);
  if (reason.level === 'warning') witness.warn({ ...reason.warning(subject), place }, subject);
  else if (reason.level === 'note') {
    const because = 'nameSaysWhy' in reason ? undefined : reason.because;
    witness.notCounted({ kind, name, because }, code);
  }
}

/** A line of text, which is named by its words. */
export function asLine(line: Line): Subject {
  return { kind: 'line', name: tidyName(line.text).replace(/[,; ]+$/, ''), place: placeIn(line) };
}
