import type { Booking } from '../../scoring/game.js';
import { tidyName } from '../../text/names.js';
import type { Header } from './header.js';
import { type Role } from './headings.js';
import { type Row, textAt } from './row.js';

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
