import type { Draft } from '../../common/diagnostic.js';
import type { Scoring } from '../../score/rules.js';
import { TRADITIONAL } from '../../score/scorings.js';
import type { Header } from '../notation/header.js';
import { cellAt, type Row } from '../notation/row.js';
import { parseScoring, unknownScoring } from '../notation/scorings.js';
import type { Source } from '../settle/source.js';
import type { Occasions } from './when.js';

export function scoringColumn({ columns }: Header): number | undefined {
  return (
    columns.find(({ heading }) => /^scoring$/i.test(heading)) ??
    columns.find(({ heading, role }) => role === 'unknown' && /^scoring[ _][a-z]+$/i.test(heading))
  )?.index;
}

/**
 * Tells the source what each row says of its own scoring, and returns the error for an export's row that
 * names none of ours. An export that says nothing is traditional, whatever was declared. Elsewhere, a row
 * that takes its date or week from the row above takes its scoring too.
 */
export function scoringReader(
  header: Header,
  occasions: Occasions,
  source: Source,
): (row: Row) => Draft | undefined {
  const column = scoringColumn(header);
  const { isExport } = header;
  let tonight: Scoring | undefined;
  const fromAbove = (row: Row): Scoring | undefined => {
    if (occasions.isNewIn(row)) tonight = undefined;
    source.mentionedScoring = tonight;
    return occasions.goesOnIn(row) ? tonight : undefined;
  };
  return (row) => {
    const text = cellAt(row, column);
    if (column !== undefined) source.nearScoring = undefined;
    if (text === '') {
      source.recordedScoring = isExport ? TRADITIONAL : tonight && fromAbove(row);
      return undefined;
    }
    source.recordedScoring = tonight = parseScoring(text);
    if (tonight) return undefined;
    const place = row.placeOf(column ?? 0);
    if (isExport) return { ...unknownScoring(text), place };
    source.noteNearScoring(text);
    return undefined;
  };
}
