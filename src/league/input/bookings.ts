import { tidyName } from '../../common/names.js';
import type { Role } from '../../parse/notation/headings.js';
import { type Row, textAt } from '../../parse/notation/row.js';
import type { Header } from '../../parse/table/header.js';
import type { Booking } from '../../score/game.js';

/** Reads what a league needs of each row. A team or a lane on its first row holds for the rows below. */
export function bookingReader(header: Header): (row: Row, isNewNight: boolean) => Booking {
  let above = { team: '', lane: '' };
  const columns = new Map(
    header.columns
      .filter(({ role }) => role !== 'unknown')
      .map(({ role }) => [role, header.find(role)]),
  );
  return (row, isNewNight) => {
    const cell = (role: Role): string => tidyName(textAt(row, columns.get(role)));
    const [team, lane] = [cell('team'), cell('lane')];
    const goesOn =
      !isNewNight && [above.team, ''].includes(team) && [above.lane, ''].includes(lane);
    above = goesOn ? above : { team, lane };
    return {
      team: above.team,
      lane: above.lane,
      opponent: cell('opponent'),
      average: cell('average'),
      handicap: cell('handicap'),
      status: cell('status'),
      override: cell('points override'),
    };
  };
}
