import { CHECKED } from '../notation/absences.js';
import { cellReader, type Header } from '../notation/header.js';
import { bakerNumberIn } from '../notation/headings.js';
import type { Row } from '../notation/row.js';
import type { Booking } from '../settle/written.js';

const BAKER_ROW = /^(team )?bakers? games?\b/i;

export function isBaker(label: string): boolean {
  return bakerNumberIn(label) !== undefined || BAKER_ROW.test(label);
}

/** Where a row has Baker games: in columns of their own or, in a row named so, in those of the games. */
function bakerReader(header: Header): (row: Row, label: string) => Booking['baker'] {
  const own = header.columns.flatMap(({ index, heading, isDeclared }) => {
    const number = bakerNumberIn(heading);
    return number && !isDeclared ? { index, number } : [];
  });
  const games =
    header.all('game').length > 0
      ? header.all('game').map(({ index }) => index)
      : [header.total ?? -1];
  const inRow = [...own, ...games.map((index) => ({ index, number: undefined }))];
  return ({ cells }, label) =>
    (BAKER_ROW.test(label) ? inRow : own).flatMap(({ index, number }) => {
      const text = cells[index]?.trim();
      return text ? { number, text } : [];
    });
}

const TEAM_STATUS = /^(forfeit(ed)?|roll\W?off)\W?$/i;

function strayStatusReader({ columns }: Header): (row: Row) => string {
  const unread = columns.filter(
    ({ role, isDeclared }) =>
      !isDeclared && (role === 'notes' || role === 'unknown' || role === 'other'),
  );
  return ({ cells }) => {
    for (const { index, heading } of unread) {
      const cell = cells[index]?.trim() ?? '';
      if (TEAM_STATUS.test(cell) || /^forfeit|\bforfeited\b/i.test(cell)) return cell;
      if (TEAM_STATUS.test(heading) && !/^(0|no?|false|-|\d\d+)?$/i.test(cell)) return heading;
    }
    return '';
  };
}

/** Reads what a league needs of each row of one table. A team or a lane on its first row holds for the rows below. `label` names a row that has no games. */
export function bookingReader(
  header: Header,
  source: string,
): (row: Row, isNewNight: boolean, label: string) => Booking {
  const cellOf = cellReader(header);
  const [bakerIn, strayStatusIn] = [bakerReader(header), strayStatusReader(header)];
  let above = { team: '', lane: '' };
  return (row, isNewNight, label) => {
    const cell = cellOf(row);
    const [team, lane] = [cell('team'), cell('lane')];
    const goesOn =
      !isNewNight && [above.team, ''].includes(team) && [above.lane, ''].includes(lane);
    above = goesOn ? above : { team, lane };
    return {
      source,
      team: above.team,
      lane: above.lane,
      opponent: cell('opponent'),
      average: cell('average'),
      handicap: cell('handicap'),
      status: cell('status').replace(CHECKED, ''),
      isChecked: CHECKED.test(cell('status')),
      placeOf(role, ...numbers) {
        const column =
          header.find(role, ...numbers) ?? (role === 'game' ? header.total : undefined);
        return column === undefined ? undefined : row.placeOf(column);
      },
      override: cell('points override'),
      typedDate: cell('date'),
      strayStatus: strayStatusIn(row),
      baker: bakerIn(row, label),
    };
  };
}
