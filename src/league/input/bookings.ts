import type { TableRow } from '../../parse/settle/written.js';
import type { Booking } from './lines.js';

/** Reads what a league needs of each row of one table. A team or a lane on its first row holds for the rows below. */
export function bookingReader(): (row: Pick<TableRow, 'cell' | 'isNewNight'>) => Booking {
  let above = { team: '', lane: '' };
  return ({ cell, isNewNight }) => {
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
