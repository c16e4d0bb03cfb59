import type { Diagnostic, Place } from './diagnostic.js';
import { printable, widthOf } from './terminal-text.js';
import { asSentence } from './words.js';

const EXCERPT_LENGTH = 70;
/** The share of a clipped line that stands before the place. */
const LEAD_IN = 3 / 7;

/** The line and its carets, with a long line clipped around the place. */
function excerpt({ text, column, length }: Place, room: number): [string, string] {
  const start = column - 1;
  const from = start + length > room ? Math.max(0, start - Math.floor(room * LEAD_IN)) : 0;
  const to = from + room;
  const end = Math.min(start + length, to);
  const before = (from > 0 ? '...' : '') + printable(text.slice(from, start));
  const marked = printable(text.slice(start, end));
  const after = printable(text.slice(end, to)) + (text.length > to ? '...' : '');
  const carets = ' '.repeat(widthOf(before)) + '^'.repeat(Math.max(1, widthOf(marked)));
  return [(before + marked + after).trimEnd(), carets];
}

/** A diagnostic as people read it: the place, the message, the line with a caret, the remedy. */
export function formatDiagnostic(diagnostic: Diagnostic): string {
  return diagnosticWithin(Infinity, diagnostic);
}

/** @internal The line of input is clipped to `width`, since a caret cannot follow it round. */
export function diagnosticWithin(
  width: number,
  diagnostic: Diagnostic,
  severity: string = diagnostic.severity,
): string {
  const { source, code, message, hint, place } = diagnostic;
  if (!place) return printable(`${source}: ${severity}: ${asSentence(message)} ${hint} [${code}]`);
  const [line, carets] = excerpt(
    place,
    Math.min(EXCERPT_LENGTH, width - `  ${place.line} | ......`.length),
  );
  return [
    printable(
      `${source}:${place.cell ?? `${place.line}:${place.column}`}: ${severity}: ${message} [${code}]`,
    ),
    `  ${place.line} | ${line}`,
    `  ${' '.repeat(String(place.line).length)} | ${carets}`,
    `  ${printable(hint)}`,
  ].join('\n');
}
