import type { Draft } from '../../common/diagnostic.js';
import { TRADITIONAL } from '../../score/scorings.js';
import type { Header } from '../notation/header.js';
import { cellAt, type Row } from '../notation/row.js';
import { nearScoringWarning, parseScoring, unknownScoring } from '../notation/scorings.js';
import type { Cards } from '../settle/cards.js';

/**
 * Tells the source what each row says of its own scoring, and returns the error for an export's row that
 * names none of ours. An export that says nothing is traditional, whatever was declared.
 */
export function scoringReader(
  header: Header,
  isExport: boolean,
  cards: Cards,
): (row: Row) => Draft | undefined {
  const column = header.columns.find(({ heading }) => /^scoring$/i.test(heading))?.index;
  const { source } = cards;
  return (row) => {
    const text = cellAt(row, column);
    source.recordedScoring = text !== '' ? parseScoring(text) : isExport ? TRADITIONAL : undefined;
    if (text === '' || source.recordedScoring) return undefined;
    const place = row.placeOf(column ?? 0);
    if (isExport) return { ...unknownScoring(text), place };
    const warning = nearScoringWarning(text, source.scoring);
    if (warning) cards.holdOnce({ ...warning, place });
    return undefined;
  };
}
