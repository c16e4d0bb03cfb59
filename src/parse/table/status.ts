import type { NotBowled } from '../../score/game.js';
import { absenceNamed } from '../notation/absences.js';
import { isDashes } from '../notation/balls.js';
import { parseTotal } from '../notation/numbers.js';
import { figureAt, type Row } from '../notation/row.js';
import { wholeTotal } from '../notation/tokens.js';
import type { WrittenGame } from '../settle/written.js';
import type { Header } from './header.js';
import type { Layout } from './layouts/layout.js';

type Absence = NotBowled['absence'];

const NO = /^(0(\.0+)?|n|no|f|false)$/i;

/** What a row's Absent, Present or Status column says. */
export function statusReader(header: Header): (row: Row) => Absence | undefined {
  const ticks = header.columns.filter(({ role }) => role === 'absent').map(({ index }) => index);
  const [present, status] = [header.find('present'), header.find('status')];
  // An export's notes are its own.
  const notes = header.has('source') ? undefined : header.find('notes');
  return (row) => {
    const word =
      figureAt(row, status) ||
      (/^(absent|blind)(?= ?[-,:(]| score|$)/i.exec(figureAt(row, notes))?.[0] ?? '');
    const ticked = ticks
      .map((column) => figureAt(row, column))
      .find((cell) => cell !== '' && !NO.test(cell) && !isDashes(cell));
    if (ticked !== undefined) {
      return absenceNamed(ticked) ?? 'absent';
    }
    if (present !== undefined && NO.test(figureAt(row, present))) return 'absent';
    // In a register, a lone P is present.
    return word === '' || word === 'complete' || /^p$/i.test(word) ? undefined : absenceNamed(word);
  };
}

/** The row's games as not bowled, with what was written as their stand-in scores. An empty row has them all. */
export function asNotBowled(
  games: readonly WrittenGame[],
  layout: Layout,
  absence: Absence,
  standIn?: number,
): WrittenGame[] {
  const notBowled = (score: number | undefined): NotBowled => ({
    kind: 'not-bowled',
    absence,
    standIn: score,
  });
  if (games.length === 0) {
    return layout.games.map(({ number }) => ({ number, result: notBowled(standIn) }));
  }
  return games.map((game) => {
    const { result, number } = game;
    if (result.kind === 'balls') {
      return { number, result: notBowled(wholeTotal(result.balls.frames)) };
    }
    return result.kind === 'total' ? { number, result: notBowled(parseTotal(result.text)) } : game;
  });
}
