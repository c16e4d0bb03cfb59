import type { Header } from '../../parse/notation/header.js';
import { bakerNumberIn } from '../../parse/notation/headings.js';
import type { TableRow } from '../../parse/settle/written.js';
import type { Booking } from './lines.js';

const BAKER_ROW = /^(team )?bakers? games?\b/i;

export function isBaker(label: string): boolean {
  return bakerNumberIn(label) !== undefined || BAKER_ROW.test(label);
}

/** Where a row has Baker games: in columns of their own or, in a row named so, in those of the games. */
function bakerReader(header: Header): (row: Shown) => Booking['baker'] {
  const own = header.columns.flatMap(({ index, heading, isDeclared }) => {
    const number = bakerNumberIn(heading);
    return number && !isDeclared ? { index, number } : [];
  });
  const games =
    header.all('game').length > 0
      ? header.all('game').map(({ index }) => index)
      : [header.total ?? -1];
  const inRow = [...own, ...games.map((index) => ({ index, number: undefined }))];
  return ({ name = '', cells, hasGames }) =>
    (!hasGames && BAKER_ROW.test(name) ? inRow : own).flatMap(({ index, number }) => {
      const text = cells[index]?.trim();
      return text ? { number, text } : [];
    });
}

const TEAM_STATUS = /^(forfeit(ed)?|roll\W?off)\W?$/i;

function strayStatusReader({ columns }: Header): (row: Shown) => string {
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

type Shown = Pick<TableRow, 'cell' | 'cells' | 'name' | 'hasGames' | 'isNewNight'>;

/** Reads what a league needs of each row of one table. A team or a lane on its first row holds for the rows below. */
export function bookingReader(header: Header): (row: Shown) => Booking {
  const [bakerIn, strayStatusIn] = [bakerReader(header), strayStatusReader(header)];
  let above = { team: '', lane: '' };
  return (row) => {
    const { cell, isNewNight } = row;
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
      typedDate: cell('date'),
      strayStatus: strayStatusIn(row),
      baker: bakerIn(row),
    };
  };
}
