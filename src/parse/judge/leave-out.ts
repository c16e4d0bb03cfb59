import type { Place } from '../../common/diagnostic.js';
import { tidyName } from '../../common/names.js';
import type { Uncounted } from '../../common/not-counted.js';
import { type Line, placeIn } from '../notation/lines.js';
import { type ReasonCode, REASONS } from './reasons.js';

/** What is left out. */
export interface Subject extends Pick<Uncounted, 'kind' | 'name'> {
  readonly place?: Place;
}

/** Is told of what is left out. */
export interface Witness {
  notCounted(item: Uncounted, reason: ReasonCode): void;
  /** For `check --verbose`. */
  explain(text: string, line?: number): void;
}

/** The one way out, short of a question, for what has a possible score in it. */
export function leaveOut(witness: Witness, code: ReasonCode, { kind, name, place }: Subject): void {
  const reason = REASONS[code];
  const level = 'level' in reason ? reason.level : undefined;
  const what = kind === 'line' || kind === 'row' ? '' : ` the ${kind} "${name}"`;
  witness.explain(`passed over${what}: ${reason.because}`, place?.line);
  if (level === 'told') return;
  witness.notCounted({ kind, name, because: level ? undefined : reason.because }, code);
}

/** A line of text, which is named by its words. */
export function asLine(line: Line): Subject {
  return { kind: 'line', name: tidyName(line.text).replace(/[,; ]+$/, ''), place: placeIn(line) };
}

/** By its name, where it has one. */
export function asRow(line: Line, name: string): Subject {
  return name === '' ? asLine(line) : { kind: 'row', name, place: placeIn(line) };
}
